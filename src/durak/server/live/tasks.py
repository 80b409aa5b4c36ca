"""Work that goes on in the background."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import TypeAlias

from ..errors import Refused
from ..metrics import Metrics
from ..store import Unavailable

log = logging.getLogger(__name__)

Job: TypeAlias = Callable[[], Awaitable[object]]

#: In seconds: the event loop rounds its timers, so one may ring this early.
_EARLY = 0.002


def until_beat(period: float, now: float) -> float:
    """The seconds to the next multiple of `period`, other than one that a timer just woke for."""
    return period - (now + _EARLY) % period + _EARLY


class Tasks:
    """Keeps tasks alive, logs their faults, and stops them together."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._running: set[asyncio.Task[None]] = set()
        self._stopped = False
        self._began = time.monotonic()

    def backlog(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[object, None, object]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(self._guarded(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda _: work.close())

    def every(self, seconds: float, job: Job) -> None:
        """Run `job` now, and then every so many `seconds`, whether or not it failed.

        Jobs keep to one beat, since waking for each would cost an idle node more than they do.
        """

        async def repeat() -> None:
            while True:
                await self._guarded(job())
                await asyncio.sleep(seconds and until_beat(seconds, time.monotonic() - self._began))

        self.start(repeat())

    async def stop(self) -> None:
        self._stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    async def _guarded(self, work: Awaitable[object]) -> None:
        try:
            await work
        except (Unavailable, Refused):
            # The heartbeat reports an outage once, and a later sweep makes up for this work.
            pass
        except Exception:
            self._metrics.faults.inc()
            log.exception("background work failed")
