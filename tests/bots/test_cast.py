"""Each character's manner shows in play, and is as blind as its level."""

import random
from dataclasses import replace

import pytest

from durak import Game, Rules, bots
from durak.bots.cast import CAST, CHARACTERS, EXTRAS, FACES, bot_for, manner_of
from durak.bots.trained import STYLES
from tests.games import some_rules, unfolding, with_hidden_cards_swapped


@pytest.fixture(autouse=True)
def _quick_master(monkeypatch):
    monkeypatch.setitem(STYLES, "master", replace(STYLES["master"], solver_nodes=300, readings=0))


def test_each_face_has_one_level_and_the_ladder_only_rises():
    faces = [*CHARACTERS, *(face for extras in EXTRAS.values() for face in extras)]
    assert tuple(CHARACTERS) == FACES
    assert len(set(faces)) == len(faces) == 24
    assert [each.level for each in CAST] == [level for level in bots.LEVELS for _ in range(3)]
    assert len({manner_of(face) for face in CHARACTERS}) == 12


@pytest.mark.parametrize("face", CHARACTERS)
def test_a_manner_shows_in_play(face):
    """Wherever there is a choice of taste, it is counted how often each of the two follows it."""
    level, manner, own, plain = CHARACTERS[face].level, manner_of(face), 0, 0
    games = 30
    for seed in range(games):
        game = Game(Rules("perevodnoy" if seed % 2 else "podkidnoy"), seed=seed)
        while game.turn is not None and (view := game.view(game.turn)).stock_count:
            luck = len(game.history)
            move = bots.create(level, luck).choose(view)
            if game.turn == 0:
                plain += manner(view, move)
                move = bot_for(face, level, luck).choose(view)
                own += manner(view, move)
            game.play(move)
    assert own - plain >= games / 3


@pytest.mark.parametrize(
    ("face", "hands", "moves", "plain", "own"),
    [
        ("sonya", "6S 9C 9D AS / 7S 8S 10S JS", [], "attack 6S", "attack 9"),
        ("ivan", "6S 7H 9H / 7S 8S 10S", [], "attack 6S", "attack 7H"),
        ("olga", "6S 6C 9H / 7S 8S 10S", ["attack 6S", "take"], "attack 6C", "done"),
        ("misha", "6S JC 9H / 7S 8S 10S", [], "attack 6S", "attack JC"),
        ("nina", "6S 7S 8S / 6H 7C 8C", ["attack 6S"], "beat 6S 6H", "take"),
        ("grisha", "8S 7S 6S / 8H 9S 8C", ["attack 8S"], "beat 8S 9S", "beat 8S 8H"),
    ],
)
def test_what_a_character_does_that_its_level_would_not(face, hands, moves, plain, own):
    stock = ["6D", "7D", "8D", "10D", "JD", "QD", "KD", "AH"]
    game = Game.from_position(Rules(), [h.split() for h in hands.split("/")], stock, trump="H")
    for move in moves:
        game.play(move)
    view, level = game.view(game.turn), CHARACTERS[face].level
    assert bots.create(level, 0).choose(view) == plain
    assert bot_for(face, level, 0).choose(view).startswith(own)
    assert bot_for("owl", level, 0).choose(view) == plain


@pytest.mark.parametrize("seed", range(12))
def test_characters_play_legally_to_the_end_under_any_rules(seed):
    rules = some_rules(12, seed=3)[seed]
    game = Game(rules, seed=seed)
    table = [bot_for(c.face, c.level, seed) for c in (CAST * 2)[seed : seed + rules.players]]
    while game.turn is not None:
        game.play(table[game.turn].choose(game.view(game.turn)))
        assert len(game.history) < 2000


@pytest.mark.parametrize("face", CHARACTERS)
def test_swapping_hidden_cards_never_changes_a_characters_move(face):
    rng, swapped = random.Random(0), 0
    for game in unfolding(Rules("perevodnoy"), seed=len(face)):
        if game.turn is not None and game.view(0).stock_count:
            twin = with_hidden_cards_swapped(game, game.turn, rng)
            swapped += twin.snapshot() != game.snapshot()
            level = CHARACTERS[face].level
            assert len({bot_for(face, level, 1).choose(g.view(g.turn)) for g in (game, twin)}) == 1
    assert swapped > 5
