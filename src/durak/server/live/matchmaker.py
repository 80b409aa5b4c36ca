"""Each second, for this node's seekers: who should change tables, and who is offered a game.

A search lives on its connection. A client asks again when it reconnects, so a kill loses none.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypedDict

from ..store import Sql, searches, tables
from ..store.searches import SearchRow
from ..table.pools import Pool
from ..table.searching import Crowd, Search, Seeker, Wish
from .audience import Viewer
from .services import Services
from .sights import encoded


class SeekingMessage(TypedDict):
    """For a guest who searches, whenever it changes."""

    type: Literal["seeking"]
    #: The games that others wait for, and this search does not take.
    others: list[Wish]
    #: For one who sits: how many stand by for that game.
    standing: int
    #: For one who stands by: a game that lacks nobody, if all who stand by for it come.
    offer: Wish | None


class Searcher(Viewer, Protocol):
    async def is_waiting(self) -> bool:
        """Whether it is at a quick table that has yet to fill."""

    def move_to(self, pool: Pool) -> None:
        """Give up the seat at the waiting table for one in this pool."""


@dataclass(slots=True)
class _Searching:
    search: Search
    standing: bool
    told: SeekingMessage | None = None


class Matchmaker:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._searchers: dict[Searcher, _Searching] = {}
        #: This node's rows in the database. None if a write may or may not have been stored.
        self._stored: set[SearchRow] | None = set()

    def add(self, searcher: Searcher, search: Search, *, standing: bool) -> None:
        self._searchers[searcher] = _Searching(search, standing)

    def remove(self, searcher: Searcher) -> None:
        self._searchers.pop(searcher, None)

    async def seekers(self) -> list[Seeker]:
        """On all nodes."""
        nodes = sorted(self._services.cluster.heartbeat.alive)
        return await self._services.database.read(_seekers, nodes)

    async def look(self) -> None:
        await self._store()
        if not (searchers := dict(self._searchers)):
            return
        seekers = await self.seekers()
        lanes = {seeker.guest: seeker.lane for seeker in seekers}
        for searcher, searching in searchers.items():
            # However many search, no move at a table waits for them all.
            await asyncio.sleep(0)
            lane = lanes.get(searcher.guest.id)
            pool = Pool.of_lane(lane) if lane else None
            is_over = not (searching.standing or pool or await searcher.is_waiting())
            if self._searchers.get(searcher) is not searching:
                continue
            crowd = Crowd(seekers, searcher.guest.id, searcher.lens.avoided)
            ready = _ready(crowd, searching.search, standing=False)
            # A full server would refuse the new seat, once the old one was given up.
            may_move = not (searching.standing or self._services.load.is_full)
            if is_over:
                self.remove(searcher)
            elif lane and ready and may_move and (ready != pool or crowd.awaits_one(ready, lane)):
                searcher.move_to(ready)
            else:
                _tell(searcher, searching, crowd, pool)

    async def _store(self) -> None:
        latest = {
            searcher.guest.id: (*each.search[:2], int(each.search.teams), int(each.standing))
            for searcher, each in self._searchers.items()
            if each.standing or len(each.search.pools) > 1
        }
        rows = {SearchRow(guest, *fields) for guest, fields in latest.items()}
        if rows != self._stored:
            services, self._stored = self._services, None
            await services.database.write(searches.replace_of_node, services.cluster.node, rows)
            self._stored = rows


def _tell(searcher: Searcher, searching: _Searching, crowd: Crowd, pool: Pool | None) -> None:
    is_free = searching.standing and pool is None
    offer = _ready(crowd, searching.search, standing=True) if is_free else None
    message: SeekingMessage = {
        "type": "seeking",
        "others": crowd.wishes(apart_from=searching.search.pools),
        "standing": sum(seeker.lane is None for seeker in crowd.company(pool)) if pool else 0,
        "offer": crowd.wish(offer) if offer else None,
    }
    if message != searching.told:
        searching.told = message
        searcher.send(encoded(message))


def _ready(crowd: Crowd, search: Search, *, standing: bool) -> Pool | None:
    pool = crowd.nearest(search, standing=standing)
    return None if crowd.missing(pool, standing=standing) else pool


def _seekers(sql: Sql, nodes: Sequence[str]) -> list[Seeker]:
    lanes = {guest: lane for lane, guests in tables.seekers(sql, nodes).items() for guest in guests}
    found = {guest: Seeker(guest, (Pool.of_lane(lane),), lane) for guest, lane in lanes.items()}
    for guest, variant, players, teams, standing in searches.on_nodes(sql, nodes):
        pools, lane = tuple(Search(variant, players, bool(teams)).pools), lanes.get(guest)
        # A row is up to a second old, and a seat is not.
        if (Pool.of_lane(lane) in pools and not standing) if lane else standing:
            found[guest] = Seeker(guest, pools, lane)
    return list(found.values())
