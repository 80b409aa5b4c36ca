"""What HTTP routes share: limits, the calling guest, JSON in and out, and errors."""

import contextlib
import math
from collections.abc import Awaitable, Callable
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ..commands import PROTOCOL
from ..errors import Error, Refused
from ..limits import REQUESTS
from ..node import Node
from ..store import Unavailable, guests
from ..store.guests import Guest
from .callers import address_of

T = TypeVar("T")

PREFIX = f"/api/v{PROTOCOL}"
LARGEST_BODY = 16 * 1024
_STATUS = {
    Error.BAD_TOKEN: 401,
    Error.BANNED: 403,
    Error.NOT_FOUND: 404,
    Error.NO_TOURNAMENT: 404,
    Error.TOO_LARGE: 413,
    Error.RATE_LIMITED: 429,
    Error.UNAVAILABLE: 503,
}


def route(path: str, answer: Callable[[Node, Request], Awaitable[object]], *methods: str) -> Route:
    """A route under the API's prefix. `answer` returns JSON data or a `Response`, or refuses."""

    async def endpoint(request: Request) -> Response:
        node: Node = request.app.state.node
        try:
            node.limits.allowance(REQUESTS, address_of(request)).spend()
            data = await answer(node, request)
        except Unavailable:
            return refusal_response(Refused(Error.UNAVAILABLE))
        except Refused as refusal:
            return refusal_response(refusal)
        return data if isinstance(data, Response) else _json(data, 200)

    return Route(PREFIX + path, endpoint, methods=list(methods or ["GET"]), name=path)


async def guest_of(node: Node, request: Request, *, even_banned: bool = False) -> Guest:
    """The guest whose token is in the Authorization header."""
    token = request.headers.get("authorization", "").removeprefix("Bearer ")
    guest = await node.database.read(guests.by_token, token)
    if guest is None:
        raise Refused(Error.BAD_TOKEN)
    if guest.banned and not even_banned:
        raise Refused(Error.BANNED)
    return guest


async def guest_if_any(node: Node, request: Request) -> Guest | None:
    """For a route that anyone may ask. A token that is no longer good counts as none."""
    with contextlib.suppress(Refused):
        if "authorization" in request.headers:
            return await guest_of(node, request)
    return None


def id_in(request: Request, name: str) -> str:
    """A part of the path. What cannot be an id is kept from the database."""
    value: str = request.path_params[name]
    if not (value.isascii() and value.isalnum()):
        raise Refused(Error.NOT_FOUND)
    return value


async def body_of(request: Request, shape: type[T]) -> T:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LARGEST_BODY:
                raise Refused(Error.TOO_LARGE, f"a request may have {LARGEST_BODY} bytes")
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError, ClientDisconnect) as error:
        raise Refused(Error.BAD_MESSAGE, str(error)[:200]) from None


def refusal_response(refusal: Refused) -> Response:
    response = _json(refusal.to_dict(), _STATUS.get(refusal.error, 400))
    if isinstance(wait := refusal.details.get("retry_in"), int):
        response.headers["retry-after"] = str(math.ceil(wait / 1000))
    return response


def _json(data: object, status: int) -> Response:
    headers = {"cache-control": "no-store"}
    return Response(msgspec.json.encode(data), status, headers, "application/json")
