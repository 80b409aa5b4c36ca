"""What five throwers cost a table of six when each takes 1.5 seconds to pass.

python -m benchmarks.throwers
"""

import asyncio
import contextlib
import statistics
import time

from durak import Rules, View
from durak.client import Client

from .setups import SETUPS, running

THINKING = 1.5
BOUTS = 3


async def pass_slowly(player: Client, *, at_once: bool) -> None:
    await (player.wait_asked() if at_once else player.wait_turn())
    await asyncio.sleep(THINKING)
    await (player.answer("done") if at_once else player.play("done"))


async def to_act(players: list[Client]) -> tuple[Client, View]:
    views = [(player, await player.sync()) for player in players]
    return next((player, view) for player, view in views if view and view.legal)


async def bout(players: list[Client], *, at_once: bool) -> float:
    """The seconds from the defender's "take" until the next leader is asked."""
    leader, view = await to_act(players)
    await leader.play(view.legal[0])
    defender, view = await to_act(players)
    began = time.perf_counter()
    await defender.play("take")
    throwers = [player for player in players if player is not defender]
    await asyncio.gather(*(pass_slowly(player, at_once=at_once) for player in throwers))
    await players[(view.seat + 1) % len(players)].wait_turn()
    return time.perf_counter() - began


async def main() -> None:
    async with running(SETUPS["sqlite"]) as cluster, contextlib.AsyncExitStack() as stack:
        clients = [Client(cluster.urls[0], name=f"Seat {seat}") for seat in range(6)]
        players = [await stack.enter_async_context(client) for client in clients]
        code = await players[0].create_table(Rules(players=6, deck=52))
        for player in players[1:]:
            await player.join(code)
        for at_once, way in ((True, "asked at once"), (False, "asked in turn")):
            times = [await bout(players, at_once=at_once) for _ in range(BOUTS)]
            print(f"{way}: {statistics.median(times):.2f} s")


if __name__ == "__main__":
    asyncio.run(main())
