"""Whether games in play stay quick while more players come than a node has room for. Linux only.

python -m benchmarks.overflow [--players N] [--seconds N]

Players arrive at an even rate and play at once, at a human pace. Those who are turned away leave.
"""

import argparse
import asyncio
import gc
import statistics
import time

import uvloop

from .crowd import Crowd
from .setups import SETUPS, running

#: Between the moves at one table.
_PAUSE_SECONDS = 2.5
_ROWS = 10


async def overflow(players: int, seconds: float) -> None:
    print(
        "| came | playing | refusals | moves/s | median ms | 99% ms |", "|---" * 6 + "|", sep="\n"
    )
    tables = players // 2 // _ROWS
    async with running(SETUPS["sqlite"]) as cluster, asyncio.TaskGroup() as tasks:
        crowd, arrivals = Crowd(cluster.urls, tasks), []
        for _ in range(_ROWS):
            crowd.delays.clear()
            began = time.perf_counter()
            for table in range(1, tables + 1):
                arrivals.append(tasks.create_task(crowd.try_a_table(_PAUSE_SECONDS)))
                await asyncio.sleep(began + seconds / _ROWS * table / tables - time.perf_counter())
            cuts = statistics.quantiles(crowd.delays, n=100)
            print(
                f"| {2 * len(arrivals):,} | {2 * len(crowd.duels):,} | {crowd.turned_away:,}"
                f" | {len(crowd.delays) / (time.perf_counter() - began):,.0f}"
                f" | {1000 * cuts[49]:.0f} | {1000 * cuts[98]:.0f} |",
                flush=True,
            )
        await asyncio.gather(*arrivals)
        await crowd.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--seconds", type=float, default=200, help="over which they arrive")
    arguments = parser.parse_args()
    gc.disable()
    uvloop.run(overflow(arguments.players, arguments.seconds))


if __name__ == "__main__":
    main()
