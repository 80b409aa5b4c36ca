"""A bot that anyone may challenge. It plays one game at a time, until it is stopped.

python examples/accept_challenges.py http://127.0.0.1:8736          prints its token and its link
python examples/accept_challenges.py http://127.0.0.1:8736 TOKEN    is the same bot again
"""

import asyncio
import contextlib
import sys

from durak import IllegalMove, bots
from durak.client import Client, Refused

#: In seconds.
CHALLENGER_AWAITED = 120


async def play(player: Client) -> None:
    async with asyncio.timeout(CHALLENGER_AWAITED):
        while await player.sync() is None:  # noqa: ASYNC110
            await asyncio.sleep(0.25)
    bot = bots.create("casual")
    while view := await player.wait_turn():
        # The game may have ended while it thought.
        with contextlib.suppress(IllegalMove):
            await player.play(bot.choose(view))


async def main(url: str, token: str | None = None) -> None:
    async with Client(url, token, name="My bot", bot=True) as player:
        print(
            f"Its token is {player.token}. Challenge it at {url}/#/friends/{player.id}", flush=True
        )
        while True:
            challenge = await player.wait_challenge()
            # A challenger may withdraw, or never come to the table.
            with contextlib.suppress(Refused, TimeoutError):
                await player.accept(challenge)
                await play(player)
            await player.request("leave")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
