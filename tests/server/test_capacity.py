"""A node that is past its capacity, and a table with a crowd around it."""

import asyncio
import gc
import multiprocessing
import time
import weakref

import pytest

from durak import Game, Rules
from durak.client import Client, Refused
from durak.match import Match
from durak.server.live import bot_pool, load
from durak.server.table import presence
from durak.server.table.room import Room

from .peers import dealt, eventually, played_out, seated, to_act
from .tournaments.cups import Cup


async def reason(peer, command, **fields):
    reply = await peer.ask(command, **fields)
    # Clients of release 1 wait for `retry_in` on this code, and then ask again.
    assert (reply["code"], reply["retry_in"]) == ("rate_limited", 5000)
    return reply["reason"]


@pytest.fixture
def overload(monkeypatch):
    """Name it before `server`. Calling it makes any lag too long, or none."""
    monkeypatch.setattr(load, "FEWEST_GUESTS", 1)
    monkeypatch.setattr(load, "BUSIEST", 3600)
    monkeypatch.setattr(load, "LONGEST_COMMIT", 3600)
    monkeypatch.setattr(load, "LONGEST_LAG", 3600)

    async def switch(server, on):
        monkeypatch.setattr(load, "LONGEST_LAG", -1 if on else 3600)
        await eventually(lambda: server.node.load.is_full == on)

    return switch


async def test_a_full_server_turns_new_games_away_and_finishes_the_others(overload, server):
    *both, newcomer = await server.guests(3)
    code = await dealt(both)
    await overload(server, True)

    assert await reason(newcomer, "create") == "server_full"
    assert await reason(newcomer, "quick", variant="podkidnoy", players=2) == "server_full"
    assert await reason(newcomer, "challenge", guest=both[0].id) == "server_full"
    async with Client(server.url) as program:
        with pytest.raises(Refused, match="the server is full"):
            await program.create_table()
    back = await server.guest(token=both[0].token)
    await back.do("join", code=code)
    await played_out([back, both[1]])
    assert await reason(back, "rematch") == "server_full"

    await overload(server, False)
    await back.do("rematch")
    await newcomer.do("create")


async def test_a_full_server_lets_a_match_go_on(overload, server):
    both = await server.guests(2)
    await dealt(both, goal={"kind": "games", "count": 2})
    await overload(server, True)
    await both[0].do("resign")
    await both[0].do("rematch")


async def test_a_full_server_seats_every_round_of_a_tournament(overload, server):
    cup = await Cup.opened(server, 4, rounds=2)
    await overload(server, True)
    await cup.organiser.do("begin", code=cup.code)
    for _ in range(2):
        await cup.round()
    page = await cup.page()
    assert (page["phase"], [row["games"] for row in page["standings"]]) == ("finished", [2] * 4)


async def test_a_full_server_leaves_a_seeker_the_seat_that_they_have(overload, server):
    seeker, *others = await server.guests(3)
    await seeker.do("quick")
    code = (await others[0].do("quick", variant="perevodnoy", players=3))["code"]
    await overload(server, True)
    await others[1].do("join", code=code)
    for _ in range(2):
        await server.node.matchmaker.look()
    await overload(server, False)
    await seeker.until(lambda: seeker.table["code"] == code or seeker.all("closed"))
    assert not seeker.all("closed")


@pytest.mark.parametrize(
    ("guests", "slow_samples", "is_full"), [(200, 7, True), (200, 5, False), (199, 12, False)]
)
@pytest.mark.parametrize("trouble", ["lag", "commit", "work"])
async def test_only_lasting_trouble_among_many_guests_fills_a_node(
    monkeypatch, trouble, guests, slow_samples, is_full
):
    node, clock, worked = load.Load(), [0.0], [0.0]

    async def sleep(seconds):
        clock[0] += seconds + (0.03 if trouble == "lag" else 0)
        worked[0] += seconds * (0.9 if trouble == "work" else 0.7)
        node.last_commit = 0.3 if trouble == "commit" else 0.01

    clocks = {"monotonic": lambda: clock[0], "process_time": lambda: worked[0]}
    monkeypatch.setattr(load, "time", type("Clock", (), clocks))
    monkeypatch.setattr(load, "asyncio", type("Sleeper", (), {"sleep": sleep}))
    for _ in range(slow_samples):
        await node.sample(range(guests))
    assert node.is_full == is_full


class Pondering:
    """A view that holds up the process that receives it, until a file appears."""

    def __init__(self, view, signal):
        self.view, self.legal, self.signal = view, view.legal, signal

    def __reduce__(self):
        return _once_signalled, (self.view, self.signal)


def _once_signalled(view, signal):
    while not signal.exists() and multiprocessing.parent_process().is_alive():
        time.sleep(0.01)
    return view


async def test_busy_masters_hold_up_no_other_bot_and_take_no_more_seats(
    serve, sqlite_file, tmp_path, monkeypatch
):
    monkeypatch.setattr(bot_pool, "_MOST_PROCESSES", 1)
    monkeypatch.setattr(bot_pool, "LONGEST_WAIT", 0)
    server = await serve(sqlite_file)
    anna, bots, game = await server.guest(), server.node.bots, Game(seed=1)
    view, signal = game.view(game.turn), tmp_path / "go on"
    await seated([anna], rules={"players": 4})
    await anna.do("bot", seat=1, level="master")

    thoughts = asyncio.gather(*(bots.choose("master", Pondering(view, signal)) for _ in range(5)))
    try:
        for level in ("novice", "casual", "strong"):
            assert game.is_legal(await asyncio.wait_for(bots.choose(level, view), 30))
        assert await reason(anna, "bot", seat=2, level="master") == "masters_busy"
        assert await reason(anna, "fill", level="master") == "masters_busy"
        await anna.do("bot", seat=2, level="strong")
        assert bots.backlog() == 5
    finally:
        signal.touch()
        await thoughts
    await anna.do("fill", level="master")
    assert [seat["bot"] for seat in anna.table["seats"]] == [None, "master", "strong", "master"]


async def test_spectators_share_a_frame_unless_they_see_other_names(server, monkeypatch):
    anna, boris, *watchers = await server.guests(7)
    code = await dealt([anna, boris])
    await watchers[0].do("block", guest=anna.id)
    await watchers[1].do("block", guest=watchers[2].id)
    for watcher in watchers:
        await watcher.do("watch", code=code)
    built, frame = [], Match.frame
    monkeypatch.setattr(Match, "frame", lambda *call: (built.append(call[1]), frame(*call))[1])

    await (await to_act([anna, boris])).move()
    for watcher in watchers:
        await watcher.until(lambda watcher=watcher: watcher.frame["seq"] == 1)
    assert built == [0, 1, None, None]
    names = [watcher.frame["players"][0]["name"] for watcher in watchers]
    assert [name == "Guest 0" for name in names] == [False, True, True, True, True]
    assert all(watcher.frame["board"]["hand"] == [] for watcher in watchers)


def test_a_gathering_crowd_is_counted_closely_and_announced_seldom():
    room, counts = Room(Rules(), 30, 60, (None, None)), []
    for spectators in [*range(1, 1001), *range(999, -1, -1)]:
        room = presence.attended(room, presence.Attendance("node", {}, spectators), 0)
        counts.append(told := room.watchers.get("node", 0))
        assert abs(told - spectators) < max(1, told / 20)
    assert len(set(counts[:1000])) < 100


async def test_those_who_leave_are_freed_without_the_collector(server):
    both = await server.guests(2)
    code = await dealt(both)
    await played_out(both)
    live = server.node.registry.table(code)
    sockets = [(it, it.conn) for it in server.sockets()]
    held = weakref.WeakSet([live, *live.audience.viewers, *sum(sockets, ())])
    assert len(held) == 7
    del live, sockets

    gc.disable()
    try:
        await both[0].close()
        both[1].socket.transport.abort()
        await eventually(lambda: not held)
    finally:
        gc.enable()
