"""How many trumps a fair shuffle deals."""

from functools import cache
from math import comb

from ..engine import Rules
from ..engine.cards import SUITS
from ..engine.rules import HAND_SIZE


@cache
def trump_odds(deck: int, holds_shown_trump: bool = False) -> tuple[float, ...]:
    """The chance of each number of trumps in a first hand, from none to six.

    The shown card is a trump, so the others are drawn from a deck with one trump fewer. Where the
    deal uses the whole deck, the dealer holds it.
    """
    trumps, plain = deck // len(SUITS) - 1, deck - deck // len(SUITS)
    drawn = HAND_SIZE - holds_shown_trump
    ways = [comb(trumps, n) * comb(plain, drawn - n) for n in range(drawn + 1)]
    return (0.0,) * holds_shown_trump + tuple(way / comb(deck - 1, drawn) for way in ways)


def mean_of(odds: tuple[float, ...]) -> float:
    return sum(count * chance for count, chance in enumerate(odds))


def variance_of(odds: tuple[float, ...]) -> float:
    mean = mean_of(odds)
    return sum((count - mean) ** 2 * chance for count, chance in enumerate(odds))


def has_plain_odds(rules: Rules) -> bool:
    """Whether `trump_odds` holds. A redeal, or passing over spades, changes what is dealt."""
    return not rules.redeal and not rules.spades_only
