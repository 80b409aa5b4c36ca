"""`coach.analyse`, with gaps and without, and `durak analyse`."""

import json
import random

import pytest

from durak import Game, Rules, View, bots, coach
from durak.bots.endgame import after
from durak.bots.solver import Solver
from durak.cli import main
from durak.coach.analysing import analyse_sketch
from durak.engine import position_text
from tests.games import some_rules, unfolding, with_hidden_cards_swapped

ACE_FIRST = "trump H; stock 0; hand 6S AH; others 7S"


@pytest.fixture
def brief(monkeypatch):
    monkeypatch.setattr("durak.coach.analysing._READINGS", 30)
    monkeypatch.setattr("durak.coach.analysing._NODES", 3000)


@pytest.mark.usefixtures("brief")
@pytest.mark.parametrize("number", range(8))
def test_the_ranking_follows_from_the_text_and_begins_with_the_hint(number):
    rng, rules = random.Random(number), some_rules(8, seed=5)[number]
    *_, played = unfolding(rules, number)
    game = played.rewound(rng.randrange(len(played.history) // 2))
    view = game.view(game.turn)
    ranked = coach.analyse(view)
    assert ranked[0].move == coach.hint(view).move
    assert all(game.is_legal(each.move) for each in ranked)
    assert len({each.move for each in ranked}) == len(ranked)
    chances = [each.chance for each in ranked]
    assert chances == sorted(chances, reverse=True)
    assert all(0 < each.chance < 1 or each.proven for each in ranked)
    twin = with_hidden_cards_swapped(game, game.turn, rng).view(game.turn)
    assert coach.analyse(View.from_text(twin.to_text())) == ranked


def test_a_small_ending_is_proved_move_by_move():
    hands = [["6S", "6D", "KC", "9H"], ["7S", "8D", "AC", "7H"]]
    game = Game.from_position(Rules(variant="perevodnoy"), hands, trump="H")
    ranked, position = coach.analyse(game.view(0)), game.position()
    assert {each.move for each in ranked} == {*game.legal_moves(), "attack 6S 6D"}
    for each in ranked:
        assert each.proven
        assert each.chance == Solver(position, 10**6).outcome(after(position, each.move), 0)
    master = bots.create("master", seed=0).choose(game.view(0))
    assert ranked[0].chance == Solver(position, 10**6).outcome(after(position, master), 0)


def test_there_are_no_moves_off_turn():
    assert coach.analyse(View.from_text(f"{ACE_FIRST}; attacker 1")) == []


def test_nothing_that_rests_on_a_guess_is_proved():
    ranked = analyse_sketch(position_text.read("trump H; stock 0; hand 6S AH; others 1"))
    assert [(each.move, each.proven) for each in ranked] == [
        ("attack AH", False),
        ("attack 6S", False),
    ]
    assert ranked[0].chance == 0.99


def test_going_out_is_proved_whatever_the_others_hold():
    sketch = position_text.read("trump H; stock 0; hand AS; others 3 / 2; table 6S")
    assert analyse_sketch(sketch)[0].move == "beat 6S AS"
    assert analyse_sketch(sketch)[0].proven


def test_the_command_prints_json(capsys):
    assert main(["analyse", ACE_FIRST, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "moves": [
            {"move": "attack AH", "chance": 1, "proven": True},
            {"move": "attack 6S", "chance": 0, "proven": True},
        ],
        "guessed": False,
    }


@pytest.mark.parametrize(
    ("text", "language", "said"),
    [
        (ACE_FIRST, "en", "Proved: wins"),
        (ACE_FIRST, "ru", "Доказано: выигрыш"),
        ("trump H; stock 0; hand 6S AH; others 1", "en", "33 cards of the discard pile are not"),
        ("trump H; stock 1; hand 6S; others 7S", "ru", "Карта под колодой не названа"),
        (f"{ACE_FIRST}; attacker 1", "en", "the turn of seat 1"),
        ("trump H; stock 0; hand out; others 7S; attacker 0; over", "en", "The game is over"),
    ],
)
def test_the_command_says_what_it_proved_and_what_it_guessed(text, language, said, capsys):
    assert main(["analyse", text, "--language", language]) == 0
    assert said in capsys.readouterr().out


def test_the_command_names_what_is_impossible(capsys):
    assert main(["analyse", "trump H; stock 0; hand 6S AH; others 6S"]) == 1
    assert capsys.readouterr().err == "durak: 6S appears twice\n"
