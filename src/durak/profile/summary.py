"""A career and its statistics, in a size that does not grow with the number of games."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, TypeAlias, TypedDict

from ..engine.rules import CHOICES, HAND_SIZE
from ..match.fairness import DealVerdict
from .achievements import achievements_reached
from .entry import HistoryEntry
from .luck import trump_odds, variance_of
from .milestones import Milestones
from .played import CareerResult
from .ranks import ranks_reached
from .rivals import Rivalry, climbed, count_rivals
from .scoring import ScoreLine, experience_lines, point_lines, total

#: Raise this when stored games would count differently: pages then count them anew.
SUMMARY_VERSION = 2

RECENT_GAMES = 60
MOST_SAMPLES = 80

#: Games played, the time of the last, points and wins.
Sample: TypeAlias = Annotated[list[int], tuple[int, int, int, int]]


class Tally(TypedDict):
    games: int
    win: int
    draw: int
    loss: int
    #: Epaulettes.
    given: int
    received: int


class Score(NamedTuple):
    experience: list[ScoreLine]
    points: list[ScoreLine]


@dataclass
class Summary:
    """Every field is JSON data, which a page shows without asking Python."""

    version: int = SUMMARY_VERSION
    games: int = 0
    #: The `counted` time of the last game, and when the first was finished.
    counted: int = 0
    since: int | None = None
    experience: int = 0
    points: int = 0
    streak: int = 0
    best_streak: int = 0
    most_bouts: int = 0
    #: Results under "all", "variant:podkidnoy", "players:2", "level:novice" and the like.
    tallies: dict[str, Tally] = field(default_factory=dict)
    #: What achievements count.
    counters: dict[str, int] = field(default_factory=dict)
    #: How many deals were found "fair", and how many got each other verdict.
    verdicts: dict[DealVerdict, int] = field(default_factory=dict)
    #: How many first hands held no trump, one, two...; and what a fair shuffle would give.
    trumps_dealt: list[int] = field(default_factory=lambda: [0] * (HAND_SIZE + 1))
    trumps_expected: list[float] = field(default_factory=lambda: [0.0] * (HAND_SIZE + 1))
    trumps_variance: float = 0.0
    #: After each recent game, and after every `stride` games.
    recent: list[Sample] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    stride: int = 1
    #: Of the recent games, oldest first.
    results: list[CareerResult] = field(default_factory=list)
    trump_suits: list[str] = field(default_factory=list)
    facts_told: list[str] = field(default_factory=list)
    #: The score against each character met, by its face, and how many were beaten in turn.
    rivals: dict[str, Rivalry] = field(default_factory=dict)
    rung: int = 0

    def count(self, entry: HistoryEntry, milestones: Milestones) -> Score:
        """Count the next game, and add to `milestones` whatever it reaches."""
        self.games += 1
        self.counted, self.since = entry.counted, self.since or entry.finished
        self._count_streak(entry)
        score = Score(experience_lines(entry, self.streak), point_lines(entry, self.points))
        self.experience += total(score.experience)
        self.points += total(score.points)
        self._count_result(entry)
        count_rivals(self.rivals, entry)
        self.rung = climbed(self.rung, entry)
        self._count_feats(entry)
        self._count_deal(entry)
        self._sample(entry)
        self._remember(entry)
        self._mark(milestones, entry.finished)
        return score

    def tally(self, group: str = "all") -> Tally:
        return self.tallies.get(group) or Tally(games=0, win=0, draw=0, loss=0, given=0, received=0)

    def _count_streak(self, entry: HistoryEntry) -> None:
        # Only being the durak ends a streak.
        if not entry.unscored and entry.result != "draw":
            self.streak = self.streak + 1 if entry.result == "win" else 0
            self.best_streak = max(self.best_streak, self.streak)

    def _count_result(self, entry: HistoryEntry) -> None:
        groups = (f"variant:{entry.variant}", f"players:{entry.players}", f"level:{entry.level}")
        for group in ("all", *groups):
            tally = self.tallies[group] = self.tally(group)
            tally["games"] += 1
            tally[entry.result] += 1
            tally["given"] += entry.epaulettes_given
            tally["received"] += entry.epaulettes_received
        self.most_bouts = max(self.most_bouts, entry.bouts)

    def _count_feats(self, entry: HistoryEntry) -> None:
        counters = self.counters
        for name, times in (*entry.feats.items(), ("games_completed", not entry.abandoned)):
            counters[name] = counters.get(name, 0) + times
        counters["best_streak"] = self.best_streak
        counters["decks_won"] = sum(f"wins_with_{deck}" in counters for deck in CHOICES["deck"])

    def _count_deal(self, entry: HistoryEntry) -> None:
        self.verdicts[entry.verdict] = self.verdicts.get(entry.verdict, 0) + 1
        if entry.trumps_dealt is not None:
            odds = trump_odds(entry.deck, entry.holds_shown_trump)
            self.trumps_dealt[entry.trumps_dealt] += 1
            self.trumps_expected = [a + b for a, b in zip(self.trumps_expected, odds, strict=True)]
            self.trumps_variance += variance_of(odds)

    def _sample(self, entry: HistoryEntry) -> None:
        sample = [self.games, entry.finished, self.points, self.tally()["win"]]
        self.recent = [*self.recent, sample][-RECENT_GAMES:]
        if self.games % self.stride == 0:
            self.samples.append(sample)
        if len(self.samples) == MOST_SAMPLES:
            self.samples, self.stride = self.samples[1::2], 2 * self.stride

    def _remember(self, entry: HistoryEntry) -> None:
        self.results = [*self.results, entry.result][-RECENT_GAMES:]
        self.trump_suits = [*self.trump_suits, entry.trump][-RECENT_GAMES:]
        if entry.fact:
            self.facts_told = [*self.facts_told, entry.fact][-RECENT_GAMES:]

    def _mark(self, milestones: Milestones, time: int) -> None:
        for section, reached in (
            ("ranks", ranks_reached(self.experience, self.points)),
            ("achievements", achievements_reached(self.counters)),
        ):
            for name in reached:
                milestones.setdefault(section, {}).setdefault(name, time)
