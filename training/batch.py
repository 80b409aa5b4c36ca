"""Tables' reports as the model's inputs. Nearly all inputs are zero, so they stay sets of bits."""

from dataclasses import dataclass
from typing import Any, Self, TypeAlias

import numpy as np
import torch
from numba import njit
from numpy.typing import NDArray
from torch import Tensor

from durak.bots.features import FACTS, FIXED_TRAITS, Cards, planes, traits
from durak.bots.options import CARD_BITS, PASS, TOGETHER, TRANSFER
from durak.engine.cards import CARDS, RANKS, SUITS

from .bits import count, lowest

#: A row of words for each sample, with a bit for each input.
Bits: TypeAlias = NDArray[np.int64]

_NO_CARDS = Cards(*[0] * len(Cards._fields))
_RANKS, _SUITS, _TRAITS = len(RANKS), len(SUITS), len(traits(_NO_CARDS))
_STEPS = np.array([step for steps in FACTS.values() for step in steps])
_STEP_FACTS = np.array([fact for fact, steps in enumerate(FACTS.values()) for _ in steps])
_FIXED = np.array(
    [
        sum(
            held << place
            for place, held in enumerate(
                [trait >> (option & CARD_BITS) & 1 for trait in FIXED_TRAITS]
                + [bool(option & TRANSFER), bool(option & TOGETHER)]
            )
        )
        for option in range(TOGETHER + len(CARDS))
    ]
)

SUIT_INPUTS = len(planes(_NO_CARDS)) * _RANKS
FACT_INPUTS = len(_STEPS)
OPTION_INPUTS = _TRAITS + len(FIXED_TRAITS) + 2


@dataclass(frozen=True)
class Batch:
    """Many decisions. The options of all stand in one row, decision by decision."""

    #: Suit by suit, the trumps first.
    suits: Bits
    facts: Bits
    options: NDArray[np.int64]
    option_traits: Bits
    #: For each option, its decision, and its suit's row among all suits of all decisions.
    owners: Tensor
    option_suits: Tensor
    #: Where each decision's options start, and where the last one's end.
    starts: NDArray[np.int64]

    @classmethod
    def of(cls, reports: NDArray[np.void]) -> Self:
        columns: Any = np.ascontiguousarray(reports["cards"].T)
        cards, trumps = Cards(*columns), reports["trump"]
        options, held, owners, suits, starts = _options(
            reports["options"], np.stack(traits(cards)), trumps
        )
        return cls(
            suits=_by_suit(np.stack(planes(cards)), trumps),
            facts=_steps_reached(reports["facts"]),
            options=options,
            option_traits=held,
            owners=torch.from_numpy(owners),
            option_suits=torch.from_numpy(suits),
            starts=starts,
        )


@njit(cache=True)
def _by_suit(card_sets: NDArray[np.int64], trumps: NDArray[np.uint8]) -> Bits:
    bits = np.zeros((_SUITS, len(trumps), SUIT_INPUTS // 64 + 1), np.int64)
    for plane in range(len(card_sets)):
        for sample in range(len(trumps)):
            cards = card_sets[plane, sample]
            while cards:
                card = lowest(cards)
                cards &= cards - 1
                place = plane * _RANKS + (card >> 2)
                bits[(card - trumps[sample]) & 3, sample, place >> 6] |= 1 << (place & 63)
    return bits


@njit(cache=True)
def _steps_reached(facts: NDArray[np.uint8]) -> Bits:
    bits = np.zeros((len(facts), FACT_INPUTS // 64 + 1), np.int64)
    for sample in range(len(facts)):
        for place in range(FACT_INPUTS):
            reached = facts[sample, _STEP_FACTS[place]] >= _STEPS[place]
            bits[sample, place >> 6] |= reached << (place & 63)
    return bits


@njit(cache=True)
def _options(
    offered: NDArray[np.int64], card_sets: NDArray[np.int64], trumps: NDArray[np.uint8]
) -> tuple[NDArray[np.int64], ...]:
    samples = len(offered)
    starts = np.zeros(samples + 1, np.int64)
    for sample, (singles, transfers, groups) in enumerate(offered):
        starts[sample + 1] = starts[sample] + count(singles) + count(transfers) + count(groups)
    options, held, owners, suits = np.empty((4, starts[-1]), np.int64)
    at = 0
    for sample in range(samples):
        for word in range(3):
            cards = offered[sample, word]
            while cards:
                card = lowest(cards)
                cards &= cards - 1
                options[at], owners[at] = word * TRANSFER + card, sample
                suit = (card - trumps[sample]) & 3 if card < PASS else 0
                suits[at] = suit * samples + sample
                held[at] = _FIXED[options[at]] << _TRAITS
                for trait in range(_TRAITS):
                    held[at] |= (card_sets[trait, sample] >> card & 1) << trait
                at += 1
    return options, held.copy().reshape(-1, 1), owners, suits, starts


def by_suit_and_rank(cards: NDArray[np.int64], trumps: NDArray[np.uint8]) -> Tensor:
    """A set of cards for each sample, as ones and zeros in the shape of the model's belief."""
    suits = (np.arange(_SUITS)[:, None] + trumps) % _SUITS
    places = suits[:, :, None] + _SUITS * np.arange(_RANKS)
    return torch.from_numpy((cards[:, None] >> places & 1).astype(np.float32))
