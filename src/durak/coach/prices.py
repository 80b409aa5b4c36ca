"""What a card is worth to its holder: its rank, with trumps above all others."""

from ..bots.baselines import cost
from ..engine import View
from ..engine.cards import OF_RANK, RANKS, Card, CardSet, cards_in

HIGH_CARDS = sum(OF_RANK[RANKS.index("J") :])


def price(view: View, card: Card) -> int:
    return cost(card, view.trump)


def cheapest(view: View, cards: CardSet) -> Card:
    return min(cards_in(cards), key=lambda card: price(view, card))


def dearest(view: View, cards: CardSet) -> Card:
    return max(cards_in(cards), key=lambda card: price(view, card))
