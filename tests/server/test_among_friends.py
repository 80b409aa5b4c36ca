"""Tables with no clock, and people who take a bot's seat."""

import pytest
from msgspec.structs import replace

from durak.server import commands
from durak.server.table import duties
from durak.server.table.events import Arranged, Dealt, LogEntry
from durak.server.table.table import Table

from .peers import contributed, dealt, seated, to_act
from .test_clocks import SECOND, Scene

MINUTE = 60 * SECOND


@pytest.fixture
def scene():
    scene = Scene()
    scene.table = Table("CODE", 1, LogEntry(0, 0, Dealt(replace(scene.table.room, untimed=True))))
    scene.game, scene.match = scene.table.game, scene.table.game.match
    return scene


def set_here(scene, seat, here):
    room = scene.table.room
    person = replace(room.seats[seat], nodes=("node",) if here else (), since=scene.now)
    scene.apply(Arranged(room.with_seat(seat, person)))


def test_with_no_clock_a_long_thought_costs_nothing(scene):
    scene.now = 59 * MINUTE
    assert duties.perform(scene.table, scene.now) is None
    scene.play()
    frame, table = scene.shown_to(1)
    assert (frame["clock"], table["untimed"]) == (None, True)
    assert scene.duty.due == (59 + 60) * MINUTE


def test_someone_who_leaves_for_good_loses_in_the_end(scene):
    scene.now = 10 * MINUTE
    set_here(scene, 0, False)
    assert scene.wait().by == "timeout"
    assert scene.now == 15 * MINUTE
    scene.play_without(0, until=lambda: False)
    assert scene.match.outcome.losers == (0,)
    assert scene.now < 20 * MINUTE


def test_the_game_waits_while_nobody_does(scene):
    set_here(scene, 0, False)
    set_here(scene, 1, False)
    scene.now = 300 * MINUTE
    assert duties.perform(scene.table, scene.now) is None
    set_here(scene, 1, True)
    assert scene.duty.due == 305 * MINUTE


def test_coming_back_stops_the_clock_again(scene):
    set_here(scene, 0, False)
    scene.wait()
    scene.play("take")
    assert scene.shown_to(1)[0]["clock"] == {"seat": 0, "move": 30 * SECOND, "reserve": 0}
    set_here(scene, 0, True)
    scene.command(0, commands.Back("id"))
    assert scene.shown_to(1)[0]["clock"] is None


async def test_only_a_private_table_has_no_clock(server):
    host, _ = peers = await server.guests(2)
    assert await host.refusal("create", untimed=True, listed=True) == "friends_only"
    await seated([host], rules={"players": 2}, untimed=True)
    assert await host.refusal("configure", listed=True) == "friends_only"
    await host.do("configure", next_leader="right")
    assert host.table["untimed"]
    await host.do("configure", clock=15)
    assert not host.table["untimed"]

    await dealt(peers, untimed=True)
    await server.skip(30 * 60)
    await (await to_act(peers)).move()
    assert (await to_act(peers)).frame["seq"] == 1


async def with_a_bot(host, **options):
    code = await seated([host], rules={"players": 2}, **options)
    await host.do("fill", level="novice")
    return code


async def test_a_person_takes_a_bots_seat_between_games(server):
    host, late, later = await server.guests(3)
    code = await with_a_bot(host)
    await host.do("start")
    await contributed([host])
    await late.do("watch", code=code)
    assert await late.refusal("join", code=code, seat=1) == "wrong_phase"
    await host.do("resign")

    assert await late.refusal("join", code=code) == "table_full"
    for seat in (0, 5):
        assert await late.refusal("join", code=code, seat=seat) == "bad_seat"
    for _ in range(2):
        await late.do("join", code=code, seat=1)
    assert await later.refusal("join", code=code, seat=1) == "bad_seat"
    await host.do("rematch")
    await contributed([host, late])
    assert [player["bot"] for player in late.frame["players"]] == [None, None]
    assert late.frame["seat"] == 1


async def test_a_bot_keeps_its_seat_from_strangers_and_through_a_match(server):
    host, other = await server.guests(2)
    code = await with_a_bot(host, listed=True)
    assert await other.refusal("join", code=code, seat=1) == "bad_seat"

    code = await with_a_bot(host, goal={"kind": "games", "count": 3})
    await host.do("start")
    await contributed([host])
    await host.do("resign")
    assert await other.refusal("join", code=code, seat=1) == "match_under_way"
    await host.do("reopen")
    assert await other.refusal("join", code=code, seat=1) == "match_under_way"
    await host.do("configure", goal=None)
    await other.do("join", code=code, seat=1)
