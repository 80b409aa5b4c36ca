import math
import pkgutil
import random
import struct

import pytest

from durak import Game, Rules
from durak.bots import layers
from durak.bots.features import FACTS, Cards, observe, planes, traits
from durak.bots.network import Opinion
from durak.bots.options import move_of, options_in, options_of
from durak.engine import referee
from durak.engine.cards import NAMES, SUITS
from tests.games import some_rules, unfolding


def decisions(games):
    for seed, rules in enumerate(some_rules(games)):
        yield from (game for game in unfolding(rules, seed) if game.turn is not None)


def test_the_weights_fit_a_phone():
    assert len(pkgutil.get_data("durak.bots", "network.bin")) < 600_000


def test_weights_of_another_format_are_refused():
    with pytest.raises(ValueError, match="not weights that this version"):
        layers.read_layers(b"durak network 2\n")


def test_a_packed_layer_computes_what_plain_arithmetic_does():
    rng, width = random.Random(0), 7
    *rows, bias = [[rng.randint(-32767, 32767) for _ in range(width)] for _ in range(21)]
    stored = [weight + layers.LARGEST_WEIGHT for row in (*rows, bias) for weight in row]
    layer = layers.Layer(struct.pack(f"<{len(stored)}H", *stored), width)
    for _ in range(50):
        inputs = [rng.choice([0, rng.randrange(3000)]) for _ in rows]
        sums = [
            256 * bias[lane] + sum(x * row[lane] for x, row in zip(inputs, rows, strict=True))
            for lane in range(width)
        ]
        assert list(layer.signed(layer.sum(inputs))) == sums
        rounded = [max(0, math.floor(total / 4096 + 0.5)) for total in sums]
        assert list(layer.activations(layer.relu(layer.sum(inputs)))) == rounded


@pytest.mark.parametrize("x", [-12, -1, 0, 0.3, 8])
def test_the_portable_exponential_is_close(x):
    assert layers.exp(x) == pytest.approx(math.exp(x), rel=0.01)


def test_every_option_is_legal_and_every_card_that_may_be_laid_is_offered():
    for game in decisions(25):
        position = game.position()
        offered = {move_of(position, option) for option in options_in(options_of(position))}
        assert all(referee.is_legal(position, move) for move in offered)
        assert {move for move in game.legal_moves() if move.kind != "beat"} <= offered


def test_training_on_real_positions_shows_the_network_nothing_beyond_the_view():
    for game in decisions(25):
        seen = observe(game.position())
        assert seen == observe(game.view(game.turn).imagine())
        assert len(seen) == len(Cards._fields) + len(FACTS)
        cards = Cards(*seen[: len(Cards._fields)])
        assert all(0 <= found < 1 << len(NAMES) for found in (*planes(cards), *traits(cards)))


def test_renaming_the_suits_changes_no_opinion():
    deck = Game(seed=3).record()["deck"]
    opinions = []
    for suits in ("SCDH", "HSCD", "CSHD"):
        rename = str.maketrans("".join(SUITS), suits)
        position = Game.from_deck(Rules(), [card.translate(rename) for card in deck]).position()
        opinion = Opinion(position)
        shares = [share for _, share in opinion.preferences(options_of(position))]
        opinions.append((opinion.chance(), shares))
    assert opinions[0] == opinions[1] == opinions[2]
