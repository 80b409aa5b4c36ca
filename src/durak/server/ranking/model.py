"""What a game does to a rating. `benchmarks/rating_models.py` compares this with the others."""

from collections.abc import Mapping, MutableMapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias

from openskill.models import BradleyTerryFull

from ...engine.results import SeatResult

#: As the database spells them. Whoever resigned has "left".
RatedResult: TypeAlias = Literal["won", "drew", "lost", "left"]
RESULTS: Mapping[SeatResult, RatedResult] = {"won": "won", "drawn": "drew", "lost": "lost"}

#: Before this many games on a ladder a player is provisional.
PROVISIONAL_GAMES = 10
#: The most points that one rival can give or take, for ever.
MOST_FROM_ONE_RIVAL = 100
#: Guests cost nothing to make, so all provisional players together are one rival too.
NEWCOMERS = "newcomers"
#: This many recent meetings halve what the next one counts for.
_HALVING_MEETINGS = 5
#: Meetings are half forgotten after a week.
_HALF_LIFE = 7 * 24 * 3_600_000

#: With this beta a lead of 200 points wins about three duels in four, as it does in Elo.
MODEL = BradleyTerryFull(mu=1500, sigma=100, beta=125, tau=4)


class Skill(NamedTuple):
    rating: float = MODEL.mu
    #: How uncertain the rating is.
    sigma: float = MODEL.sigma


class Rivalry(NamedTuple):
    """How often a player has met one rival lately, the points gained, and when they last met."""

    meetings: float = 0
    gained: float = 0
    met: int = 0

    def at(self, time: int) -> "Rivalry":
        faded = self.meetings * 0.5 ** (max(0, time - self.met) / _HALF_LIFE)
        return Rivalry(faded, self.gained, time)

    def room_for(self, gain: float) -> float:
        """The share of `gain` that counts. It falls to 0 as points keep going the same way."""
        same_way = self.gained * gain > 0
        return max(0, 1 - abs(self.gained) / MOST_FROM_ONE_RIVAL) if same_way else 1


class Entrant(NamedTuple):
    guest: str
    result: RatedResult
    skill: Skill
    provisional: bool = False
    #: Lower for those who went out sooner.
    place: int = 0

    @property
    def lost(self) -> bool:
        return self.result in ("lost", "left")


class Rated(NamedTuple):
    skill: Skill
    #: How much of a game among strangers this one counted for.
    weight: float


class _Duel(NamedTuple):
    """What meeting one rival does to a player's skill, before its `weight`."""

    accounts: tuple[str, ...]
    gain: float
    learned: float
    weight: float


def rate(
    player: Entrant, table: Sequence[Entrant], rivalries: MutableMapping[str, Rivalry], time: int
) -> Rated:
    """The player's skill after a game. The player's `rivalries` are brought up to date."""
    duels = [
        _duel(player, rival, share, rivalries, time)
        for rival in table
        if (share := _share(player, rival, table))
    ]
    if not duels:
        return Rated(player.skill, 1)
    gains = [duel.weight * duel.gain for duel in duels]
    if not player.lost:
        gains = _costing_nothing(gains)
    for duel, gain in zip(duels, gains, strict=True):
        for name in duel.accounts:
            account = rivalries.get(name, Rivalry()).at(time)
            rivalries[name] = Rivalry(account.meetings + 1, account.gained + gain, time)
    rating, sigma = player.skill
    skill = Skill(rating + sum(gains), sigma - sum(duel.weight * duel.learned for duel in duels))
    return Rated(skill, fmean(duel.weight for duel in duels))


def _share(player: Entrant, rival: Entrant, table: Sequence[Entrant]) -> float:
    """How much of a whole duel these two have played.

    The durak's duels with all the others add up to one. Those among the others are lighter, so that
    among equals the last to get out breaks even. Those who draw play no duel, so they lose nothing
    to a player who went out before them.
    """
    safe = sum(not entrant.lost for entrant in table)
    if player.lost != rival.lost:
        return 1 / safe
    if player.result == "won" and player.place != rival.place:
        return 1 / safe / (safe - 1)
    return 0


def _duel(
    player: Entrant, rival: Entrant, share: float, rivalries: Mapping[str, Rivalry], time: int
) -> _Duel:
    teams = [[MODEL.rating(*entrant.skill)] for entrant in (player, rival)]
    ahead = (player.lost, player.place) < (rival.lost, rival.place)
    [after], _ = MODEL.rate(teams, ranks=[1, 2] if ahead else [2, 1])
    gain = share * (after.mu - player.skill.rating)
    names = (rival.guest, NEWCOMERS) if rival.provisional else (rival.guest,)
    accounts = [rivalries.get(name, Rivalry()).at(time) for name in names]
    weight = 1 / (1 + accounts[0].meetings / _HALVING_MEETINGS)
    # The limit must not make leaving free for someone who has lost much already.
    if player.result != "left":
        weight *= min(account.room_for(gain) for account in accounts)
    return _Duel(names, gain, share * (player.skill.sigma - after.sigma), weight)


def _costing_nothing(gains: list[float]) -> list[float]:
    """Only the durak loses points: for the others, going out late at most cancels what they won."""
    won, lost = sum(gain for gain in gains if gain > 0), -sum(gain for gain in gains if gain < 0)
    return [gain * won / lost if gain < 0 and lost > won else gain for gain in gains]
