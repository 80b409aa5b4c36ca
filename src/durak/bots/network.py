"""The trained network: which option it would play, and how it rates the position.

It sees a position only through `features.observe`, so hidden cards never reach it.
"""

import math
import pkgutil
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from operator import add, getitem, mul

from ..engine import Position
from ..engine.cards import OF_SUIT, RANKS, SUITS, Card, cards_in, rank_of, suit_of
from .clues import Clues
from .features import FACTS, FIXED_TRAITS, Cards, observe, planes, traits
from .layers import ACTIVATION_BITS, SUM_UNIT, Lanes, exp, read_layers
from .options import CARD_BITS, PASS, TOGETHER, TRANSFER, Option, options_in

_SPADES = OF_SUIT[0]
_CARD_SETS = len(Cards._fields)
#: No fact is larger than this.
_LARGEST_FACT = 64


class Network:
    def __init__(self, weights: bytes) -> None:
        self.layers = read_layers(weights)
        #: `fact_sums[fact][number]`: what that number adds to the first layer.
        self.fact_sums = self._fact_sums()
        self.suit_sum = lru_cache(maxsize=8192)(self._suit_sum)
        self.option_sum = cache(self._option_sum)

    def _fact_sums(self) -> list[list[Lanes]]:
        rows = iter(self.layers["facts"].rows)
        table = []
        for steps in FACTS.values():
            sums = accumulate([next(rows) << ACTIVATION_BITS for _ in steps], initial=0)
            spans = pairwise((0, *steps, _LARGEST_FACT + 1))
            table.append([s for s, span in zip(sums, spans, strict=True) for _ in range(*span)])
        return table

    def _suit_sum(self, layer: str, plane: int, spades: int) -> Lanes:
        """What one suit of one plane adds, given as if it were spades."""
        rows = self.layers[layer].rows[plane * len(RANKS) :]
        return sum(rows[rank_of(card)] for card in cards_in(spades)) << ACTIVATION_BITS

    def _option_sum(self, option: Option) -> Lanes:
        """What the traits that this option always has add."""
        layer = self.layers["option_traits"]
        held = [trait >> (option & CARD_BITS) & 1 for trait in FIXED_TRAITS]
        held += [bool(option & TRANSFER), bool(option & TOGETHER)]
        return layer.bias + (sum(map(mul, layer.rows[-len(held) :], held)) << ACTIVATION_BITS)


@cache
def trained() -> Network:
    weights = pkgutil.get_data("durak.bots", "network.bin")
    assert weights is not None
    return Network(weights)


class Opinion:
    """The network's reading of a position, for the seat to act."""

    def __init__(self, position: Position, clues: Clues | None = None) -> None:
        self._network = network = trained()
        self._layers = layers = network.layers
        self._trump = trump = position.trump
        observation = observe(position, clues)
        self._cards = Cards(*observation[:_CARD_SETS])
        card_sets = planes(self._cards)
        self._suits = suits = [self._read_suit(card_sets, suit) for suit in range(len(SUITS))]

        first, second = layers["first"], layers["second"]
        lanes = layers["trump"].activations
        sums = first.sum(lanes(suits[trump]) + lanes(sum(suits) - suits[trump]))
        sums += sum(map(getitem, network.fact_sums, observation[_CARD_SETS:]), layers["facts"].bias)
        summary = second.relu(second.sum(first.activations(first.relu(sums))))
        for layer in (layers["third"], layers["fourth"]):
            summary += layer.relu(layer.sum(second.activations(summary)))
        self._summary = second.activations(summary)

    def _read_suit(self, card_sets: tuple[int, ...], suit: int) -> Lanes:
        name, suit_sum = "trump" if suit == self._trump else "plain", self._network.suit_sum
        layer = self._layers[name]
        sums = layer.bias
        for plane, cards in enumerate(card_sets):
            if spades := cards >> suit & _SPADES:
                sums += suit_sum(name, plane, spades)
        return layer.relu(sums)

    def chance(self) -> float:
        """The chance of not being the durak, a draw counting half, among equally good players."""
        layer = self._layers["value"]
        return 1 / (1 + exp(-layer.sum(self._summary) / SUM_UNIT))

    def rival_odds(self, cards: list[Card]) -> dict[Card, float]:
        """For each unseen card, the odds of its being in the rival's hand."""
        layer = self._layers["belief"]
        overall = layer.signed(layer.sum(self._summary))
        by_suit = []
        for suit, lanes in enumerate(self._suits):
            trumps = suit == self._trump
            layer = self._layers["belief_trump" if trumps else "belief_plain"]
            own = layer.signed(layer.sum(self._layers["trump"].activations(lanes)))
            by_suit.append(list(map(add, own, overall[0 if trumps else len(RANKS) :])))
        return {card: exp(by_suit[suit_of(card)][rank_of(card)] / SUM_UNIT) for card in cards}

    def preferences(self, options: int) -> list[tuple[Option, float]]:
        """The options, best liked first, with shares that add up to one."""
        listed = options_in(options)
        logits = self._logits(listed)
        highest = max(logits)
        weights = [exp(logit - highest) for logit in logits]
        total = math.fsum(weights)
        shares = [(option, weight / total) for option, weight in zip(listed, weights, strict=True)]
        return sorted(shares, key=lambda pair: -pair[1])

    def _logits(self, options: list[Option]) -> list[float]:
        layers = self._layers
        layer, taste_layer = layers["option_traits"], layers["taste"]
        situation = layers["situation"].sum(self._summary)
        taste = taste_layer.signed(taste_layer.sum(self._summary))
        card_sets = list(zip(traits(self._cards), layer.rows, strict=False))
        by_suit: dict[int, Lanes] = {}
        logits = []
        for option in options:
            suit = self._trump if option & CARD_BITS >= PASS else suit_of(option)
            if suit not in by_suit:
                reader = layers["option_trump" if suit == self._trump else "option_plain"]
                lanes = layers["trump"].activations(self._suits[suit])
                by_suit[suit] = situation + reader.sum(lanes)
            card = 1 << (option & CARD_BITS)
            held = sum([row for cards, row in card_sets if cards & card]) << ACTIVATION_BITS
            sums = by_suit[suit] + self._network.option_sum(option) + held
            liking = sum(map(mul, layer.activations(layer.relu(sums)), taste))
            logits.append(liking / (SUM_UNIT << ACTIVATION_BITS))
        return logits
