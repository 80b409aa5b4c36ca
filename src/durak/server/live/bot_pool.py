"""Where bots think. Masters have a queue of their own, so that no cheap move waits for them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from ...bots.cast import bot_for
from ...engine import Move, View
from ..errors import Error, Refused

log = logging.getLogger(__name__)

#: These take microseconds, which is less than sending the view to another process.
_AT_ONCE = ("novice", "casual")
_DEAREST = "master"
_MOST_PROCESSES = 8
#: Masters are over capacity when each process has this many moves to make, and one of them was
#: asked for this many seconds ago.
LONGEST_QUEUE = 5
LONGEST_WAIT = 1.0
_RETRY_MS = 5_000


class BotPool:
    def __init__(self) -> None:
        self._masters = _Processes(min(max(1, (os.cpu_count() or 1) - 1), _MOST_PROCESSES))
        self._others = _Processes(1)

    def backlog(self) -> int:
        return len(self._masters.asked) + len(self._others.asked)

    def check(self, level: str) -> None:
        """Refuse to seat another Master, if those in play are already slow."""
        if level == _DEAREST and self._masters.is_behind():
            why = "the server has as many Masters in play as it can: wait, or seat another level"
            raise Refused(Error.RATE_LIMITED, why, reason="masters_busy", retry_in=_RETRY_MS)

    async def choose(self, level: str, view: View, face: str = "") -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        try:
            if level in _AT_ONCE:
                return _choose(level, view, face)
            processes = self._masters if level == _DEAREST else self._others
            return await processes.think(level, view, face)
        except Exception:
            # A poor move is better than a table that waits for ever.
            log.exception("bot failed", extra={"bot": level})
            return _choose("greedy", view)

    async def close(self) -> None:
        await asyncio.gather(self._masters.close(), self._others.close())


class _Processes:
    """They start at the first move. A thread would hold the interpreter from every table."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None
        #: When each move that is not yet made was asked for, earliest first.
        self.asked: list[float] = []

    def is_behind(self) -> bool:
        queued = len(self.asked) >= LONGEST_QUEUE * self._count
        return queued and time.monotonic() - self.asked[0] >= LONGEST_WAIT

    async def think(self, level: str, view: View, face: str) -> Move:
        spawn, loop = multiprocessing.get_context("spawn"), asyncio.get_running_loop()
        pool = self._pool = self._pool or ProcessPoolExecutor(self._count, spawn, _settle_in)
        self.asked.append(asked := time.monotonic())
        try:
            return await loop.run_in_executor(pool, _choose, level, view, face)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self.asked.remove(asked)

    async def close(self) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


def _settle_in() -> None:
    # Ctrl+C reaches the whole process group, and it is the server that decides when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # People's moves come first.
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _choose(level: str, view: View, face: str = "") -> Move:
    return bot_for(face, level).choose(view)
