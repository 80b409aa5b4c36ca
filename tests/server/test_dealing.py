"""An honest server's side of the deal: hashes, the closed list, shares, and those who are slow."""

import asyncio

from durak import Rules
from durak.client import Client
from durak.match.fairness import hash_share

from .peers import eventually, seated

SHARE = bytes(range(32))


async def commit(peer, share=SHARE):
    deal = await peer.until(lambda: peer.table["deal"])
    await peer.do("commit", commitment=deal["commitment"], hash=hash_share(share))
    return deal["commitment"]


async def test_shares_are_revealed_only_once_the_list_is_closed(server):
    anna, released = await server.guests(2)
    await seated([anna, released], rules={"players": 3})
    await anna.do("fill", level="novice")
    commitment = await commit(anna)
    reveal = {"commitment": commitment, "bytes": SHARE.hex()}
    assert await anna.refusal("reveal", **reveal) == "wrong_phase"
    await released.contribute()
    await anna.do("start")

    theirs = bytes.fromhex(released.evidence[1])
    assert anna.table["deal"]["list"] == {
        "seats": [
            {"name": "Guest 0", "bot": None, "hash": hash_share(SHARE)},
            {"name": "Guest 1", "bot": None, "hash": hash_share(theirs)},
            {"name": "", "bot": "novice", "hash": None},
        ],
        "first": None,
    }
    assert await anna.refusal("reveal", commitment=commitment, bytes="0" * 64) == "bad_message"
    await released.do("profile", name="Renamed")
    view = asyncio.create_task(released.do("sync"))
    await anna.do("reveal", **reveal)
    assert (await view)["view"]["seat"] == 1
    assert anna.frame["players"][1]["name"] == "Guest 1"

    await anna.do("resign")
    await released.do("resign")
    proof = (await anna.next("finished"))["record"]["proof"]
    assert proof["contributions"] == sorted([SHARE.hex(), theirs.hex()])


async def test_a_share_that_is_withheld_drops_the_deal_once(server):
    async with Client(server.url) as anna:
        slow = await server.guest()
        await slow.do("join", code=await anna.create_table(Rules()))
        dropped = await commit(slow)
        await eventually(lambda: anna.table["deal"]["revealed"])
        await server.skip(5)

        await slow.next("frame")
        assert slow.frame["commitment"] != dropped
        assert await slow.refusal("reveal", commitment=dropped, bytes=SHARE.hex()) == "stale"
        await slow.do("resign")
        await eventually(lambda: anna.finished)
        assert (anna.check_deal(), anna.dropped_deals) == ("redealt", 1)


async def test_a_slow_rival_is_not_taken_for_a_silent_server(server):
    async with Client(server.url) as anna:
        slow = await server.guest()
        await slow.do("join", code=await anna.create_table(Rules()))
        await commit(slow)
        await eventually(lambda: anna.table["deal"]["revealed"])
        anna.patience = 0.2
        view = asyncio.create_task(anna.sync())
        await asyncio.sleep(0.3)
        await slow.do("leave")
        assert await view is None


async def test_leaving_a_closed_list_brings_a_new_secret(server):
    anna, boris = await server.guests(2)
    await seated([anna, boris], start_when_full=True)
    closed = await commit(anna)
    await commit(boris, bytes(32))
    await boris.do("leave")
    await anna.until(lambda: anna.table["phase"] == "waiting")
    deal = anna.table["deal"]
    assert (deal["commitment"] != closed, deal["contributed"], deal["list"]) == (True, False, None)


async def test_a_guest_who_returns_on_another_device_gets_a_new_share(server):
    async with Client(server.url) as host:
        code = await host.create_table(Rules())
    await eventually(lambda: len(server.node.registry) == 0)
    async with Client(server.url, host.token) as again, Client(server.url) as guest:
        await again.join(code)
        await guest.join(code)
        await guest.resign()
        await eventually(lambda: again.finished)
        assert [again.check_deal(), guest.check_deal()] == ["fair", "fair"]


async def test_a_deal_across_two_nodes_needs_no_time_out(serve, postgres):
    url = postgres.new_database()
    one, other = await serve(url), await serve(url)
    async with Client(one.url) as anna, Client(other.url) as boris:
        for player in (anna, boris):
            await player.request("quick", variant="podkidnoy", players=2)
        await eventually(lambda: anna.table["phase"] == boris.table["phase"] == "playing")
        await anna.resign()
        await eventually(lambda: boris.finished)
        assert [anna.check_deal(), boris.check_deal()] == ["fair", "fair"]


async def test_a_game_that_the_client_walked_away_from_is_no_dropped_deal(server):
    async with Client(server.url) as anna, Client(server.url) as boris:
        for _ in range(2):
            await boris.join(await anna.create_table(Rules()))
            await eventually(lambda: anna.table["phase"] == "playing")
        await anna.resign()
        await eventually(lambda: boris.finished)
        assert [anna.check_deal(), boris.check_deal()] == ["fair", "fair"]
