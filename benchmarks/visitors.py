"""What people do on a server all day. Each visit is by new guests, who leave when it ends."""

import asyncio
import contextlib
import random
from collections import Counter
from collections.abc import Sequence

from durak import IllegalMove, Rules, bots
from durak.client import Client

_CHANCE_OF_DROPPING = 0.02
_CHANCE_OF_VANISHING = 0.1


class Visitors:
    def __init__(self, urls: Sequence[str], pause: float) -> None:
        """`pause` is the mean time that a player takes over a move, in seconds."""
        self._urls, self._pause = urls, pause
        self._open_tables: list[str] = []
        self.counts: Counter[str] = Counter()

    async def play_among_friends(self) -> None:
        """Two friends and a bot. Now and then a friend goes, and leaves the seat to its minder."""
        async with self._client() as host, self._client() as friend:
            code = await host.create_table(Rules(players=3), clock=5, reserve=0, listed=True)
            await friend.join(code)
            await host.request("fill", level=random.choice(bots.LEVELS))
        stays = random.random() > _CHANCE_OF_VANISHING
        self._open_tables.append(code)
        await asyncio.gather(*(self._play(who.token, code) for who in (host, friend)[: 1 + stays]))
        self._open_tables.remove(code)

    async def play_a_quick_match(self) -> None:
        async with self._client() as seeker:
            await seeker.request("lobby")
            code = (await seeker.request("quick", variant="perevodnoy", players=2))["code"]
            await seeker.wait_turn()
        await self._play(seeker.token, code)

    async def watch(self) -> None:
        async with self._client() as spectator:
            if self._open_tables:
                await spectator.request("watch", code=random.choice(self._open_tables))
                self.counts["spectators"] += 1
            await asyncio.sleep(random.uniform(1, 10))

    async def hold_a_tournament(self) -> None:
        async with contextlib.AsyncExitStack() as stack:
            field = [await stack.enter_async_context(self._client()) for _ in range(6)]
            code = (await field[0].request("tournament", name="Soak", rounds=2, pause=1))["code"]
            for entrant in field:
                await entrant.request("enter", code=code)
            await field[0].request("begin", code=code)
            await asyncio.gather(*(self._compete(entrant, code) for entrant in field))
        self.counts["tournaments"] += 1

    async def _compete(self, entrant: Client, code: str) -> None:
        while (await entrant.request("standings", code=code))["phase"] != "finished":
            for call in (await entrant.request("calls"))["calls"]:
                await self._play(entrant.token, call["code"])
            await asyncio.sleep(2)

    async def _play(self, token: str | None, code: str) -> None:
        """To the game's end. A connection that drops comes back on any node."""
        while True:
            async with self._client(token) as player:
                await player.join(code)
                while random.random() > _CHANCE_OF_DROPPING:
                    if (view := await player.wait_turn()) is None:
                        return
                    await asyncio.sleep(random.uniform(0, 2 * self._pause))
                    # The clock may have made this move.
                    with contextlib.suppress(IllegalMove):
                        await player.play(bots.create("casual").choose(view))
            self.counts["reconnections"] += 1

    def _client(self, token: str | None = None) -> Client:
        return Client(random.choice(self._urls), token, patience=60)
