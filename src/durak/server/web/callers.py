"""Who is asking: from which address, and from which site."""

import logging
import re
import time
from collections.abc import Sequence

from starlette.requests import HTTPConnection

from ..limits import Address

log = logging.getLogger(__name__)

_PROXY_HEADERS = ("x-forwarded-for", "x-real-ip", "forwarded")
#: A browser leaves these out of `Origin`, and some proxies add them to `Host`.
_USUAL_PORT = re.compile(r":(80|443)$")
_SECONDS_BETWEEN_WARNINGS = 10
_REMEDY = (
    "if the origin is this server's own address, have the proxy pass the Host header on unchanged;"
    " if it is another site of yours, name it with --allow-origin"
)


def address_of(connection: HTTPConnection) -> Address:
    """uvicorn has already put a trusted proxy's X-Forwarded-For in place of the proxy."""
    forwarded = any(name in connection.headers for name in _PROXY_HEADERS)
    return Address.of(connection.client.host if connection.client else "", forwarded=forwarded)


def is_from_allowed_site(connection: HTTPConnection, origins: Sequence[str]) -> bool:
    """Browsers always name the site. Other programs do not, and act for nobody but themselves.

    A refusal is logged, because a browser tells its page nothing of the cause.
    """
    origin = connection.headers.get("origin", "").lower()
    host = connection.headers.get("host", "").lower()
    own = [
        f"{scheme}://{place}"
        for scheme in ("http", "https")
        for place in (host, _USUAL_PORT.sub("", host))
    ]
    allowed = not origin or "*" in origins or origin in (*origins, *own)
    if not allowed:
        _log_refusal(connection, origin, host)
    return allowed


def _log_refusal(connection: HTTPConnection, origin: str, host: str) -> None:
    state, now = connection.app.state, time.monotonic()
    if now >= getattr(state, "next_origin_warning", now):
        state.next_origin_warning = now + _SECONDS_BETWEEN_WARNINGS
        particulars = {"origin": origin[:200], "host": host[:200], "remedy": _REMEDY}
        log.warning("refused a page from another site", extra=particulars)
