"""Coming and going. Each node keeps its own part of a room's presence true."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from ...engine import Rules, Seat
from ..errors import Error, Refused
from ..store.guests import Guest
from . import dealing
from .room import Bot, Person, Room
from .scoring import coming_score
from .table import Table

#: At one table, on each node.
MOST_WATCHERS = 2_000
#: Everyone is told of a new count of spectators, so a large one changes only by this share or more.
_NOTICEABLE = 0.05
#: In milliseconds: how long a rematch keeps the seat of someone who is away.
LONGER_THAN_A_RELOAD = 20_000
#: How long someone waits for an absent host before taking over. A dead connection may take 40
#: seconds more to be noticed.
HOST_AWAITED = 45_000


class Attendee(NamedTuple):
    """What a table needs to know of one connection."""

    guest: Guest
    auto_move: bool
    #: The rules beyond release 1 that its client can play.
    knows: frozenset[str]
    fast: bool = False

    def as_person(self, node: str) -> Person:
        return _introduced(Person(self.guest.id, "", nodes=(node,)), self)


@dataclass(frozen=True, slots=True)
class Attendance:
    """Who is at a table on one node."""

    node: str
    #: Those who have seats, by guest id.
    guests: Mapping[str, Attendee]
    spectators: int
    dead_nodes: frozenset[str] = frozenset()


def attended(room: Room, attendance: Attendance, now: int) -> Room:
    """The room with this node's guests present, and nobody present through a dead node."""
    gone = attendance.dead_nodes | {attendance.node}
    watchers = {node: count for node, count in room.watchers.items() if node not in gone}
    if count := attendance.spectators:
        told = room.watchers.get(attendance.node, 0)
        watchers[attendance.node] = told if abs(count - told) < _NOTICEABLE * told else count
    # A closed list has told everyone the names and the hashes, so those stand until the deal.
    listed = room.stage == "starting" and room.list_closed

    def attend(before: Person) -> Person:
        attendee = attendance.guests.get(before.guest)
        nodes = set(before.nodes) - gone | ({attendance.node} if attendee else set())
        person = replace(before, nodes=tuple(sorted(nodes)))
        if person.here != before.here:
            person = replace(person, since=now)
        if attendee:
            person = replace(person, expected=False)
        if listed:
            return person
        if attendee:
            return _introduced(person, attendee)
        # They may come back on a device that does not have the share.
        return person if person.here else replace(person, committed=None)

    return replace(room.with_people(attend), watchers=watchers)


def _introduced(person: Person, attendee: Attendee) -> Person:
    guest, auto_move, knows, fast = attendee
    profile = {"name": guest.name, "avatar": guest.avatar, "rank": guest.rank}
    person = replace(person, hidden_name=guest.hidden_name, program=guest.bot, fast=fast)
    return replace(person, auto_move=auto_move, knows=tuple(sorted(knows)), left=False, **profile)


class SearchAgain(Exception):
    """A guest has come back to a quick table that was called off through no fault of theirs."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules


def sit(table: Table, attendee: Attendee, now: int, avoided: Set[str] = frozenset()) -> Room:
    """`avoided` are those with whom the guest has a block. To the guest their table is full."""
    room, guest = table.room, attendee.guest
    if room.stage == "called_off" and room.find(guest.id):
        raise SearchAgain(room.rules)
    if _may_return(room, attendee):
        return room
    if room.full or room.tournament or (room.quick and table.phase != "waiting"):
        raise Refused(Error.TABLE_FULL)
    _keep_apart(room, avoided)
    # Quick match brings people to people, and programs to programs.
    if room.quick and room.seats_where(lambda person: person.program != guest.bot):
        raise Refused(Error.TABLE_FULL)
    person = Person(guest.id, guest.name, ready=table.phase == "finished")
    host = None if room.hostless else room.host or guest.id
    return replace(room.with_seat(room.seats.index(None), person), host=host, since=now)


def replace_bot(table: Table, attendee: Attendee, seat: Seat, now: int, avoided: Set[str]) -> Room:
    """The room with the guest in a bot's seat, unless the guest has a seat already."""
    room, guest = table.room, attendee.guest
    if _may_return(room, attendee):
        return room
    if not room.gives_up_bots or seat >= len(room.seats) or not isinstance(room.seats[seat], Bot):
        raise Refused(Error.BAD_SEAT, "that is not a bot's seat at a table among friends")
    _keep_apart(room, avoided)
    if table.phase not in ("waiting", "finished"):
        raise Refused(Error.WRONG_PHASE, "a bot gives up its seat between games")
    score = table.game.match.score if table.game else coming_score(room)
    if score and score.goal and score.games and score.goes_on:
        raise Refused(Error.MATCH_UNDER_WAY)
    person = Person(guest.id, guest.name, ready=table.phase == "finished")
    room = room.with_seat(seat, person).after_durak(None)
    return replace(room, host=room.host or guest.id, since=now)


def _keep_apart(room: Room, avoided: Set[str]) -> None:
    is_open = room.quick or room.listed or room.club
    if is_open and room.seats_where(lambda person: person.guest in avoided):
        raise Refused(Error.TABLE_FULL)


def watch(table: Table, attendee: Attendee, spectators: int) -> Room:
    """`spectators` are at the table already, on this node."""
    room = table.room
    if not _may_return(room, attendee) and spectators >= MOST_WATCHERS:
        raise Refused(Error.TABLE_FULL, "the table has no room for another spectator")
    return room


def _may_return(room: Room, attendee: Attendee) -> bool:
    """Whether the guest has a seat. One who may not come at all is refused."""
    if room.stage == "called_off":
        raise Refused(Error.NO_TABLE, "the game was called off", reason="called_off")
    if attendee.guest.id in room.barred:
        raise Refused(Error.REMOVED)
    if not room.rules.needs() <= attendee.knows:
        # This is the one code for which the page of release 1 suggests an update.
        why = "this table plays by rules that this client does not know: update Durak"
        raise Refused(Error.BAD_MESSAGE, why, reason="update_needed")
    return room.find(attendee.guest.id) is not None


def is_bound(table: Table, guest: str) -> bool:
    """Whether the guest has a game to play here, which leaving does not end."""
    seat = table.room.seat_of(guest)
    if seat is None:
        return False
    if table.game:
        return table.game.match.may_resign(seat)
    # A quick table has left its pool by now, so nobody could take the seat.
    return bool(table.room.tournament) or (table.room.quick and table.phase == "starting")


def leave(table: Table, guest: str) -> Room:
    room = table.room
    found = room.find(guest)
    if found and room.tournament and not table.game:
        return room.with_seat(found[0], replace(found[1], expected=True))
    if found is None or is_bound(table, guest):
        return room
    seat, person = found
    if table.phase == "playing":
        return room.with_seat(seat, replace(person, left=True))
    room = room.without(seat)
    return dealing.stop(room) if room.stage == "starting" else room


def hand_over_due(room: Room) -> int | None:
    """The play time at which an absent host is replaced, or None if nobody waits for one."""
    found, heir = room.find(room.host), _longest_here(room)
    if found is None or found[1].here or heir is None:
        return None
    return max(found[1].since, heir.since) + HOST_AWAITED


def hand_over(room: Room, now: int) -> Room:
    """The room with a new host, if one is due. The old host keeps the seat."""
    due, heir = hand_over_due(room), _longest_here(room)
    return replace(room, host=heir.guest) if heir and due is not None and due <= now else room


def _longest_here(room: Room) -> Person | None:
    here = (person for _, person in room.people() if person.here)
    return min(here, key=lambda person: person.since, default=None)


def nameless(room: Room, guest: str) -> Room:
    found = room.find(guest)
    if found is None:
        return room
    seat, person = found
    return room.with_seat(seat, replace(person, name="", hidden_name="", avatar="", rank=""))
