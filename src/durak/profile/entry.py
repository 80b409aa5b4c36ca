"""What a career needs to know of one game, so that it need not be replayed again."""

from dataclasses import dataclass, field
from typing import Annotated, Self, TypeAlias

from ..engine import Seat
from ..engine.cards import SUITS, SuitName
from ..engine.rules import HAND_SIZE, Option, Variant
from ..match.fairness import DealVerdict
from ..match.players import PlayerDict
from ..match.score import ScoreDict
from .feats import feats_of
from .luck import has_plain_odds
from .played import CareerResult, Played

#: Whom a player may meet, weakest first.
LEVELS = ("novice", "casual", "strong", "master", "person")
OpponentLevel: TypeAlias = Annotated[str, LEVELS]


class Opponent(PlayerDict):
    level: OpponentLevel
    #: Whether it finished behind a player who won.
    outplayed: bool
    #: Whether it finished ahead of the player.
    ahead: bool


@dataclass(frozen=True)
class HistoryEntry:
    """A line of the history. Every field is JSON data."""

    id: str
    #: Games are counted in the order of this time, then of their ids.
    counted: int
    finished: int
    variant: Variant
    players: int
    deck: int
    teams: bool
    opponents: list[Opponent]
    result: CareerResult
    place: int
    abandoned: bool
    assisted: bool
    online: bool
    epaulettes_given: int
    epaulettes_received: int
    bouts: int
    beaten_off: int
    trump: SuitName
    #: None for a game that was set up and not dealt, or whose rules change the odds of a deal.
    trumps_dealt: int | None
    holds_shown_trump: bool
    verdict: DealVerdict
    feats: dict[str, int]
    #: The kind of fun fact that was told after it.
    fact: str | None
    #: The version of the scoring that it was first counted by, and always will be.
    scoring: int = 1
    #: The running score after it, if it had one, and the player's seat in that.
    score: ScoreDict | None = None
    seat: int = 0
    #: The options that were not at their default. A line stored without them names none.
    rules: dict[str, Option] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Played) -> Self:
        rules = game.rules
        by_the_odds = "deck" in game.start.record and has_plain_odds(rules)
        return cls(
            id=game.id,
            counted=game.counted,
            finished=game.finished,
            variant=rules.variant,
            players=rules.players,
            deck=rules.deck,
            teams=rules.teams,
            opponents=[_opponent(game, seat) for seat in game.opponents],
            result=game.result,
            place=game.place_of(game.seat),
            abandoned=game.seat in game.outcome.resigned,
            assisted=game.assisted,
            online=game.online,
            epaulettes_given=game.epaulettes_given,
            epaulettes_received=game.epaulettes_received,
            bouts=len(game.bouts),
            beaten_off=len(game.beaten_off),
            trump=SUITS[game.end.trump],
            trumps_dealt=(game.dealt & game.trumps).bit_count() if by_the_odds else None,
            holds_shown_trump=rules.players * HAND_SIZE == rules.deck
            and game.seat == rules.players - 1,
            verdict=game.proof["verdict"],
            feats=feats_of(game),
            fact=game.fact,
            scoring=game.scoring,
            score=game.score.to_dict() if game.score else None,
            seat=game.seat,
            rules=rules.changes(),
        )

    @property
    def order(self) -> tuple[int, str]:
        return self.counted, self.id

    @property
    def unscored(self) -> bool:
        """Whether help keeps it from moving points and streak. Only version 1 spares a loss."""
        return self.assisted and (self.result != "loss" or self.scoring == 1)

    @property
    def level(self) -> str:
        """The table goes by its strongest opponent."""
        levels = [opponent["level"] for opponent in self.opponents]
        return max(levels, key=LEVELS.index)


def _opponent(game: Played, seat: Seat) -> Opponent:
    player, outplayed = game.players[seat], seat in game.outplayed
    sooner = game.place_of(seat) < game.place_of(game.seat)
    ahead = game.result == "loss" if game.rules.teams else sooner
    # The baselines, and any bot unknown to this release, count as the lowest level.
    level = "person" if player.bot is None else player.bot if player.bot in LEVELS else LEVELS[0]
    return {**player.to_dict(), "level": level, "outplayed": outplayed, "ahead": ahead}
