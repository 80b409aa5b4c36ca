"""A long run of games, tournaments, spectators and reconnections. It fails if anything grows.

python -m benchmarks.soak [SETUP] [--minutes N] [--scale N]

The first third of the run warms the server up, and the last third is held against the second.
"""

import argparse
import asyncio
import statistics
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence

import httpx
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from .setups import SETUPS, free_port, running
from .visitors import Visitors

_SAMPLES = 180
_ROWS = 6
#: Each of the nodes' metrics, with its heading.
_LEVELS = {
    "process_resident_memory_bytes": "MB",
    "process_open_fds": "files",
    "durak_guests": "guests",
    "durak_tables": "tables",
    "durak_queued": "queued",
}
_TOTALS = {
    "durak_moves_total": "moves",
    "durak_games_total": "games",
    "durak_faults_total": "faults",
    "process_cpu_seconds_total": "processor seconds",
}
Sample = dict[str, float]


async def sample(http: httpx.AsyncClient, ports: Sequence[int]) -> Sample:
    """Of all nodes together."""
    sums: Sample = defaultdict(float)
    for port in ports:
        text = (await http.get(f"http://127.0.0.1:{port}/metrics")).text
        for family in text_string_to_metric_families(text):
            for name, labels, value, *_ in family.samples:
                if heading := (_LEVELS | _TOTALS).get(name):
                    sums[labels.get("queue", heading)] += value / (1e6 if heading == "MB" else 1)
    return sums


def levels(samples: Sequence[Sample]) -> Sample:
    names = (name for name in samples[0] if name not in _TOTALS.values())
    return {name: statistics.median(sample[name] for sample in samples) for name in names}


def grown(samples: Sequence[Sample]) -> Iterator[str]:
    third = len(samples) // 3
    before, after = levels(samples[third:-third]), levels(samples[-third:])
    for name, level in before.items():
        # A count that rose steadily from nothing would be two thirds higher.
        if after[name] > (1.005 * level if name == "MB" else 1.25 * level + 5):
            yield f"{name} grew from {level:.1f} to {after[name]:.1f}"


async def again_and_again(visit: Callable[[], Awaitable[None]]) -> None:
    while True:
        await visit()


async def watch_over(ports: Sequence[int], minutes: float) -> list[Sample]:
    samples, to_a_row = [], _SAMPLES // _ROWS
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        print("| minute |", *(f"{name} |" for name in levels([await sample(http, ports)])))
        for number in range(1, _SAMPLES + 1):
            await asyncio.sleep(60 * minutes / _SAMPLES)
            samples.append(await sample(http, ports))
            if number % to_a_row == 0:
                row = (minutes * number / _SAMPLES, *levels(samples[-to_a_row:]).values())
                print("|", *(f"{round(value, 1):g} |" for value in row), flush=True)
    return samples


async def soak(setup: str, minutes: float, scale: int, pause: float) -> list[str]:
    """Returns what is wrong."""
    ports = [free_port() for _ in range(SETUPS[setup].nodes or 1)]
    async with running(SETUPS[setup], metrics=ports) as cluster, asyncio.TaskGroup() as tasks:
        visitors = Visitors(cluster.urls, pause)
        visits = [
            visitors.hold_a_tournament,
            *[visitors.play_among_friends] * 4,
            *[visitors.play_a_quick_match] * 6,
            *[visitors.watch] * 8,
        ]
        started = [tasks.create_task(again_and_again(visit)) for visit in visits * scale]
        samples = await watch_over(ports, minutes)
        for task in started:
            task.cancel()
    totals = {name: samples[-1][name] for name in _TOTALS.values()} | visitors.counts
    print(", ".join(f"{count:,.0f} {name}" for name, count in totals.items()))
    wrong = [*grown(samples), *(["the server logged faults"] if totals["faults"] else [])]
    # A server whose games had all stalled would be flat too.
    late_games = samples[-1]["games"] - samples[-len(samples) // 3]["games"]
    return wrong if late_games else [*wrong, "no game ended in the last third"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setup", nargs="?", default="two-nodes", choices=SETUPS)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--scale", type=int, default=1, help="how many times 10 tables")
    parser.add_argument("--pause", type=float, default=0.6, help="a player's seconds for a move")
    arguments = parser.parse_args()
    if wrong := uvloop.run(soak(**vars(arguments))):
        sys.exit("\n".join(wrong))
    print("Nothing grew.")


if __name__ == "__main__":
    main()
