import random
from itertools import islice

import pytest

from durak import Game, Rules, View, coach
from durak.bots.endgame import after
from durak.bots.solver import Solver
from durak.coach import Grade, lines, trials
from durak.coach.drawbacks import drawbacks
from durak.coach.habits import habit_of
from durak.coach.proofs import Proofs
from durak.coach.surprises import obvious_instead, why_not_the_obvious
from durak.engine.cards import names_in, names_of
from durak.engine.moves import parse_move
from tests.coach.drawbacks import Against
from tests.coach.endings import choices_in_endings
from tests.coach.facts import MESSAGES, Claims
from tests.coach.test_hints import TABLES
from tests.games import random_move, unfolding, with_hidden_cards_swapped

PROVED = {"coach.drawback.loses": 0, "coach.drawback.only_draws": 0.5}


def scene(hands, *moves, stock="", attacker=0, rules=None):
    hands = [hand.split() for hand in hands]
    game = Game.from_position(rules or Rules(), hands, stock.split(), trump="H", attacker=attacker)
    for move in moves:
        game.play(move)
    return game


def is_true(reason, game, move, other):
    _, area, name = reason["key"].split(".")
    claims = Against(game, move, other) if area == "drawback" else Claims(game, other)
    return getattr(claims, name)(**reason["values"])


def test_every_drawback_of_any_move_is_true_of_the_real_game():
    rng, said = random.Random(0), set()
    for seed, rules in enumerate(TABLES):
        for game in unfolding(rules, seed):
            if game.turn is None:
                break
            view = game.view(game.turn)
            for move in (*view.legal[-3:], random_move(game, rng)):
                other = random_move(game, rng)
                for reason in drawbacks(view, move, other) if move != other else ():
                    assert is_true(reason, game, move, other), (reason, move, other, view.to_text())
                    said.add(reason["key"])
    sentences = {f"coach.{key}" for key in MESSAGES if key.startswith("drawback.")}
    assert sentences - said == set(PROVED)


def test_a_question_names_a_legal_move_of_its_kind_and_is_answered_truly():
    kinds = {"beat": "beat", "cheaper": "beat", "pass": "transfer", "lower": "attack"}
    asked = set()
    for seed, rules in enumerate(TABLES[:4]):
        for game in unfolding(rules, seed):
            if not game.snapshot()["stock"]:
                break
            view = game.view(game.turn)
            for move in view.legal:
                if reason := why_not_the_obvious(view, move, Proofs(view)):
                    obvious, question = obvious_instead(view, move)
                    assert game.is_legal(obvious)
                    assert obvious != move
                    assert obvious.kind == kinds.get(question, "attack")
                    assert is_true(reason, game, obvious, move)
                    asked.add(reason.get("question"))
    assert asked - {None} == {f"coach.{key}" for key in MESSAGES if key.startswith("why_not.")}


def test_in_an_ending_only_a_proof_speaks_for_a_surprise_or_of_a_loss():
    said = set()
    for view, result in choices_in_endings():
        for move in view.legal:
            grade = coach.grade(view, move)
            if grade.merit:
                left = result(obvious_instead(view, move).move)
                assert left < result(move)
                assert PROVED.get(grade.merit["key"], left) == left
                said.add(grade.merit["key"])
            if grade.better:
                truth = {0: "forced_loss", 0.5: "draw_at_best"}[result(move)]
                assert grade.stake == {"key": f"coach.stake.{truth}", "values": {}}
    assert "coach.drawback.loses" in said


def test_a_proved_error_is_not_blamed_on_what_a_winning_move_does_too():
    view = scene(["7C AC 10H QH KH", "9C 10D QS QC 7H"], "attack 9C", attacker=1).view(0)
    error = coach.grade(view, "beat 9C QH")
    assert (error.proven, coach.grade(view, "beat 9C KH").verdict) == (True, "best")
    assert error.drawback["key"] == "coach.drawback.invites"
    assert error.drawback["values"]["card"] in ("QS", "QC")


def test_taking_a_low_card_that_could_be_beaten_is_explained():
    view = scene(["9D JD QH", "8D 9S KD JH"], "attack 9S", attacker=1).view(0)
    assert coach.grade(view, "take").merit == {
        "question": "coach.why_not.beat",
        "key": "coach.drawback.last_trump",
        "values": {"card": "QH"},
    }


def test_a_hint_that_surprises_says_why_not_the_obvious_move(monkeypatch):
    class Taker:
        def choose(self, _):
            return parse_move("take")

    monkeypatch.setattr("durak.bots.create", lambda *_, **__: Taker())
    game = scene(["9D JD AS", "6S 7C KD"], "attack 6S", attacker=1, stock="7D 8D 8C 10C 6H")
    assert coach.hint(game.view(0)).why == {
        "question": "coach.why_not.beat",
        "key": "coach.drawback.spends_high",
        "values": {"card": "AS"},
    }


#: Seat 1 holds three kings, and the last cards of the stock cannot change that.
KINGS = ["KS AS 7C 8C 9D 10D", "6S KC KD KH 7D 8D"]


def test_a_large_error_is_told_by_what_it_lets_in_and_what_that_leads_to(monkeypatch):
    game = scene(KINGS, "attack 6S", attacker=1, stock="6H")
    better = coach.Hint(parse_move("beat 6S AS"), {"key": "coach.why.ends_attack", "values": {}})
    monkeypatch.setattr("durak.coach.grading.liked_moves", lambda *_: {better.move: 1.0})
    monkeypatch.setattr("durak.coach.grading.advise", lambda *_: better)
    monkeypatch.setattr("durak.bots.analysis.chance", lambda _: 0.7)
    gap = coach.grading.analysis.Gap(0.66, 0)
    monkeypatch.setattr("durak.bots.analysis.compare", lambda *_, **__: gap)
    grade = coach.grade(game.view(0), "beat 6S KS")
    assert grade.verdict == "blunder"
    assert grade.drawback == {"key": "coach.drawback.lets_in", "values": {"card": "KC"}}
    assert grade.stake["key"].startswith("coach.stake.")


def harms(view, deal, move):
    """What a trial did to the seat, read off a game that is played again from its cards."""
    game = Game.from_position(
        view.rules,
        [names_in(hand) for hand in deal.hands],
        names_of(deal.stock),
        trump="SCDH"[view.trump],
        attacker=view.seat,
    )
    for _, made in trials.try_out(deal, move).moves:
        game.play(made)
    hand, end = game.snapshot()["hands"][view.seat], game.position()
    takers = {seat for seat, made in game.history if made == "take"}
    return {
        "takes": view.seat in takers,
        "nobody_takes": 1 - view.seat not in takers,
        "more_cards": len(hand),
        "fewer_trumps": -sum(card[-1] == "SCDH"[view.trump] for card in hand),
        "loses": not end.stock and Solver(end, 10**6).outcome(end, view.seat) == 0,
    }


def test_the_figures_of_a_stake_are_those_of_deals_that_fit_the_view(monkeypatch):
    monkeypatch.setattr(trials, "_LEAST_GAP", 1)
    monkeypatch.setattr(trials, "_NODES_AN_ENDING", 10**6)
    monkeypatch.setattr(trials, "DEALS", 4)
    every, said = dict(trials._HARMS), set()
    stocks = ["9S 9C 10S JD QS QD 6C 7H", "9S 7H"]
    for stock, hand in zip(stocks, ["6S 6D KC AH", "6S 6D KC AH"], strict=True):
        view = scene([hand, "7S 8D AC 10H"], stock=stock).view(0)
        deals = list(islice(trials.deals_for(view), 4))
        assert all(deal.hands[0] == view.hand and deal.discard == view.discard for deal in deals)
        facts = {m: [harms(view, deal, m) for deal in deals] for m in view.legal[::3]}
        for name, harm in every.items():
            monkeypatch.setattr(trials, "_HARMS", {"loses": lambda *_: False, name: harm})
            for move, better in (facts, reversed(facts)):
                pairs = [
                    (a[name], b[name]) for a, b in zip(facts[move], facts[better], strict=True)
                ]
                if name in ("more_cards", "fewer_trumps"):
                    pairs = [(a > b, b > a) for a, b in pairs]
                played, instead = map(sum, zip(*pairs, strict=True))
                values = {"played": played, "better": instead, "deals": 4}
                truth = {"key": f"coach.stake.{name}", "values": values}
                assert trials.stake(view, move, better) == (truth if played > instead else None)
                said |= {name} if played > instead else set()
    assert {"fewer_trumps", "nobody_takes"} <= said


def test_the_alternatives_of_an_ending_are_ranked_by_their_true_results():
    sizes = set()
    for view, result in choices_in_endings():
        errors = (grade for move in view.legal if (grade := coach.grade(view, move)).better)
        if error := next(errors, None):
            listed = lines.alternatives(view, error)
            moves, chances = ([each[key] for each in listed] for key in ("move", "chance"))
            assert chances == [result(parse_move(move)) for move in moves]
            assert chances == sorted(chances, reverse=True)
            assert (moves[0], moves.count(error.move)) == (error.better, 1)
            assert min(3, len(view.legal)) <= len(set(moves)) == len(moves) <= 4
            sizes.add(len(moves))
    assert {2, 3} <= sizes


def test_a_proved_alternative_keeps_its_result_beside_an_error_that_was_only_estimated():
    view = scene(["7D 9C 9D 10D", "10S AC 7H"]).view(0)
    error = Grade(0, "attack 7D", "mistake", "attack 9C", chance=0.8, loss=0.1)
    listed = [(each["chance"], each["proven"]) for each in lines.alternatives(view, error)]
    assert listed == [(1, True), (1, True), (0.8, False), (pytest.approx(0.7), False)]


def test_the_line_of_a_proved_error_ends_in_its_true_result_and_the_better_one_too():
    game = scene(["KS KD JH", "7D JD KC KH"], "attack JD", attacker=1)
    error = coach.grade(game.view(0), "beat JD KD")
    assert lines.telling_deal(game, error) == (game, "counted")
    ends = [lines.played_on(game, parse_move(move)) for move in (error.move, error.better)]
    assert [end.result.losers for end in ends] == [(0,), (1,)]
    assert len(game.history) == 1


def test_so_does_the_line_of_an_error_that_only_a_thorough_search_proves():
    hands = ["7D 9D 10H QC AC AH", "9H JS JC QS QD KS KC KD KH AD"]
    game = Game.from_position(Rules("perevodnoy"), [hand.split() for hand in hands], trump="H")
    for move in ("attack 7D", "beat 7D QD"):
        game.play(move)
    error = coach.grade(game.view(0), "done")
    assert Proofs(game.view(0)).result is None
    ends = [lines.played_on(game, parse_move(move)) for move in (error.move, error.better)]
    assert [end.result.losers for end in ends] == [(0,), (1,)]


def test_a_line_is_perfect_once_the_error_has_made_the_ending_small_enough_to_prove():
    hands = ["7D 10S 10D JH QS KD", "7S 8S 9C JC QC KS KH AD"]
    game = Game.from_position(Rules("perevodnoy"), [hand.split() for hand in hands], trump="D")
    for move in ("attack 10S", "beat 10S KS"):
        game.play(move)
    assert Proofs(game.view(0), thorough=True).result is None
    assert lines.played_on(game, parse_move("attack 10D KD")).result.losers == (0,)


@pytest.mark.parametrize(
    ("chances", "key", "values"),
    [([0.7, 0.9], "beside", {"chance": 90}), ([0.7, 0.7], "unpunished", {})],
)
def test_an_errors_line_says_how_the_better_move_fares(chances, key, values, monkeypatch):
    game = Game(Rules(), seed=3)
    better, *_, move = game.legal_moves()
    error = Grade(0, move, "blunder", better, chance=0.5, loss=0.4)
    left = iter(chances)
    monkeypatch.setattr(lines, "chance_at", lambda *_: next(left))
    beside = lines.beside_the_better(game, error, lines.played_on(game, parse_move(move)))
    assert beside == {"key": f"coach.line.{key}", "values": values}


def test_the_better_move_is_the_hint_and_no_part_of_it_stands_beside_it():
    view = View.from_text(
        "trump AD; stock 2; hand JD JH QD AS AC; others 5; attacker 0; table QH/AH;"
        "unseen 8D 9C 10D JS QS KD"
    )
    error, hinted = coach.grade(view, "attack QD"), coach.hint(view).move
    assert (error.better, len(hinted.cards)) == (str(hinted), 2)
    others = [parse_move(each["move"]) for each in lines.alternatives(view, error)[1:]]
    assert not any(move.laid & hinted.laid for move in others)


def test_a_defence_is_as_good_begun_from_either_card():
    view = View.from_text("trump 6H; stock 24; hand 9D 9S AH 6C 8C KC; table 7D 7S")
    first, second, *_ = coach.analyse(view)
    assert {str(first.move), str(second.move)} == {"beat 7D 9D", "beat 7S 9S"}
    assert first.chance == second.chance
    assert [coach.grade(view, each.move).verdict for each in (first, second)] == ["best"] * 2


def test_nothing_is_said_for_a_move_where_every_move_loses_at_once():
    view = View.from_text(
        "players=3; trump C; stock 0; hand 7H KC AS; others 0 / 0; attacker 2; table 6S/QS QC"
    )
    for move in view.legal:
        grade = coach.grade(view, move)
        assert (grade.chance, grade.comment, grade.merit) == (0, "coach.said.was_lost", None)


@pytest.mark.parametrize("rules", [Rules("perevodnoy"), Rules(players=3, swap_trump=True)], ids=str)
def test_hindsight_is_called_so_and_other_cards_fit_all_that_the_player_knew(rules, monkeypatch):
    game = next(
        game
        for game in unfolding(rules, seed=4)
        if len(game.history) > 12 and game.snapshot()["table"] and len(game.legal_moves()) > 1
    )
    seat, (better, *_, move) = game.turn, game.legal_moves()
    error = Grade(len(game.history), move, "blunder", better, chance=0.5, loss=0.4)
    for chances, cards in ([0.5, 0.1], "real"), ([0.5, 0.5, 0.5, 0.4, 0.6, 0.1], "possible"):
        monkeypatch.setattr(lines, "chance_at", lambda *_, left=chances: left.pop(0))
        deal, source = lines.telling_deal(game, error)
        assert (source, chances) == (cards, [])
        assert (deal.snapshot() == game.snapshot()) == (cards == "real")
        seen, real = deal.view(seat), game.view(seat)
        for field in ("hand", "counts", "known", "table", "discard", "unseen", "legal"):
            assert getattr(seen, field) == getattr(real, field)
        assert lines.played_on(deal, move).position().hands != after(deal.position(), better).hands


def test_hidden_cards_change_no_drawback_or_stake():
    game = next(g for g in unfolding(Rules(), seed=3) if len(g.history) > 8 and g.turn == 0)
    twin = with_hidden_cards_swapped(game, 0, random.Random(1))
    assert twin.snapshot() != game.snapshot()
    moves = game.legal_moves()[0], game.legal_moves()[-1]
    real, other = (
        ([*drawbacks(view, *moves)], [deal.hands for deal in islice(trials.deals_for(view), 5)])
        for view in (game.view(0), twin.view(0))
    )
    assert real == other


@pytest.mark.parametrize(
    ("opening", "move", "better", "habit"),
    [
        (["attack 7D"], "take", "beat 7D 9D", "takes_too_soon"),
        (["attack 7D"], "take", "beat 7D 6H", "hoards_trumps"),
        (["attack 7D"], "beat 7D 9D", "take", "defends_too_long"),
        (["attack 7D"], "beat 7D 6H", "take", "spends_trumps"),
        (["attack 7D"], "beat 7D 9D", "beat 7D KD", "wrong_cover"),
        (["attack 7D"], "beat 7D 6H", "transfer 7S", "misses_transfers"),
        (["attack 7D"], "transfer 7S", "beat 7D 9D", "hasty_transfers"),
        ([], "attack KD", "attack 9D", "ignores_pairs"),
        ([], "attack KD", "attack 7S", "wrong_attack"),
        (["attack 9D", "beat 9D 10D"], "done", "attack 9C", "holds_back"),
        (["attack 9D", "beat 9D 10D"], "attack 9C", "done", "throws_too_much"),
    ],
)
def test_an_error_is_put_down_to_the_plainest_difference(opening, move, better, habit):
    hands, attacker = ["7S 9C 9D KD 6H", "7D 10D JS QS"], int(opening == ["attack 7D"])
    game = scene(hands, *opening, attacker=attacker, rules=Rules("perevodnoy"))
    assert game.is_legal(move)
    assert game.is_legal(better)
    assert habit_of(game.view(0), parse_move(move), parse_move(better)) == habit
