"""A summary with its milestones, and the report that each new game gets."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, NotRequired, Self, TypedDict, cast

from ..engine.data import Fields, Unchecked, fields_of
from .achievements import ACHIEVEMENTS
from .entry import HistoryEntry
from .facts import Fact, choose_fact
from .facts.fact import FactDict
from .file import StoredGame
from .luck import mean_of, trump_odds
from .milestones import Milestones, merge_milestones
from .played import CareerResult, Played
from .proof import Proof
from .ranks import Rank, rank_held
from .rivals import Meeting, meetings
from .scoring import SCORING_VERSION, ScoreLine, total
from .summary import Score, Summary
from .values import END_OF_TIME


class ScoreSum(TypedDict):
    lines: list[Fields[ScoreLine]]
    change: int
    total: int


class DealReport(Proof):
    #: How many trumps the first hand held, and how many a fair shuffle deals on average.
    trumps: int | None
    expected: float


class Report(TypedDict):
    """What one game has brought to a career."""

    game: str
    result: CareerResult
    online: bool
    experience: ScoreSum
    points: ScoreSum
    rank: str
    streak: int
    deal: DealReport
    fact: FactDict
    promoted_from: str | None
    #: The length of the streak that this game ended, or 0.
    streak_ended: int
    streak_is_record: bool
    achievements: list[str]
    #: A report that release 1 stored lacks this.
    rivals: NotRequired[list[Meeting]]


class Recorded(NamedTuple):
    game: StoredGame
    entry: HistoryEntry
    report: Report


@dataclass
class Career:
    summary: Summary = field(default_factory=Summary)
    milestones: Milestones = field(default_factory=dict)

    @classmethod
    def of(
        cls, entries: Iterable[HistoryEntry], milestones: Milestones
    ) -> tuple[Self, dict[str, int]]:
        """Count games from the first. Also gives the points that each brought, by its id."""
        summary, reached = Summary(), Milestones()
        in_order = sorted(entries, key=lambda entry: entry.order)
        points = {entry.id: total(summary.count(entry, reached).points) for entry in in_order}
        return cls(summary, merge_milestones(milestones, reached)), points

    @property
    def rank(self) -> Rank:
        return rank_held(self.milestones)

    def record(self, game: Unchecked) -> Recorded:
        """Count a game that has just been finished, and is not counted yet."""
        played = Played(game)
        fact = choose_fact(played, self.summary)
        # A clock that was set back must not put a new game before the old ones.
        played.counted = min(max(played.finished, self.summary.counted + 1), END_OF_TIME - 1)
        played.fact, played.scoring = fact.kind, SCORING_VERSION
        entry = HistoryEntry.of(played)

        rank, streak, best = self.rank, self.summary.streak, self.summary.best_streak
        earned = set(self.milestones.get("achievements", ()))
        rung = self.summary.rung
        score = self.summary.count(entry, self.milestones)
        new = self.milestones.get("achievements", {}).keys() - earned
        report = self._report(played, entry, score, fact) | {
            "promoted_from": rank.id if rank != self.rank else None,
            "streak_ended": streak if streak > self.summary.streak else 0,
            "streak_is_record": self.summary.best_streak > max(best, 1),
            "achievements": [each.id for each in ACHIEVEMENTS if each.id in new],
            "rivals": meetings(played, self.summary.rivals, range(rung, self.summary.rung)),
        }
        notes = {"counted": entry.counted, "fact": entry.fact, "scoring": entry.scoring}
        return Recorded(cast(StoredGame, {**game, **notes}), entry, report)

    def recall(self, game: Unchecked) -> Report:
        """The report on a game that was counted on another device, and so brings nothing now."""
        played = Played(game)
        fact = choose_fact(played, Summary())
        return self._report(played, HistoryEntry.of(played), Score([], []), fact)

    def _report(self, game: Played, entry: HistoryEntry, score: Score, fact: Fact) -> Report:
        """A report with no promotion, achievement or news of the streak."""
        expected = mean_of(trump_odds(entry.deck, entry.holds_shown_trump))
        return {
            "game": entry.id,
            "result": entry.result,
            "online": entry.online,
            "experience": _sum(score.experience, self.summary.experience),
            "points": _sum(score.points, self.summary.points),
            "rank": self.rank.id,
            "streak": self.summary.streak,
            "deal": {**game.proof, "trumps": entry.trumps_dealt, "expected": expected},
            "fact": fact.to_dict(),
            "promoted_from": None,
            "streak_ended": 0,
            "streak_is_record": False,
            "achievements": [],
        }


def _sum(lines: list[ScoreLine], now: int) -> ScoreSum:
    return {"lines": [fields_of(line) for line in lines], "change": total(lines), "total": now}
