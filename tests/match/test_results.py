"""Who won: one answer for each seat, whoever asks."""

import pytest

from durak import Game, Rules
from durak.bots.scoring import score
from durak.coach.reviews import result_of
from durak.env import env
from durak.match import Match, Player
from durak.profile.played import Played
from tests.games import finished, some_rules

TEAMS = Rules(players=4, teams=True)
#: Seat 0 goes out, and then the last cards of the others run out together.
OUT_BEFORE_A_DRAW = (
    Rules(players=3),
    [["6S"], ["7S", "8C"], ["9C"]],
    ["attack 6S", "beat 6S 7S", "done", "attack 8C", "beat 8C 9C"],
)
EVEN_SEATS_WIN = (TEAMS, [["7S"], ["6C"], [], ["6D"]], ["attack 7S", "take"])
TEAMS_DRAW = (TEAMS, [["7S"], ["8S"], [], []], ["attack 7S", "beat 7S 8S"])
UNDECIDED = (TEAMS, [["7S"], ["8S"], ["9S"], ["10S"]], [])


def played(rules, hands, moves, resigning=(), bots=()):
    players = [Player(bot="casual" if seat in bots else None) for seat in range(rules.players)]
    match = Match("game", Game.from_position(rules, hands, trump="H"), players)
    for seat in resigning:
        match.resign(seat)
    for move in moves:
        match.play(match.turn, move)
    return match


def in_careers(match):
    seats = range(len(match.players))
    return [Played(match.record() | {"seat": seat, "finished": 1}).result for seat in seats]


@pytest.mark.parametrize(
    ("game", "resigning", "bots", "expected"),
    [
        (OUT_BEFORE_A_DRAW, [], [], "won drawn drawn"),
        (OUT_BEFORE_A_DRAW, [0], [], "lost won won"),
        (EVEN_SEATS_WIN, [], [], "won lost won lost"),
        (EVEN_SEATS_WIN, [0], [], "lost lost won lost"),
        (TEAMS_DRAW, [], [], "drawn drawn drawn drawn"),
        (TEAMS_DRAW, [0], [], "lost won drawn won"),
        (UNDECIDED, [0], [1, 2, 3], "lost won lost won"),
        (UNDECIDED, [0, 1], [2, 3], "lost lost lost lost"),
        (UNDECIDED, [1, 3], [], "won lost won lost"),
    ],
)
def test_each_seat_has_one_result_in_frames_and_in_the_career(game, resigning, bots, expected):
    match = played(*game, resigning, bots)
    assert match.frame(None)["outcome"]["results"] == expected.split()
    career = {"won": "win", "drawn": "draw", "lost": "loss"}
    assert in_careers(match) == [career[result] for result in expected.split()]


def test_going_out_before_a_draw_wins_for_the_arena_the_coach_and_the_environment():
    game = played(*OUT_BEFORE_A_DRAW).game
    assert [score(game.position(), seat) for seat in range(3)] == [1, 0.5, 0.5]
    assert [result_of(game, seat) for seat in range(3)] == [1, 0.5, 0.5]
    assert [result_of(game.rewound(3), seat) for seat in range(3)] == [1, None, None]

    table = env(game.rules)
    table.reset()
    table.unwrapped.game = game.rewound()
    table.unwrapped.agent_selection = "player_0"
    for _, move in game.history:
        table.step(table.actions.index(str(move)))
    assert list(table.rewards.values()) == [0.5, -0.25, -0.25]


@pytest.mark.parametrize("rules", some_rules(20, seed=4))
def test_whoever_wins_has_outplayed_somebody(rules):
    ended = finished(rules, seed=5)
    record = ended.record() | {"id": "game", "finished": 1}
    for seat in range(rules.players):
        game = Played(record | {"seat": seat})
        assert bool(game.outplayed) == (game.result == "win")
        assert (seat in ended.result.losers) == (game.result == "loss")


def test_without_draws_the_last_defender_comes_last_and_a_rematch_starts_from_them():
    game = Game.from_position(Rules(players=3, draws=False), [["6S"], ["7S"], []], trump="H")
    for move in ("attack 6S", "beat 6S 7S"):
        game.play(move)
    outcome = Match.from_record(game.record()).outcome
    assert (outcome.results, outcome.draw) == (("won", "lost", "won"), None)
    assert (outcome.places, outcome.next_leader(3)) == (((0,), (1,)), 2)
