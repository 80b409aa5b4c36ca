"""Processor time for a move, the database's included, in several set-ups side by side.

python -m benchmarks.move_cost [SETUP...] [--rate N] [--players N] [--rounds N] [--seconds N]

The set-ups take short turns at one rate of moves, so that a busy machine slows all of them alike.
"""

import argparse
import asyncio
import contextlib
import gc
import statistics
import time
from typing import NamedTuple

import uvloop

from .crowd import Crowd
from .setups import SETUPS, Cluster, running

#: A set-up, the one that it is held against, and the most that it may cost beside that.
TARGETS = [
    ("sqlite", "release", 0.7),
    ("two-nodes", "postgres", 1.35),
    ("six-nodes", "two-nodes", 1.15),
    ("six-routed", "postgres", 1.15),
]
#: The period of a node's repeated jobs.
_REST_SECONDS = 2


class Turn(NamedTuple):
    """Milliseconds of processor time for a move, and the moves stored a second."""

    nodes: float
    database: float
    proxy: float
    rate: float
    #: Milliseconds a second that the nodes and the database use when nobody moves. `cost` has them.
    at_rest: float

    @property
    def cost(self) -> float:
        return self.nodes + self.database


async def take_turn(cluster: Cluster, crowd: Crowd, rate: int, seconds: float) -> Turn:
    crowd.delays.clear()
    resting = sum(cluster.processor_seconds()[:2])
    await asyncio.sleep(_REST_SECONDS)
    before, began = cluster.processor_seconds(), time.perf_counter()
    at_rest = 1000 * (sum(before[:2]) - resting) / _REST_SECONDS
    crowd.play(rate)
    await asyncio.sleep(seconds)
    crowd.pause()
    await crowd.settle()
    moves, after = len(crowd.delays), cluster.processor_seconds()
    nodes, database, proxy = (1000 * (b - a) / moves for a, b in zip(before, after, strict=True))
    return Turn(nodes, database, proxy, moves / (time.perf_counter() - began), at_rest)


async def compare(arguments: argparse.Namespace) -> dict[str, list[Turn]]:
    turns: dict[str, list[Turn]] = {name: [] for name in arguments.setups}
    async with contextlib.AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        games = {}
        for name in turns:
            cluster = await stack.enter_async_context(running(SETUPS[name]))
            crowd = Crowd(cluster.urls, tasks, routed=SETUPS[name].behind_caddy)
            await crowd.grow_to(arguments.players // SETUPS[name].share)
            await crowd.scatter()
            games[name] = cluster, crowd
        for _ in range(arguments.rounds):
            for name, game in games.items():
                rate = arguments.rate // SETUPS[name].share
                turns[name].append(await take_turn(*game, rate, arguments.seconds))
        for _, crowd in games.values():
            await crowd.leave()
    return turns


def report(turns: dict[str, list[Turn]]) -> None:
    print("| set-up | moves/s | nodes ms | database ms | both ms | proxy ms | at rest ms/s |")
    print("|---" * 7 + "|")
    for name, taken in turns.items():
        usual = Turn(*map(statistics.median, zip(*taken, strict=True)))
        times = (usual.nodes, usual.database, usual.cost, usual.proxy, usual.at_rest)
        print(f"| {SETUPS[name].title} | {usual.rate:,.0f} |", *(f"{ms:.2f} |" for ms in times))
    for name, other, most in TARGETS:
        if name in turns and other in turns:
            ratios = sorted(a.cost / b.cost for a, b in zip(turns[name], turns[other], strict=True))
            print(
                f"{name} / {other}: {statistics.median(ratios):.2f}"
                f" (rounds {ratios[0]:.2f} to {ratios[-1]:.2f}; target {most})"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setups", nargs="*", default=list(SETUPS), help=", ".join(SETUPS))
    parser.add_argument("--rate", type=int, default=1_000, help="moves a second, in all")
    parser.add_argument("--players", type=int, default=1_000)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=2, help="of each turn")
    arguments = parser.parse_args()
    if unknown := set(arguments.setups) - set(SETUPS):
        parser.error(f"choose from {', '.join(SETUPS)}, not {unknown.pop()}")
    gc.disable()
    report(uvloop.run(compare(arguments)))


if __name__ == "__main__":
    main()
