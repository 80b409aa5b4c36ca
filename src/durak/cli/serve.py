"""`durak serve`: the page and the online server."""

import io
import ipaddress
import re
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from ..server.settings import (
    DEFAULT_PORT,
    IDLE_GUEST_DAYS,
    LOOPBACK,
    Operator,
    Retention,
    Settings,
    StartupError,
    locate,
)
from .errors import CliError

Data: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        envvar="DURAK_DATA",
        metavar="DIR",
        help="The folder of the SQLite file.",
        show_default="your application data folder",
    ),
]
DatabaseUrl: TypeAlias = Annotated[
    str | None,
    typer.Option(
        envvar="DURAK_DATABASE", metavar="URL", help="A postgresql:// URL, in place of SQLite."
    ),
]
_Origins: TypeAlias = Annotated[
    list[str] | None,
    typer.Option(
        envvar="DURAK_ALLOW_ORIGIN",
        metavar="URL",
        help="Another site whose page may use this server, or * for any. May be repeated.",
    ),
]
_Proxies: TypeAlias = Annotated[
    list[str] | None,
    typer.Option(
        envvar="DURAK_TRUST_PROXY",
        metavar="NETWORK",
        help="A proxy whose X-Forwarded-For is believed. May be repeated.",
        show_default="this machine",
    ),
]
_Metrics: TypeAlias = Annotated[
    str | None,
    typer.Option(
        envvar="DURAK_METRICS",
        metavar="[HOST:]PORT",
        help="Serve Prometheus metrics there: on this machine alone, unless a host is given.",
    ),
]
_OperatorName: TypeAlias = Annotated[
    str,
    typer.Option(
        envvar="DURAK_OPERATOR",
        metavar="NAME",
        help="Who runs this server. Players see it in About.",
    ),
]
_Contact: TypeAlias = Annotated[
    str,
    typer.Option(
        envvar="DURAK_CONTACT",
        metavar="TEXT",
        help="How to reach them: an e-mail address or a URL.",
    ),
]
_KeepIdleGuests: TypeAlias = Annotated[
    str,
    typer.Option(
        envvar="DURAK_KEEP_IDLE_GUESTS",
        metavar="DAYS",
        help="How long a guest who never played is kept after their last visit, or `forever`.",
    ),
]
_KeepHistory: TypeAlias = Annotated[
    str,
    typer.Option(
        envvar="DURAK_KEEP_HISTORY",
        metavar="DAYS",
        help="Delete finished games and feedback at this age, which cannot be undone.",
    ),
]

#: A device fetches its games when it next connects, so they must wait for it a while.
_DAYS_KEPT = range(7, 10_001)
_LONGEST_LINE = 200


def serve(
    host: Annotated[
        str, typer.Option(envvar="DURAK_HOST", help="0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="DURAK_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = DEFAULT_PORT,
    data: Data = None,
    database: DatabaseUrl = None,
    allow_origin: _Origins = None,
    trust_proxy: _Proxies = None,
    metrics: _Metrics = None,
    open_browser: Annotated[bool, typer.Option("--open", help="Open a browser too.")] = False,
    operator: _OperatorName = "",
    contact: _Contact = "",
    keep_idle_guests: _KeepIdleGuests = str(IDLE_GUEST_DAYS),
    keep_history: _KeepHistory = "forever",
) -> None:
    """Serve the game, for playing on this machine and online."""
    # The other commands start sooner without the server's libraries.
    from ..server.run import run

    try:
        settings = Settings(
            locate(data, database),
            host,
            port,
            origins=tuple(map(_origin, allow_origin or ())),
            proxies=tuple(map(_network, trust_proxy or LOOPBACK)),
            metrics=_host_and_port(metrics) if metrics else None,
            retention=Retention(
                _days("--keep-idle-guests", keep_idle_guests), _days("--keep-history", keep_history)
            ),
            operator=Operator(_line("--operator", operator), _line("--contact", contact)),
        )
        run(settings, lambda serving: _announce(serving, open_browser))
    except StartupError as error:
        raise CliError(str(error)) from None


def _origin(text: str) -> str:
    """As a browser sends it: no path, no usual port, and in lower case."""
    found = re.match(r"(https?)://([^/\s?#@]+)(?:/|$)", text.lower())
    if found:
        scheme, place = found.groups()
        return f"{scheme}://{place.removesuffix(':443' if scheme == 'https' else ':80')}"
    if text != "*":
        raise CliError(f"--allow-origin takes a URL such as https://example.org, not {text!r}")
    return text


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise CliError(f"--trust-proxy takes an address or a network, not {text!r}") from None


def _host_and_port(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 65536:
        raise CliError(f"--metrics takes a port or HOST:PORT, not {text!r}")
    return host.strip("[]") or "127.0.0.1", int(port)


def _days(flag: str, text: str) -> int | None:
    """0 is refused, as it means "never" to some and "at once" to others."""
    text = text.strip()
    if text.lower() == "forever":
        return None
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) not in _DAYS_KEPT:
        least, most = _DAYS_KEPT[0], _DAYS_KEPT[-1]
        raise CliError(f"{flag} takes {least} to {most} days, or forever, not {text!r}")
    return int(text)


def _line(flag: str, text: str) -> str:
    line = " ".join(text.split())
    if len(line) > _LONGEST_LINE or not line.isprintable():
        raise CliError(f"{flag} takes up to {_LONGEST_LINE} characters of plain text")
    return line


def _announce(settings: Settings, open_browser: bool) -> None:
    from ..server.lan import lan_urls, own_url

    print(f"Durak is at {own_url(settings)}")
    if urls := lan_urls(settings):
        print(f"Other devices on this network can open {urls[0]}")
        _print_qr_code(urls[0])
        if urls[1:]:
            print(f"If that does not open, try {' or '.join(urls[1:])}")
    sys.stdout.flush()
    if open_browser:
        # A browser that runs in the terminal does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[own_url(settings)], daemon=True).start()


def _print_qr_code(url: str) -> None:
    import segno

    code, blocks = segno.make_qr(url), io.StringIO()
    code.terminal(blocks, border=2, compact=True)
    try:
        print(blocks.getvalue())
    except UnicodeEncodeError:
        code.terminal(border=2)
