"""Facts that set a game against those before it. Each comes with its surprise, in bits."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import log2

from ...engine.cards import SUITS
from ..entry import HistoryEntry
from ..luck import mean_of
from ..played import Played
from ..summary import Summary
from .fact import Fact

DAY = 24 * 60 * 60 * 1000
#: Whatever happens only once in a career is told before all else.
ONCE = 12.0


def facts_of_history(game: Played, before: Summary) -> Iterator[tuple[float, Fact]]:
    if before.games:
        entry = HistoryEntry.of(game)
        yield from _round_numbers(entry, before)
        yield from _records(entry, before)
        yield from _runs(entry, before)
        yield from _dates(entry, before)


def _is_round(number: int) -> bool:
    return number in (10, 25, 50) or number % 100 == 0


def _round_numbers(entry: HistoryEntry, before: Summary) -> Iterator[tuple[float, Fact]]:
    games, wins = before.games + 1, before.tally()["win"] + (entry.result == "win")
    if _is_round(games):
        yield ONCE, Fact("round_game", {"count": games, "wins": wins})
    if entry.result == "win" and _is_round(wins):
        yield ONCE, Fact("round_win", {"count": wins, "games": games})
    if entry.epaulettes_given and (given := before.tally()["given"]):
        yield 4, Fact("epaulette_total", {"count": given + entry.epaulettes_given})


def _records(entry: HistoryEntry, before: Summary) -> Iterator[tuple[float, Fact]]:
    # Any of the games so far was as likely as this one to be the longest.
    if entry.bouts > before.most_bouts and before.games >= 5:
        yield log2(before.games + 1), Fact("longest_yet", {"count": entry.bouts})
    if entry.result != "win" or entry.assisted:
        return
    against = before.tally(f"level:{entry.level}")
    # At a mixed table the player may have won ahead of the weaker ones alone.
    beat_the_best = any(o["outplayed"] and o["level"] == entry.level for o in entry.opponents)
    if beat_the_best and against["games"] and not against["win"]:
        yield ONCE, Fact("breakthrough", {"level": entry.level, "count": against["games"] + 1})
    if before.streak == before.best_streak >= 3:
        yield before.streak + 1, Fact("best_streak", {"count": before.streak + 1})


def _run_of(value: str, values: Sequence[str]) -> int:
    return len(list(takewhile(value.__eq__, reversed(values))))


def _runs(entry: HistoryEntry, before: Summary) -> Iterator[tuple[float, Fact]]:
    losses = _run_of("loss", before.results)
    if entry.result == "win" and 3 <= losses < len(before.results):
        yield losses + 1, Fact("tide_turned", {"count": losses})
    if (repeats := _run_of(entry.trump, before.trump_suits)) >= 2:
        values: dict[str, str | float] = {"suit": entry.trump, "count": repeats + 1}
        yield repeats * log2(len(SUITS)), Fact("same_trump", values)
    deals = sum(before.trumps_dealt)
    if deals >= 20:
        dealt = mean_of(tuple(hands / deals for hands in before.trumps_dealt))
        expected = mean_of(tuple(hands / deals for hands in before.trumps_expected))
        yield 2, Fact("trump_average", {"dealt": round(dealt, 2), "expected": round(expected, 2)})


def _dates(entry: HistoryEntry, before: Summary) -> Iterator[tuple[float, Fact]]:
    _, last, *_ = before.recent[-1]
    if (away := (entry.finished - last) // DAY) >= 14:
        yield 8, Fact("welcome_back", {"count": away})
    if before.since:
        years = (entry.finished - before.since) // (365 * DAY)
        if years > max(0, (last - before.since) // (365 * DAY)):
            yield ONCE, Fact("anniversary", {"count": years, "games": before.games + 1})
