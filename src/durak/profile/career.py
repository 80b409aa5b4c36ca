"""A summary with its milestones, and the report that each new game gets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from .achievements import ACHIEVEMENTS
from .entry import Entry
from .facts import choose_fact
from .luck import mean_of, trump_odds
from .milestones import Milestones, merge_milestones
from .played import Played
from .ranks import Rank, rank_held
from .scoring import SCORING_VERSION, Line, total
from .summary import Score, Summary
from .values import END_OF_TIME


class Recorded(NamedTuple):
    #: The game as a profile keeps it.
    game: dict[str, Any]
    entry: Entry
    report: dict[str, Any]


@dataclass
class Career:
    summary: Summary = field(default_factory=Summary)
    milestones: Milestones = field(default_factory=dict)

    @classmethod
    def of(cls, entries: Iterable[Entry], milestones: Milestones) -> tuple[Self, dict[str, int]]:
        """Count games from the first. Also gives the points that each brought, by its id."""
        summary, reached = Summary(), Milestones()
        in_order = sorted(entries, key=lambda entry: entry.order)
        points = {entry.id: total(summary.count(entry, reached).points) for entry in in_order}
        return cls(summary, merge_milestones(milestones, reached)), points

    @property
    def rank(self) -> Rank:
        return rank_held(self.milestones)

    def record(self, game: Mapping[str, Any]) -> Recorded:
        """Count a game that has just been finished, and is not counted yet."""
        played = Played(game)
        fact = choose_fact(played, self.summary)
        # A clock that was set back must not put a new game before the old ones.
        played.counted = min(max(played.finished, self.summary.counted + 1), END_OF_TIME - 1)
        played.fact, played.scoring = fact.kind, SCORING_VERSION
        entry = Entry.of(played)

        rank, streak, best = self.rank, self.summary.streak, self.summary.best_streak
        earned = set(self.milestones.get("achievements", ()))
        score = self.summary.count(entry, self.milestones)
        new = self.milestones.get("achievements", {}).keys() - earned
        report = self._report(played, entry, score) | {
            "fact": fact.to_dict(),
            "promoted_from": rank.id if rank != self.rank else None,
            "streak_ended": streak if streak > self.summary.streak else 0,
            "streak_is_record": self.summary.best_streak > max(best, 1),
            "achievements": [each.id for each in ACHIEVEMENTS if each.id in new],
        }
        notes = {"counted": entry.counted, "fact": entry.fact, "scoring": entry.scoring}
        return Recorded({**game, **notes}, entry, report)

    def recall(self, game: Mapping[str, Any]) -> dict[str, Any]:
        """The report on a game that was counted on another device, and so brings nothing now."""
        played = Played(game)
        return self._report(played, Entry.of(played), Score([], [])) | {
            "fact": choose_fact(played, Summary()).to_dict(),
            "promoted_from": None,
            "streak_ended": 0,
            "streak_is_record": False,
            "achievements": [],
        }

    def _report(self, game: Played, entry: Entry, score: Score) -> dict[str, Any]:
        expected = mean_of(trump_odds(entry.deck, entry.holds_shown_trump))
        return {
            "game": entry.id,
            "result": entry.result,
            "online": entry.online,
            "experience": _sum(score.experience, self.summary.experience),
            "points": _sum(score.points, self.summary.points),
            "rank": self.rank.id,
            "streak": self.summary.streak,
            "deal": game.proof._asdict() | {"trumps": entry.trumps_dealt, "expected": expected},
        }


def _sum(lines: list[Line], now: int) -> dict[str, Any]:
    return {"lines": [line._asdict() for line in lines], "change": total(lines), "total": now}
