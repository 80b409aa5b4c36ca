"""A position on one line: written, typed, impossible and mangled."""

import json
import pickle
import random
from dataclasses import replace
from pathlib import Path

import pytest

from durak import Game, Rules, View
from durak.engine import position_text, referee
from durak.engine.cards import OF_SUIT, names_in
from durak.engine.faults import Fault, PositionError
from tests.games import some_rules, unfolding

FIXTURE = Path(__file__).parents[1] / "fixtures" / "positions-1.json"
LED = "trump 6H; stock 24; hand 7S 7C 9D JH QS AC; others 5; attacker 1; table 7D"


def some_views(count, seed=0, one_in=6):
    rng = random.Random(seed)
    for number, rules in enumerate(some_rules(count, seed)):
        for game in unfolding(rules, number):
            if game.turn is None or rng.randrange(one_in) == 0:
                yield game.view(rng.choice([game.turn or 0, rng.randrange(rules.players)]))


def test_a_view_comes_back_whole_but_for_its_history():
    parts = set()
    for view in some_views(100):
        text = view.to_text()
        assert View.from_text(text) == replace(view, history=()), text
        assert len(text) < 700
        assert text.isascii()
        parts |= {part.split()[0] for part in text.split("; ")}
    assert parts >= {"leader", "passed", "shown", "in_stock", "finished", "over", "epaulettes"}


def test_a_set_position_with_a_seat_that_was_never_in_comes_back():
    hands = [["6S"], [], ["7S", "8D"], ["9C"]]
    game = Game.from_position(Rules(players=4), hands, ["AH"], trump="H")
    game.play("attack 6S")
    for seat in range(4):
        assert View.from_text(game.view(seat).to_text()) == replace(game.view(seat), history=())


def test_fifty_takes_come_back_as_a_draw():
    view = View.from_text("trump H; stock 0; hand 6S; others 7S; attacker 0; takes 50; over")
    assert view.result.draw == "endless"


def test_stored_positions_still_open():
    for text, expected in json.loads(FIXTURE.read_text("utf-8")).items():
        assert View.from_text(text).to_dict() == expected
        assert View.from_text(text).to_text() == text


@pytest.mark.parametrize(
    "typed",
    [
        LED.upper(),
        LED.lower(),
        f"\ufeff  {LED.replace(' ', '   ')} ;\r\n",
        LED.replace(" ", "\u00a0"),
        LED.replace(";", "\n"),
        f"«{LED}».",
        f"`{LED}`",
        LED.replace("others 5; ", ""),
        "Trump: 6♥️, stock: 24, hand: 7♠, 7 ♣, 9♦︎, В♥, д♠, Т♣, others: + 5, table: 7♦",
        "table 7D hand AC QS JH 9D 7C 7S others 5 defender 0 stock=24 trump 6H",
        f"format 1; podkidnoy; players 2; limit-six=True; teams=off; {LED}",
    ],
)
def test_a_position_is_read_as_people_type_it(typed):
    assert View.from_text(typed).to_text() == LED


@pytest.mark.parametrize("suit", ["H", "♥", "♥️", "Hearts"])
def test_a_trump_suit_is_read_by_letter_sign_or_name(suit):
    view = View.from_text(f"trump {suit}; stock 0; hand 6 ♠ 10 ♥; others 7♠")
    assert view.to_text() == "trump H; stock 0; hand 6S 10H; others 7S; attacker 0"


def test_what_follows_from_the_rest_may_be_left_out():
    view = View.from_text("perevodnoy trump H stock 1 hand 6S others 7S / 8D 9D unseen AH")
    assert view.to_text() == (
        "variant=perevodnoy players=3; trump AH; stock 1; hand 6S; others 7S / 8D 9D; attacker 0"
    )
    assert view.discard.bit_count() == 31
    assert not view.first_bout


END = "trump H; stock 0; "
THREE = END + "hand 9S 9C; others 8S 8C JC / 10S 10C; attacker 0; "
FAULTS = [
    ("", Fault.EMPTY),
    (None, Fault.EMPTY),
    (LED + " " * 2000, Fault.TOO_LONG),
    ("format 2; " + LED, Fault.NEWER),
    ("hello", Fault.UNREADABLE),
    (LED.replace("JH", "TH"), Fault.UNREADABLE),
    (LED.replace("24", "²"), Fault.UNREADABLE),
    (LED.replace("24", "-1"), Fault.UNREADABLE),
    (LED.replace("AC", "+1"), Fault.UNREADABLE),
    (LED + "/9D/10D", Fault.UNREADABLE),
    (LED + "; stock 3", Fault.REPEATED),
    ("trump H; hand 6S", Fault.MISSING),
    ("deck=35; " + LED, Fault.RULES),
    ("teams; " + LED, Fault.RULES),
    ("players=3; " + LED, Fault.HANDS),
    (LED.replace("7S", "2S"), Fault.FOREIGN_CARD),
    (LED.replace("7S", "7D"), Fault.CARD_TWICE),
    (LED.replace("7S", "6H"), Fault.CARD_TWICE),
    (LED.replace("24", "25"), Fault.TOO_MANY_CARDS),
    (END + "hand 6S; others 1; unseen 7S 8S", Fault.TOO_MANY_UNSEEN),
    ("spades_only; " + LED.replace("6H", "6S"), Fault.SPADES_TRUMP),
    ("deck=24; trump H; stock 2; hand 9H 10H JH QH KH AH", Fault.NO_TRUMP_LEFT),
    (LED + "; exposed 8S", Fault.NOT_EXPOSED),
    (LED + "; in_stock 8H", Fault.NOT_IN_STOCK),
    (LED + "; lowest 0 7S", Fault.NOT_A_TRUMP),
    (LED.replace("24", "20"), Fault.FORGOTTEN),
    (LED.replace("6H", "H"), Fault.NO_TRUMP_CARD),
    (LED + "; seat 2", Fault.NO_SEAT),
    (END + "hand 6S; others 0", Fault.GAME_OVER),
    (LED + "; over", Fault.NOT_OVER),
    (LED + "; finished 1", Fault.FINISHED),
    (END + "hand 6S; others out / 7S; attacker 1", Fault.IS_OUT),
    (LED + "; defender 1", Fault.NOT_OPPONENTS),
    (THREE + "defender 2", Fault.NOT_NEXT),
    (LED + "; leader 0", Fault.NOT_LEADER),
    (LED + "; takes 50", Fault.TAKES),
    (THREE + "table 7D/6D", Fault.NOT_BEATEN),
    ("spades_only; " + THREE + "table 7S/6H", Fault.NOT_BEATEN),
    (THREE + "table 7D/8D 9D", Fault.RANK_NOT_ON_TABLE),
    (THREE + "table 7D 7C/QC QD", Fault.RANK_NOT_ON_TABLE),
    ("throwers=nobody; " + THREE + "table 7D/8D 8H", Fault.NO_THROW_INS),
    ("multi_card=off; " + THREE + "table 7D 7C", Fault.ONE_CARD_ONLY),
    (THREE + "table 6S/7S 6C/7C 6D/7D 6H/QH QS/KS QC/KC QD", Fault.OVER_LIMIT),
    (THREE + "table 6S 6C 6D 6H", Fault.NO_ROOM),
    (THREE + "table 7D/8D; taking", Fault.NOTHING_TO_TAKE),
    (THREE + "table 7D/8D; passed 2", Fault.NOT_PASSED),
    (THREE + "table 7D; passed 0", Fault.NOT_PASSED),
    (THREE + "table 7D; shown 7H", Fault.NOT_SHOWN),
    (THREE + "table 7D/8D; passed 0 2", Fault.BOUT_OVER),
]


@pytest.mark.parametrize(("text", "fault"), FAULTS)
def test_an_impossible_position_names_its_cause(text, fault):
    with pytest.raises(PositionError) as raised:
        View.from_text(text)
    assert raised.value.fault is fault
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.fault, str(copy)) == (fault, str(raised.value))


def test_every_fault_is_tried():
    assert {fault for _, fault in FAULTS} == set(Fault)


def test_a_mangled_text_is_refused_or_can_be_played_to_the_end():
    rng = random.Random(1)
    texts = [view.to_text().replace(";", "").split() for view in some_views(12, seed=1)]
    vocabulary = [word for words in texts for word in words] + [*"0123/+", "out", "\0"] * 200
    accepted = 0
    for _ in range(4000):
        words = rng.choice(texts).copy()
        for _ in range(rng.randint(1, 2)):
            place = rng.randrange(len(words))
            words[place : place + rng.randrange(3)] = rng.sample(vocabulary, rng.randrange(2))
        try:
            sketch = position_text.read(" ".join(words))
        except PositionError:
            continue
        accepted += 1
        assert position_text.read(position_text.write(sketch)) == sketch, words
        view = sketch.guess(rng)
        position = view.imagine()
        assert [hand.bit_count() for hand in position.hands] == list(view.counts)
        assert len(position.stock) == view.stock_count
        while not position.result and accepted % 8 == 0:
            position.apply(referee.legal_moves(position)[0])
    assert accepted > 300


def test_a_guess_keeps_to_what_is_remembered():
    sketch = position_text.read("trump H; stock 5; hand 6S; others 2; discard 7S; unseen AH AS")
    guesses = [sketch.guess(random.Random(seed)) for seed in range(40)]
    assert sketch.forgotten == 27
    for view in guesses:
        assert view.discard.bit_count() == 28
        assert {"7S", "AH", "AS", "6S"} & set(names_in(view.discard)) == {"7S"}
        assert 1 << view.trump_card & OF_SUIT[view.trump] & ~view.discard
    assert len({view.trump_card for view in guesses}) > 4


def test_a_game_and_a_view_are_printed_as_diagrams():
    hands = [["AH", "6S", "9D"], ["7S", "9C"]]
    rules = Rules(variant="perevodnoy")
    game = Game.from_position(rules, hands, ["KD", "6H"], trump="H")
    game.play("attack 6S")
    game.play("beat 6S 7S")
    assert str(game) == repr(game)
    assert [line for line in str(game).splitlines() if not line.startswith("discard  29: ")] == [
        "rules    variant=perevodnoy",
        "trump    H",
        "stock    2: KD 6H",
        "seat 0   9D AH  attacker, to act",
        "seat 1   9C     defender",
        "table    6S/7S",
    ]
    seen = str(game.view(1))
    assert seen == repr(game.view(1))
    assert "stock    2: ... 6H\n" in seen
    assert "seat 0   ?? ??  attacker, to act\nseat 1   9C     you, defender\n" in seen


def test_a_printed_view_names_no_unseen_card():
    for view in some_views(6):
        assert not set(str(view).replace("/", " ").split()) & set(names_in(view.unseen))
