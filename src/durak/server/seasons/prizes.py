"""Prizes, from the close of their season to their delivery."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, TypedDict

from .. import codes
from ..ranking import leaderboards
from ..store import Sql, notices
from . import season as seasons
from .season import Offer, RewardKind, Season, SeasonError, SeasonHeading, Words


class Reward(TypedDict):
    ladder: leaderboards.Ladder
    kind: RewardKind
    #: Which trophy or design it is.
    item: str | None
    #: What a real prize is.
    title: Words | None


class Award(Reward):
    season: SeasonHeading
    place: int


class PrizeDict(Award):
    """An award as its winner sees it."""

    claim: str
    seen: bool
    held: bool
    delivered: int | None
    voucher: str | None
    collect: Words | None


class PrizeMessage(TypedDict):
    type: Literal["prize"]
    season: str


@dataclass(frozen=True, slots=True)
class Prize:
    """A prize that a guest has won."""

    claim: str
    season: Season
    offer: Offer
    place: int
    guest: str
    seen: bool
    delivered: int | None
    voucher: str | None = field(repr=False)
    collect: Words | None = field(repr=False)

    @property
    def held(self) -> bool:
        return self.offer.real and self.season.state != "final"

    def for_anyone(self) -> Award:
        offer = self.offer
        return {
            "season": self.season.heading(),
            "ladder": offer.ladder,
            "place": self.place,
            "kind": offer.kind,
            "item": offer.item,
            "title": offer.title,
        }

    def for_winner(self) -> PrizeDict:
        """The prize as its winner sees it. Nothing else gives out a voucher."""
        return {
            **self.for_anyone(),
            "claim": self.claim,
            "seen": self.seen,
            "held": self.held,
            "delivered": self.delivered,
            "voucher": None if self.held else self.voucher,
            "collect": None if self.held else self.collect,
        }


def award(sql: Sql, season: Season) -> None:
    """Give each prize to whoever now has its place. Doing so again changes nothing."""
    winners, told = _winners(sql, season), []
    query = "SELECT claim, offer, place, guest FROM prizes WHERE season = ?"
    for claim, offer, place, holder in sql.rows(query, season.id):
        winner = winners.get((season.offers[offer].ladder, place))
        if winner != holder:
            # The last holder was sent the claim code, and whoever can name it collects the prize.
            sql.run(
                "UPDATE prizes SET guest = ?, seen = 0, claim = ? WHERE claim = ?",
                *(winner, codes.claim_code(), claim),
            )
            told.append(winner)
    _tell(sql, season, filter(None, told))


def _winners(sql: Sql, season: Season) -> dict[tuple[leaderboards.Ladder, int], str]:
    if season.tournament:
        finishers = sql.column(
            "SELECT guest FROM entrants JOIN guests ON id = guest WHERE tournament = ?"
            " AND place IS NOT NULL AND state <> 'removed' AND banned + bot = 0"
            " AND guest NOT IN (SELECT guest FROM disqualifications WHERE season = tournament)"
            " ORDER BY place",
            season.id,
        )
        ladders = {offer.ladder for offer in season.offers}
        return {(it, place): guest for it in ladders for place, guest in enumerate(finishers, 1)}
    places = max((offer.last for offer in season.offers), default=0)
    return {
        (ladder, standing.place): standing.guest
        for ladder in leaderboards.LADDERS
        for standing in leaderboards.from_place(
            sql, leaderboards.Leaderboard(season.id, ladder), 1, places
        )
        if standing.place
    }


def announce_release(sql: Sql, season: Season) -> None:
    released = [prize for prize in of_season(sql, season.id) if prize.offer.real]
    for prize in released:
        sql.run("UPDATE prizes SET seen = 0 WHERE claim = ?", prize.claim)
    _tell(sql, season, (prize.guest for prize in released))


def _tell(sql: Sql, season: Season, guests: Iterable[str]) -> None:
    for guest in set(guests):
        notices.push(sql, guest, PrizeMessage(type="prize", season=season.id))


def of_guest(sql: Sql, guest: str) -> list[Prize]:
    return _won(sql, "guest = ?", guest)


def of_season(sql: Sql, season: str | None) -> list[Prize]:
    """The prizes won in a season or, with None, in all seasons."""
    return _won(sql, "season = coalesce(?, season)", season)


def mark_seen(sql: Sql, guest: str, claims: Iterable[str]) -> None:
    for claim in claims:
        sql.run("UPDATE prizes SET seen = 1 WHERE claim = ? AND guest = ?", claim, guest)


def deliver(sql: Sql, typed: str) -> Prize:
    """Note that a real prize has reached its winner, which can be done only once."""
    prize = next(iter(_won(sql, "claim = ?", codes.as_meant(typed))), None)
    if prize is None or not prize.offer.real:
        raise SeasonError(f"no real prize has the claim {typed!r}: see `durak admin prize list`")
    if prize.held:
        raise SeasonError(f"first run `durak admin season release {prize.season.id}`")
    query = "UPDATE prizes SET delivered = ? WHERE claim = ? AND delivered IS NULL"
    if not sql.run(query, sql.now(), prize.claim):
        raise SeasonError(f"the prize {prize.claim} has been delivered already")
    return prize


def _won(sql: Sql, condition: str, value: str | None) -> list[Prize]:
    """Newest season first. One query reads a prize with its season's state, so they agree."""
    rows = sql.rows(
        "SELECT claim, season, state, offer, place, guest, seen, delivered, voucher, collect"
        f" FROM prizes JOIN seasons ON id = season WHERE guest IS NOT NULL AND {condition}"
        " ORDER BY ends DESC, place, offer",
        value,
    )
    known = {
        season: replace(seasons.require(sql, season), state=state)
        for season, state in {(row[1], row[2]) for row in rows}
    }
    return [
        Prize(
            *(claim, known[season], known[season].offers[offer], place, guest, bool(seen)),
            *(delivered, voucher, seasons.decoded(collect)),
        )
        for claim, season, _, offer, place, guest, seen, delivered, voucher, collect in rows
    ]
