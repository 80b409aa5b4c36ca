"""The server under load, with the players and the database on the same machine. Linux only.

python -m benchmarks.server [SETUP...] [--players N] [--seconds N]
"""

import argparse
import asyncio
import gc
import statistics
import time

import uvloop

from .crowd import Crowd
from .setups import SETUPS, Cluster, running

PLAYERS = 5_000
TARGET_RATE = 1_000
TARGET_SECONDS = 0.1
_COLUMNS = (
    "players | asked moves/s | stored moves/s | games | median ms | 99% ms | CPU ms/move | MB"
)


async def measure(crowd: Crowd, cluster: Cluster, rate: int, seconds: float) -> bool:
    """Print one row. Returns whether the server kept up."""
    crowd.play(rate)
    await asyncio.sleep(1)
    crowd.delays.clear()
    began, cpu, games = time.perf_counter(), sum(cluster.processor_seconds()[:2]), crowd.games
    await asyncio.sleep(seconds)
    delays, elapsed = crowd.delays.copy(), time.perf_counter() - began
    cpu, games = sum(cluster.processor_seconds()[:2]) - cpu, crowd.games - games
    crowd.pause()

    stored, tail = len(delays) / elapsed, statistics.quantiles(delays, n=100)[-1]
    print(
        f"| {2 * len(crowd.duels):,} | {rate:,} | {stored:,.0f} | {games}"
        f" | {1000 * statistics.median(delays):.1f} | {1000 * tail:.0f}"
        f" | {1000 * cpu / len(delays):.2f} | {cluster.megabytes('VmHWM'):.0f} |",
        flush=True,
    )
    await crowd.settle()
    return tail <= TARGET_SECONDS and stored >= 0.97 * rate


async def load(setup: str, players: int, seconds: float, explore: bool) -> None:
    async with running(SETUPS[setup]) as cluster, asyncio.TaskGroup() as tasks:
        crowd = Crowd(cluster.urls, tasks, routed=SETUPS[setup].behind_caddy)
        began = time.perf_counter()
        await crowd.grow_to(players)
        print(f"\n{SETUPS[setup].title}: {players:,} seated in {time.perf_counter() - began:.0f} s")
        await crowd.scatter()

        print(f"| {_COLUMNS} |", "|---" * 8 + "|", sep="\n")
        rate = TARGET_RATE * players // PLAYERS
        holds = await measure(crowd, cluster, rate, seconds)
        if explore:
            await find_the_limit(crowd, cluster, rate, holds, seconds / 3)
        await crowd.leave()


async def find_the_limit(
    crowd: Crowd, cluster: Cluster, rate: int, holds: bool, seconds: float
) -> None:
    """Faster until it breaks, or slower until it holds. Then one node gets twice the players."""
    rates = range(rate * 3 // 2, rate * 5, rate // 2) if holds else (rate * 3 // 4, rate // 2)
    for other in rates:
        if await measure(crowd, cluster, other, seconds) != holds:
            break
    if holds and len(cluster.nodes) == 1:
        await crowd.grow_to(4 * len(crowd.duels))
        await measure(crowd, cluster, rate, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setups", nargs="*", default=["sqlite"], help=", ".join(SETUPS))
    parser.add_argument("--players", type=int, default=PLAYERS)
    parser.add_argument("--seconds", type=float, default=24, help="for the first measurement")
    parser.add_argument("--target-only", action="store_true", help="do not look for the limit")
    arguments = parser.parse_args()
    if unknown := set(arguments.setups) - set(SETUPS):
        parser.error(f"choose from {', '.join(SETUPS)}, not {unknown.pop()}")

    # The players' own collector would be measured as the server's delay.
    gc.disable()
    for setup in arguments.setups:
        uvloop.run(load(setup, arguments.players, arguments.seconds, not arguments.target_only))
        gc.collect()


if __name__ == "__main__":
    main()
