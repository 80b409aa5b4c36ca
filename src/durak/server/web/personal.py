"""The routes about the guest who asks: prizes, a game's ratings, feedback, and the guest's data."""

import logging
from typing import Annotated, TypedDict

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from .. import feedback
from ..limits import EXPORTS, FEEDBACK
from ..node import Node
from ..privacy.erasure import delete_guest
from ..privacy.export import export
from ..ranking import history
from ..seasons import prizes
from .api import body_of, guest_if_any, guest_of, id_in, route
from .callers import address_of
from .messages import EmptyReply

log = logging.getLogger(__name__)


class _Seen(msgspec.Struct, frozen=True):
    claims: list[Annotated[str, msgspec.Meta(pattern=r"^[0-9A-Z]{1,20}\Z")]]


class RatingChanges(TypedDict):
    changes: list[history.RatingChange]


class WonPrizes(TypedDict):
    prizes: list[prizes.PrizeDict]


async def _ratings(node: Node, request: Request) -> RatingChanges:
    guest, game = await guest_of(node, request), id_in(request, "game")
    return {"changes": await node.database.read(history.changes_in, guest.id, game)}


async def _prizes(node: Node, request: Request) -> WonPrizes:
    guest = await guest_of(node, request)
    won = await node.database.read(prizes.of_guest, guest.id)
    return {"prizes": [prize.for_winner() for prize in won]}


async def _prizes_seen(node: Node, request: Request) -> EmptyReply:
    guest, seen = await guest_of(node, request), await body_of(request, _Seen)
    await node.database.write(prizes.mark_seen, guest.id, sorted(set(seen.claims)))
    return {}


async def _feedback(node: Node, request: Request) -> EmptyReply:
    letter = await body_of(request, feedback.Letter)
    node.limits.allowance(FEEDBACK, address_of(request)).spend()
    guest = await guest_if_any(node, request)
    await node.database.write(feedback.receive, letter, guest.id if guest else None)
    return {}


async def _data(node: Node, request: Request) -> Response:
    guest = await guest_of(node, request, even_banned=True)
    node.limits.allowance(EXPORTS, address_of(request)).spend()
    document = await node.database.read(export, guest.id)
    return Response(document, headers={"cache-control": "no-store"}, media_type="application/json")


async def _delete(node: Node, request: Request) -> EmptyReply:
    guest = await guest_of(node, request, even_banned=True)
    await delete_guest(node, guest.id)
    log.info("guest deleted")
    return {}


ROUTES = [
    route("/me/ratings/{game}", _ratings),
    route("/me/prizes", _prizes),
    route("/me/prizes/seen", _prizes_seen, "POST"),
    route("/me/data", _data),
    route("/me", _delete, "DELETE"),
    route("/feedback", _feedback, "POST"),
]
