"""What a club's members are told of it, and what its link tells anyone."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

import msgspec
from msgspec.structs import replace

from ..commands import TableSetup
from ..safety import masking, name_filter
from ..safety.lens import lens_of
from ..store import Sql, tables
from ..store.guests import GuestDict
from ..table.arranging import empty_room
from ..table.room import Room
from ..table.showing import ListingDict, TableOptions, options_of
from . import club_results, clubs
from .club_results import ClubStanding
from .clubs import Club
from .faces import faces


class ClubSummary(TypedDict):
    name: str
    members: int


class ClubRow(ClubSummary):
    club: str
    #: How many of its tables have anyone at them.
    tables: int


class ClubList(TypedDict):
    clubs: list[ClubRow]


class ClubDoor(ClubSummary):
    #: Its id, if you are a member.
    club: str | None


class ClubPage(TypedDict):
    club: str
    name: str
    link: str
    owner: str
    table: TableOptions
    members: list[GuestDict]
    open: list[Annotated[msgspec.Raw, ListingDict]]
    #: With a game on, or with no free seat.
    playing: list[Annotated[msgspec.Raw, ListingDict]]
    standings: list[ClubStanding]
    month: list[ClubStanding]


def listed_for(sql: Sql, guest: str, alive: Sequence[str]) -> ClubList:
    return {
        "clubs": [
            {
                "club": club.id,
                "name": club.name,
                "members": len(clubs.members(sql, club.id)),
                "tables": len(tables.of_club(sql, club.id, alive)),
            }
            for club in clubs.of_guest(sql, guest)
        ]
    }


def door(sql: Sql, guest: str, link: str) -> ClubDoor:
    club = clubs.by_link(sql, link)
    members = clubs.members(sql, club.id)
    own = club.id if guest in members else None
    name = club.name if own or name_filter.is_fit(sql, club.name) else ""
    return {"name": name, "members": len(members), "club": own}


def page(sql: Sql, guest: str, club_id: str, alive: Sequence[str]) -> ClubPage:
    club = clubs.of_member(sql, guest, club_id)
    members, lens = clubs.members(sql, club.id), lens_of(sql, guest)
    players = faces(sql, lens, members)
    to_join: list[msgspec.Raw] = []
    to_watch: list[msgspec.Raw] = []
    for phase, body in tables.of_club(sql, club.id, alive):
        has_seat = phase != "playing" and None in msgspec.json.decode(body)["seats"]
        (to_join if has_seat else to_watch).append(msgspec.Raw(body))
    return {
        "club": club.id,
        "name": club.name,
        "link": club.link,
        "owner": club.owner,
        "table": options_of(usual_room(club)),
        "members": [players[member] for member in members if member in players],
        "open": masking.listings(lens, to_join, to_join=True),
        "playing": masking.listings(lens, to_watch, to_join=False),
        "standings": club_results.standings(sql, club.id, members),
        "month": club_results.standings(sql, club.id, members, club_results.month_of(sql.now())),
    }


def usual_room(club: Club) -> Room:
    """An empty table of the club, with its usual rules."""
    return replace(empty_room(msgspec.json.decode(club.setup, type=TableSetup)), club=club.id)
