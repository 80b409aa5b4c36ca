"""Facts about Durak itself, worked out for the deck that was just played with."""

from collections.abc import Iterator
from math import comb, factorial

from ...engine import Rules
from ...engine.cards import BEATERS, SUITS, deck_of, set_of
from ...engine.rules import HAND_SIZE
from ..luck import has_plain_odds, mean_of, trump_odds
from .fact import Fact


def facts_of_durak(rules: Rules | None = None) -> Iterator[Fact]:
    rules = rules or Rules()
    for kind, values in _figures(rules):
        yield Fact(f"lore_{kind}", {**values, "deck": rules.deck})


def _figures(rules: Rules) -> Iterator[tuple[str, dict[str, float]]]:
    size, deck = rules.deck, deck_of(rules.deck)
    odds, plain = trump_odds(size), size - size // len(SUITS)
    beaters = [(BEATERS[0][card] & set_of(deck)).bit_count() for card in deck]

    yield "orders", {"count": len(str(factorial(size)))}
    if not has_plain_odds(rules):
        return
    yield "hands", {"count": comb(size, HAND_SIZE)}
    yield "plain_six", {"count": max(beaters)}
    yield "trump_six", {"count": plain}
    # These odds rest on a trump that lies under the stock, so they need a stock.
    if rules.players * HAND_SIZE < size:
        nobody_has_a_trump = comb(plain, 2 * HAND_SIZE) / comb(size - 1, 2 * HAND_SIZE)
        yield "no_trump", {"count": round(100 * odds[0])}
        yield "average_trumps", {"expected": round(mean_of(odds), 2)}
        yield "nobody_has_trumps", {"count": round(1 / nobody_has_a_trump)}
        # Of 24 cards six are trumps, and one of those is not dealt.
        if odds[HAND_SIZE]:
            yield "six_trumps", {"count": round(1 / odds[HAND_SIZE])}
