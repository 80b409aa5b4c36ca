"""The commands about who a guest is."""

import dataclasses
import itertools
from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict

from ... import bots
from ...engine import Rules
from .. import codes, commands
from ..errors import Error, Refused
from ..limits import NEW_GUESTS, WRONG_CODES, Address
from ..names import clean_name, default_name
from ..node import Node
from ..retention.idle_guests import note_visit
from ..safety import masking, programs
from ..safety.lens import Lens, lens_of
from ..store import Sql, games, guests, tables
from ..store.games import Finished
from ..store.guests import Guest, OwnGuest
from ..table.table import Phase

_GAMES_AT_ONCE = 20


class GuestReply(TypedDict):
    guest: OwnGuest


class GuestMessage(GuestReply):
    """The guest has been changed from elsewhere."""

    type: Literal["guest"]


class HeldSeat(TypedDict):
    code: str
    phase: Annotated[str, Phase]


class Welcome(GuestReply):
    levels: list[str]
    tables: list[HeldSeat]
    #: Only for a new guest, or for one who has moved here.
    token: NotRequired[str]


class GamesPage(TypedDict):
    games: list[Finished]
    more: bool
    #: The next game has rules that the client does not know. A server of release 1 leaves it out.
    update_needed: NotRequired[bool]


class Greeting(NamedTuple):
    guest: Guest
    token: str
    reply: Welcome
    lens: Lens


async def greet(node: Node, address: Address, hello: commands.Hello) -> Greeting:
    if hello.token is None and hello.recovery is None:
        token = guests.new_token()
        guest = await _new_guest(node, address, hello, token)
        lens = await node.database.read(lens_of, guest.id)
        return Greeting(guest, token, _welcome(guest, {}, token), lens)

    if hello.recovery is not None:
        if hello.bot:
            raise Refused(Error.BAD_MESSAGE, "recover first, and declare a bot with the new token")
        token = guests.new_token()
        guest = admitted(await _recover(node, address, hello.recovery, token))
    else:
        token = hello.token or ""
        guest = admitted(await node.database.read(guests.by_token, token))
        if hello.bot and not guest.bot:
            await node.database.write(programs.declare, guest.id)
            guest = dataclasses.replace(guest, bot=True)
    node.tasks.start(note_visit(node.database, guest.id))
    guest = await change_profile(node, guest, None, hello.avatar, hello.rank)
    seats = await node.database.read(tables.seats_of, guest.id)
    new_token = None if hello.recovery is None else token
    lens = await node.database.read(lens_of, guest.id)
    return Greeting(guest, token, _welcome(guest, seats, new_token), lens)


def _welcome(guest: Guest, seats: dict[str, str], token: str | None) -> Welcome:
    levels = list(bots.LEVELS)
    held = [HeldSeat(code=code, phase=phase) for code, phase in seats.items()]
    if token is None:
        return Welcome(levels=levels, tables=held, guest=guest.to_own_dict())
    return Welcome(levels=levels, tables=held, token=token, guest=guest.to_own_dict())


def admitted(guest: Guest | None) -> Guest:
    if guest is None or guest.banned:
        raise Refused(Error.BANNED if guest else Error.BAD_TOKEN)
    return guest


async def _new_guest(node: Node, address: Address, hello: commands.Hello, token: str) -> Guest:
    name = default_name() if hello.name is None else clean_name(hello.name)
    node.limits.allowance(NEW_GUESTS, address).spend()
    return await node.database.write(
        guests.create, token, name, hello.avatar or "", hello.rank or "", hello.bot
    )


async def _recover(node: Node, address: Address, code: str, token: str) -> Guest:
    guesses = node.limits.allowance(WRONG_CODES, address)
    guesses.spend()
    guest = await node.database.write(guests.recover, codes.as_meant(code), token)
    if guest is None:
        raise Refused(Error.BAD_RECOVERY)
    guesses.refund()
    return guest


async def change_profile(
    node: Node, guest: Guest, name: str | None, avatar: str | None, rank: str | None
) -> Guest:
    name = None if name is None else clean_name(name)
    asked = zip((name, avatar, rank), (guest.own_name, guest.avatar, guest.rank), strict=True)
    changes = [None if new == old else new for new, old in asked]
    if changes == [None] * 3:
        return guest
    return await node.database.write(_set_profile, guest.id, *changes)


def _set_profile(
    sql: Sql, guest: str, name: str | None, avatar: str | None, rank: str | None
) -> Guest:
    guests.set_profile(sql, guest, name, avatar, rank)
    # Read after the change, which holds the row: an operator cannot lock it in between.
    changed = admitted(guests.by_id(sql, guest))
    if name is not None and changed.name_locked:
        raise Refused(Error.NAME_LOCKED)
    return changed


async def new_recovery_code(node: Node, guest: Guest) -> str:
    code = codes.recovery_code()
    await node.database.write(guests.set_recovery_code, guest.id, codes.as_meant(code))
    return code


async def finished_games(node: Node, guest: Guest, after: int, knows: frozenset[str]) -> GamesPage:
    found, more = await node.database.read(_games_after, guest.id, after)
    # A client goes on from the last game that it got, so one that it cannot read holds the rest.
    readable = list(
        itertools.takewhile(lambda g: Rules.from_dict(g["record"]["rules"]).needs() <= knows, found)
    )
    held = len(readable) < len(found)
    return {"games": readable, "more": more and not held, "update_needed": held}


def _games_after(sql: Sql, guest: str, after: int) -> tuple[list[Finished], bool]:
    found, more = games.of_guest(sql, guest, after, _GAMES_AT_ONCE)
    lens = lens_of(sql, guest)
    for game in found:
        game["record"] = masking.stored_record(sql, lens, game["game"], game["record"])
    return found, more
