"""One server process: its parts, and the jobs that it repeats."""

import contextlib
import logging

from .limits import Limits
from .live.lobby import Lobby
from .live.matchmaker import Matchmaker
from .live.online_guests import OnlineGuests
from .live.registry import Registry
from .live.services import Services
from .live.tasks import Job
from .safety import reports
from .settings import Settings
from .store import Unavailable, heartbeat, no_shows, notices, searches
from .tournaments.desk import Desk

log = logging.getLogger(__name__)

#: In seconds.
_HEARTBEAT = 1
_POLL = 2
_RECONNECTING = 0.5
_TIDYING = 60


class Node(Services):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.location)
        self.settings = settings
        self.limits = Limits()
        self.registry = Registry(self)
        self.matchmaker = Matchmaker(self)
        self.lobby = Lobby(self.registry, self.matchmaker, self)
        self.online = OnlineGuests(self)
        self.tournaments = Desk(self)
        #: What `start` sets going: each job, and the seconds between its runs.
        self.jobs: list[tuple[float, Job]] = [
            (_HEARTBEAT, self._beat),
            (_HEARTBEAT, self._in_turn(self.registry.take_over_overdue)),
            (_HEARTBEAT, self.online.deliver_notices),
            (_HEARTBEAT, self._in_turn(self.tournaments.advance)),
            (_HEARTBEAT, self.matchmaker.look),
            (0, lambda: self.load.sample(self.online)),
            (_POLL, self._poll),
            (_TIDYING, self._tidy),
            (_TIDYING, self.tournaments.tidy),
        ]
        self._outage = False
        self.metrics.guests.set_function(self.online.__len__)
        self.metrics.tables.set_function(self.registry.__len__)
        self.metrics.database_up.set_function(lambda: self.cluster.in_touch)
        self.metrics.full.set_function(lambda: self.load.is_full)
        self.metrics.lag_seconds.set_function(lambda: self.load.lag)
        self.metrics.queued.labels("tasks").set_function(self.tasks.backlog)
        self.metrics.queued.labels("queries").set_function(self.database.backlog)
        self.metrics.queued.labels("hints").set_function(self.bus.backlog)
        self.metrics.queued.labels("bots").set_function(self.bots.backlog)

    async def start(self) -> None:
        await self.cluster.beat(guests=0)
        if isinstance(self.settings.location, str):
            self.tasks.every(_RECONNECTING, lambda: self.bus.run(self.registry.hear))
        for seconds, job in self.jobs:
            self.tasks.every(seconds, job)
        log.info("started", extra={"node": self.cluster.node})

    async def stop(self) -> None:
        await self.tasks.stop()
        with contextlib.suppress(Unavailable):
            await self.database.write(heartbeat.retire, self.cluster.node)
        await self.bots.close()
        await self.database.close()
        log.info("stopped", extra={"node": self.cluster.node})

    def _in_turn(self, job: Job) -> Job:
        async def if_in_turn() -> None:
            if self.cluster.has_turn:
                await job()

        return if_in_turn

    async def _beat(self) -> None:
        cluster, dead = self.cluster, self.cluster.heartbeat.dead
        try:
            was_out_of_touch = await cluster.beat(len(self.online))
        except Unavailable as error:
            if not self._outage:
                log.error("database unavailable", extra={"cause": str(error)})
            self._outage = True
            return
        if self._outage or was_out_of_touch:
            log.info("database answering again")
            self._outage = False
            self.registry.resume()
        if died := cluster.heartbeat.dead - dead:
            log.info("nodes gone", extra={"nodes": sorted(died)})
            self.registry.drop_nodes(died)
        self.registry.store_presence_again()

    async def _poll(self) -> None:
        if not self.cluster.alone:
            await self.registry.poll()

    async def _tidy(self) -> None:
        self.limits.forget_unused()
        await self.registry.clear_idle()
        await self.database.write(notices.delete_old)
        await self.database.write(no_shows.delete_old)
        await self.database.write(reports.delete_old)
        await self.database.write(heartbeat.delete_dead_nodes, self.cluster.now())
        await self.database.write(searches.delete_of_forgotten_nodes)
