"""One server process: its parts, and the jobs that it repeats."""

import contextlib
import logging

from .limits import Limits
from .live.hall import Hall
from .live.lobby import Lobby
from .live.services import Services
from .live.tasks import Job
from .live.visitors import Visitors
from .settings import Settings
from .store import Unavailable, no_shows, notices, pulse

log = logging.getLogger(__name__)

#: In seconds.
_HEARTBEAT = 1
_POLL = 2
_TIDYING = 60


class Node(Services):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.location)
        self.settings = settings
        self.limits = Limits()
        self.hall = Hall(self)
        self.lobby = Lobby(self.hall, self)
        self.visitors = Visitors(self)
        #: What `start` sets going: each job, and the seconds between its runs.
        self.jobs: list[tuple[float, Job]] = [
            (_HEARTBEAT, self._beat),
            (_HEARTBEAT, self.hall.sweep),
            (_HEARTBEAT, self.visitors.deliver_notices),
            (_POLL, self._poll),
            (_TIDYING, self._tidy),
        ]
        self._outage = False
        self.metrics.guests.set_function(self.visitors.__len__)
        self.metrics.tables.set_function(self.hall.__len__)
        self.metrics.database_up.set_function(lambda: self.cluster.in_touch)

    async def start(self) -> None:
        await self.cluster.beat(guests=0)
        self.bus.listen(self.hall.hear)
        for seconds, job in self.jobs:
            self.tasks.every(seconds, job)
        log.info("started", extra={"node": self.cluster.node})

    async def stop(self) -> None:
        await self.tasks.stop()
        self.bus.close()
        with contextlib.suppress(Unavailable):
            await self.database.write(pulse.retire, self.cluster.node)
        await self.thinkers.close()
        await self.database.close()
        log.info("stopped", extra={"node": self.cluster.node})

    async def _beat(self) -> None:
        cluster, dead = self.cluster, self.cluster.pulse.dead
        try:
            was_out_of_touch = await cluster.beat(len(self.visitors))
        except Unavailable as error:
            if not self._outage:
                log.error("database unavailable", extra={"cause": str(error)})
            self._outage = True
            return
        if self._outage or was_out_of_touch:
            log.info("database answering again")
            self._outage = False
            self.hall.resume()
        if died := cluster.pulse.dead - dead:
            log.info("nodes gone", extra={"nodes": sorted(died)})
            self.hall.mourn(died)

    async def _poll(self) -> None:
        if not self.cluster.alone:
            await self.hall.poll()

    async def _tidy(self) -> None:
        self.limits.forget_the_quiet()
        await self.hall.clear_idle()
        await self.database.write(notices.delete_old)
        await self.database.write(no_shows.delete_old)
        await self.database.write(pulse.forget_the_dead, self.cluster.now())
