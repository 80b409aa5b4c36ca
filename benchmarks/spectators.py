"""What a crowd around one table costs, and how soon all of it has seen a move. Linux only.

python -m benchmarks.spectators [COUNT...] [--moves N]
"""

import argparse
import asyncio
import gc
import statistics
import time

import uvloop
from websockets.asyncio.client import ClientConnection

from .crowd import MESSAGES, Crowd, command, greeted
from .setups import SETUPS, running

_PATIENCE_SECONDS = 60


async def next_frame(spectator: ClientConnection) -> int:
    """Its seq."""
    while not (message := MESSAGES.decode(await spectator.recv(decode=False))).frame:
        assert message.type != "error", message.code
    return message.frame.seq


async def arrive(url: str, code: str) -> ClientConnection:
    spectator, _ = await greeted(url)
    await spectator.send(command("watch", code=code))
    await next_frame(spectator)
    return spectator


async def measure(count: int, moves: int) -> None:
    async with running(SETUPS["sqlite"]) as cluster, asyncio.TaskGroup() as tasks:
        crowd = Crowd(cluster.urls, tasks)
        await crowd.grow_to(2)
        [duel], [url], delays = crowd.duels, cluster.urls, []
        spectators = [await arrive(url, duel.code) for _ in range(count)]
        before = sum(cluster.processor_seconds())
        for seq in range(1, moves + 1):
            began = time.perf_counter()
            duel.set_pace(0, moves=1)
            async with asyncio.timeout(_PATIENCE_SECONDS):
                for spectator in spectators:
                    assert await next_frame(spectator) == seq
            delays.append(time.perf_counter() - began)
            await crowd.settle()
        cost = (sum(cluster.processor_seconds()) - before) / moves
        print(f"| {count:,} | {1000 * cost:.1f} | {1000 * statistics.median(delays):.0f} |")
        for spectator in spectators:
            spectator.transport.abort()
        await crowd.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[1, 100, 1_000])
    parser.add_argument("--moves", type=int, default=25, help="fewer than a game has")
    arguments = parser.parse_args()
    gc.disable()
    print("| spectators | CPU ms/move | median ms until all have it |", "|---" * 3 + "|", sep="\n")
    for count in arguments.counts:
        uvloop.run(measure(count, arguments.moves))


if __name__ == "__main__":
    main()
