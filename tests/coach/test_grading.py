import json
from itertools import pairwise
from pathlib import Path

import pytest

from durak import Game, IllegalMove, Move, Rules, View, coach
from durak.bots import analysis
from durak.bots.clues import Memory
from durak.bots.trained import liked_moves
from durak.coach import Grade, Review, grading
from durak.coach.proofs import Proofs
from durak.coach.reviews import TurningPoint
from durak.engine.moves import parse_move
from tests.coach.endings import choices_in_endings
from tests.games import finished

COMMENTS = {
    (1, 1): ("best", "kept_win"),
    (1, 0.5): ("mistake", "missed_win"),
    (1, 0): ("blunder", "missed_win"),
    (0.5, 0.5): ("best", "kept_draw"),
    (0.5, 0): ("blunder", "missed_draw"),
    (0, 0): ("good", "was_lost"),
}


def test_every_move_of_an_ending_is_graded_by_its_true_result():
    met = set()
    for view, result in choices_in_endings():
        for move in view.legal:
            had, left = result(), result(move)
            grade, (verdict, comment) = coach.grade(view, move), COMMENTS[had, left]
            assert (grade.verdict, grade.comment) == (verdict, f"coach.said.{comment}")
            assert (grade.proven, grade.chance, grade.loss) == (True, had, had - left)
            assert bool(grade.better) == (left < had)
            if grade.better:
                assert coach.grade(view, grade.better).loss == 0
            met.add((had, left))
    assert met == set(COMMENTS)


@pytest.mark.parametrize(
    ("size", "noise", "verdict"),
    [
        (0.3, 0.3, "good"),
        (0.1, 0.09, "good"),
        (0.01, 0, "good"),
        (0.1, 0.05, "inaccuracy"),
        (0.25, 0.1, "mistake"),
        (0.25, 0.01, "blunder"),
    ],
)
def test_only_what_noise_cannot_explain_is_held_against_a_move(monkeypatch, size, noise, verdict):
    view = Game.from_position(
        Rules(), [["6S", "AH"], ["7S", "8S"]], stock=["9C", "10C", "6H"], trump="H"
    ).view(0)
    low, ace = view.legal
    monkeypatch.setattr(grading, "liked_moves", lambda *_: {low: 1.0})
    monkeypatch.setattr(grading, "advise", lambda *_: coach.Hint(low, {"key": "k", "values": {}}))
    monkeypatch.setattr(analysis, "chance", lambda _: 0.6)
    monkeypatch.setattr(analysis, "compare", lambda *_, **__: analysis.Gap(size, noise))
    grade = coach.grade(view, ace)
    assert (grade.verdict, grade.proven) == (verdict, False)
    assert grade.better == (None if verdict == "good" else "attack 6S")


def test_two_moves_that_differ_only_in_the_name_of_a_suit_are_no_errors():
    hands = [["6S", "6C", "QD", "AH"], ["8S", "8C", "9D", "7H"]]
    stock = ["10S", "10C", "KS", "KC", "JD", "AD", "6H"]
    view = Game.from_position(Rules(), hands, stock=stock, trump="H").view(0)
    spades, clubs = (move for move in view.legal if str(move) in ("attack 6S", "attack 6C"))
    for pair in (spades, clubs), (clubs, spades):
        assert grading.verdict_on(analysis.compare(view, *pair, least=0)) == "good"


def test_a_review_grades_each_move_of_its_seat_and_claims_certainty_only_by_proof():
    game = finished(Rules(deck=24), seed=2)
    review = coach.review(game, 1)
    own = [(index, str(move)) for index, (seat, move) in enumerate(game.history) if seat == 1]
    assert [(grade.index, grade.move) for grade in review.moves] == own
    assert {grade.proven for grade in review.moves if grade.chance is not None} == {True, False}
    for grade in review.moves:
        before = game.rewound(grade.index)
        assert (grade.verdict == "forced") == (len(before.legal_moves()) == 1)
        assert grade.better is None or before.is_legal(grade.better)
        if before.snapshot()["stock"] and grade.verdict != "forced":
            assert 0 < grade.chance < 1
            assert grade.comment in ("coach.said.best", "coach.said.good", "coach.said.cost")


def test_only_a_legal_move_of_the_seat_to_act_is_graded():
    game = Game(Rules(), seed=1)
    with pytest.raises(IllegalMove):
        coach.grade(game.view(game.turn), Move("take"))
    with pytest.raises(ValueError, match="seat to act"):
        coach.grade(game.view(1 - game.turn), "take")


def graded(*moves):
    return [
        Grade(2 * index, "take", verdict, chance=chance, loss=loss)
        for index, (verdict, chance, loss) in enumerate(moves)
    ]


def test_the_turning_point_is_the_worst_error_of_a_loss_and_the_widest_rise_of_a_win():
    moves = graded(("mistake", 0.5, 0.1), ("blunder", 0.4, 0.3), ("best", 0.1, 0), ("best", 0.9, 0))
    assert Review(moves, 0).turning_point == TurningPoint(2, 0.4, 0.1, own_error=True)
    assert Review(moves, 1).turning_point == TurningPoint(4, 0.1, 0.9, own_error=False)
    assert Review(graded(("best", 0.95, 0)), 1).turning_point is None


def test_the_turning_point_is_a_step_of_the_chart():
    record = json.loads((Path(__file__).parents[1] / "fixtures/turning-point.json").read_bytes())
    review = coach.review(Game.from_record(record), 0)
    choices = [move for move in review.moves if move.chance is not None]
    assert review.chances == [*(move.chance for move in choices), 0]
    turn = review.turning_point
    at = [move.index for move in choices].index(turn.index)
    assert [turn.before, turn.after] == review.chances[at : at + 2]
    # The chances are the network's estimates, which move a little with every training.
    assert (turn.index, turn.before, turn.after) == pytest.approx((24, 0.27, 0.03), abs=0.03)
    assert turn.before - turn.after == max(a - b for a, b in pairwise(review.chances))
    assert turn.own_error == (choices[at].verdict in ("mistake", "blunder"))


def test_a_mistake_after_which_the_chart_does_not_fall_turned_nothing():
    moves = graded(("blunder", 0.5, 0.4), ("best", 0.8, 0), ("best", 0.2, 0))
    assert Review(moves, 0).turning_point == TurningPoint(2, 0.8, 0.2, own_error=False)


@pytest.mark.parametrize(("proven", "left"), [(True, 0), (False, 0.01)])
def test_a_game_left_after_an_error_ends_on_nothing_only_by_proof(proven, left):
    review = Review([Grade(0, "take", "blunder", chance=0.5, loss=0.5, proven=proven)], None)
    assert review.chances == [0.5, left]
    assert review.turning_point == TurningPoint(0, 0.5, left, own_error=True)


def test_accuracy_leaves_out_forced_moves_and_lost_positions():
    idle = ("forced", None, 0), ("good", 0, 0)
    assert Review(graded(*idle), 0).accuracy is None
    assert Review(graded(("best", 0.5, 0), *idle), 0).accuracy == 100
    assert Review(graded(("best", 0.5, 0), ("good", 0.5, 0.025), *idle), 0).accuracy == 75


def test_a_move_that_the_clues_speak_for_is_graded_best():
    told = 0
    for seed in range(10):
        game, memory = Game(Rules(), seed=seed), Memory()
        while game.turn is not None and (view := game.view(game.turn)).stock_count > 4:
            move = next(iter(liked_moves(view.imagine(), memory.recall(view))))
            if move != next(iter(liked_moves(view.imagine()))):
                told += 1
                assert grading.grade(view, move).verdict == "best"
            game.play(move)
    assert told > 5


@pytest.mark.parametrize(
    ("text", "move", "verdict", "chance", "loss"),
    [
        (
            "trump AD; hand 8S 8D KS KD AS AD; others 9C 10S JS JC KC KH AC AH",
            "attack AD",
            *("best", 1, 0),
        ),
        (
            "trump 6D; hand 6D 9C AC AH; others 8H 10S JS JC JD JH QC QD QH KD AS;"
            " attacker 1; leader 0; table 7S 7D/AD",
            "beat 7S 6D",
            *("good", 0, 0),
        ),
        (
            "trump 10H; hand 9D 10H QC AC AH; others 9H JS JC QS KS KC KD KH AD; table 7D/QD",
            "done",
            *("blunder", 1, 1),
        ),
    ],
    ids=["still won", "lost anyway", "thrown away"],
)
def test_a_large_ending_is_searched_further_before_a_move_is_blamed(
    text, move, verdict, chance, loss
):
    view = View.from_text(f"variant=perevodnoy; stock 0; {text}")
    assert Proofs(view).after(parse_move(move)) is None
    grade = coach.grade(view, move)
    assert (grade.verdict, grade.chance, grade.loss, grade.proven) == (verdict, chance, loss, True)
