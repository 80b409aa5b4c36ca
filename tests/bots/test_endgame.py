import itertools
import random

import pytest

from durak import Game, Rules, bots
from durak.bots.endgame import after, moves_of
from durak.bots.solver import Solver, TooHardError
from tests.bots.reference import ending, every_move, forced_winners, key_of
from tests.games import some_rules

PASSING = Rules("perevodnoy")
PLENTY = 10**7


def master_plays(hands, rules=None, moves=()):
    game = Game.from_position(rules or Rules(), [hand.split() for hand in hands], trump="H")
    for move in moves:
        game.play(move)
    return bots.create("master", 0).choose(game.view(game.turn))


@pytest.mark.parametrize("seed", range(6))
def test_the_solver_agrees_with_the_engine_in_every_position_of_an_ending(seed):
    rng = random.Random(seed)
    for rules in [PASSING, PASSING, *some_rules(6, seed)]:
        check_solver(rules, rng, 300)


def check_solver(rules, rng, positions):
    start = ending(rules, rng, most=3).position()
    solver, known = Solver(start, PLENTY), forced_winners(start)
    winners = {key_of(position): winner for position, winner in known}
    for position, winner in rng.sample(known, min(len(known), positions)):
        for seat in start.seating.in_game:
            assert solver.wins(position, seat) == (winner == seat)
        if winner is not None and winner == position.turn:
            assert winner in [winners[key_of(after(position, m))] for m in moves_of(position)]


def test_a_solver_that_ran_out_of_nodes_goes_on_correctly_with_more():
    rng, interruptions = random.Random(1), 0
    for _ in range(60):
        position = ending(PASSING, rng, most=4).position()
        solver = Solver(position, 0)
        for nodes in range(5, PLENTY, 15):
            solver.nodes = nodes
            try:
                outcome = solver.outcome(position, 0)
                break
            except TooHardError:
                interruptions += 1
        assert outcome == Solver(position, PLENTY).outcome(position, 0)
    assert interruptions > 100


def test_a_win_that_needs_a_fiftieth_take_is_a_draw():
    hands = [["AS", "KC"], ["6S", "7C", "8D"]]
    position = Game.from_position(Rules(), hands, trump="H").position()
    outcomes = []
    for position.takes_in_a_row in (0, 48, 49):
        outcomes.append(Solver(position, PLENTY).outcome(position, 0))
    assert outcomes == [1, 1, 0.5]


@pytest.mark.parametrize("seed", range(4))
def test_master_converts_forced_wins_against_the_longest_defence(seed):
    rng, converted = random.Random(seed), 0
    for rules in [Rules(), PASSING, PASSING, *some_rules(3, seed)] * 3:
        game = ending(rules, rng, most=5)
        seat, solver = game.turn, Solver(game.position(), PLENTY)
        if not solver.wins(game.position(), seat):
            continue
        while game.turn is not None:
            if game.turn == seat:
                game.play(bots.create("master", 0).choose(game.view(seat)))
            else:
                game.play(longest_defence(game.position(), solver, seat))
        assert game.result.losers
        assert seat not in game.result.losers
        converted += 1
    assert converted >= 5


def longest_defence(position, solver, winner):
    def bouts_left(move):
        following = after(position, move)
        needed = (n for n in range(1, 50) if solver.wins(following, winner, bouts=n))
        return next(needed, 50) + (not following.table)

    return max(every_move(position), key=bouts_left)


def test_a_pair_is_led_where_one_card_would_be_transferred_back():
    assert master_plays(["9S 9C", "9D AS AC"], PASSING) == "attack 9S 9C"


def test_a_won_game_is_finished_at_once():
    assert master_plays(["AS AC AH", "6S 7C 8D 9D"]) == "attack AS AC AH"


def test_the_sixes_are_kept_for_epaulettes_when_that_is_safe():
    assert master_plays(["6S 6C AD", "7D 8D 9D"]) == "attack AD"


def test_in_a_lost_ending_master_sets_a_trap_for_the_natural_move():
    rng, traps, sprung = random.Random(2), 0, 0
    for _ in range(300):
        game = ending(Rules(), rng, most=3)
        position, seat = game.position(), game.turn
        if Solver(position, PLENTY).outcome(position, seat) == 0:
            saving = [m for m in moves_of(position) if survives(after(position, m), seat)]
            if 0 < len(saving) < len(moves_of(position)):
                traps += 1
                sprung += bots.create("master", 0).choose(game.view(seat)) in saving
    assert sprung >= 0.9 * traps > 5


def survives(position, seat):
    """Whether the seat can get off, if its rival always makes the cheapest move."""
    if position.result:
        return seat not in position.result.losers
    moves = moves_of(position)[: None if position.turn == seat else 1]
    return any(survives(after(position, move), seat) for move in moves)


@pytest.mark.parametrize("seed", range(4))
def test_the_solver_is_exact_under_every_house_rule_that_reaches_an_ending(seed):
    rng, names = random.Random(seed), ("show_trump", "spades_only", "draws", "multi_card")
    for values in itertools.product([True, False], repeat=len(names)):
        options = dict(zip(names, values, strict=True))
        variant = "perevodnoy" if options["show_trump"] or seed > 1 else "podkidnoy"
        check_solver(Rules(variant, throwers=["all", "nobody"][seed % 2], **options), rng, 60)
