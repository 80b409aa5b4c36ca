"""Hints to other nodes, through PostgreSQL's NOTIFY. Any may be lost: a poll stands behind them."""

import asyncio
import contextlib
import threading
from collections.abc import Callable
from typing import TypeAlias

import msgspec

from ..store import Database, Sql, Unavailable
from .tasks import Tasks

CHANNEL = "durak"
#: A notification may have 8,000 bytes, and a hint has under 200.
_HINTS_AT_ONCE = 40


class Appended(msgspec.Struct, frozen=True, array_like=True, tag=1):
    code: str
    seq: int


class Said(msgspec.Struct, frozen=True, array_like=True, tag=2):
    code: str
    message: str
    speaker: str


Hint: TypeAlias = Appended | Said
_BATCHES = msgspec.json.Decoder(tuple[str, list[Hint]])


class Bus:
    """With SQLite there is no other node, and this does nothing."""

    def __init__(self, database: Database, node: str, tasks: Tasks) -> None:
        self._database, self._node, self._tasks = database, node, tasks
        self._url = database.location if isinstance(database.location, str) else None
        self._waiting: list[Hint] = []
        self._sending = False
        self._stopped = threading.Event()

    def publish(self, hint: Hint) -> None:
        """Call this after the commit. Inside a transaction, NOTIFY makes all commits queue."""
        if self._url is None:
            return
        self._waiting.append(hint)
        if not self._sending:
            self._sending = True
            self._tasks.start(self._send())

    async def _send(self) -> None:
        try:
            while batch := self._waiting[:_HINTS_AT_ONCE]:
                del self._waiting[: len(batch)]
                await self._database.read(
                    _notify, msgspec.json.encode((self._node, batch)).decode()
                )
        finally:
            self._waiting.clear()
            self._sending = False

    def listen(self, hear: Callable[[list[Hint]], None]) -> None:
        if self._url:
            arguments = (self._url, asyncio.get_running_loop(), hear)
            threading.Thread(target=self._listen, args=arguments, name="bus", daemon=True).start()

    def _listen(
        self, url: str, loop: asyncio.AbstractEventLoop, hear: Callable[[list[Hint]], None]
    ) -> None:
        from ..store.postgres import Postgres

        while not self._stopped.is_set():
            with contextlib.suppress(Unavailable), contextlib.closing(Postgres(url)) as sql:
                sql.run(f"LISTEN {CHANNEL}")
                while not self._stopped.is_set():
                    for payload in sql.notifications(seconds=1):
                        if (hints := self._from_others(payload)) and not self._stopped.is_set():
                            loop.call_soon_threadsafe(hear, hints)
            self._stopped.wait(0.5)

    def _from_others(self, payload: str) -> list[Hint]:
        try:
            sender, hints = _BATCHES.decode(payload)
        except msgspec.DecodeError:
            return []  # From another release, during an upgrade.
        return [] if sender == self._node else hints

    def close(self) -> None:
        self._stopped.set()


def _notify(sql: Sql, payload: str) -> None:
    sql.run("SELECT pg_notify(?, ?)", CHANNEL, payload)
