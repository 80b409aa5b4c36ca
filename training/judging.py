"""How well each decision turned out, with as little luck in the verdict as can be managed."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from durak.bots.features import FACTS

from .engine import MOST_PLAYERS

#: How far credit for a result reaches back (the lambda of generalised advantage estimation).
REACH = 0.7
#: The least stock of each phase. Duels and larger tables have phases of their own.
_STOCKS = (0, 1, 3, 6, 11, 17)
_STOCK, _PLAYERS = list(FACTS).index("stock"), list(FACTS).index("players in the game")
#: Endings of two are the solver's, unless they are very long.
_LAST_DUEL, _LAST_DUEL_WEIGHT = 0, 0.4

#: What is known of a decision beside its report.
LESSON = np.dtype(
    [
        ("place", np.int64),
        ("chance", np.float32),
        ("value", np.float32),
        # NaN for a seat's last decision of the round, whose outcome is still open.
        ("advantage", np.float32),
        # The usual size of an advantage in its phase, and how much the decision counts.
        ("spread", np.float32),
        ("weight", np.float32),
    ]
)


@dataclass
class Step:
    """The learner's decisions of one moment, their tables, and the scores of all tables after."""

    tables: NDArray[np.intp]
    reports: NDArray[np.void]
    lessons: NDArray[np.void]
    scores: NDArray[np.float32]


def judge(steps: list[Step]) -> tuple[NDArray[np.void], NDArray[np.void]]:
    """The round's reports and lessons. A decision is held against the same seat's next one."""
    reports = np.concatenate([step.reports for step in steps])
    lessons = np.concatenate([step.lessons for step in steps])
    spans = np.split(np.arange(len(lessons)), np.cumsum([len(step.tables) for step in steps[:-1]]))
    following, scores = _link(steps, spans)
    goes_on, values = following >= 0, lessons["value"]
    surprises = np.where(goes_on, values[following], scores) - values

    phases = np.digitize(reports["facts"][:, _STOCK], _STOCKS) - 1
    phases += len(_STOCKS) * (reports["facts"][:, _PLAYERS] > 0)
    # The cards drawn in between explain up to 60% of the variance, and are no merit of a move.
    luck = reports["luck"][following] * (values * (1 - values))[:, None]
    for phase in np.unique(phases):
        among = np.flatnonzero(goes_on & (phases == phase))
        worth = np.linalg.lstsq(luck[among], surprises[among])[0]
        surprises[among] -= luck[among] @ worth

    advantages = lessons["advantage"]
    advantages[:] = surprises
    for span in reversed(spans):
        earlier = span[goes_on[span]]
        advantages[earlier] += REACH * np.nan_to_num(advantages[following[earlier]])
    for phase in np.unique(phases):
        lessons["spread"][phases == phase] = np.nanstd(advantages[phases == phase])
    lessons["weight"] = np.where(phases == _LAST_DUEL, _LAST_DUEL_WEIGHT, 1)
    return reports, lessons


def _link(
    steps: list[Step], spans: list[NDArray[np.intp]]
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """For each decision, the same seat's next one in that game or -1, and the game's score."""
    following = np.empty(sum(map(len, spans)), np.intp)
    scores = np.empty(len(following), np.float32)
    latest = np.full((len(steps[0].scores), MOST_PLAYERS), -1)
    results = np.full(latest.shape, np.nan, np.float32)
    for step, span in zip(reversed(steps), reversed(spans), strict=True):
        ended = ~np.isnan(step.scores[:, 0])
        latest[ended], results[ended] = -1, step.scores[ended]
        seats = step.tables, step.reports["seat"]
        following[span], scores[span] = latest[seats], results[seats]
        latest[seats] = span
    return following, scores
