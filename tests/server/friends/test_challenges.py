import asyncio
import runpy
from pathlib import Path

from durak import Rules, bots
from durak.client import Client

from ..peers import contributed, eventually, seated
from .company import befriended, friends

EXAMPLE = Path(__file__).parents[3] / "examples/accept_challenges.py"


async def incoming(peer):
    return [challenge["code"] for challenge in (await peer.do("friends"))["incoming"]]


async def answers(peer):
    return [challenge["state"] for challenge in (await peer.do("friends"))["outgoing"]]


async def test_a_challenge_deals_once_both_are_at_its_table(server):
    ann, bob = await friends(server)
    table = {"rules": {"variant": "perevodnoy"}, "untimed": True}
    code = (await ann.do("challenge", guest=bob.id, table=table))["code"]
    assert (await ann.do("challenge", guest=bob.id))["code"] == code
    [challenge] = (await bob.do("friends"))["incoming"]
    assert (challenge["player"]["name"], challenge["rules"]["variant"]) == ("Ann", "perevodnoy")

    for _ in range(2):
        assert (await bob.do("accept_challenge", guest=ann.id))["code"] == code
    await bob.do("join", code=code)
    assert (bob.table["phase"], await answers(ann)) == ("waiting", ["accepted"])
    await ann.do("join", code=code)
    await contributed([ann, bob])
    assert (ann.table["untimed"], ann.table["quick"], await answers(ann)) == (True, False, [])


async def test_whoever_steps_away_is_told_of_the_table_and_of_a_deal_without_them(server):
    ann, bob = await friends(server)
    code = (await ann.do("challenge", guest=bob.id))["code"]
    await bob.do("join", code=code)
    await bob.close()
    bob = await server.guest(token=bob.token)
    assert [each["code"] for each in (await bob.do("friends"))["met"]] == [code]
    await ann.do("join", code=code)
    await ann.until(lambda: not ann.table["seats"][1]["here"])
    await ann.do("start")
    await contributed([ann])
    assert await bob.next("game_began") == {"type": "game_began", "code": code}
    assert (ann.all("game_began"), (await bob.do("friends"))["met"]) == ([], [])


async def test_only_friends_are_challenged(server):
    ann, bob = await server.guests(2)
    await ann.do("befriend", guest=bob.id)
    assert await ann.refusal("challenge", guest=bob.id) == "not_friends"
    assert await bob.refusal("accept_challenge", guest=ann.id) == "no_challenge"
    assert (await server.guest(token=ann.token)).welcome["tables"] == []
    await bob.do("befriend", guest=ann.id)
    bad = {"rules": {"players": 9}}
    assert await ann.refusal("challenge", guest=bob.id, table=bad) == "bad_rules"


async def test_every_way_in_which_a_challenge_ends(server):
    ann, bob = await friends(server)

    async def leave():
        await ann.do("join", code=code)
        await ann.do("leave")

    endings = [
        (lambda: bob.do("decline_challenge", guest=ann.id), ["declined"]),
        (lambda: ann.do("withdraw_challenge", guest=bob.id), []),
        (lambda: server.skip(121), []),
        (leave, []),
        (lambda: bob.do("unfriend", guest=ann.id), []),
    ]
    for end, told in endings:
        code = (await ann.do("challenge", guest=bob.id))["code"]
        assert await incoming(bob) == [code]
        await end()
        assert (await incoming(bob), await answers(ann)) == ([], told)
        assert await bob.refusal("accept_challenge", guest=ann.id) == "no_challenge"


async def test_challenges_that_cross_meet_at_one_table(server):
    ann, bob = await friends(server)
    replies = await asyncio.gather(
        ann.do("challenge", guest=bob.id), bob.do("challenge", guest=ann.id)
    )
    [code] = {reply["code"] for reply in replies}
    assert await server.node.database.read(lambda sql: sql.column("SELECT code FROM tables")) == [
        code
    ]
    assert await incoming(ann) == await incoming(bob) == []


async def test_friends_are_called_to_a_table_that_waits(server):
    ann, bob = await friends(server)
    third = await server.guest()
    await befriended(ann, third)
    code = await seated([ann], rules={"players": 2})
    assert await bob.refusal("challenge", guest=ann.id, code=code) == "not_seated"
    for friend in (bob, third):
        await ann.do("challenge", guest=friend.id, code=code)
    await bob.do("join", code=code)
    assert (await incoming(bob), await incoming(third)) == ([], [code])
    assert await ann.refusal("challenge", guest=third.id, code=code) == "table_full"

    quick = (await ann.do("quick", variant="podkidnoy", players=2))["code"]
    assert await ann.refusal("challenge", guest=bob.id, code=quick) == "wrong_phase"


async def test_a_challenge_outlives_a_killed_server(spawn, sqlite_file):
    server = await spawn(sqlite_file)
    async with Client(server.url, name="Ann") as ann, Client(server.url) as bob:
        await ann.request("befriend", guest=bob.id)
        await bob.request("befriend", guest=ann.id)
        await ann.challenge(bob.id, Rules(deck=24))
        await server.kill()
        await server.start()
        challenge = await bob.wait_challenge()
        assert challenge["player"]["name"] == "Ann"
        await bob.accept(challenge)
        assert (await eventually(ann.sync)).rules == Rules(deck=24)


async def test_anyone_may_challenge_the_example_bot(serve, sqlite_file, capsys):
    server = await serve(sqlite_file)
    running = asyncio.create_task(runpy.run_path(str(EXAMPLE))["main"](server.url))
    link = await eventually(lambda: capsys.readouterr().out)
    bot = link.split()[-1].rpartition("/")[2]
    async with Client(server.url) as player:
        await player.challenge(bot, Rules(deck=24))
        while view := await player.wait_turn():
            await player.play(bots.create("greedy").choose(view))
        known = await player.request("acquaintance", guest=bot)
        assert (known["relation"], known["score"]["games"]) == ("none", 1)
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
