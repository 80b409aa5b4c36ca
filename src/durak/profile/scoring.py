"""The experience and the points that a game brings, line by line."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .entry import LEVELS, HistoryEntry


class ScoreLine(NamedTuple):
    """`key` and `values` are a message of `career.json`."""

    key: str
    amount: int
    values: dict[str, str | int]


class Stake(NamedTuple):
    """Points for a game against one opponent. Wins lead no higher than `ceiling`."""

    win: int
    loss: int
    ceiling: int | None = None


#: Stored with each game, so that a change to what a game earns leaves earlier games as they were.
SCORING_VERSION = 2

STAKES = {
    "novice": Stake(win=10, loss=10, ceiling=300),
    "casual": Stake(win=16, loss=12, ceiling=1000),
    "strong": Stake(win=24, loss=13, ceiling=2400),
    "master": Stake(win=34, loss=14),
    "person": Stake(win=24, loss=14),
}

FOR_PLAYING = 10
FOR_ABANDONING = 1
FOR_RESULT = {"win": 10, "draw": 5, "loss": 0}
FOR_EXTRA_PLAYER = 2
FOR_EPAULETTE = 5
MOST_FOR_STREAK = 5


def total(lines: Iterable[ScoreLine]) -> int:
    return sum(line.amount for line in lines)


def experience_lines(entry: HistoryEntry, streak: int) -> list[ScoreLine]:
    """The experience that a game brings. `streak` includes this game."""
    if entry.abandoned:
        return [ScoreLine("abandoned", FOR_ABANDONING, {})]
    extends_streak = entry.result == "win" and not entry.assisted and streak > 1
    lines = [
        ScoreLine("played", FOR_PLAYING, {}),
        ScoreLine(entry.result, FOR_RESULT[entry.result], {}),
        ScoreLine("table", FOR_EXTRA_PLAYER * (entry.players - 2), {"count": entry.players}),
        ScoreLine("beatenOff", entry.beaten_off, {"count": entry.beaten_off}),
        ScoreLine(
            "hung", FOR_EPAULETTE * entry.epaulettes_given, {"count": entry.epaulettes_given}
        ),
        ScoreLine(
            "streak", min(streak, MOST_FOR_STREAK) if extends_streak else 0, {"count": streak}
        ),
    ]
    return [line for line in lines if line.amount]


def point_lines(entry: HistoryEntry, points: int) -> list[ScoreLine]:
    """The points that a game brings. `points` is the sum before this game."""
    if entry.unscored:
        return [ScoreLine("assisted", 0, {})]
    if entry.result == "draw":
        return [ScoreLine("drawn", 0, {})]
    return list(_gains(entry, points) if entry.result == "win" else _losses(entry, points))


def _gains(entry: HistoryEntry, points: int) -> Iterator[ScoreLine]:
    # The weakest come first, so that points from the strong do not use up their ceiling.
    for level, count in _by_level(o["level"] for o in entry.opponents if o["outplayed"]):
        win, _, ceiling = STAKES[level]
        gain = _share(entry, win * count)
        yield ScoreLine("outplayed", gain, {"level": level, "count": count})
        if ceiling is not None and (excess := min(gain, points + gain - ceiling)) > 0:
            yield ScoreLine("ceiling", -excess, {"level": level, "ceiling": ceiling})
            gain -= excess
        points += gain


def _losses(entry: HistoryEntry, points: int) -> Iterator[ScoreLine]:
    for level, count in _by_level(opponent["level"] for opponent in entry.opponents):
        loss = _share(entry, STAKES[level].loss * count)
        yield ScoreLine("lost", -loss, {"level": level, "count": count})
        points -= loss
    if points < 0:
        yield ScoreLine("floor", -points, {})


def _by_level(levels: Iterable[str]) -> list[tuple[str, int]]:
    counts = Counter(levels)
    return [(level, counts[level]) for level in LEVELS if counts[level]]


def _share(entry: HistoryEntry, stake: int) -> int:
    """More opponents raise the stakes, but six of them less than double it."""
    return round(2 * stake / (len(entry.opponents) + 1))
