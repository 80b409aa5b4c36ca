"""`durak arena --round-robin`: every pair of bots plays the same deals, and all get a rating."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from ..engine import Rules
from .arena_games import Z_95, Arena, Standing
from .errors import CliError

MEAN_RATING = 1500
#: Elo's scale: 400 points more are odds of ten to one.
_POINTS = 400 / math.log(10)
_MOST_STEPS, _CLOSE_ENOUGH = 10_000, 1e-9

Pair = tuple[int, int]


@dataclass(frozen=True)
class Rating:
    name: str
    rating: float
    interval: tuple[float, float]
    #: Over all its games.
    score: float


def matches(names: list[str], rules: Rules, seed: int) -> dict[Pair, Arena]:
    if rules.players > 2 and not rules.teams:
        raise CliError("a round robin needs two sides: play duels, or give --teams")
    if len(names) < 2:
        raise CliError(f"name at least two bots, not {len(names)}")
    pairs = combinations(range(len(names)), 2)
    return {(one, other): Arena.of([names[one], names[other]], rules, seed) for one, other in pairs}


def ratings(names: list[str], results: Mapping[Pair, Standing], games: int) -> list[Rating]:
    """Best first. `results` has the standing of each pair's first bot after `games` games."""
    scores: list[dict[int, float]] = [{} for _ in names]
    variances = [0.0 for _ in names]
    for (one, other), result in results.items():
        scores[one][other], scores[other][one] = result.score, 1 - result.score
        error = max(abs(end - result.score) for end in result.interval) / Z_95
        variances[one] += error**2
        variances[other] += error**2
    # One drawn game is added to each pair, or a bot that never lost would have no finite rating.
    strengths = _fit([sum(games * s + 0.5 for s in row.values()) / (games + 1) for row in scores])

    rated = []
    for name, row, variance, strength in zip(names, scores, variances, strengths, strict=True):
        slope = sum(strength * strengths[j] / (strength + strengths[j]) ** 2 for j in row)
        # A rating is measured from the mean, which moves with it.
        margin = Z_95 * _POINTS * math.sqrt(variance) / slope * len(row) / len(names)
        rating = MEAN_RATING + _POINTS * math.log(strength)
        score = sum(row.values()) / len(row)
        rated.append(Rating(name, rating, (rating - margin, rating + margin), score))
    return sorted(rated, key=lambda each: -each.rating)


def _fit(totals: list[float]) -> list[float]:
    """The strengths whose expected scores against all the others add up to `totals`.

    This is the Bradley-Terry model, fitted by Zermelo's iteration. Their logarithms sum to zero.
    """
    strengths = [1.0 for _ in totals]
    for _ in range(_MOST_STEPS):
        before = strengths.copy()
        for one, total in enumerate(totals):
            others = strengths[:one] + strengths[one + 1 :]
            strengths[one] = total / sum(1 / (strengths[one] + other) for other in others)
        middle = math.exp(sum(map(math.log, strengths)) / len(strengths))
        strengths = [strength / middle for strength in strengths]
        if all(
            abs(new / old - 1) < _CLOSE_ENOUGH for new, old in zip(strengths, before, strict=True)
        ):
            break
    return strengths
