"""Training's compiled engine against the real one."""

import random

import numpy as np

from durak import Game
from durak.bots.clues import Clues
from durak.bots.features import observe
from durak.bots.options import move_of, options_in, options_of
from durak.bots.scoring import score
from durak.engine.cards import parse_card
from durak.engine.start import in_dealing_order
from tests.games import some_rules
from training import engine, observing


def test_both_engines_offer_observe_and_score_alike():
    rng = random.Random(0)
    games, reports = np.zeros(1, engine.GAME), np.zeros(1, observing.REPORT)
    twin, report = games[0], reports[0]
    for seed, rules in enumerate(some_rules(150)):
        first = rng.choice([None, rng.randrange(rules.players)])
        game = Game(rules, seed=seed, first=first)
        deck = in_dealing_order(rules, [parse_card(name) for name in game.record()["deck"]])
        engine.set_rules(twin, rules)
        twin["cards"][: rules.deck], twin["remembering"] = deck[::-1], rng.getrandbits(7)
        engine.deal(twin, engine.NONE if first is None else first)
        position, clues = game.position(), Clues(rules.players)
        # Some tables take so often that they reach the draw after fifty takes.
        takers = seed % 10 == 0
        while position.turn is not None:
            observing.observe(twin, report)
            told = clues if twin["remembering"] >> position.turn & 1 else None
            assert report["seat"] == position.turn
            assert (*report["cards"], *report["facts"]) == observe(position, told)
            options = options_of(position)
            assert int.from_bytes(report["options"].tobytes(), "little") == options
            listed = options_in(options)
            option = max(listed) if takers else rng.choice([*listed, min(listed)])
            clues.play(position, move_of(position, option))
            engine.play(twin, option)
        assert twin["turn"] == engine.NONE
        scores = [score(position, seat) for seat in range(rules.players)]
        assert twin["scores"][: rules.players].tolist() == scores
