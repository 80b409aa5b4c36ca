"""From a full table to the deal. docs/fairness.md explains the order of the steps.

A starting table collects the hash of each person's share, closes the list, collects the shares
themselves, and deals.
"""

from collections.abc import Collection

from msgspec.structs import replace

from ...engine import Seat
from ...match.fairness import hash_share
from .. import commands
from ..errors import Error, Refused
from .events import Arranged, CalledOff, Dealt, Event
from .room import Person, Room

#: In milliseconds: how long a table waits for the hashes, and then again for the shares.
ANSWERS_AWAITED = 5_000


def start(room: Room, now: int) -> Room:
    if not room.full:
        raise Refused(Error.SEATS_EMPTY)
    room = room.with_people(lambda person: replace(person, confirmed=False, late=False))
    return replace(room, stage="starting", since=now)


def stop(room: Room) -> Room:
    """Return a starting room to waiting, with a new secret if shares may have been revealed."""
    return replace(room.with_new_secret() if room.list_closed else room, stage="waiting")


def take_share(room: Room, seat: Seat, person: Person, command: commands.Sharing) -> Room:
    if room.stage not in ("waiting", "starting") or command.commitment != room.deal.commitment:
        raise Refused(Error.STALE, "that commitment is not the coming game's")
    if isinstance(command, commands.Reveal):
        share = bytes.fromhex(command.bytes)
        if not room.list_closed:
            raise Refused(Error.WRONG_PHASE, "a share is revealed once the list is closed")
        if hash_share(share) != person.share_hash:
            raise Refused(Error.BAD_MESSAGE, "these bytes do not have the listed hash")
        return room.with_seat(seat, replace(person, contribution=share))
    if person.share_hash:
        return room
    if room.list_closed or person.late:
        raise Refused(Error.STALE, "it is too late for a share in this deal")
    if isinstance(command, commands.Commit):
        return room.with_seat(seat, replace(person, committed=command.hash))
    return room.with_seat(seat, replace(person, contribution=bytes.fromhex(command.bytes)))


def proceed(room: Room, now: int, connected: Collection[str]) -> Room:
    """Take a starting room as far as its answers allow. `connected` are this node's guests."""
    room = room.with_people(lambda p: replace(p, confirmed=True) if p.guest in connected else p)
    if not room.list_closed and not room.seats_where(lambda p: _is_awaited(room, p)):
        room = _close_list(room, now)
    if room.list_closed and not room.seats_where(lambda person: person.owes_share):
        room = replace(room, stage="dealt", since=now)
    return room


def time_up(room: Room, now: int) -> Event:
    """What happens when a starting room has waited for `ANSWERS_AWAITED`."""
    silent = room.seats_where(lambda p: p.owes_share if room.list_closed else not _is_present(p))
    if room.quick and silent:
        return CalledOff(tuple(silent))
    if room.list_closed:
        room = room.with_people(lambda p: replace(p, late=p.late or p.owes_share, confirmed=False))
        return Arranged(replace(room.with_new_secret(), since=now))
    room = proceed(_close_list(room, now), now, connected=())
    return Dealt(room) if room.stage == "dealt" else Arranged(room)


def awaits_confirmation(room: Room, node: str) -> bool:
    """Whether the room is starting, and `node` has yet to say that its people are there."""
    unconfirmed = room.seats_where(lambda person: node in person.nodes and not person.confirmed)
    return room.stage == "starting" and bool(unconfirmed)


def is_imminent(room: Room, guest: str) -> bool:
    """Whether all that the deal lacks is the listed shares of others."""
    found = room.find(guest)
    return room.stage == "starting" and room.list_closed and not (found and found[1].owes_share)


def _is_present(person: Person) -> bool:
    # `here` alone may be the word of a node that has just been killed.
    return person.here and person.confirmed


def _is_awaited(room: Room, person: Person) -> bool:
    if not person.here:
        return room.quick
    return not (person.confirmed and (person.share_hash or person.late))


def _close_list(room: Room, now: int) -> Room:
    """Fix the list of the shares' hashes, without those whose owners are away."""
    room = room.with_people(lambda p: p if _is_present(p) else replace(p, committed=None))
    return replace(room, list_closed=True, since=now)
