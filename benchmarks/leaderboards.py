"""How fast leaderboards answer over HTTP, with every player on all four boards. Linux only.

python -m benchmarks.leaderboards [sqlite] [postgres] [--players N]
"""

import argparse
import asyncio
import contextlib
import hashlib
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import httpx

from durak.server.ranking import histogram
from durak.server.ranking.leaderboards import ALL_TIME, LADDERS
from durak.server.seasons.calendar import begin_month
from durak.server.settings import Location
from durak.server.store import Sql, connect
from tests.server.postgres import Postgres, find_binaries
from tests.server.process import ServerProcess

TARGET_SECONDS = 0.05
REQUESTS = 200
#: The last player of every board has this many games to chart.
LONGEST_CAREER = 5000
#: PostgreSQL vacuums a table once a fifth of it has changed, and is slowest just before.
CHANGED_SHARE = 0.2


@contextlib.contextmanager
def empty_database(setup: str, folder: Path) -> Iterator[Location]:
    if setup == "sqlite":
        yield folder / "durak.sqlite3"
        return
    binaries = find_binaries()
    if binaries is None:
        raise SystemExit("PostgreSQL is not installed")
    postgres = Postgres(binaries)
    try:
        yield postgres.new_database()
    finally:
        postgres.remove()


def fill(sql: Sql, guests: list[str]) -> str:
    """Returns the season's id. A guest's token is the id, and the last guest is last everywhere."""
    chance, now = random.Random(1), sql.now()
    season = begin_month(sql, now).id
    boards = [(period, ladder) for period in (ALL_TIME.id, season) for ladder in LADDERS]
    people = (
        (guest, hashlib.sha256(guest.encode()).hexdigest(), None, guest, "fox", "", 0, now)
        for guest in guests
    )
    sql.insert_many("guests", sql.columns("guests"), people)
    ratings = [
        (guest, *board, chance.gauss(1500, 100), 40, 2000, 50, 25, 1)
        for guest in guests[:-1]
        for board in boards
    ]
    ratings += [(guests[-1], *board, 900, 40, 2000, LONGEST_CAREER, 25, 1) for board in boards]
    sql.insert_many("ratings", sql.columns("ratings"), ratings)
    changes = (
        (guests[-1], *board, number, f"{board[1]}{number}", now, "lost", -1, 900, 1)
        for board in boards
        for number in range(1, LONGEST_CAREER + 1)
    )
    sql.insert_many("rating_changes", sql.columns("rating_changes"), changes)
    return season


def prepare(location: Location, guests: list[str]) -> str:
    with connect(location) as sql:
        with sql.transaction(), histogram.kept_up_to_date(sql):
            season = fill(sql, guests)
        if isinstance(location, str):
            sql.run("VACUUM ANALYZE")
            sql.run("ALTER TABLE ratings SET (autovacuum_enabled = false)")
        # Ids are random, so these rows lie all over the table and its index.
        changed = sorted(guests)[round(len(guests) * CHANGED_SHARE)]
        with sql.transaction(), histogram.kept_up_to_date(sql):
            sql.run("UPDATE ratings SET rating = rating + 9 WHERE guest < ?", changed)
    return season


async def measure(url: str, guests: list[str], season: str) -> bool:
    """Print a row for each question. Returns whether all were answered in time."""
    chance = random.Random(2)

    def board() -> str:
        period = chance.choice([ALL_TIME.id, season])
        return f"leaderboard?season={period}&ladder={chance.choice(LADDERS)}"

    questions: dict[str, Callable[[], tuple[str, str]]] = {
        "the top, and my place": lambda: (board(), chance.choice(guests)),
        "around me": lambda: (f"{board()}&around=me", chance.choice(guests)),
        "around the last player": lambda: (f"{board()}&around=me", guests[-1]),
        "the last page": lambda: (f"{board()}&from={len(guests) - 49}", guests[-1]),
        "a page anywhere": lambda: (f"{board()}&from={chance.randint(1, len(guests))}", guests[0]),
        "a player's page": lambda: ("players/me", chance.choice(guests)),
        "the last player's page": lambda: ("players/me", guests[-1]),
    }
    slowest = 0.0
    async with httpx.AsyncClient(base_url=f"{url}/api/v1/", trust_env=False) as client:
        last = (await client.get(f"players/{guests[-1]}")).json()["ladders"]["duel"]
        assert last["place"] == len(guests), last["place"]
        for name, question in questions.items():
            times = []
            for path, token in (question() for _ in range(REQUESTS)):
                start = time.perf_counter()
                response = await client.get(path, headers={"authorization": f"Bearer {token}"})
                times.append(time.perf_counter() - start)
                response.raise_for_status()
            median, tail = statistics.median(times), statistics.quantiles(times, n=100)[-1]
            print(f"{name} | {median * 1000:.1f} | {tail * 1000:.1f}", flush=True)
            slowest = max(slowest, tail)
    return slowest < TARGET_SECONDS


async def run(setup: str, players: int) -> bool:
    chance = random.Random(3)
    guests = [chance.randbytes(8).hex() for _ in range(players)]
    with tempfile.TemporaryDirectory() as folder, empty_database(setup, Path(folder)) as location:
        season = prepare(location, guests)
        server = ServerProcess(location, Path(folder, "log"))
        await server.start()
        try:
            print(f"\n{setup}, {players:,} players, load {os.getloadavg()[0]:.1f}")
            print("question | median ms | 99% ms")
            return await measure(server.url, guests, season)
        finally:
            await server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setups", nargs="*", default=["sqlite", "postgres"])
    parser.add_argument("--players", type=int, default=100_000)
    options = parser.parse_args()
    in_time = [asyncio.run(run(setup, options.players)) for setup in options.setups]
    if not all(in_time):
        raise SystemExit(f"an answer took over {TARGET_SECONDS * 1000:.0f} ms")


if __name__ == "__main__":
    main()
