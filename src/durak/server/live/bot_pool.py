"""Bots think in other processes: in a thread they would hold the interpreter from every table."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from ...bots.cast import bot_for
from ...engine import Move, View

log = logging.getLogger(__name__)

_MOST_PROCESSES = 8


class BotPool:
    """The processes start when a bot first has a choice to make."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, level: str, view: View, face: str = "") -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        try:
            return await self._think(level, view, face)
        except Exception:
            # A poor move is better than a table that waits for ever.
            log.exception("bot failed", extra={"bot": level})
            return _choose("greedy", view)

    async def _think(self, level: str, view: View, face: str) -> Move:
        pool = self._pool = self._pool or _new_pool()
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(pool, _choose, level, view, face)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    async def close(self) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    processes = min(max(1, (os.cpu_count() or 1) - 1), _MOST_PROCESSES)
    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _settle_in)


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
