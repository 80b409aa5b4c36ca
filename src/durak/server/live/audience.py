"""Those at one table on this node, and what each is sent."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias, TypedDict

import msgspec

from ...engine import Rules
from ..safety import masking
from ..safety.lens import Lens
from ..store.guests import Guest
from ..table import frames, showing
from ..table.presence import Attendee
from ..table.room import Unseating
from ..table.table import Change, Table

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

    async def send(self, text: str) -> None:
        """Never waits and never fails, so that no viewer can hold a table up."""

    def dismiss(self) -> None:
        """The viewer is no longer at its table."""

    def search_again(self, rules: Rules) -> None:
        """The viewer's quick game was called off, and it is to be seated for another."""


def encoded(message: Mapping[str, object]) -> str:
    return msgspec.json.encode(message).decode()


@dataclass(slots=True)
class _Told:
    seated: bool = False
    table: str = ""
    held: frames.HeldMessage | None = None


class Audience:
    def __init__(self) -> None:
        self._told: dict[Viewer, _Told] = {}

    @property
    def viewers(self) -> list[Viewer]:
        return list(self._told)

    async def admit(self, viewer: Viewer, table: Table, now: int) -> None:
        self._told[viewer] = told = _Told()
        await self._show(viewer, told, table, Change(True, [], table.finished), now)

    def drop(self, viewer: Viewer) -> None:
        self._told.pop(viewer, None)

    async def show(self, table: Table, change: Change, now: int) -> None:
        room = table.room
        for viewer, told in list(self._told.items()):
            if change.table and (why := _why_dismissed(table, viewer, told)):
                await self._dismiss(viewer, table.code, why)
            elif room.stage == "called_off":
                self.drop(viewer)
                await viewer.send(encoded(CalledOffMessage(type="called_off", code=table.code)))
                viewer.search_again(room.rules)
            else:
                await self._show(viewer, told, table, change, now)

    async def tell(self, text: str, speaker: str) -> None:
        for viewer in self.viewers:
            if speaker not in viewer.lens.blocked:
                await viewer.send(text)

    async def close(self, code: str) -> None:
        for viewer in self.viewers:
            await self._dismiss(viewer, code, "idle")

    async def _show(
        self, viewer: Viewer, told: _Told, table: Table, change: Change, now: int
    ) -> None:
        guest, lens = viewer.guest.id, viewer.lens
        if change.table:
            message = masking.table(lens, showing.table_message(table, guest, now), table.room)
            # Sending it unchanged would tell that someone had changed something private.
            if (text := encoded(message)) != told.table:
                told.seated, told.table = message["seat"] is not None, text
                await viewer.send(text)
        if table.is_newcomer(guest):
            return
        if table.game:
            held, told.held = told.held, frames.held_message(table.game, guest)
            if change.steps is not None:
                frame = frames.frame_message(table.game, guest, change.steps, now)
                masking.frame(lens, frame["frame"], table.game.guests, table.room)
                await viewer.send(encoded(frame))
            elif told.held != held:
                await viewer.send(encoded(told.held))
        if table.game and change.ended:
            finished = change.ended.message(table.game.seat_of(guest))
            await viewer.send(encoded(masking.finished(lens, finished, table.game.guests)))

    async def _dismiss(self, viewer: Viewer, code: str, why: ClosedReason) -> None:
        self.drop(viewer)
        viewer.dismiss()
        await viewer.send(encoded(ClosedMessage(type="closed", code=code, why=why)))


def _why_dismissed(table: Table, viewer: Viewer, told: _Told) -> ClosedReason | None:
    room, guest = table.room, viewer.guest.id
    if not room.rules.needs() <= viewer.attendee.knows:
        return "update_needed"
    if room.find(guest):
        return None
    if told.seated:
        return room.unseated.get(guest, "left")
    return "called_off" if room.stage == "called_off" else None
