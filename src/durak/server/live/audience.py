"""Those at one table on this node, and what each is sent."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias, TypedDict

from ...engine import Rules
from ..safety.lens import Lens
from ..store.guests import Guest
from ..table import frames
from ..table.presence import Attendee
from ..table.room import Room, Unseating
from ..table.table import Change, Table
from .sights import Sights, encoded

#: Why a viewer is no longer at a table.
ClosedReason: TypeAlias = Unseating | Literal["called_off", "idle", "update_needed"]


class ClosedMessage(TypedDict):
    type: Literal["closed"]
    code: str
    why: ClosedReason


class CalledOffMessage(TypedDict):
    type: Literal["called_off"]
    code: str


class Viewer(Protocol):
    """What a table needs of a connection that plays or watches there."""

    guest: Guest
    lens: Lens

    @property
    def attendee(self) -> Attendee: ...

    def send(self, text: bytes) -> None:
        """Never waits and never fails, so that no viewer can hold a table up."""

    def dismiss(self) -> None:
        """The viewer is no longer at its table."""

    def search_again(self, rules: Rules) -> None:
        """The viewer's quick game was called off, and it is to be seated for another."""


@dataclass(slots=True)
class _Told:
    seated: bool = False
    table: bytes = b""
    held: frames.HeldMessage | None = None


class Audience:
    def __init__(self) -> None:
        self._told: dict[Viewer, _Told] = {}

    @property
    def viewers(self) -> list[Viewer]:
        return list(self._told)

    def admit(self, viewer: Viewer, table: Table, now: int) -> None:
        self._told[viewer] = told = _Told()
        self._show(viewer, told, table, Sights(table, Change(True, [], table.finished), now))

    def drop(self, viewer: Viewer) -> None:
        self._told.pop(viewer, None)

    def show(self, table: Table, change: Change, now: int) -> None:
        room, sights = table.room, Sights(table, change, now)
        needs = room.rules.needs() if change.table else frozenset()
        for viewer, told in list(self._told.items()):
            if change.table and (why := _why_dismissed(room, needs, viewer, told)):
                self._dismiss(viewer, table.code, why)
            elif room.stage == "called_off":
                self.drop(viewer)
                viewer.send(encoded(CalledOffMessage(type="called_off", code=table.code)))
                viewer.search_again(room.rules)
            else:
                self._show(viewer, told, table, sights)

    def tell(self, text: bytes, speaker: str) -> None:
        for viewer in self.viewers:
            if speaker not in viewer.lens.blocked:
                viewer.send(text)

    def close(self, code: str) -> None:
        for viewer in self.viewers:
            self._dismiss(viewer, code, "idle")

    def _show(self, viewer: Viewer, told: _Told, table: Table, sights: Sights) -> None:
        sight = sights.of(viewer.guest.id, viewer.lens)
        # Sending it unchanged would tell that someone had changed something private.
        if sight.table and sight.table != told.table:
            told.seated, told.table = bool(table.room.find(viewer.guest.id)), sight.table
            viewer.send(sight.table)
        if sight.frame:
            viewer.send(sight.frame)
        elif sight.held and sight.held != told.held:
            viewer.send(encoded(sight.held))
        told.held = sight.held or told.held
        if sight.finished:
            viewer.send(sight.finished)

    def _dismiss(self, viewer: Viewer, code: str, why: ClosedReason) -> None:
        self.drop(viewer)
        viewer.dismiss()
        viewer.send(encoded(ClosedMessage(type="closed", code=code, why=why)))


def _why_dismissed(room: Room, needs: Set[str], viewer: Viewer, told: _Told) -> ClosedReason | None:
    """`needs` are those of the room's rules."""
    guest = viewer.guest.id
    if needs and not needs <= viewer.attendee.knows:
        return "update_needed"
    if room.find(guest):
        return None
    if told.seated:
        return room.unseated.get(guest, "left")
    return "called_off" if room.stage == "called_off" else None
