"""Clocks, absences and automatic moves. These drive a `Table` by hand, so no time passes."""

import statistics

import pytest
from msgspec.structs import replace

from durak import Game, Rules, bots
from durak.match import Match
from durak.server import commands
from durak.server.errors import Refused
from durak.server.table import duties, frames
from durak.server.table.events import Arranged, LogEntry, Moved, Resigned
from durak.server.table.table import Change, Table

from .scene import SECOND, Scene


def test_a_call_of_a_minute_costs_not_even_a_move():
    scene = Scene(clock=15)
    scene.now = 14 * SECOND + 60 * SECOND
    assert duties.perform(scene.table, scene.now) is None
    scene.play()
    scene.play("take")
    scene.now += 5 * SECOND
    assert scene.shown_to(1)[0]["clock"] == {"seat": 0, "move": 10 * SECOND, "reserve": SECOND}


def test_a_time_out_makes_the_safe_move():
    scene = Scene()
    cheapest = bots.create("greedy").choose(scene.match.game.view(0))
    assert scene.wait() == Moved(str(cheapest), "timeout")
    assert scene.now == 90 * SECOND
    assert scene.wait() == Moved("take", "timeout")
    assert scene.wait() == Moved("done", "timeout")
    assert scene.now == (90 + 90 + 30) * SECOND


def test_a_bot_minds_the_seat_after_two_time_outs_until_its_owner_is_back():
    scene = Scene()
    scene.play_without(0, until=lambda: scene.game.minded)
    assert [entry.event.by for entry in scene.log[1:]].count("timeout") == 2
    assert scene.change.table
    assert [seat["minded"] for seat in scene.shown_to(1)[1]["seats"]] == [True, False]

    scene.play_without(0, until=lambda: scene.match.turn == 0)
    asked = duties.bot_turn(scene.table)
    scene.command(0, commands.Back("id"))
    assert duties.bot_move(scene.table, scene.now, asked, asked.view.legal[0]) is None
    assert scene.duty == (scene.game.turn_since + 30 * SECOND, "timeout", 0)


@pytest.mark.parametrize("clock", [30, 60, 180])
def test_every_clock_leaves_a_minute_to_take_a_minded_seat_back(clock):
    scene = Scene(clock=clock)
    scene.play_without(0, until=lambda: scene.game.minded)
    minded = scene.now
    scene.play_without(0, until=lambda: False, pace=10 * SECOND)
    assert scene.log[-1].event == Resigned(0)
    assert 60 * SECOND <= scene.now - minded <= 70 * SECOND


def test_a_move_between_time_outs_starts_the_count_again():
    scene = Scene()
    for _ in range(3):
        scene.play_without(None, until=lambda: scene.match.turn == 0)
        scene.wait()
        scene.play_without(None, until=lambda: scene.match.turn == 0)
        scene.play()
        assert not scene.game.minded


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("pace", [1, 10 * SECOND])
def test_never_returning_is_a_loss_for_that_player_alone(players, pace):
    for seed in range(15):
        scene = Scene(players, seed=seed)
        scene.play_without(0, until=lambda: False, pace=pace)
        assert scene.table.finished.outcome.losers == (0,)
        for entry in scene.log:
            if entry.event == Resigned(0):
                assert 90 * SECOND <= entry.at <= 220 * SECOND


def test_no_clock_makes_a_minutes_absence_a_forfeit():
    for seed in range(15):
        scene = Scene(seed=seed, clock=1, reserve=0)
        scene.play_without(0, until=lambda scene=scene: scene.now > 60 * SECOND, pace=500)
        assert not scene.match.resigned


def test_done_for_this_bout_lasts_for_that_bout():
    scene = Scene(3)
    scene.play()
    scene.command(2, commands.PassBout("id", on=True, seq=0))
    assert scene.change == Change(False, None), "nobody is told"
    scene.play("take")
    scene.play("done")
    assert scene.wait() == Moved("done", "auto")

    assert (scene.match.game.view(0).table, scene.game.passing) == ((), set())
    with pytest.raises(Refused, match="that bout is over"):
        scene.command(2, commands.PassBout("id", on=True, seq=1))


def at_a_forced_pass(**options):
    """Seat 0 has led, the defender has taken, and seat 0 has nothing to add."""
    for seed in range(100):
        scene = Scene(3, seed=seed, **options)
        scene.play()
        scene.play("take")
        if len(scene.match.game.legal_moves()) == 1:
            return scene
    raise AssertionError


def test_an_automatic_pass_looks_like_a_chosen_one():
    chosen, forced, for_the_bout = (
        at_a_forced_pass(),
        at_a_forced_pass(auto_move=True),
        at_a_forced_pass(),
    )
    for_the_bout.command(0, commands.PassBout("id", on=True, seq=2))
    for_the_bout.change = chosen.change
    for scene in (forced, for_the_bout):
        assert scene.duty == (scene.game.auto_at, "auto", 0), "one pause serves both"
        assert scene.shown_to(1) == chosen.shown_to(1)

    chosen.play("done")
    for scene in (forced, for_the_bout):
        assert scene.wait() == Moved("done", "auto")
        assert scene.shown_to(1) == chosen.shown_to(1)


def test_automatic_passes_take_a_human_and_varied_time_yet_stay_brisk():
    first, all_five = [], []
    for _ in range(50):
        scene = Scene(6)
        scene.play()
        scene.play("take")
        for seat in (0, 2, 3, 4, 5):
            scene.command(seat, commands.PassBout("id", on=True, seq=2))
        times = [scene.wait() and scene.now for _ in range(5)]
        first.append(times[0])
        all_five.append(times[-1])
    assert 600 <= min(first) <= max(first) <= 2400
    assert statistics.stdev(first) > 100
    assert max(all_five) <= 4200


def test_auto_move_rests_while_a_player_is_shown_as_away():
    scene = at_a_forced_pass(auto_move=True)
    room = scene.table.room
    scene.apply(Arranged(room.with_seat(0, replace(room.seats[0], nodes=()))))
    assert scene.duty.kind == "timeout"
    scene.now += 20 * SECOND
    scene.apply(Arranged(room))
    assert scene.duty.kind == "auto"
    assert scene.duty.due >= scene.now + 150


def test_auto_move_leaves_a_defender_who_can_only_show_a_trump_to_choose():
    scene = Scene(auto_move=True)
    rules = Rules("perevodnoy", show_trump=True, spades_only=True)
    game = Game.from_position(rules, [["7S", "8C"], ["7H", "6D"]], trump="H")
    scene.game.match = scene.match = Match("id", game, scene.match.players)
    scene.play("attack 7S")
    assert scene.match.game.legal_moves() == ("show 7H", "take")
    assert scene.duty.kind == "timeout"


def test_auto_move_never_makes_a_choice():
    for seed in range(10):
        scene = Scene(3, seed=seed, auto_move=True)
        while not scene.table.finished:
            moves = scene.match.game.legal_moves()
            assert (scene.duty.kind == "auto") == (list(map(str, moves)) in (["take"], ["done"]))
            scene.play()


def test_a_stored_log_replays_to_the_same_table():
    scene = Scene(4)
    scene.play_without(1, until=lambda: scene.match.resigned, pace=20 * SECOND)
    first, *rest = [LogEntry.from_json(entry.to_json()) for entry in scene.log]
    table = Table("CODE", 1, first)
    for entry in rest:
        table.apply(entry)
    assert (
        frames.frame_message(table.game, "2", scene.change.steps, scene.now) == scene.shown_to(2)[0]
    )
    assert table.game.reserves == scene.game.reserves
