"""Waking a table when its next duty is due."""

import asyncio
import time

from .services import Services
from .tasks import Job

_RETRY_SECONDS = 1


class DutyTimer:
    """One table's timer. While set, it refers to its job and so keeps the table in memory."""

    def __init__(self, services: Services) -> None:
        self._services = services
        #: In play time.
        self.due: int | None = None
        #: Whether this node wrote the table's last entry, and so sees to what is due next.
        self.on_duty = False
        self._handle: asyncio.TimerHandle | None = None
        self._wakes_at = 0.0
        self._running = False

    def set(self, job: Job, at_least: float = 0) -> None:
        wanted = self.due is not None and self.on_duty and not self._running
        delay = max(at_least, self._seconds_left()) if wanted else 0
        # Most moves put the deadline off, and waking too early is cheaper than a new timer.
        if self._handle and not (wanted and self._wakes_at <= time.monotonic() + delay):
            self._handle.cancel()
            self._handle = None
        if wanted and self._handle is None:
            self._wakes_at = time.monotonic() + delay
            self._handle = asyncio.get_running_loop().call_later(delay, self._wake, job)

    def _seconds_left(self) -> float:
        return 0 if self.due is None else (self.due - self._services.cluster.now()) / 1000

    def _wake(self, job: Job) -> None:
        self._handle = None
        if self._seconds_left() > 0:
            self.set(job, 0 if self._services.cluster.in_touch else _RETRY_SECONDS)
        else:
            self._running = True
            self._services.tasks.start(self._run(job))

    async def _run(self, job: Job) -> None:
        pause: float = _RETRY_SECONDS
        try:
            await job()
            pause = 0 if self._services.cluster.in_touch else _RETRY_SECONDS
        finally:
            self._running = False
            self.set(job, pause)
