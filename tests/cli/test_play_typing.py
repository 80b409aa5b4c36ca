"""What the lines that players type in `durak play` mean."""

import random

import pytest

from durak import Game, Rules
from durak.cli.terminal.typed import Unclear, menu_of, read_moves
from durak.cli.terminal.words import Words, meaning_of
from durak.engine.cards import NAMES, names_in
from durak.translations import LANGUAGES, messages
from tests.games import some_rules, unfolding

HANDS = [["6S", "6D", "7C", "10H", "AC"], ["6C", "6H", "9S", "QD", "KH"], ["8S", "8C", "8D", "JS"]]
LEAD, ONE, TWO = [], ["attack 6S"], ["attack 6S 6D"]
THROW = ["attack 6S", "beat 6S 6H"]


def read(moves, line):
    game = Game.from_position(Rules(variant="perevodnoy", players=3), HANDS, trump="H")
    for move in moves:
        game.play(move)
    view = game.view(game.turn)
    return read_moves(line, view, menu_of(view, HANDS[game.turn]))


@pytest.mark.parametrize(
    ("moves", "lines", "meant"),
    [
        (LEAD, ["1", "6s", "6 ♠", "6♠\ufe0f", "6п", "Attack 6S", "ход 6П"], ["attack 6S"]),
        (LEAD, ["тт", "тк", "Т♣", "ac"], ["attack AC"]),
        (LEAD, ["6", "1 2", "1,2", "6s 6d", "6s, 6d", "6п и 6б"], ["attack 6S 6D"]),
        (ONE, ["9s", "beat 9s", "beat 6s 9s", "6s 9s", "9s on 6s", "9п на 6п"], ["beat 6S 9S"]),
        (ONE, ["6c", "transfer 6c", "перевод 6т", "pass with 6c"], ["transfer 6C"]),
        (ONE, ["beat 6h", "beat 6s with 6h"], ["beat 6S 6H"]),
        (ONE, ["6c 6h"], ["transfer 6C 6H"]),
        (ONE, ["t", "TAKE", "беру"], ["take"]),
        (TWO, ["9s qd", "6s 9s 6d qd", "5 6"], ["beat 6S 9S", "beat 6D QD"]),
        (TWO, ["9s kh"], ["beat 6S 9S", "beat 6D KH"]),
        (THROW, ["d", "бито", "пас", "pass", "2"], ["done"]),
        (THROW, ["6d", "attack"], ["attack 6D"]),
    ],
)
def test_lines_with_one_meaning(moves, lines, meant):
    assert {line: read(moves, line) for line in lines} == dict.fromkeys(lines, meant)


@pytest.mark.parametrize(
    ("moves", "line", "options"),
    [
        (ONE, "6h", ["transfer 6H", "beat 6S 6H", "transfer 6C 6H"]),
        (TWO, "kh", ["beat 6S KH", "beat 6D KH"]),
        (ONE, "beat", ["beat 6S 6H", "beat 6S 9S", "beat 6S KH"]),
    ],
)
def test_a_line_with_several_meanings_is_never_guessed_at(moves, line, options):
    with pytest.raises(Unclear) as unclear:
        read(moves, line)
    assert sorted(unclear.value.options) == sorted(options)


@pytest.mark.parametrize(
    ("moves", "line", "key"),
    [
        (LEAD, "0", "terminal.no_such_number"),
        (LEAD, "9" * 900, "terminal.no_such_number"),
        (LEAD, "²", "terminal.unknown"),
        (LEAD, "th", "terminal.ten_or_ace"),
        (LEAD, ",", "refusal.unreadable"),
        (LEAD, "1 1", "refusal.card_twice"),
        (LEAD, "6s 7c", "refusal.mixed_ranks"),
        (LEAD, "as", "refusal.not_in_hand"),
        (LEAD, "take", "refusal.must_lead"),
        (ONE, "qd", "refusal.wrong_suit"),
        (ONE, "as", "refusal.not_in_hand"),
        (ONE, "done", "refusal.must_defend"),
        (ONE, "pass", "refusal.must_defend"),
        (ONE, "take 6s", "refusal.unreadable"),
        (ONE, "9s kh", "terminal.not_together"),
        (ONE, "1 4", "terminal.not_together"),
        (ONE, "4 5", "refusal.nothing_to_beat"),
        (TWO, "kh kh", "refusal.card_twice"),
        (TWO, "6s kh 6d kh", "refusal.not_in_hand"),
        (THROW, "7c", "refusal.rank_not_on_table"),
        (THROW, "beat 6d", "refusal.not_defender"),
    ],
)
def test_refusals_name_their_cause(moves, line, key):
    with pytest.raises(Unclear) as unclear:
        read(moves, line)
    assert unclear.value.key == key
    assert all(Words(language)(key, **unclear.value.values) for language in LANGUAGES)


@pytest.mark.parametrize("rules", some_rules(6))
def test_any_line_is_legal_or_unclear_and_notation_means_itself(rules):
    rng = random.Random(0)
    for game in unfolding(rules, seed=1):
        if game.turn is None:
            break
        view = game.view(game.turn)
        menu = menu_of(view, names_in(view.hand))
        for move in menu:
            assert read_moves(move, view, menu) == [move]
        tokens = [*names_in(view.hand | view.on_table), *"123", "beat", "transfer", NAMES[0]]
        for _ in range(5):
            try:
                moves = read_moves(" ".join(rng.choices(tokens, k=rng.randint(1, 3))), view, menu)
            except Unclear:
                continue
            trial = Game.from_record(game.record())
            for move in moves:
                assert trial.turn == view.seat
                trial.play(move)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_typed_word_has_two_meanings(language):
    for key, spellings in messages(language, "terminal").items():
        if key.startswith("typed."):
            assert {meaning_of(word) for word in spellings.split()} == {key.removeprefix("typed.")}


def test_a_trump_that_could_also_be_shown_is_never_guessed_at():
    game = Game.from_position(Rules("perevodnoy", players=3, show_trump=True), HANDS, trump="H")
    game.play("attack 6S")
    view = game.view(1)
    menu = menu_of(view, HANDS[1])
    for line in ("show 6h", "show", "показать 6ч", "проездной"):
        assert read_moves(line, view, menu) == ["show 6H"]
    with pytest.raises(Unclear) as unclear:
        read_moves("6h", view, menu)
    assert {"beat 6S 6H", "transfer 6H", "show 6H"} <= set(unclear.value.options)
    with pytest.raises(Unclear):
        read_moves("show 6h 6c", view, menu)
