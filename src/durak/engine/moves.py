"""Moves and their notation."""

import operator
import re
import reprlib
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Self, TypeAlias

from .cards import CARDS, OF_RANK, Card, CardSet, names_of, parse_card, rank_of, set_of

Kind: TypeAlias = Literal["attack", "beat", "transfer", "show", "take", "done"]
#: A move as text: "attack 6S 6D", "beat 6S 9S", "transfer 6D", "show 6H", "take", "done".
Notation: TypeAlias = str


@dataclass(frozen=True, slots=True)
class Form:
    """All that sets a kind of move apart. Other code asks this, and lists no kinds of its own."""

    example: Notation
    #: How many cards of the hand it names, which everyone then sees.
    cards: range = range(1)
    #: It first names a card on the table, its target.
    covers: bool = False
    #: The defender becomes the attacker, and the next player defends.
    passes_on: bool = False
    #: The cards that it names leave the hand.
    lays: bool = True

    @property
    def several(self) -> bool:
        """Whether moves of this kind, of one card each, can be made as one."""
        return 2 in self.cards


_ONE, _ONE_OR_MORE = range(1, 2), range(1, sys.maxsize)
FORMS: Mapping[Kind, Form] = {
    "attack": Form("attack 6S", _ONE_OR_MORE),
    "beat": Form("beat 6S 9S", _ONE, covers=True),
    "transfer": Form("transfer 6D", _ONE_OR_MORE, passes_on=True),
    "show": Form("show 6H", _ONE, passes_on=True, lays=False),
    "take": Form("take"),
    "done": Form("done"),
}

*_EXAMPLES, _LAST_EXAMPLE = (form.example for form in FORMS.values())
_USAGE = f"write {', '.join(_EXAMPLES)} or {_LAST_EXAMPLE}"


class Move(str):
    """A move is its notation, with the parts at hand: `Move("take") == "take"`.

    `cards` are of the hand, in the order given. `target` is the card that a beat covers.
    """

    __slots__ = ("cards", "form", "kind", "laid", "ranks", "target")

    kind: Kind
    form: Form
    cards: tuple[Card, ...]
    target: Card | None
    #: The cards that leave the hand, and every card that shares a rank with one of `cards`.
    laid: CardSet
    ranks: CardSet

    def __new__(cls, kind: Kind, cards: Iterable[Card] = (), target: Card | None = None) -> Self:
        cards = tuple(map(operator.index, cards))
        target = None if target is None else operator.index(target)
        form = FORMS.get(kind)
        if form is None or len(cards) not in form.cards or form.covers == (target is None):
            raise ValueError(f"{kind} has the wrong number of cards: {_USAGE}")
        named = cards if target is None else (target, *cards)
        move = super().__new__(cls, " ".join([kind, *names_of(named)]))
        ranks = sum({OF_RANK[rank_of(card)] for card in cards})
        parts = {
            "kind": kind,
            "form": form,
            "cards": cards,
            "target": target,
            "laid": set_of(cards) if form.lays else 0,
            "ranks": ranks,
        }
        for name, value in parts.items():
            object.__setattr__(move, name, value)
        return move

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a move cannot be changed")

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self.kind, self.cards, self.target)

    def __repr__(self) -> str:
        return f"<Move {self!s}>"


def _of_each_card(kind: Kind) -> tuple[Move, ...]:
    return tuple(Move(kind, (card,)) for card in CARDS)


TAKE = Move("take")
DONE = Move("done")
#: Moves of one card, made once and looked up by card.
ATTACKS = _of_each_card("attack")
TRANSFERS = _of_each_card("transfer")
SHOWS = _of_each_card("show")


@lru_cache(maxsize=len(CARDS))
def beats_of(target: Card) -> tuple[Move, ...]:
    """The moves that cover `target`, looked up by the covering card."""
    return tuple(Move("beat", (card,), target) for card in CARDS)


_KINDS: dict[str, Kind] = {kind: kind for kind in FORMS}
_LONGEST_TEXT = 1000
_SPACE_BEFORE_SIGN = re.compile(r" (?=[♠♤♣♧♦♢♥♡❤])")


def parse_move(text: object) -> Move:
    """Read a move as people type it, or raise `ValueError`."""
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise ValueError(f"{reprlib.repr(text)} is not a move: {_USAGE}")
    return _parse(str(text))


# Replaying a history reads the same few thousand texts again and again.
@lru_cache(maxsize=4096)
def _parse(text: str) -> Move:
    spaced = " ".join(text.replace(",", " ").split())
    word, *names = _SPACE_BEFORE_SIGN.sub("", spaced).split(" ")
    kind = _KINDS.get(word.lower())
    if kind is None:
        raise ValueError(f"{reprlib.repr(text)} is not a move: {_USAGE}")
    cards = tuple(map(parse_card, names))
    if FORMS[kind].covers and cards:
        return Move(kind, cards[1:], target=cards[0])
    return Move(kind, cards)
