"""One change at a table as its viewers see it. Those who see the same share the same texts."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import msgspec

from ..safety import masking
from ..safety.lens import Lens
from ..table import frames, showing
from ..table.table import Change, Table

#: Stands for any guest who has no part in the table.
_SPECTATOR = ""


def encoded(message: Mapping[str, object]) -> bytes:
    return msgspec.json.encode(message)


class Sight(NamedTuple):
    """The messages for one viewer, each None unless the change gives one."""

    table: bytes | None = None
    frame: bytes | None = None
    finished: bytes | None = None
    #: What is held for the viewer after the change, if there is a game.
    held: frames.HeldMessage | None = None


class Sights:
    def __init__(self, table: Table, change: Change, now: int) -> None:
        self._table, self._change, self._now = table, change, now
        self._of_spectators: dict[Lens, Sight] = {}

    @cached_property
    def _named(self) -> frozenset[str]:
        """All whose names the messages carry."""
        table = self._table
        people = [person.guest for _, person in table.room.people()]
        return frozenset((*people, *filter(None, table.game.guests if table.game else ())))

    def of(self, guest: str, lens: Lens) -> Sight:
        game = self._table.game
        if (game and guest in game.guests) or guest in self._named:
            return self._build(guest, lens)
        lens = lens.upon(self._named)
        if (sight := self._of_spectators.get(lens)) is None:
            sight = self._of_spectators[lens] = self._build(_SPECTATOR, lens)
        return sight

    def _build(self, guest: str, lens: Lens) -> Sight:
        table, change, game = self._table, self._change, self._table.game
        state = frame = finished = None
        if change.table:
            message = showing.table_message(table, guest, self._now)
            state = encoded(masking.table(lens, message, table.room))
        if game is None or table.is_newcomer(guest):
            return Sight(state)
        if change.steps is not None:
            framed = frames.frame_message(game, guest, change.steps, self._now)
            masking.frame(lens, framed["frame"], game.guests, table.room)
            frame = encoded(framed)
        if change.ended:
            ending = change.ended.message(game.seat_of(guest))
            finished = encoded(masking.finished(lens, ending, game.guests))
        return Sight(state, frame, finished, frames.held_message(game, guest))
