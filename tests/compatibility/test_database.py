"""A database and a backup that the release wrote open whole, and their tables play on."""

import json
from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from .guest import Guest, deal, play, quick_game
from .losses import lost_data
from .versions import TODAY, database_flag

CUP = """
id = "cup"
name = { en = "The Cup", ru = "Кубок" }
starts = 2020-01-01T00:00:00Z
ends = 2999-01-01T00:00:00Z
min_games = 1

[[prize]]
place = 1
trophy = "gold"
design = "back/imperial"
title = "A ticket"
voucher = ["GOLDEN-TICKET"]
"""
#: The release refuses a season that has ended, so time is made to pass in its database.
END_THE_CUP = """
import sys
from durak.server.settings import locate
from durak.server.store import connect
with connect(locate(None, sys.argv[2])) as sql:
    sql.run("UPDATE seasons SET ends = ? WHERE id = 'cup'", sql.now())
"""
CHECK_DEALS = """
import json, sys
from durak.match.fairness import check_deal
print(*{check_deal(record, *evidence) for record, evidence in json.load(sys.stdin)})
"""
NAMES = ("Anna", "Борис", "Vera", "Gleb", "Dina", "Egor")
LADDERS = ("duel", "table")


@dataclass
class Stored:
    tokens: list
    recovery: str
    #: Each guest's `evidence`.
    evidence: list
    #: The game of the cup, and the codes of the tables in play, waiting and starting.
    cup_game: str
    codes: list
    #: What the release answered.
    records: dict
    views: list
    tables: list


def records_of(guest, game):
    """All that the server tells the winner of the cup."""
    routes = ["players/me", "me/prizes", f"me/ratings/{game}", "me/data", "seasons"]
    routes += [f"leaderboard?season={s}&ladder={n}" for s in ("all", "cup") for n in LADDERS]
    found = {route: guest.fetch(f"GET /api/v1/{route}") for route in routes}
    del found["seasons"]["now"], found["me/data"]["exported"], found["me/data"]["format"]
    return found | {"games": guest.ask("games")["games"]}


def lasting(table):
    """The part of a `table` message that does not depend on who is connected."""
    seats = [seat and [seat["guest"], seat["name"], seat["bot"]] for seat in table["seats"]]
    keys = ("code", "rules", "clock", "reserve", "listed", "quick", "seat", "host")
    return {"seats": seats} | {key: table[key] for key in keys}


def fill(release, location, folder):
    """Play on the release's server, and kill it with a table in each phase."""
    flag = database_flag(location)
    (folder / "cup.toml").write_text(CUP, "utf-8")
    with ExitStack() as stack, release.serving(location) as url:
        release.durak("admin", "season", "load", folder / "cup.toml", *flag)
        guests = [Guest(stack, url, name=name, avatar="fox") for name in NAMES]
        anna, boris, vera, gleb, dina, egor = guests
        cup_game = quick_game([anna, boris])
        boris.ask("resign")
        release.python("-c", END_THE_CUP, *flag)
        release.durak("admin", "season", "release", "cup", *flag)

        for guest in (anna, boris):
            guest.ask("leave")
        quick_game([anna, boris, vera], "perevodnoy")
        play([anna, boris, vera])
        anna.fetch("POST /api/v1/feedback", {"id": "a-letter-from-anna", "text": "Спасибо"})
        for guest in (anna, boris, vera):
            guest.ask("leave")

        quick_game([anna, boris])
        play([anna, boris], moves=7)
        waiting = vera.ask("create", rules={"deck": 24, "limit_six": False}, clock=99)["code"]
        vera.contribute()
        starting = dina.ask("create", rules={"deck": 24}, clock=600, start_when_full=True)["code"]
        dina.contribute()
        stored = Stored(
            tokens=[guest.token for guest in guests],
            recovery=gleb.ask("recovery_code")["code"],
            evidence=[guest.evidence for guest in guests],
            cup_game=cup_game,
            codes=[anna.heard["table"]["code"], waiting, starting],
            records=records_of(anna, cup_game),
            views=[guest.ask("sync")["view"] for guest in (anna, boris)],
            tables=[lasting(guest.wait_for("table")) for guest in (anna, vera)],
        )
        # It waits five seconds for Egor's bytes, and the server is killed first.
        egor.ask("join", code=starting)
        stored.tables.append(lasting(dina.wait_for("table", phase="starting")))
    assert "GOLDEN-TICKET" in json.dumps(stored.records["me/prizes"])
    assert len(stored.records["games"]) == 2
    return stored


def check_whole(release, location, stored, *, moves):
    """Each table makes so many more moves, or with None plays to its end."""
    with ExitStack() as stack, TODAY.serving(location) as url:
        anna, boris, vera, dina, egor = (
            Guest(stack, url, token=stored.tokens[number]) for number in (0, 1, 2, 4, 5)
        )
        gleb = Guest(stack, url, recovery=stored.recovery)
        guests = [anna, boris, vera, gleb, dina, egor]
        assert [guest.hello["guest"]["name"] for guest in guests] == list(NAMES)
        assert lost_data(stored.records, records_of(anna, stored.cup_game)) == []

        pairs = [guests[0:2], guests[2:4], guests[4:6]]
        for (first, second), code, table in zip(pairs, stored.codes, stored.tables, strict=True):
            first.ask("join", code=code)
            assert lost_data(table, lasting(first.wait_for("table"))) == []
            second.ask("join", code=code)
        assert lost_data(stored.views, [guest.ask("sync")["view"] for guest in pairs[0]]) == []

        vera.ask("start")
        deals = []
        for pair, evidence in zip(pairs, stored.evidence[::2], strict=True):
            game = deal(pair)
            play(pair, moves)
            if moves:
                pair[1].ask("resign")
            record = pair[0].wait_for("finished", game=game)["record"]
            # The first of each pair contributed before the upgrade.
            deals.append([record, evidence[game]])
        assert anna.fetch(f"GET /api/v1/me/ratings/{deals[0][0]['id']}")["changes"][0]["games"] == 2
    assert release.python("-c", CHECK_DEALS, typed=json.dumps(deals)) == "fair\n"


@pytest.fixture
def second_location(location, request, tmp_path):
    if isinstance(location, str):
        return request.getfixturevalue("postgres").new_database()
    return tmp_path / "restored.sqlite3"


def test_the_releases_database_and_backup_open_whole(release, location, second_location, tmp_path):
    stored, backup = fill(release, location, tmp_path), tmp_path / "backup"
    release.durak("admin", "backup", backup, *database_flag(location))
    check_whole(release, location, stored, moves=None)

    TODAY.durak("admin", "restore", backup, *database_flag(second_location))
    check_whole(release, second_location, stored, moves=3)
