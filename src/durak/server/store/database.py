"""Running queries off the event loop."""

import asyncio
import contextlib
import functools
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from ..settings import Location
from .connecting import open_connection
from .sql import Sql, Unavailable

P = ParamSpec("P")
T = TypeVar("T")
Work: TypeAlias = Callable[[Sql], Any]

_READERS = 3
_POSTGRES_WRITERS = 6
_LARGEST_GROUP = 256
#: After a commit that several shared, the next waits this long for company. Doing the work of many
#: moves in one go takes far less processor time, and a lone writer never waits.
_GATHERING_SECONDS = 0.02


class Database:
    """Work may be run a second time after a lost connection, so it must touch only its `Sql`."""

    def __init__(self, location: Location) -> None:
        self.location = location
        self._grouped = isinstance(location, Path)
        self._readers = _Threads(location, _READERS)
        self._writers = _Threads(location, 1 if self._grouped else _POSTGRES_WRITERS)
        self._urgent = _Threads(location, 1)
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None

    def backlog(self) -> int:
        """How much work is under way or waiting."""
        return len(self._waiting) + self._readers.backlog + self._writers.backlog

    async def read(
        self, work: Callable[Concatenate[Sql, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` outside a transaction: each of its queries sees all that is committed."""
        return await self._readers.run(lambda sql: work(sql, *args, **kwargs))

    async def write(
        self, work: Callable[Concatenate[Sql, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` in a transaction, and return once that is safe on disk."""

        def bound(sql: Sql) -> T:
            return work(sql, *args, **kwargs)

        if self._grouped:
            return await self._join_group(_undoable(bound), len(self._waiting))
        return await self._writers.run(functools.partial(_alone, bound))

    async def write_statement(self, work: Callable[[Sql], T]) -> T:
        """For a change that is harmless to repeat and cannot fail halfway, so needs no undoing."""
        if self._grouped:
            return await self._join_group(work, len(self._waiting))
        return await self._writers.run(work)

    async def write_urgently(self, work: Callable[[Sql], T]) -> T:
        """Ahead of the queue. A heartbeat that waited in it would take a rush for an outage."""
        if self._grouped:
            return await self._join_group(_undoable(work), 0)
        return await self._urgent.run(functools.partial(_alone, work))

    def _join_group(self, work: Callable[[Sql], T], place: int) -> Awaitable[T]:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.insert(place, (work, done))
        self._committer = self._committer or asyncio.create_task(self._commit_groups())
        return done

    async def _commit_groups(self) -> None:
        """SQLite has one writer, so all that gathers during one commit shares the next."""
        while group := self._waiting[:_LARGEST_GROUP]:
            del self._waiting[: len(group)]
            works = [work for work, _ in group]
            try:
                results = await self._writers.run(functools.partial(_together, works))
            except Exception as error:
                results = [error] * len(group)
            for (_, done), result in zip(group, results, strict=True):
                if not done.cancelled():
                    settle = (
                        done.set_exception if isinstance(result, Exception) else done.set_result
                    )
                    settle(result)
            if len(group) > 1 and len(self._waiting) < _LARGEST_GROUP:
                await asyncio.sleep(_GATHERING_SECONDS)
        self._committer = None

    async def close(self) -> None:
        if self._committer:
            await self._committer
        for threads in (self._readers, self._urgent, self._writers):
            await asyncio.to_thread(threads.close)


class _CommitUnknown(Unavailable):
    """The connection failed at the commit. It may have happened, so it must not be repeated."""


def _alone(work: Callable[[Sql], T], sql: Sql) -> T:
    committing = False
    try:
        with sql.transaction():
            result = work(sql)
            committing = True
    except Unavailable as error:
        raise _CommitUnknown(str(error)) if committing else error from None
    return result


def _undoable(work: Callable[[Sql], T]) -> Callable[[Sql], T]:
    """For a shared transaction: if the work fails, only its own changes are undone."""

    def within_savepoint(sql: Sql) -> T:
        sql.run("SAVEPOINT work")
        try:
            result = work(sql)
        except Unavailable:
            raise
        except Exception:
            sql.run("ROLLBACK TO work")
            sql.run("RELEASE work")
            raise
        sql.run("RELEASE work")
        return result

    return within_savepoint


def _together(works: Sequence[Work], sql: Sql) -> list[Any]:
    """The result of each work, or its exception."""
    results = []
    with sql.transaction():
        for work in works:
            try:
                results.append(work(sql))
            except Unavailable:
                raise
            except Exception as error:
                results.append(error)
    return results


class _Threads:
    """Threads and their connections, which are opened at first need and again after trouble."""

    def __init__(self, location: Location, count: int) -> None:
        self._location = location
        self._executor = ThreadPoolExecutor(count, "database")
        #: The one used last is used next, since the processor's cache still holds its work.
        self._idle: list[Sql] = []
        self.backlog = 0

    async def run(self, work: Callable[[Sql], T]) -> T:
        self.backlog += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._executor, self._run, work)
        finally:
            self.backlog -= 1

    def _run(self, work: Callable[[Sql], T], *, reuse: bool = True) -> T:
        idle = None
        if reuse:
            with contextlib.suppress(IndexError):
                idle = self._idle.pop()
        sql = idle or open_connection(self._location, impatient=True)
        lost = False
        try:
            return work(sql)
        except Unavailable as error:
            lost = not isinstance(self._location, Path)
            if not (lost and idle) or isinstance(error, _CommitUnknown):
                raise
        finally:
            if lost:
                sql.close()
            else:
                self._idle.append(sql)
        # A connection that lay idle through a restart of PostgreSQL fails once.
        return self._run(work, reuse=False)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)
        while self._idle:
            self._idle.pop().close()
