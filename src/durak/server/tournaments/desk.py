"""A node's part in tournaments: keeping them moving, and showing them to many viewers at once."""

import asyncio
import contextlib
import time

from ..errors import Refused
from ..live.services import Services
from ..safety.lens import Lens
from ..store import Sql
from . import directing, schedules, showing
from .showing import Snapshot, TournamentPage

#: A new name or a ban changes no tournament, and shows after this many seconds.
_SNAPSHOT_SECONDS = 5


class Desk:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._snapshots: dict[str, Snapshot] = {}
        self._stale_at = 0.0
        self._reading = asyncio.Lock()

    async def advance(self) -> None:
        """Any node may do this, and the first to take a tournament's lock does the work."""
        database = self._services.database
        for schedule in await database.read(schedules.behind):
            await database.write(schedules.plan_next, schedule)
        for code in await database.read(directing.due):
            with contextlib.suppress(Refused):
                await database.write(directing.advance, code)

    async def tidy(self) -> None:
        await self._services.database.write(directing.delete_old)

    async def page(
        self, code: str, guest: str | None, lens: Lens, top: int | None
    ) -> TournamentPage:
        return (await self.snapshot(code)).page(guest, lens, top, self._services.cluster.now())

    async def snapshot(self, code: str) -> Snapshot:
        """As stored now. The standings are worked out once for each change, whoever asks."""
        database = self._services.database
        version = await database.read(_version, code)
        async with self._reading:
            if time.monotonic() >= self._stale_at:
                self._snapshots, self._stale_at = {}, time.monotonic() + _SNAPSHOT_SECONDS
            known = self._snapshots.get(code)
            if known is None or version is None or known.tournament.version < version:
                known = self._snapshots[code] = await database.read(_snapshot, code)
            return known


def _version(sql: Sql, code: str) -> int | None:
    version: int | None = sql.value("SELECT version FROM tournaments WHERE code = ?", code)
    return version


def _snapshot(sql: Sql, code: str) -> Snapshot:
    with sql.snapshot():
        return showing.snapshot(sql, code)
