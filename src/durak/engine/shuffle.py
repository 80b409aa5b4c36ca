"""A shuffle that is fixed before the deal and can be checked after the game.

docs/fairness.md specifies every byte. Stored games depend on them, so none may ever change.
"""

import hashlib
import hmac
import itertools
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self, TypedDict

from .cards import OF_SUIT, Card, deck_of
from .integers import plain_int
from .rules import MOST_OF_A_SUIT, Rules
from .start import hands_dealt, in_dealing_order

SECRET_BYTES = 32


def shuffled(size: int, key: bytes) -> list[Card]:
    """The first shuffle that a key gives."""
    return _next_shuffle(size, _byte_stream(key))


def deck_for(rules: Rules, key: bytes) -> list[Card]:
    """The first shuffle that a key gives and the rules accept."""
    stream = _byte_stream(key)
    deck = _next_shuffle(rules.deck, stream)
    while rules.redeal and _is_misdeal(rules, deck):
        deck = _next_shuffle(rules.deck, stream)
    return deck


def _is_misdeal(rules: Rules, deck: list[Card]) -> bool:
    hands = hands_dealt(rules, in_dealing_order(rules, deck))
    return any((hand & suit).bit_count() > MOST_OF_A_SUIT for hand in hands for suit in OF_SUIT)


def _next_shuffle(size: int, stream: Iterator[int]) -> list[Card]:
    """Fisher-Yates on a keyed stream. `random.shuffle` may change between Python versions."""
    deck = list(deck_of(size))
    for last in range(size - 1, 0, -1):
        choices = last + 1
        # The bytes past the last whole multiple of `choices` would favour low numbers.
        unbiased = 256 - 256 % choices
        byte = next(stream)
        while byte >= unbiased:
            byte = next(stream)
        other = byte % choices
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def _byte_stream(key: bytes) -> Iterator[int]:
    for counter in itertools.count():
        yield from hmac.digest(key, counter.to_bytes(8, "big"), "sha256")


def key_from_seed(seed: int | None) -> bytes:
    return os.urandom(SECRET_BYTES) if seed is None else f"durak seed {plain_int(seed)}".encode()


class ShuffleProof(TypedDict):
    """What a record holds of a `FairDeal`, in hex."""

    commitment: str
    secret: str
    contributions: list[str]


@dataclass(frozen=True, slots=True)
class FairDeal:
    """All that decides one game's deck. Only `commitment` may be shown before the game ends."""

    game_id: str
    rules: Rules
    secret: bytes
    #: Random bytes that players added after seeing the commitment.
    contributions: tuple[bytes, ...] = ()

    def __post_init__(self) -> None:
        if any(len(part) != SECRET_BYTES for part in (self.secret, *self.contributions)):
            raise ValueError(f"a deal's secret and contributions are {SECRET_BYTES} bytes each")

    @classmethod
    def draw(cls, game_id: str, rules: Rules) -> Self:
        return cls(game_id, rules, os.urandom(SECRET_BYTES))

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self._sealed()).hexdigest()

    def deck(self) -> list[Card]:
        return deck_for(self.rules, self._sealed() + b"".join(self.contributions))

    def _sealed(self) -> bytes:
        # Defaults are left out, so that adding an option does not change old commitments.
        chosen = self.rules.changes()
        heading = json.dumps(["durak deal 1", self.game_id, chosen], sort_keys=True)
        return heading.encode() + self.secret

    def to_proof(self) -> ShuffleProof:
        return {
            "commitment": self.commitment,
            "secret": self.secret.hex(),
            "contributions": [part.hex() for part in self.contributions],
        }

    @classmethod
    def from_proof(cls, game_id: str, rules: Rules, proof: Any) -> Self:
        """Read what `to_proof` wrote. Comparing the commitment is left to the caller."""
        try:
            parts = tuple(map(bytes.fromhex, proof["contributions"]))
            return cls(game_id, rules, bytes.fromhex(proof["secret"]), parts)
        except (KeyError, TypeError, ValueError):
            raise ValueError("the proof of the shuffle is damaged") from None
