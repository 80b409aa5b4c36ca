"""Seat your own bot at a table.

python examples/seat_a_bot.py http://127.0.0.1:8736          makes a table and prints its link
python examples/seat_a_bot.py http://127.0.0.1:8736 CODE     joins a table
"""

import asyncio
import sys

from durak import Move, Rules, View
from durak.client import Client


def choose(view: View) -> Move:
    """Your idea goes here. This one lays a card whenever it can."""
    return view.legal_moves()[0]


async def main(url: str, code: str | None = None) -> None:
    async with Client(url, name="My bot", bot=True) as player:
        if code:
            await player.join(code)
        else:
            code = await player.create_table(Rules(players=2))
            print(f"Play against it at {url}/#/table/{code}", flush=True)
        while view := await player.wait_turn():
            await player.play(choose(view))
        last = await player.sync()
        assert last
        assert last.result
        print("It lost." if last.seat in last.result.losers else "It did not lose.")
        print(f"The deal was {player.check_deal()}.")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
