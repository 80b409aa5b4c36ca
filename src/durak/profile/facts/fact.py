"""One fun fact."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from ...engine.cards import Card, CardName, names_of


class FactDict(TypedDict):
    kind: str
    values: dict[str, str | float]
    cards: list[CardName]


@dataclass(frozen=True, slots=True)
class Fact:
    """`kind` and `values` are a message of `facts.json`.

    The value `card` is a card and `suit` a suit, in the engine's notation: a host puts their
    names in. All other values are numbers, or words to select by.
    """

    kind: str
    values: dict[str, str | float]
    #: Cards to draw beside the words.
    cards: Iterable[Card] = ()

    def to_dict(self) -> FactDict:
        return {"kind": self.kind, "values": self.values, "cards": names_of(self.cards)}
