"""Plays at the server whose address is given, with the client as the release documents it."""

import asyncio
import json
import sys

from durak import IllegalMove, Rules, bots
from durak.client import Client, Refused


async def until(condition):
    while not condition():  # noqa: ASYNC110 (the client has no event to wait for)
        await asyncio.sleep(0.01)


async def play_out(player, ended):
    """`ended` has the ids of the games before this one."""
    bot = bots.create("greedy")
    while view := await player.wait_turn():
        await player.play(bot.choose(view))
    await until(lambda: player.finished and player.finished["game"] not in ended)
    return player.check_deal()


async def refusal(call):
    try:
        await call
    except Refused as error:
        return error.code
    except IllegalMove:
        return "IllegalMove"


async def main(url):
    ended, verdicts = [], []

    async def play_together(*players):
        verdicts.append(await asyncio.gather(*(play_out(player, ended) for player in players)))
        ended.append(players[0].finished["game"])

    async with Client(url, name="Anna") as anna, Client(url, name="Boris") as boris:
        refusals = [await refusal(boris.join("00000000"))]
        # The release passes on an option that it does not know, and so plays a match.
        options = {"clock": 600, "goal": {"kind": "games", "count": 2}}
        await boris.join(await anna.create_table(Rules(deck=24, variant="perevodnoy"), **options))
        await play_together(anna, boris)
        refusals.append(await refusal(anna.play("take")))

        for player in (anna, boris):
            await player.request("rematch")
        await until(lambda: anna.table["phase"] == boris.table["phase"] == "playing")
        await play_together(anna, boris)

        async with Client(url, boris.token) as boris_again:
            for player in (anna, boris):
                await player.request("leave")
            for player in (anna, boris_again):
                await player.request("quick", variant="podkidnoy", players=2)
            await play_together(anna, boris_again)
        listed = [game["game"] for game in (await anna.request("games"))["games"]]
    print(json.dumps({"verdicts": verdicts, "refusals": refusals, "all listed": listed == ended}))


asyncio.run(main(sys.argv[1]))
