"""What a table's log holds. This is a stored format: change it only with the schema's version."""

import time
from typing import Literal, TypeAlias

import msgspec

from ...engine import Seat
from .room import Room


class _Event(msgspec.Struct, frozen=True, omit_defaults=True, tag=str.lower): ...


class Arranged(_Event, frozen=True):
    """The whole room, after any change to it."""

    room: Room


class Dealt(_Event, frozen=True):
    """A game begins, with the deck that the room's secret and contributions give."""

    room: Room


class CalledOff(_Event, frozen=True):
    """A quick table is given up, because these seats never answered or never began the game."""

    absent: tuple[Seat, ...]


class Moved(_Event, frozen=True):
    """A move for the seat whose turn it is. Nobody is ever told `by`."""

    move: str
    by: Literal["player", "auto", "held", "timeout", "bot"] = "player"


class Resigned(_Event, frozen=True):
    seat: Seat


class Passing(_Event, frozen=True):
    """A seat is, or no longer is, done for this bout."""

    seat: Seat
    on: bool


class Held(_Event, frozen=True):
    """A thrower's whole answer, given before its turn. Nobody else is ever told of it."""

    seat: Seat
    cards: tuple[str, ...] = ()
    done: bool = False


class Returned(_Event, frozen=True):
    """A player whose time ran out is back."""

    seat: Seat


Event: TypeAlias = Arranged | Dealt | CalledOff | Moved | Resigned | Passing | Held | Returned


class LogEntry(msgspec.Struct, frozen=True):
    #: In milliseconds: play time, and time since 1970.
    at: int
    time: int
    event: Event

    @classmethod
    def stamped(cls, event: Event, at: int) -> "LogEntry":
        return cls(at, time.time_ns() // 1_000_000, event)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    @classmethod
    def from_json(cls, text: str) -> "LogEntry":
        return _ENTRIES.decode(text)


_ENTRIES = msgspec.json.Decoder(LogEntry)
