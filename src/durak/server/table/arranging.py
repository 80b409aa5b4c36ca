"""A room outside its game: making it, the host's commands, and the way to a rematch."""

from collections.abc import Collection, Mapping

from msgspec import UNSET
from msgspec.structs import replace

from ... import bots
from ...engine import Rules, RulesError, Seat
from ...match.players import seat_bot
from .. import commands
from ..errors import Error, Refused
from . import dealing, pools, presence, scoring
from .events import Arranged, Dealt
from .room import Bot, Occupant, Person, Room
from .table import Phase, Table

#: In milliseconds: how long a quick table waits for a person before it offers bots.
BOTS_OFFERED_AFTER = 15_000
#: How long a tournament's table waits for its players.
ENTRANTS_AWAITED = 45_000


def read_rules(options: Mapping[str, object]) -> Rules:
    try:
        return Rules.from_dict(options)
    except RulesError as error:
        raise Refused(Error.BAD_RULES, str(error)) from None


def empty_room(setup: commands.TableSetup | commands.Create) -> Room:
    rules = read_rules(setup.rules)
    room = Room(rules, setup.clock, setup.reserve, (None,) * rules.players)
    return replace(room, untimed=setup.untimed, next_leader=setup.next_leader, goal=setup.goal)


def hosted_by(room: Room, host: Person, now: int) -> Room:
    room = room.with_seat(0, replace(host, since=now))
    return replace(room, host=host.guest, since=now).with_new_secret()


def private_room(command: commands.Create, host: Person, now: int) -> Room:
    room = hosted_by(empty_room(command), host, now)
    return _checked(replace(room, listed=command.listed, start_when_full=command.start_when_full))


def _checked(room: Room) -> Room:
    if room.listed and (room.untimed or room.club):
        raise Refused(Error.FRIENDS_ONLY)
    return room


def decide(table: Table, now: int, guest: str, command: commands.Arranging) -> Room:
    """The room after a seated guest's command."""
    room = table.room
    found = room.find(guest)
    if found is None:
        raise Refused(Error.NOT_SEATED)
    if isinstance(command, commands.Sharing):
        return dealing.take_share(room, *found, command)
    if isinstance(command, commands.Rematch):
        return _ask_rematch(table, *found)
    if isinstance(command, commands.Fill) and room.quick:
        return _accept_bots(table, command.level, now)
    if guest != room.host:
        raise Refused(Error.NOT_HOST)
    if isinstance(command, commands.Reopen) or table.is_newcomer(guest):
        _require(table, "finished")
        room = replace(_reopened(table, room, now), start_when_full=False)
    else:
        _require(table, "waiting")
    return room if isinstance(command, commands.Reopen) else _obey_host(room, command, now)


def settle(
    table: Table, room: Room, now: int, connected: Collection[str] = (), busy: Collection[str] = ()
) -> Arranged | Dealt | None:
    """The event that takes the table to `room`, and on to whatever follows from that.

    `connected` are the guests at the table on this node. `busy` are in a rated game elsewhere.
    """
    room = presence.hand_over(room, now) if table.phase in ("waiting", "finished") else room
    if table.finished and room.stage == "dealt":
        room = room.with_people(lambda p: replace(p, ready=False) if p.guest in busy else p)
        if (due := rematch_due(room)) is not None and due <= now:
            room = _reopened(table, room, now).without(*_away(room))
            room = dealing.start(room, now) if room.full else room
    if room.stage == "waiting" and room.quick:
        room = room.without(*_away(room))
        room = room.without(*room.seats_where(lambda p: p.guest in busy), why="in_rated_game")
        room = pools.with_agreed_clock(room)
    gathered = room.full and not (room.awaits_everyone and _away(room))
    if room.stage == "waiting" and room.start_when_full and gathered:
        room = dealing.start(room, now)
    if (due := entrants_due(room)) is not None and due <= now:
        room = dealing.start(room, now)
        connected = [person.guest for _, person in room.people() if person.here]
    if room.stage == "starting":
        room = dealing.proceed(room, now, connected)
        if room.stage == "dealt":
            return Dealt(room)
    return None if room == table.room else Arranged(room)


def entrants_due(room: Room) -> int | None:
    """The play time at which a tournament's waiting table starts, with whoever has come."""
    if not room.tournament or room.stage != "waiting":
        return None
    awaited = room.seats_where(lambda person: not person.here and person.guest not in room.barred)
    return room.since + (ENTRANTS_AWAITED if awaited else 0)


def _require(table: Table, phase: Phase) -> None:
    if table.phase != phase:
        raise Refused(Error.WRONG_PHASE, f"that needs a {phase} table, and it is {table.phase}")


def _away(room: Room) -> list[Seat]:
    return room.seats_where(lambda person: not person.here)


# The host's commands


def _obey_host(room: Room, command: commands.Hosting, now: int) -> Room:
    match command:
        case commands.Configure():
            return _checked(_configure(room, command))
        case commands.Bot(seat=seat, level=level):
            return _seat_bot(room, seat, level)
        case commands.Fill(level=level):
            return _fill(room, level)
        case commands.Swap(seat=seat, other=other):
            one, another = _occupant(room, seat), _occupant(room, other)
            return room.with_seat(seat, another).with_seat(other, one).after_durak(None)
        case commands.Remove(seat=seat):
            return _remove(room, seat)
        case commands.Start():
            return dealing.start(room, now)


def _configure(room: Room, command: commands.Configure) -> Room:
    given = {"clock": command.clock, "reserve": command.reserve, "listed": command.listed}
    room = replace(room, **{name: value for name, value in given.items() if value is not None})
    # A released client knows nothing of `untimed`, and means the clock that it chooses.
    if command.untimed is not None or command.clock is not None:
        room = replace(room, untimed=bool(command.untimed))
    if command.next_leader not in (None, room.next_leader):
        room = replace(room, next_leader=command.next_leader).after_durak(room.durak)
    if command.goal is not UNSET:
        room = replace(room, goal=command.goal)
    if command.rules is None or (rules := read_rules(command.rules)) == room.rules:
        return room
    if room.seats_where(lambda p: p.guest != room.host and not rules.needs() <= set(p.knows)):
        raise Refused(Error.GUEST_OUTDATED)
    seats = _resized(room.seats, rules.players)
    return replace(room, rules=rules, seats=seats).after_durak(None).with_new_secret()


def _resized(seats: tuple[Occupant, ...], size: int) -> tuple[Occupant, ...]:
    """A smaller table loses its empty seats first and then its bots, the last ones first."""
    if sum(isinstance(who, Person) for who in seats) > size:
        raise Refused(Error.TOO_MANY_PEOPLE)
    by_claim = sorted(
        range(len(seats)), key=lambda seat: (seats[seat] is None, isinstance(seats[seat], Bot))
    )
    return (*(seats[seat] for seat in sorted(by_claim[:size])), *[None] * (size - len(seats)))


def _seat_bot(room: Room, seat: Seat, level: str) -> Room:
    if level not in bots.LEVELS:
        raise Refused(Error.BAD_LEVEL, f"a bot's level is one of {', '.join(bots.LEVELS)}")
    who = _occupant(room, seat)
    if isinstance(who, Person):
        raise Refused(Error.BAD_SEAT, "a person sits there")
    if who and who.level == level:
        return room
    faces = [other.avatar for other in room.seats if isinstance(other, Bot)]
    player = seat_bot(level, faces, [person.avatar for _, person in room.people()])
    return room.with_seat(seat, Bot(level, player.avatar, mannered=True))


def _fill(room: Room, level: str) -> Room:
    for seat, who in enumerate(room.seats):
        if who is None:
            room = _seat_bot(room, seat, level)
    return room


def _accept_bots(table: Table, level: str, now: int) -> Room:
    _require(table, "waiting")
    if now < table.room.since + BOTS_OFFERED_AFTER:
        raise Refused(Error.WRONG_PHASE, "the table is still waiting for people")
    return _fill(table.room, level)


def _remove(room: Room, seat: Seat) -> Room:
    who = _occupant(room, seat)
    if isinstance(who, Person):
        if who.guest == room.host:
            raise Refused(Error.BAD_SEAT, "the host leaves, and cannot be removed")
        # Freeing the seat of a friend who is away must not lock that friend out.
        if who.here:
            room = replace(room, barred=(*room.barred[-49:], who.guest))
    return room.without(seat, why="removed")


def _occupant(room: Room, seat: Seat) -> Occupant:
    if not 0 <= seat < len(room.seats):
        raise Refused(Error.BAD_SEAT, f"seats are numbered from 0 to {len(room.seats) - 1}")
    return room.seats[seat]


# Rematches


def _ask_rematch(table: Table, seat: Seat, person: Person) -> Room:
    _require(table, "finished")
    if table.room.tournament:
        raise Refused(Error.WRONG_PHASE, "a tournament's table plays one game")
    if table.room.quick and not table.room.full:
        raise Refused(Error.SEATS_EMPTY, "a player has left")
    return table.room.with_seat(seat, replace(person, ready=True))


def rematch_due(room: Room) -> int | None:
    """The play time at which a finished room's rematch begins, or None while it is not agreed."""
    if room.quick and (_away(room) or not room.full):
        return None
    answers = [person.ready for _, person in room.people() if person.here]
    if not answers or not all(answers):
        return None
    away = [person for _, person in room.people() if not person.here]
    return max((person.since + presence.LONGER_THAN_A_RELOAD for person in away), default=0)


def _reopened(table: Table, room: Room, now: int) -> Room:
    assert table.finished
    assert table.game
    room = scoring.keep(room, table.game.match.score, table.game.room)
    guests = tuple(who.guest if isinstance(who, Person) else None for who in room.seats)
    same_people = guests == table.finished.guests
    durak = table.finished.outcome.durak
    # After a draw the durak before it still counts.
    room = room.after_durak((room.durak if durak is None else durak) if same_people else None)
    room = room.with_people(lambda person: replace(person, ready=False, late=False))
    return replace(room, stage="waiting", since=now).with_new_secret()
