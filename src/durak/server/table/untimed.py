"""A table with no clock. It waits for anyone who thinks, but not for someone who has gone."""

from ...engine import Seat
from .room import Person, Room

#: In milliseconds: how long others wait for the move of someone who is away, or is connected.
AWAY_AWAITED = 300_000
SILENT_AWAITED = 3_600_000
#: Longer than an idle table is kept.
_NOBODY_WAITS = 24 * 3_600_000


def deadline(room: Room, seat: Seat, turn_since: int) -> int:
    """When the first move is made for the seat. From then on it has the table's usual clock."""
    mover = room.seats[seat]
    waiting = [person.since for other, person in room.people() if person.here and other != seat]
    if not waiting or not isinstance(mover, Person):
        return turn_since + _NOBODY_WAITS
    awaited = SILENT_AWAITED if mover.here else AWAY_AWAITED
    return max(turn_since, mover.since, min(waiting)) + awaited
