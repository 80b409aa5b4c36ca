"""Models choosing at the tables."""

from typing import NamedTuple

import numpy as np
import torch
from numba import njit
from numpy.typing import NDArray

from durak.engine import Rules

from .batch import Batch
from .model import Model
from .tables import Tables


class Choices(NamedTuple):
    """For each decision."""

    options: NDArray[np.int64]
    #: The place of the option among those offered, and the chance that it had.
    places: NDArray[np.int64]
    chances: NDArray[np.float32]
    #: The model's chance of not being the durak.
    values: NDArray[np.float32]


def choose(model: Model, reports: NDArray[np.void], *, favourite: bool) -> Choices:
    """Pick options by their shares, or else always the `favourite`."""
    batch = Batch.of(reports)
    with torch.inference_mode():
        outputs = model(batch)
    places, chances = _pick(outputs.logits.numpy(), batch.starts, favourite)
    options = batch.options[batch.starts[:-1] + places]
    return Choices(options, places, chances, outputs.value.sigmoid().numpy())


@njit(cache=True)
def _pick(
    logits: NDArray[np.float32], starts: NDArray[np.int64], favourite: bool
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    places, chances = np.empty(len(starts) - 1, np.int64), np.empty(len(starts) - 1, np.float32)
    shares = np.empty_like(logits)
    for sample in range(len(places)):
        own = logits[starts[sample] : starts[sample + 1]]
        place, total = int(own.argmax()), 0.0
        for other in range(len(own)):
            shares[other] = np.exp(own[other] - own[place])
            total += shares[other]
        if not favourite:
            place, dart = 0, np.random.random() * total - shares[0]
            while dart > 0 and place + 1 < len(own):
                place += 1
                dart -= shares[place]
        places[sample], chances[sample] = place, shares[place] / total
    return places, chances


def side_of(rules: Rules, table: int) -> int:
    """The set of seats that a challenger takes: one seat or one team, by turns."""
    seats = range(table % 2, rules.players, 2) if rules.teams else [table % rules.players]
    return sum(1 << seat for seat in seats)


def match(challenger: Model, holder: Model, rules: Rules, games: int) -> float:
    """The challenger's mean score, with both playing their favourites and neither searching."""
    size = 840
    tables = Tables([rules] * size, seed=0, remembering=1)
    sides = np.array([side_of(rules, table) for table in range(size)])
    seats = np.array([int(side).bit_length() - 1 for side in sides])
    # Every table gives as many games, or short games would count for more than long ones.
    wanted = np.full(size, -(-games // size))
    scores: list[float] = []
    while wanted.any():
        reports, options = tables.report(), np.empty(size, np.int64)
        ours = sides >> reports["seat"] & 1 == 1
        for model, turn in ((challenger, ours), (holder, ~ours)):
            if turn.any():
                options[turn] = choose(model, reports[turn], favourite=True).options
        results = tables.play(options)[np.arange(size), seats]
        counted = ~np.isnan(results) & (wanted > 0)
        scores += results[counted].tolist()
        wanted -= counted
    return sum(scores) / len(scores)
