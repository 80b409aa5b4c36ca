"""What a table tells each viewer of its room, and what the lobby knows of it."""

from typing import Literal, NotRequired, TypedDict

import msgspec

from ...engine import Rules, Seat
from ...engine.data import Fields
from ...match.fairness import ClosedList
from ...match.outcome import NextLeader
from ...match.score import Goal, ScoreDict, write_goal
from ..store.guests import PROGRAM
from ..store.tables import Listing, Summary
from .arranging import BOTS_OFFERED_AFTER
from .namesakes import shown_names
from .pools import Pool, is_seeking
from .presence import is_bound
from .room import Bot, Person, Room
from .scoring import coming_score
from .table import Phase, Table
from .timed_game import players_of


class SeatFace(TypedDict):
    name: str
    avatar: str
    rank: str
    #: A bot's level, "program" for a guest that is one, or None for a person.
    bot: str | None
    #: None for a bot of the server's. In the lobby a server of release 1 leaves it out.
    guest: str | None


class Occupant(SeatFace):
    here: bool
    #: A bot plays the cards until the person is back.
    minded: bool
    resigned: bool
    ready: bool
    #: Sat down after the game that has finished. A server of release 1 leaves it out.
    newcomer: NotRequired[bool]


class ComingDeal(TypedDict):
    """A server of release 1 sends neither `list` nor `revealed`."""

    game: str
    commitment: str
    contributed: bool
    list: NotRequired[ClosedList | None]
    revealed: NotRequired[bool]


class TableOptions(TypedDict):
    """What a host chooses. `clock` and `reserve` are seconds."""

    rules: Fields[Rules]
    clock: int
    reserve: int
    listed: bool
    #: Nobody's time runs. A server of release 1 leaves it out.
    untimed: NotRequired[bool]
    #: A server of release 1 leaves it out.
    next_leader: NotRequired[NextLeader]
    #: What ends a match, if the table plays one. A server of release 1 leaves it out.
    goal: NotRequired[Fields[Goal] | None]


class TableState(TableOptions):
    type: Literal["table"]
    code: str
    phase: Phase
    quick: bool
    seat: Seat | None
    host: Seat | None
    watchers: int
    seats: list[Occupant | None]
    deal: ComingDeal | None
    #: In a quick match: the milliseconds until bots are offered.
    bots_in: int | None
    #: Before a deal: the score that the game will add to, and the games of the score that the
    #: table keeps, even while a player is missing from it. A server of release 1 sends neither.
    score: NotRequired[ScoreDict | None]
    scored_games: NotRequired[int]
    #: The code of its tournament. A server of release 1 leaves it out.
    tournament: NotRequired[str | None]
    #: The id of its club, and whether a person may take a bot's seat. Release 1 sends neither.
    club: NotRequired[str | None]
    gives_up_bots: NotRequired[bool]


class ListingDict(TypedDict):
    """A table in the lobby."""

    code: str
    rules: Fields[Rules]
    clock: int
    #: Only ever true in a club. A server of release 1 leaves it out.
    untimed: NotRequired[bool]
    quick: bool
    seats: list[SeatFace | None]


def options_of(room: Room) -> TableOptions:
    return {
        "rules": room.rules.to_dict(),
        "clock": room.clock,
        "reserve": room.reserve,
        "untimed": room.untimed,
        "listed": room.listed,
        "next_leader": room.next_leader,
        "goal": write_goal(room.goal),
    }


def table_message(table: Table, guest: str, now: int) -> TableState:
    room = table.room
    seeking, names = is_seeking(room), shown_names(room)
    kept = room.score if room.score and room.score.goes_on and not table.game else None
    coming = coming_score(room) if kept else None
    return {
        "type": "table",
        "code": table.code,
        "phase": "waiting" if table.is_newcomer(guest) else table.phase,
        **options_of(room),
        "club": room.club,
        "gives_up_bots": room.gives_up_bots,
        "quick": room.quick,
        "seat": room.seat_of(guest),
        "host": room.seat_of(room.host),
        "watchers": sum(room.watchers.values()),
        "seats": [_seat(table, seat, names.get(seat, "")) for seat in range(len(room.seats))],
        "deal": None if table.game else _coming_deal(room, guest),
        "bots_in": max(0, room.since + BOTS_OFFERED_AFTER - now) if seeking else None,
        "score": coming.to_dict() if coming and coming.games else None,
        "scored_games": kept.games if kept else 0,
        "tournament": room.tournament,
    }


def _seat(table: Table, seat: Seat, name: str) -> Occupant | None:
    who = table.room.seats[seat]
    if who is None:
        return None
    person = who if isinstance(who, Person) else None
    game = table.game
    played = game if person and game and game.guests[seat] == person.guest else None
    return {
        **_face(who, name),
        "here": person is None or person.here,
        "minded": bool(played and not table.finished and seat in played.minded),
        "resigned": bool(played and seat in played.match.resigned),
        "ready": person is None or person.ready,
        "newcomer": bool(person and table.is_newcomer(person.guest)),
    }


def _face(who: Person | Bot, name: str) -> SeatFace:
    if isinstance(who, Bot):
        return {"name": "", "avatar": who.avatar, "rank": "", "bot": who.level, "guest": None}
    bot = PROGRAM if who.program else None
    return {"name": name, "avatar": who.avatar, "rank": who.rank, "bot": bot, "guest": who.guest}


def _coming_deal(room: Room, guest: str) -> ComingDeal:
    found = room.find(guest)
    person = found[1] if found else None
    return {
        "game": room.game,
        "commitment": room.deal.commitment,
        "contributed": bool(person and (person.share_hash or person.late)),
        "list": _closed_list(room) if room.list_closed else None,
        "revealed": bool(person and person.contribution),
    }


def _closed_list(room: Room) -> ClosedList:
    hashes = {seat: person.share_hash for seat, person in room.people()}
    return {
        "seats": [
            {"name": player.name, "bot": player.bot, "hash": hashes.get(seat)}
            for seat, player in enumerate(players_of(room))
        ],
        "first": room.first,
    }


def summary(table: Table) -> Summary:
    room = table.room
    pool = Pool.of(room.rules).lane(room.lane) if is_seeking(room) else None
    people = () if room.stage == "called_off" else room.people()
    guests = tuple(person.guest for _, person in people if not person.left)
    rated = frozenset(guest for guest in guests if room.plays_rated and is_bound(table, guest))
    return Summary(table.phase, pool, guests, rated, _listing(table))


def _listing(table: Table) -> Listing | None:
    room = table.room
    if table.phase == "waiting" and room.listed and not room.full:
        present = [person for _, person in room.people() if person.guest == room.host]
    elif (
        room.club or is_seeking(room) or (table.phase == "playing" and (room.listed or room.quick))
    ):
        present = [person for _, person in room.people()]
    else:
        return None
    names = shown_names(room)
    nodes = [node for person in present for node in person.nodes]
    entry: ListingDict = {
        "code": table.code,
        "rules": room.rules.to_dict(),
        "clock": room.clock,
        "untimed": room.untimed,
        "quick": room.quick,
        "seats": [
            _face(who, names.get(seat, "")) if who else None for seat, who in enumerate(room.seats)
        ],
    }
    body = msgspec.json.encode(entry).decode()
    return Listing(nodes[-1], room.since, body, room.club) if nodes else None
