"""The routes that anyone may ask: leaderboards, players and seasons."""

import logging
from typing import Annotated, Literal, NotRequired, TypedDict

import msgspec
from starlette.requests import Request

from ..errors import Error, Refused
from ..node import Node
from ..ranking import history, leaderboards
from ..ranking.leaderboards import ALL_TIME, Ladder, Leaderboard, Standing, StandingDict
from ..safety.lens import lens_of
from ..seasons import calendar, closing, prizes
from ..seasons import season as seasons
from ..store import Sql, guests
from ..store.guests import GuestDict
from .api import guest_if_any, guest_of, id_in, route

log = logging.getLogger(__name__)

PAGE = 50
#: How many neighbours "around me" shows on either side.
REACH = 5
#: Seasons that ended longer ago, in milliseconds, are not listed. Their boards still answer.
_LISTED_FOR = 2 * 366 * 24 * 3_600_000


class _Asked(msgspec.Struct, frozen=True, rename={"first": "from"}):
    season: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9_-]{1,40}\Z")] = ALL_TIME.id
    ladder: Ladder = "duel"
    first: Annotated[int, msgspec.Meta(ge=1, le=10**9)] = 1
    around: Literal["me"] | None = None


class LeaderboardRow(StandingDict):
    #: None for someone who has since deleted their profile.
    player: GuestDict | None
    provisional: bool


class LeaderboardPage(TypedDict):
    min_games: int
    rows: list[LeaderboardRow]
    more: bool
    me: LeaderboardRow | None


class LadderRecord(StandingDict):
    min_games: int
    chart: list[history.ChartPoint]
    season: StandingDict | None


class Ladders(TypedDict):
    duel: LadderRecord | None
    table: LadderRecord | None


class SeasonTerms(seasons.SeasonHeading):
    min_games: int


class PlayerPage(TypedDict):
    player: GuestDict
    season: SeasonTerms | None
    ladders: Ladders
    trophies: list[prizes.Award]
    #: A server of release 1 leaves it out.
    conduct: NotRequired[history.Conduct]


class SeasonDict(SeasonTerms):
    phase: seasons.SeasonPhase
    prizes: tuple[seasons.Offer, ...]


class SeasonCalendar(TypedDict):
    now: int
    seasons: list[SeasonDict]


async def keep_seasons(node: Node) -> None:
    if await node.database.read(closing.is_behind):
        for season in await node.database.write(closing.close_ended):
            log.info("season closed", extra={"season": season})


async def _leaderboard(node: Node, request: Request) -> LeaderboardPage:
    try:
        asked = msgspec.convert(dict(request.query_params), _Asked, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(Error.BAD_MESSAGE, str(error)[:200]) from None
    guest = await guest_if_any(node, request)
    return await node.database.read(_stretch, asked, guest.id if guest else None)


def _stretch(sql: Sql, asked: _Asked, guest: str | None) -> LeaderboardPage:
    board = Leaderboard(asked.season, asked.ladder)
    with sql.snapshot():
        season = seasons.find(sql, asked.season)
        if season is None and asked.season != ALL_TIME.id:
            raise Refused(Error.NOT_FOUND, "there is no such season")
        own = leaderboards.standing_of(sql, board, guest) if guest else None
        if asked.around and own and own.place:
            rows, more = leaderboards.around(sql, board, own, REACH), False
        else:
            rows = leaderboards.from_place(sql, board, asked.first, PAGE + 1)
            rows, more = rows[:PAGE], len(rows) > PAGE
        named = [row.guest for row in [*rows, own] if row]
        lens, new = lens_of(sql, guest), leaderboards.provisional(sql, asked.ladder, named)
        players = {who.id: lens.player(who) for who in guests.by_ids(sql, named).values()}

    def shown(standing: Standing) -> LeaderboardRow:
        player, provisional = players.get(standing.guest), standing.guest in new
        return {**standing.to_dict(), "player": player, "provisional": provisional}

    return {
        "min_games": (season.period if season else ALL_TIME).min_games,
        "rows": [shown(row) for row in rows],
        "more": more,
        "me": shown(own) if own else None,
    }


async def _player(node: Node, request: Request) -> PlayerPage:
    guest = id_in(request, "guest")
    if guest == "me":
        guest = (await guest_of(node, request)).id
    viewer = await guest_if_any(node, request)
    return await node.database.read(_player_page, guest, viewer.id if viewer else None)


def _player_page(sql: Sql, guest: str, viewer: str | None) -> PlayerPage:
    player = guests.by_id(sql, guest)
    if player is None or player.banned:
        raise Refused(Error.NOT_FOUND, "there is no such player")
    season = calendar.season_at(sql, sql.now())
    won, lens = prizes.of_guest(sql, guest), lens_of(sql, viewer)
    return {
        "player": lens.player(player),
        "conduct": history.conduct(sql, guest),
        "season": {**season.heading(), "min_games": season.min_games} if season else None,
        "ladders": {
            "duel": _on_ladder(sql, guest, "duel", season),
            "table": _on_ladder(sql, guest, "table", season),
        },
        "trophies": [prize.for_anyone() for prize in won if prize.offer.kind == "trophy"],
    }


def _on_ladder(
    sql: Sql, guest: str, ladder: Ladder, season: seasons.Season | None
) -> LadderRecord | None:
    board = Leaderboard(ALL_TIME.id, ladder)
    standing = leaderboards.standing_of(sql, board, guest)
    if standing is None:
        return None
    in_season = (
        leaderboards.standing_of(sql, Leaderboard(season.id, ladder), guest) if season else None
    )
    return {
        **standing.to_dict(),
        "min_games": ALL_TIME.min_games,
        "chart": history.chart(sql, board, guest, standing.games),
        "season": in_season.to_dict() if in_season else None,
    }


async def _seasons(node: Node, request: Request) -> SeasonCalendar:
    await keep_seasons(node)
    return await node.database.read(_calendar)


def _calendar(sql: Sql) -> SeasonCalendar:
    now = sql.now()
    # A month in which nobody earned a place is not worth listing.
    worth_listing = (
        "tournament = 0 AND ends > ? AND (name IS NOT NULL OR state = 'open'"
        " OR EXISTS (SELECT 1 FROM prizes WHERE season = id AND guest IS NOT NULL))"
    )
    listed: list[SeasonDict] = [
        {
            **season.heading(),
            "phase": season.phase(now),
            "min_games": season.min_games,
            "prizes": season.offers,
        }
        for season in reversed(seasons.where(sql, worth_listing, now - _LISTED_FOR))
    ]
    return {"now": now, "seasons": listed}


ROUTES = [
    route("/leaderboard", _leaderboard),
    route("/players/{guest}", _player),
    route("/seasons", _seasons),
]
