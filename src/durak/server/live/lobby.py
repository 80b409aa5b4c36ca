"""Finding people to play with: the list of open tables, and quick match."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Annotated, TypedDict

import msgspec

from .. import codes
from ..errors import Error, Refused
from ..safety import masking
from ..store import Sql, no_shows, tables
from ..table import pools
from ..table.pools import Pool
from ..table.presence import SearchAgain
from ..table.searching import Crowd, Search, Seeker, Wish
from ..table.showing import ListingDict
from . import seating
from .audience import Viewer
from .live_table import LiveTable
from .matchmaker import Matchmaker
from .registry import Registry
from .services import Services

_LIST_KEPT_SECONDS = 0.5
_ATTEMPTS = 20


class LobbyDict(TypedDict):
    #: Listings are stored as JSON, and passed on as they are.
    open: list[Annotated[msgspec.Raw, ListingDict]]
    playing: list[Annotated[msgspec.Raw, ListingDict]]
    seeking: list[Wish]
    online: int


class Lobby:
    def __init__(self, registry: Registry, matchmaker: Matchmaker, services: Services) -> None:
        self._registry, self._matchmaker, self._services = registry, matchmaker, services
        self._lists: dict[str, list[msgspec.Raw]] = {}
        self._seekers: list[Seeker] = []
        self._stale_at = 0.0
        self._reading = asyncio.Lock()
        # Seekers on one node queue, instead of all trying for the same seat.
        self._queues: defaultdict[Pool, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def tables(self, viewer: Viewer, *, teams: bool) -> LobbyDict:
        heartbeat = self._services.cluster.heartbeat
        async with self._reading:
            if time.monotonic() >= self._stale_at:
                database, nodes = self._services.database, sorted(heartbeat.alive)
                self._lists = await database.read(_lists, nodes)
                self._seekers = await self._matchmaker.seekers()
                self._stale_at = time.monotonic() + _LIST_KEPT_SECONDS
        lens, guest = viewer.lens, viewer.guest.id
        own = [seeker.pool for seeker in self._seekers if seeker.guest == guest and seeker.lane]
        wishes = Crowd(self._seekers, guest, lens.avoided).wishes(apart_from=own)
        return {
            "open": masking.listings(lens, self._lists["open"], to_join=True),
            "playing": masking.listings(lens, self._lists["playing"], to_join=False),
            "seeking": [wish for wish in wishes if teams or "teams" not in wish],
            "online": max(1, heartbeat.guests),
        }

    async def quick_match(
        self, viewer: Viewer, search: Search, may_create: Callable[[], None]
    ) -> LiveTable:
        """Seat the viewer at a table that waits for such a game, making one if there is none."""
        for _ in range(_ATTEMPTS):
            if live := await self._unfinished_game(viewer.guest.id):
                if await _finds_a_seat(viewer, live):
                    return live
            elif live := await self._seek(viewer, search, may_create):
                return live
        raise Refused(Error.UNAVAILABLE, "quick match is too busy: try again")

    async def check_delay(self, guest: str) -> None:
        """Refuse a guest who must wait before the next quick match."""
        if delay := await self._services.database.read(no_shows.delay, guest):
            why = "this guest has left several games without beginning them, and must wait"
            raise Refused(Error.RATE_LIMITED, why, reason="no_shows", retry_in=delay)

    async def _seek(
        self, viewer: Viewer, search: Search, may_create: Callable[[], None]
    ) -> LiveTable | None:
        self._services.load.check()
        await self.check_delay(viewer.guest.id)
        pool = await self._pool_for(viewer, search)
        async with self._queues[pool]:
            lanes = await self._services.database.read(tables.in_pool, pool.lane())
            for waiting in map(self._registry.table, lanes.values()):
                if await _finds_a_seat(viewer, waiting):
                    return waiting
            # Another lane is for those who may not sit above, not for a table just filled.
            if lanes and lanes != await self._services.database.read(tables.in_pool, pool.lane()):
                return None
            may_create()
            code = await self._create(viewer, pool, min(set(range(len(lanes) + 1)) - set(lanes)))
            live = self._registry.table(code) if code else None
            return live if live and await _finds_a_seat(viewer, live) else None

    async def _pool_for(self, viewer: Viewer, search: Search) -> Pool:
        # Programs meet only programs, and are no part of the crowd.
        if len(search.pools) == 1 or viewer.guest.bot:
            return search.pools[0]
        seekers = await self._matchmaker.seekers()
        return Crowd(seekers, viewer.guest.id, viewer.lens.avoided).nearest(search)

    async def _unfinished_game(self, guest: str) -> LiveTable | None:
        seats = await self._services.database.read(tables.seats_of, guest)
        for code, phase in seats.items():
            live = self._registry.table(code)
            if phase in ("starting", "playing") and await seating.is_in_quick_game(live, guest):
                return live
        return None

    async def _create(self, viewer: Viewer, pool: Pool, lane: int) -> str | None:
        cluster, code = self._services.cluster, codes.table_code()
        seeker = viewer.attendee.as_person(cluster.node)
        room = pools.quick_room(pool, seeker, cluster.now(), lane)
        return code if await self._registry.create(code, room) else None


async def _finds_a_seat(viewer: Viewer, live: LiveTable) -> bool:
    try:
        await seating.enter(live, viewer, sit=True)
    except SearchAgain:
        return False
    except Refused as refusal:
        if refusal.error not in (Error.TABLE_FULL, Error.NO_TABLE, Error.IN_RATED_GAME):
            raise
        return False
    return True


def _lists(sql: Sql, nodes: Sequence[str]) -> dict[str, list[msgspec.Raw]]:
    return {
        name: [msgspec.Raw(body) for body in tables.listings(sql, phase, nodes)]
        for name, phase in (("open", "waiting"), ("playing", "playing"))
    }
