"""What a game takes on disk, and how long deleting and sweeping hold the database's writer.

python -m benchmarks.upkeep [sqlite] [postgres]

One guest plays a few rated duels against strangers on a real server. Their rows are then copied
under new ids until the guest has 5,000 games, each with its table.
"""

import asyncio
import contextlib
import random
import secrets
import statistics
import string
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import Any

from durak import bots
from durak.client import Client
from durak.server.node import Node
from durak.server.privacy import erasure
from durak.server.retention.sweep import sweep
from durak.server.settings import DAY, Location, Retention, Settings
from durak.server.store import Sql, connect, guests
from durak.server.store.sql import Row
from durak.server.web.identity import admitted
from tests.server.postgres import Postgres, find_binaries
from tests.server.process import ServerProcess

PLAYED, GAMES = 10, 5_000
#: In the order of their foreign keys.
PARTS = {
    "a table and its log": ("tables", "entries", "seats", "sitters"),
    "the game": ("games", "game_players"),
    "its rating changes": ("rating_changes",),
    "accounts between two strangers": ("rivalries", "meetings"),
    "a new guest with ratings": ("guests", "ratings"),
}


async def play(location: Location, log: Path) -> tuple[str, list[list[str]]]:
    """The guest's id, and the ids that are each game's own: its table, itself and the rival."""

    async def play_out(player: Client) -> None:
        await player.request("quick", variant="podkidnoy", players=2)
        while view := await player.wait_turn():
            await player.play(bots.create("casual", seed=1).choose(view))

    def id_of(token: str) -> str:
        with connect(location) as sql:
            return admitted(guests.by_token(sql, token)).id

    server, token, own_ids = ServerProcess(location, log), None, []
    await server.start()
    for _ in range(PLAYED):
        async with Client(server.url, token) as guest, Client(server.url) as rival:
            await asyncio.gather(play_out(guest), play_out(rival))
            [game] = (await rival.request("games"))["games"]
            assert rival.table
            assert rival.token
            own_ids.append([rival.table["code"], game["game"], id_of(rival.token)])
            token = guest.token
    await server.kill()
    return id_of(token or ""), own_ids


def multiply(sql: Sql, own_ids: list[list[str]]) -> None:
    rounds = range(1, GAMES // PLAYED)
    new_ids = {
        (old, n): "".join(random.choices(string.ascii_lowercase, k=len(old)))
        for ids in own_ids
        for old in ids
        for n in rounds
    }

    def copies(table: str, columns: list[str], rows: list[Row]) -> Iterator[Row]:
        found = [(ids, row) for ids in own_ids for row in rows if any(i in str(row) for i in ids)]
        for n in rounds:
            for ids, row in found:
                copy = dict(zip(columns, row, strict=True))
                # A log keeps its game's id, on which the deal depends.
                changed = ids[::2] if table == "entries" else ids
                for column, value in copy.items():
                    for old in changed if isinstance(value, str) else ():
                        copy[column] = copy[column].replace(old, new_ids[old, n])
                if table == "rating_changes":
                    copy["number"] += n * PLAYED
                if table == "guests":
                    copy["token_hash"] = secrets.token_hex(32)
                yield tuple(copy.values())

    with sql.transaction():
        for table in (table for tables in PARTS.values() for table in tables):
            columns, rows = sql.columns(table), sql.rows(f"SELECT * FROM {table}")
            sql.insert_many(table, columns, copies(table, columns, rows))


def size_of(sql: Sql, location: Location, table: str) -> int:
    """With its indexes."""
    if isinstance(location, str):
        return int(sql.value("SELECT pg_total_relation_size(?::regclass)", table))
    pages = "SELECT sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) WHERE tbl_name = ?"
    return int(sql.value(pages, table))


async def time_writes(name: str, node: Node, job: Callable[[], Awaitable[None]]) -> None:
    """Commits are left out. Processor time is the writing thread's, without PostgreSQL's own."""
    write = node.database.write
    clocks = {"wall": time.perf_counter, "processor": time.thread_time}
    held: dict[str, list[float]] = {kind: [] for kind in clocks}

    def timed(sql: Sql, work: Callable[..., Any], *arguments: object) -> Any:
        starts = {kind: clock() for kind, clock in clocks.items()}
        result = work(sql, *arguments)
        for kind, clock in clocks.items():
            held[kind].append(1000 * (clock() - starts[kind]))
        return result

    node.database.write = lambda *work: write(timed, *work)  # type: ignore[method-assign,assignment]
    start = time.perf_counter()
    await job()
    node.database.write = write  # type: ignore[method-assign]
    print(f"  {name}: {time.perf_counter() - start:.0f} s in {len(held['wall'])} transactions")
    for kind, times in held.items():
        print(
            f"    {kind} time in them: {sum(times) / 1000:.1f} s,"
            f" 99% within {statistics.quantiles(times, n=100)[-1]:.0f} ms,"
            f" longest {max(times):.0f} ms"
        )


async def measure(location: Location, log: Path) -> None:
    guest, own_ids = await play(location, log)
    with connect(location) as sql:
        multiply(sql, own_ids)
        if isinstance(location, str):
            sql.run("ANALYZE")  # As its autovacuum would have.
        print(f"  {sql.value('SELECT count(*) FROM entries') / GAMES:.0f} entries a game")
        for part, tables in PARTS.items():
            size = sum(size_of(sql, location, table) for table in tables)
            print(f"  {part}: {size / GAMES / 1000:.1f} kB")

        node = Node(Settings(location, retention=Retention(None, history=7)))
        await node.cluster.beat(guests=0)
        await node.database.write(erasure.begin, guest)
        await time_writes("deleting the guest", node, lambda: erasure.finish_deletions(node))
        sql.run("UPDATE seasons SET state = 'final'")
        sql.run("UPDATE games SET finished = finished - ?", 8 * DAY)
        await time_writes("sweeping the games", node, lambda: sweep(node))
        assert not sql.value("SELECT count(*) FROM games")
        await node.stop()


def main() -> None:
    for setup in sys.argv[1:] or ["sqlite", "postgres"]:
        with contextlib.ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            location: Location = folder / "durak.sqlite3"
            if setup == "postgres":
                binaries = find_binaries() or sys.exit("PostgreSQL is not installed")
                stack.callback((postgres := Postgres(binaries, fsync=True)).remove)
                location = postgres.new_database()
            print(setup)
            asyncio.run(measure(location, folder / "log"))


if __name__ == "__main__":
    main()
