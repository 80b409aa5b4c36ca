"""A release's client and today's server, and the other way round."""

import asyncio
import re
import secrets
from contextlib import AsyncExitStack, ExitStack

import pytest

from durak import Rules, bots
from durak.client import Client
from durak.match.fairness import hash_share

from .guest import Guest, deal, play, quick_game
from .losses import fields_of
from .versions import PATIENCE, TODAY

ALL_WENT_WELL = {
    "verdicts": [["fair", "fair"]] * 3,
    "refusals": ["no_table", "IllegalMove"],
    "all listed": True,
}


@pytest.fixture(scope="module")
def todays_server(tmp_path_factory):
    with TODAY.serving(tmp_path_factory.mktemp("today") / "durak.sqlite3") as url:
        yield url


@pytest.fixture
def released_server(release, sqlite_file):
    with release.serving(sqlite_file) as url:
        yield url


def test_the_releases_client_plays_on_todays_server(release, todays_server):
    assert release.program("play_online.py", todays_server) == ALL_WENT_WELL


def test_todays_client_plays_on_the_releases_server(release, released_server):
    # The first closes no list, so nothing shows that it did not choose the deck.
    verdict = "sealed" if release.number == 1 else "fair"
    expected = ALL_WENT_WELL | {"verdicts": [[verdict, verdict]] * 3}
    assert TODAY.program("play_online.py", released_server) == expected


async def test_both_clients_share_a_table_and_find_its_deal_fair(release, todays_server):
    async with asyncio.timeout(PATIENCE), Client(todays_server, name="Vera") as player:
        code = await player.create_table(Rules(deck=24))
        with release.running("examples/seat_a_bot.py", todays_server, code) as rival:
            while view := await player.wait_turn():
                await player.play(bots.create("greedy").choose(view))
            assert await asyncio.to_thread(rival.stdout.readlines) in (
                ["It lost.\n", "The deal was fair.\n"],
                ["It did not lose.\n", "The deal was fair.\n"],
            )
        await player.sync()
        assert player.check_deal() == "fair"


async def test_the_releases_client_plays_beside_throwers_who_answer_early(release, todays_server):
    early = []

    async def answer(player):
        while view := await player.wait_asked():
            early.append((await player.sync()).turn != view.seat)
            await player.answer(bots.create("greedy").choose(view))

    async with asyncio.timeout(PATIENCE), AsyncExitStack() as stack:
        players = [await stack.enter_async_context(Client(todays_server)) for _ in range(3)]
        code = await players[0].create_table(Rules(players=4, deck=24))
        for player in players[1:]:
            await player.join(code)
        with release.running("examples/seat_a_bot.py", todays_server, code) as rival:
            await asyncio.gather(*map(answer, players))
            assert (await asyncio.to_thread(rival.stdout.readlines))[1:] == ["The deal was fair.\n"]
    assert any(early)


def deal_by_hashes(guests):
    """The deal of release 2. Gives the table with its closed list."""
    commitment = guests[0].wait_for("table")["deal"]["commitment"]
    shares = {guest: secrets.token_bytes() for guest in guests}
    for guest, share in shares.items():
        guest.ask("commit", commitment=commitment, hash=hash_share(share))
    listed = guests[-1].wait_for("table")
    for guest, share in shares.items():
        guest.ask("reveal", commitment=commitment, bytes=share.hex())
    return listed


def tour(url, number):
    """Use every command and route of that release. Gives all the answers and messages."""
    with ExitStack() as stack:
        looks = {"avatar": "fox", "rank": "sergeant"}
        host, guest, third = (Guest(stack, url, name=f"Tourist {n}", **looks) for n in range(3))
        host.ask("profile", name="Tour host")
        host.ask("recovery_code")
        code = host.ask("create", rules={"players": 4, "deck": 24}, listed=True)["code"]
        guest.ask("join", code=code)
        third.ask("join", code=code)
        host.ask("remove", seat=2)
        third.wait_for("closed")
        host.ask("bot", seat=2, level="novice")
        host.ask("fill", level="novice")
        host.ask("swap", seat=2, other=3)
        messages = {"waiting": host.wait_for("table")}
        host.ask("lobby")
        for seat in (2, 3):
            host.ask("remove", seat=seat)
        match = (
            {"goal": {"kind": "games", "count": 2}, "next_leader": "right"} if number > 1 else {}
        )
        host.ask("configure", rules={"deck": 24}, clock=600, reserve=0, **match)
        host.ask("start")
        if number > 1:
            messages["listed"] = deal_by_hashes([host, guest])
        deal([host, guest])
        watched = Guest(stack, url, name="Onlooker").ask("watch", code=code)
        host.ask("say", kind="gift", item="tea", to=1)
        host.ask("auto_move", on=False)
        host.ask("pass_bout", on=False, seq=0)
        host.ask("back")
        messages["refusal"] = host.send("play", move="beat 9S 9S")
        play([host, guest], moves=2)
        mover = [host, guest][host.wait_for("frame")["frame"]["board"]["turn"]]
        frame, view = mover.wait_for("frame")["frame"], mover.ask("sync")["view"]
        # What these hold depends on the cards, so only their keys are compared.
        parts = {"frame": frame, "board": frame["board"], "choices": frame["choices"], "view": view}
        messages |= {name: dict.fromkeys(part, True) for name, part in parts.items()}
        guest.ask("resign")
        guest.ask("rematch")
        host.ask("reopen")
        messages["reopened"] = host.wait_for("table")
        for player in (host, guest):
            player.ask("leave")

        game = quick_game([host, guest])
        guest.ask("resign")
        messages |= {kind: host.wait_for(kind) for kind in ("said", "finished", "table")}
        messages["outcome"] = host.heard["frame"]["frame"]["outcome"]
        host.ask("games")
        replies = guest.replies | host.replies | {"watch": watched, "sync": {}, "play": {}}

        routes = {
            "GET /healthz": host.fetch("GET /healthz"),
            "GET /api/v1/info": host.fetch("GET /api/v1/info"),
            "GET players/ID": host.fetch(f"GET /api/v1/players/{host.hello['guest']['id']}"),
            "GET me/ratings/GAME": host.fetch(f"GET /api/v1/me/ratings/{game}"),
        }
        for route, body in {
            "GET leaderboard": None,
            "GET seasons": None,
            "GET me/prizes": None,
            "POST me/prizes/seen": {"claims": []},
            "POST feedback": {"id": "a-letter-of-the-tour", "text": "Hello"},
            "GET me/data": None,
            "DELETE me": None,
        }.items():
            routes[route] = host.fetch(route.replace(" ", " /api/v1/"), body)
    return {"replies": replies, "messages": messages, "routes": routes}


def test_every_command_and_route_answers_with_all_its_fields(
    release, released_server, todays_server
):
    old, new = (tour(url, release.number) for url in (released_server, todays_server))
    manual = (release.root / "docs/protocol.md").read_text("utf-8")
    commands = manual[manual.index("### Who you are") : manual.index("## Messages from")]
    assert old["replies"].keys() == set(re.findall(r"^\| `(\w+)`", commands, re.MULTILINE))
    assert old["routes"].keys() == set(re.findall(r"^\| `([A-Z]+ \S+)`", manual, re.MULTILINE))
    assert fields_of(old) - fields_of(new) == set()
