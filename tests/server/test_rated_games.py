"""Who is dealt into a rated game, and the games that are called off."""

import asyncio

import pytest

from durak.client import Client, Refused
from durak.server.store import no_shows

from .peers import contributed, dealt, eventually, to_act

CLASSIC = {"variant": "podkidnoy", "players": 2}
PASSING = CLASSIC | {"variant": "perevodnoy"}


async def rated_game(peers, wish=CLASSIC):
    for peer in peers:
        code = (await peer.do("quick", **wish | {"players": len(peers)}))["code"]
    await contributed(peers)
    return code


def guests_at(peer):
    return [seat and seat["guest"] for seat in peer.table["seats"]]


async def count(server, table):
    return await server.node.database.read(lambda sql: sql.value(f"SELECT count(*) FROM {table}"))


async def test_a_search_in_a_second_tab_ends_when_the_first_finds_a_game(serve, location):
    server = await serve(location)
    anna, boris, vera = await server.guests(3)
    tab = await server.guest(token=anna.token)
    await tab.do("quick", **PASSING)
    await rated_game([anna, boris])

    waiting = (await vera.do("quick", **PASSING))["code"]
    assert (vera.table["phase"], guests_at(vera)) == ("waiting", [None, vera.id])
    assert (await tab.next("closed"))["why"] == "in_rated_game"
    assert await tab.refusal("join", code=waiting) == "in_rated_game"
    await anna.do("resign")
    await tab.do("join", code=waiting)
    assert tab.table["phase"] == "starting"


async def test_two_nodes_cannot_both_deal_a_guest_in(serve, postgres):
    url = postgres.new_database()
    nodes, wishes = [await serve(url), await serve(url)], [CLASSIC, PASSING]
    anna = await nodes[0].guest()
    for tab, wish in zip([anna, await nodes[1].guest(token=anna.token)], wishes, strict=True):
        await tab.do("quick", **wish)
    rivals = [await node.guest() for node in nodes]
    await asyncio.gather(*(r.do("quick", **w) for r, w in zip(rivals, wishes, strict=True)))
    assert sorted(rival.table["phase"] for rival in rivals) == ["starting", "waiting"]


async def test_a_rematch_does_not_deal_in_someone_who_has_another_game(server):
    anna, boris, vera = await server.guests(3)
    await rated_game([anna, boris])
    await anna.do("resign")
    await anna.do("rematch")
    await rated_game([await server.guest(token=anna.token), vera])

    await boris.do("rematch")
    assert boris.table["phase"] == "finished"
    assert [seat["ready"] for seat in boris.table["seats"]] == [False, True]
    assert await anna.refusal("rematch") == "in_rated_game"


async def test_whoever_has_resigned_or_plays_unrated_is_free_to_search(server):
    anna, *others = await server.guests(5)
    await rated_game([anna, *others[:2]])
    await anna.do("resign")
    await dealt([await server.guest(token=anna.token), others[2]])
    await rated_game([await server.guest(token=anna.token), others[3]])


async def test_a_seeker_whose_server_was_killed_is_not_dealt_in(spawn, sqlite_file, peers):
    process = await spawn(sqlite_file)
    gone = await peers(process.url)
    await gone.hello()
    await gone.do("quick", **CLASSIC)
    await gone.contribute()
    await process.kill()
    await process.start()

    async with Client(process.url) as boris, Client(process.url) as vera:
        await boris.request("quick", **CLASSIC)
        await vera.request("quick", **CLASSIC)
        await eventually(lambda: boris.table and boris.table["phase"] == "playing")
        assert boris.table["code"] == vera.table["code"]
        await vera.resign()
        await eventually(lambda: boris.finished)
        assert boris.check_deal() == "fair"


async def test_a_seeker_who_does_not_reveal_is_not_dealt_in(server):
    anna, silent = await server.guests(2)
    for peer in (anna, silent):
        await peer.do("quick", **CLASSIC)
    await anna.contribute()
    await silent.do("commit", commitment=anna.evidence[0], hash="0" * 64)
    await server.skip(5)
    assert (await silent.next("closed"))["why"] == "never_began"
    await anna.until(lambda: guests_at(anna) == [anna.id, None])
    assert not anna.frame


@pytest.mark.parametrize("drops", [True, False])
async def test_a_game_that_someone_never_began_is_called_off_unrated(server, drops):
    *both, watcher = await server.guests(3)
    code = await rated_game(both)
    await watcher.do("watch", code=code)
    leader = await to_act(both)
    [idle] = set(both) - {leader}
    assert leader.last("frame")["clock"]["reserve"] == 0
    if drops:
        await idle.close()
        await leader.until(lambda: not all(seat["here"] for seat in leader.table["seats"]))
        await server.skip(10)
    await leader.move()
    await server.skip(16 if drops else 26)

    assert (await leader.next("called_off"))["code"] == code
    await leader.until(lambda: leader.table["code"] != code)
    assert (leader.table["phase"], guests_at(leader)) == ("waiting", [leader.id, None])
    assert (await watcher.next("closed"))["why"] == "called_off"
    assert (await count(server, "games"), await count(server, "ratings")) == (0, 0)

    back = await server.guest(token=idle.token)
    assert back.welcome["tables"] == []
    assert (await back.ask("join", code=code))["reason"] == "called_off"
    tab = await server.guest(token=leader.token)
    assert (await tab.do("join", code=code))["code"] == leader.table["code"]


async def test_a_game_that_all_have_begun_and_an_unrated_one_go_on(server):
    rated, friends = await server.guests(2), await server.guests(2)
    await rated_game(rated)
    await dealt(friends)
    await (await to_act(rated)).move()
    await (await to_act(rated)).move()
    await server.skip(40)
    for peer in (*rated, *friends):
        await peer.do("sync")
        assert (peer.table["phase"], peer.last("called_off")) == ("playing", None)


async def test_not_beginning_often_delays_the_next_search(server):
    anna, boris = await server.guests(2)
    for _ in range(3):
        await anna.do("leave")
        for peer in (boris, anna):
            code = (await peer.do("quick", **CLASSIC))["code"]
        await boris.close()
        await anna.until(lambda: not anna.table["seats"][0]["here"])
        await server.skip(5)
        await anna.until(lambda code=code: anna.table["code"] != code)
        boris = await server.guest(token=boris.token)

    reply = await boris.ask("quick", **CLASSIC)
    assert (reply["code"], reply["reason"]) == ("rate_limited", "no_shows")
    assert 0 < reply["retry_in"] <= 60_000
    assert await boris.refusal("join", code=anna.table["code"]) == "rate_limited"
    async with Client(server.url, boris.token) as script:
        with pytest.raises(Refused, match="without beginning"):
            await script.request("quick", **CLASSIC)

    database = server.node.database
    await database.write(lambda sql: sql.run("UPDATE no_shows SET time = time - 60000"))
    await boris.do("quick", **CLASSIC)
    await database.write(lambda sql: sql.run("UPDATE no_shows SET time = 0"))
    await database.write(no_shows.delete_old)
    assert await count(server, "no_shows") == 0
