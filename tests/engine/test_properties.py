"""What holds in every game, under every combination of rules."""

import itertools
import json
import operator
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Game, IllegalMove, Rules, View
from durak.engine import Position
from durak.engine.cards import NAMES, cards_in, deck_of, names_of
from tests.engine.plain_rules import PlainGame
from tests.games import (
    ALL_RULES,
    RELEASED_RULES,
    random_move,
    some_rules,
    unfolding,
    with_hidden_cards_swapped,
)


def state_of(position):
    return {name: getattr(position, name) for name in Position.__slots__}


def wild_move(snapshot, rng):
    """Well-formed, and often nearly legal."""
    pool = snapshot["hands"][snapshot["turn"]] + [pair[0] for pair in snapshot["table"]]
    kind = rng.choice(["attack", "attack", "transfer", "transfer", "show", "beat", "take", "done"])
    count = {"beat": 2, "show": 1, "take": 0, "done": 0}.get(kind, rng.randint(1, 3))
    first = rng.choice(pool)
    alike = [card for card in pool if card[:-1] == first[:-1]]
    return " ".join([kind, *rng.choices(rng.choice([pool, alike]), k=count)])


def test_every_rule_set_is_covered():
    assert len(RELEASED_RULES) == 2 * 2**5 * (2 * (3 + 5 + 6) + 5)
    assert len(ALL_RULES) == 2 * 2**5 * (3 * (3 + 5 + 6) + 5)
    switches = [name for name, usual in Rules.defaults().items() if isinstance(usual, bool)]
    for names in itertools.combinations(switches, 3):
        assert len(set(map(operator.attrgetter(*names), ALL_RULES))) == 8


@pytest.mark.parametrize("players", range(2, 8))
def test_any_rule_set_keeps_its_cards_ends_and_replays(players):
    for seed, rules in enumerate(r for r in some_rules(1500) if r.players == players):
        deck = list(deck_of(rules.deck))
        for moves, game in enumerate(unfolding(rules, seed)):
            assert moves < 5000
            if moves % 5 == 0 or game.turn is None:
                at = game.position()
                on_table = [c for pair in at.table.items() for c in pair if c is not None]
                held = [card for cards in (*at.hands, at.discard) for card in cards_in(cards)]
                assert sorted([*held, *on_table, *at.stock]) == deck
        assert game.result is not None
        replayed = Game.from_record(json.loads(json.dumps(game.record())))
        assert state_of(replayed.position()) == state_of(game.position())


def test_the_engine_agrees_with_a_literal_reading_of_the_rules():
    for seed, rules in enumerate(some_rules(300)):
        game, rng = Game(rules, seed=seed), random.Random(seed)
        plain = PlainGame(rules, game.record()["deck"])
        while True:
            snapshot = game.snapshot()
            snapshot["hands"] = [sorted(hand) for hand in snapshot["hands"]]
            assert snapshot | {"discard": sorted(snapshot["discard"])} == plain.snapshot()
            if game.turn is None:
                break
            assert sorted(game.legal_moves()) == sorted(plain.legal_moves())
            wild = wild_move(snapshot, rng)
            assert game.is_legal(wild) == plain.allows(wild), (game.record(), wild)
            move = random_move(game, rng)
            assert plain.allows(move)
            game.play(move)
            plain.play(move)


def test_a_refused_move_changes_nothing():
    for seed, rules in enumerate(some_rules(40, seed=1)):
        rng = random.Random(seed)
        for game in unfolding(rules, seed):
            move = "take" if game.turn is None else wild_move(game.snapshot(), rng)
            if not game.is_legal(move):
                before = state_of(game.position()), game.history
                with pytest.raises(IllegalMove):
                    game.play(move)
                assert (state_of(game.position()), game.history) == before


def test_a_view_is_unchanged_when_hidden_cards_are_swapped():
    changed = 0
    for seed, rules in enumerate(some_rules(80, seed=2)):
        rng = random.Random(seed)
        for game in unfolding(rules, seed):
            if rng.random() < 0.04:
                seat = rng.randrange(rules.players)
                other = with_hidden_cards_swapped(game, seat, rng)
                changed += other.snapshot() != game.snapshot()
                assert other.view(seat) == game.view(seat)
                assert other.view(seat).to_dict() == game.view(seat).to_dict()
    assert changed > 200


def test_a_view_survives_json_and_with_the_hidden_cards_gives_back_the_position():
    for seed, rules in enumerate(some_rules(30, seed=3)):
        rng = random.Random(seed)
        for game in unfolding(rules, seed):
            if rng.random() < 0.1 or game.turn is None:
                view, real = game.view(rng.randrange(rules.players)), game.position()
                assert View.from_dict(json.loads(json.dumps(view.to_dict()))) == view
                hidden = [c for hand in real.hands for c in cards_in(hand & view.unseen)]
                imagined = view.imagine(hidden + list(real.stock[:-1]))
                assert state_of(imagined) | {"exposed": real.exposed} == state_of(real)
                assert View.of(view.seat, imagined, game.start, game.history) == view


@settings(derandomize=True, deadline=None, database=None)
@given(st.text() | st.lists(st.sampled_from(["attack", "beat", ",", "T♠", *NAMES])).map(" ".join))
def test_any_text_is_played_or_refused(text):
    game = Game.from_deck(Rules(), names_of(deck_of(36)))
    if game.is_legal(text):
        game.play(text)
        assert len(game.history) == 1
    else:
        with pytest.raises(IllegalMove):
            game.play(text)
