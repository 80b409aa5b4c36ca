"""The list of tables, and quick match."""

import asyncio
from collections import Counter

import pytest

from durak.server.live import lobby

from .peers import contributed, dealt, eventually, seated

DUEL = {"variant": "podkidnoy", "players": 2}


@pytest.fixture(autouse=True)
def _uncached(monkeypatch):
    monkeypatch.setattr(lobby, "_LIST_KEPT_SECONDS", 0)


async def listed(peer, shelf):
    return [table["code"] for table in (await peer.do("lobby"))[shelf]]


async def test_the_lobby_shows_listed_tables_and_no_private_one(server):
    looker, host, *others = await server.guests(7)
    code = await seated([host], rules={"players": 3}, listed=True)
    await seated(others[:1], rules={"players": 2})
    await dealt(others[1:3])
    game = await dealt(others[3:], listed=True)

    [table] = (await looker.do("lobby"))["open"]
    assert (table["code"], table["rules"]["players"]) == (code, 3)
    assert table["seats"] == [
        {"name": "Guest 1", "avatar": "", "rank": "", "bot": None, "guest": host.id},
        None,
        None,
    ]
    assert await listed(looker, "playing") == [game]

    async def nothing_is_open():
        return not await listed(looker, "open")

    await host.close()
    await eventually(nothing_is_open)
    await others[3].do("resign")
    assert await listed(looker, "playing") == []


async def test_seekers_meet_those_who_want_the_same_game(server):
    seekers = await server.guests(13)
    wishes = [DUEL] * 4 + [DUEL | {"variant": "perevodnoy"}] * 2 + [DUEL | {"players": 7}] * 7
    pairs = list(zip(seekers, wishes, strict=True))
    replies = await asyncio.gather(*(peer.do("quick", **wish) for peer, wish in pairs))

    assert sorted(Counter(reply["code"] for reply in replies).values()) == [2, 2, 2, 7]
    for peer, wish in pairs:
        await peer.until(lambda peer=peer: peer.table["phase"] == "starting")
        assert wish.items() <= peer.table["rules"].items()
        assert (peer.table["quick"], peer.table["host"]) == (True, None)
    assert await seekers[0].refusal("quick", variant="poker", players=2) == "bad_rules"


async def test_the_lobby_says_what_others_wait_for_but_not_who_they_are(server):
    looker, anna, boris, vera = await server.guests(4)
    trio = {"variant": "perevodnoy", "players": 3}
    for peer, wish in ((anna, trio), (boris, trio), (vera, DUEL)):
        await peer.do("quick", **wish)
    reply = await looker.do("lobby")
    assert reply["seeking"] == [trio | {"waiting": 2}, DUEL | {"waiting": 1}]
    assert reply["open"] == []
    assert (await anna.do("lobby"))["seeking"] == [DUEL | {"waiting": 1}]

    async def only_boris_waits():
        return (await looker.do("lobby"))["seeking"] == [trio | {"waiting": 1}]

    await anna.do("leave")
    await vera.close()
    await eventually(only_boris_waits)


async def test_nobody_is_matched_with_themselves_or_with_one_who_has_gone(server):
    anna, boris, vera = await server.guests(3)
    second_tab = await server.guest(token=anna.token)
    for peer in (anna, second_tab):
        await peer.do("quick", **DUEL)
    assert second_tab.table["seats"][1] is None
    await anna.close()
    await second_tab.close()
    await eventually(lambda: len(server.node.registry) == 0)

    await boris.do("quick", **DUEL)
    assert boris.table["phase"] == "waiting"
    await boris.do("leave")
    await vera.do("quick", **DUEL)
    assert [seat and seat["guest"] for seat in vera.table["seats"]] == [vera.id, None]


async def test_bots_are_offered_when_nobody_comes(server):
    anna = await server.guest()
    await anna.do("quick", **DUEL)
    assert 0 < anna.table["bots_in"] <= 15_000
    assert await anna.refusal("fill", level="casual") == "wrong_phase"
    assert await anna.refusal("bot", seat=1, level="casual") == "not_host"

    await server.skip(15)
    await anna.do("fill", level="casual")
    await contributed([anna])
    assert [player["bot"] for player in anna.frame["players"]] == [None, "casual"]


async def test_a_quick_game_cannot_be_walked_away_from(server):
    anna, boris = both = await server.guests(2)
    code, _ = [(await peer.do("quick", **DUEL))["code"] for peer in both]
    assert (await anna.do("leave"))["seated"] is True
    assert (await anna.do("quick", **DUEL))["code"] == code

    await contributed(both)
    await anna.do("resign")
    assert (await anna.do("quick", **DUEL))["code"] != code
    await boris.until(lambda: not boris.table["seats"][0]["here"])
    await boris.do("rematch")
    assert boris.table["phase"] == "finished"
