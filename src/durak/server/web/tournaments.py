"""The commands and routes of tournaments."""

import contextlib
from collections.abc import Iterator
from typing import Annotated, NamedTuple

import msgspec
from babel.numbers import get_decimal_symbol
from starlette.requests import Request
from starlette.responses import Response

from ... import translations
from .. import codes, commands, spreadsheet
from ..errors import Error, Refused
from ..limits import NEW_TABLES, WRONG_CODES, Address
from ..names import clean_name
from ..node import Node
from ..safety.lens import Lens, lens_of
from ..table import playing
from ..table.arranging import read_rules
from ..table.presence import Attendee
from ..tournaments import entering, sheet, showing
from ..tournaments.showing import TournamentPage
from ..tournaments.store import Terms
from .api import guest_if_any, route
from .callers import address_of
from .messages import CodeReply, EmptyReply, Reply


class _Top(msgspec.Struct, frozen=True):
    top: Annotated[int, msgspec.Meta(ge=1, le=2**53)] | None = None


class Caller(NamedTuple):
    attendee: Attendee
    token: str
    address: Address
    lens: Lens


async def obey(node: Node, who: Caller, command: commands.AboutTournaments) -> Reply:
    guest, write = who.attendee.guest, node.database.write
    if isinstance(command, commands.Tournaments):
        return await node.database.read(showing.list_for, guest.id)
    if isinstance(command, commands.Calls):
        return await node.database.read(showing.calls_and_misses, guest.id)
    if isinstance(command, commands.Tournament):
        return CodeReply(code=await _create(node, who, command))
    code = codes.as_meant(command.code)
    with _as_a_guess(node, who.address):
        match command:
            case commands.Standings(top=top):
                return await node.tournaments.page(code, guest.id, who.lens, top)
            case commands.Results():
                return (await node.tournaments.snapshot(code)).results_of(command.guest, who.lens)
            case commands.Enter():
                await write(entering.enter, code, guest, who.attendee.knows)
            case commands.Withdraw():
                await write(entering.withdraw, code, guest.id)
            case commands.Begin():
                await write(entering.begin, code, guest.id, command)
            case commands.Conclude():
                await write(entering.conclude, code, guest.id)
            case commands.Strike():
                await write(entering.strike, code, guest.id, command.guest)
                await _resign(node, code, command.guest)
    return EmptyReply()


async def _create(node: Node, who: Caller, command: commands.Tournament) -> str:
    if (command.rounds is None) == (command.minutes is None):
        raise Refused(Error.BAD_MESSAGE, "give either `rounds`, or `minutes` for an arena")
    try:
        name = clean_name(command.name, commands.LONGEST_TOURNAMENT_NAME)
    except Refused:
        raise Refused(Error.BAD_TOURNAMENT_NAME) from None
    lengths = (command.rounds, command.minutes, command.pause, command.clock, command.reserve)
    terms = Terms(read_rules(command.rules), *lengths)
    node.limits.allowance(NEW_TABLES, who.address).spend()
    code, guest = codes.table_code_for(who.token, command.id), who.attendee.guest
    return await node.database.write(entering.create, code, guest.id, name, terms, command.starts)


async def _resign(node: Node, code: str, guest: str) -> None:
    for call in await node.database.read(showing.calls_for, guest):
        if call["tournament"] == code:
            live = node.registry.table(call["code"])
            async with live.locked():
                await live.submit(lambda table, _: playing.struck_off(table, guest))


@contextlib.contextmanager
def _as_a_guess(node: Node, address: Address) -> Iterator[None]:
    """Only a wrong code is charged for, since a whole club may look at once from one address."""
    guesses = node.limits.allowance(WRONG_CODES, address)
    guesses.spend()
    guesses.refund()
    try:
        yield
    except Refused as refusal:
        if refusal.error is Error.NO_TOURNAMENT:
            guesses.spend()
        raise


async def _page(node: Node, request: Request) -> TournamentPage:
    try:
        asked = msgspec.convert(dict(request.query_params), _Top, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(Error.BAD_MESSAGE, str(error)[:200]) from None
    code, guest = codes.as_meant(request.path_params["code"]), await guest_if_any(node, request)
    viewer = guest.id if guest else None
    lens = await node.database.read(lens_of, viewer)
    with _as_a_guess(node, address_of(request)):
        return await node.tournaments.page(code, viewer, lens, asked.top)


async def _csv(node: Node, request: Request) -> Response:
    language = request.query_params.get("language", translations.FALLBACK)
    if language not in translations.LANGUAGES:
        raise Refused(
            Error.BAD_MESSAGE, f"`language` is one of {', '.join(translations.LANGUAGES)}"
        )
    code = codes.as_meant(request.path_params["code"])
    with _as_a_guess(node, address_of(request)):
        snapshot = await node.tournaments.snapshot(code)
    cells = sheet.standings(snapshot, language, await node.database.read(lens_of, None))
    text = spreadsheet.csv_text(*cells, get_decimal_symbol(language))
    headers = {
        "cache-control": "no-store",
        "content-disposition": f'attachment; filename="tournament-{code}.csv"',
    }
    return Response(text.encode(spreadsheet.ENCODING), headers=headers, media_type="text/csv")


ROUTES = [route("/tournaments/{code}", _page), route("/tournaments/{code}/csv", _csv)]
