"""A season and what it offers, as they are stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

import msgspec

from .. import codes
from ..ranking.leaderboards import Ladder, Period
from ..store import Sql

#: The operator's own words: for everyone, or by language.
Words: TypeAlias = str | dict[str, str]
#: After its end a season with real prizes is under `review` until the operator releases them.
State: TypeAlias = Literal["open", "review", "final"]
SeasonPhase: TypeAlias = Literal["upcoming", "running", "review", "final"]
RewardKind: TypeAlias = Literal["trophy", "design", "voucher", "collect"]


class SeasonError(Exception):
    """The operator asked for something that cannot be. The message never holds a voucher."""


class Offer(msgspec.Struct, frozen=True):
    """A prize for each of a range of places, as anyone may see it."""

    ladder: Ladder
    first: int
    last: int
    kind: RewardKind
    #: Which trophy or design it is.
    item: str | None = None
    #: What a real prize is.
    title: Words | None = None

    @property
    def real(self) -> bool:
        return self.kind in ("voucher", "collect")

    @property
    def places(self) -> range:
        return range(self.first, self.last + 1)


class Secrets(NamedTuple):
    """The part of an offer that only its winners see."""

    #: One for each place.
    vouchers: tuple[str, ...] = ()
    collect: Words | None = None


class SeasonHeading(TypedDict):
    id: str
    #: A monthly season has none.
    name: Words | None
    starts: int
    ends: int
    #: Sent only if it is true: these are a tournament's prizes, and `id` is its code.
    tournament: NotRequired[bool]


@dataclass(frozen=True, slots=True)
class Season:
    id: str
    #: None for a monthly season, which the page names by its month.
    name: Words | None
    #: In milliseconds since 1970. The moment `ends` belongs to the next season.
    starts: int
    ends: int
    min_games: int
    offers: tuple[Offer, ...]
    state: State = "open"
    #: It only holds a tournament's prizes. It is in no calendar, and ends when that finishes.
    tournament: bool = False

    @property
    def monthly(self) -> bool:
        return self.name is None

    @property
    def period(self) -> Period:
        return Period(self.id, self.min_games)

    @property
    def has_real_prizes(self) -> bool:
        return any(offer.real for offer in self.offers)

    def phase(self, now: int) -> SeasonPhase:
        if self.state != "open":
            return self.state
        return "upcoming" if now < self.starts else "running"

    def heading(self) -> SeasonHeading:
        heading = SeasonHeading(id=self.id, name=self.name, starts=self.starts, ends=self.ends)
        return {**heading, "tournament": True} if self.tournament else heading


def english(words: Words) -> str:
    return words if isinstance(words, str) else words.get("en") or next(iter(words.values()))


def where(sql: Sql, condition: str, *values: object) -> list[Season]:
    """The seasons that meet an SQL condition, earliest first."""
    rows = sql.rows(
        "SELECT id, name, starts, ends, min_games, offers, state, tournament FROM seasons"
        f" WHERE {condition} ORDER BY ends, starts",
        *values,
    )
    return [
        Season(season, decoded(name), starts, ends, games, _OFFERS.decode(offers), state, bool(cup))
        for season, name, starts, ends, games, offers, state, cup in rows
    ]


def find(sql: Sql, season: str) -> Season | None:
    return next(iter(where(sql, "id = ?", season)), None)


def require(sql: Sql, season: str) -> Season:
    found = find(sql, season)
    if found is None:
        raise SeasonError(f"there is no season {season!r}: see `durak admin season list`")
    return found


def save(sql: Sql, season: Season, secrets: Sequence[Secrets] = ()) -> None:
    """Store a season that has not closed, in place of any with its id."""
    sql.run(
        "INSERT INTO seasons (id, name, starts, ends, min_games, offers, tournament, state)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, 'open') ON CONFLICT (id) DO UPDATE SET"
        " name = excluded.name, starts = excluded.starts, ends = excluded.ends,"
        " min_games = excluded.min_games, offers = excluded.offers",
        *(season.id, _encoded(season.name), season.starts, season.ends, season.min_games),
        *(_encoded(season.offers), int(season.tournament)),
    )
    sql.run("DELETE FROM prizes WHERE season = ?", season.id)
    prizes = [
        (codes.claim_code(), season.id, index, place)
        for index, offer in enumerate(season.offers)
        for place in offer.places
    ]
    sql.insert_many("prizes", ("claim", "season", "offer", "place"), prizes)
    save_secrets(sql, season, secrets)


def save_secrets(sql: Sql, season: Season, secrets: Sequence[Secrets]) -> None:
    for index, (vouchers, collect) in enumerate(secrets):
        prizes, values = "season = ? AND offer = ?", (season.id, index)
        sql.run(f"UPDATE prizes SET collect = ? WHERE {prizes}", _encoded(collect), *values)
        for place, voucher in enumerate(vouchers, season.offers[index].first):
            sql.run(
                f"UPDATE prizes SET voucher = ? WHERE {prizes} AND place = ?",
                *(voucher, *values, place),
            )


def decoded(words: str | None) -> Words | None:
    return None if words is None else _WORDS.decode(words)


def _encoded(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()


_OFFERS = msgspec.json.Decoder(tuple[Offer, ...])
_WORDS: msgspec.json.Decoder[Words] = msgspec.json.Decoder(Words)
