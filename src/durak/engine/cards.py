"""Cards, sets of cards, and their notation.

A card is the number `4 * rank + suit`, so cards sort by rank. A set of cards is an integer with
one bit for each: `a | b` is their union, `a & b` what they share, `a.bit_count()` how many.
"""

import reprlib
from collections.abc import Iterable
from functools import cache
from operator import index
from typing import Annotated, TypeAlias

Card: TypeAlias = int
CardSet: TypeAlias = int
Suit: TypeAlias = int

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("S", "C", "D", "H")
SPADES: Suit = SUITS.index("S")
NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
CARDS = range(len(NAMES))
#: `ONLY[card]` is the set of that card alone.
ONLY = tuple(1 << card for card in CARDS)

#: Rank then suit: "6S", "10H", "QC".
CardName: TypeAlias = str
SuitName: TypeAlias = Annotated[str, SUITS]
#: An attack card, and the card that beat it.
CardPair: TypeAlias = Annotated[list[CardName | None], tuple[CardName, CardName | None]]


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> Suit:
    return card & 3


def set_of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= ONLY[card]
    return found


def cards_in(cards: CardSet) -> list[Card]:
    """The cards of a set, lowest rank first."""
    found, cards = [], index(cards)
    while cards:
        highest = cards.bit_length() - 1
        found.append(highest)
        cards ^= ONLY[highest]
    found.reverse()
    return found


def beats(card: Card, target: Card, trump: Suit) -> bool:
    """A card beats a lower card of its suit, and a trump also beats any card of another."""
    if suit_of(card) == suit_of(target):
        return card > target
    return suit_of(card) == trump


OF_RANK = tuple(set_of(c for c in CARDS if rank_of(c) == rank) for rank in range(len(RANKS)))
OF_SUIT = tuple(set_of(c for c in CARDS if suit_of(c) == suit) for suit in range(len(SUITS)))
#: `BEATERS[trump][target]` is the set of cards that beat `target`.
BEATERS = tuple(
    tuple(set_of(c for c in CARDS if beats(c, target, trump)) for target in CARDS)
    for trump in range(len(SUITS))
)
#: The same, where only a higher spade beats a spade.
BEATERS_SPADES_ONLY = tuple(
    tuple(
        row[target] & OF_SUIT[SPADES] if suit_of(target) == SPADES else row[target]
        for target in CARDS
    )
    for row in BEATERS
)


def deck_of(size: int) -> range:
    """The cards of a deck, which are the highest `size` of the 52."""
    return CARDS[-index(size) :]


@cache
def whole_deck(size: int) -> CardSet:
    return set_of(deck_of(size))


def names_of(cards: Iterable[Card]) -> list[str]:
    return [NAMES[card] for card in cards]


def names_in(cards: CardSet) -> list[str]:
    return names_of(cards_in(cards))


def optional_name(card: Card | None) -> str | None:
    return None if card is None else NAMES[card]


def names_of_pairs(table: Iterable[tuple[Card, Card | None]]) -> list[CardPair]:
    return [[NAMES[attack], optional_name(cover)] for attack, cover in table]


_BY_NAME = {name: card for card, name in enumerate(NAMES)}
# Suit signs and Russian faces, less the selectors that draw a sign as text or as an emoji.
_AS_TYPED = str.maketrans("♠♤♣♧♦♢♥♡❤ВДКТ", "SSCCDDHHHJQKA", "\ufe0e\ufe0f")


def _tidy(text: object) -> str:
    return text.strip().upper().translate(_AS_TYPED) if isinstance(text, str) else ""


def parse_card(text: object) -> Card:
    """Read a card as people type it: `10H`, `qc`, `6♠`, `Т♦`."""
    name = _tidy(text)
    if name in _BY_NAME:
        return _BY_NAME[name]
    if name[:1] == "T" and name[1:] in SUITS:
        raise ValueError(f"{name} is ambiguous: write 10{name[1]} for a ten, A{name[1]} for an ace")
    raise ValueError(f"{reprlib.repr(text)} is not a card: write rank then suit, as in 6S or 10H")


def parse_suit(text: object) -> Suit:
    name = _tidy(text)
    if name not in SUITS:
        raise ValueError(f"{reprlib.repr(text)} is not a suit: write S, C, D or H")
    return SUITS.index(name)
