"""The schema's version, each version's data, and the move to PostgreSQL."""

import asyncio
import contextlib
import re
import sqlite3
from pathlib import Path

import pytest

from durak.match.fairness import check_deal
from durak.server.settings import StartupError
from durak.server.store import connect, guests, migrations, no_shows
from durak.server.store.connecting import open_connection
from durak.server.store.transfer import transfer

from .friends.company import relations
from .peers import eventually, played_out
from .ranking.club import get


def dump_of(version):
    """Anna and Boris, whose tokens are their names, have finished a game and are in the next.

    Anna has won a season, from which Boris was disqualified. From version 2 the game in play is
    rated, and Vera never began one. From version 3 Gleb and Dina are friends with a club, and play
    Zoya in the last round of Egor's tournament. Egor has challenged Vera. Leaver is being deleted.
    """
    return (Path(__file__).parents[1] / f"fixtures/server-{version}.sql").read_text("utf-8")


def loaded(dump, file):
    with contextlib.closing(sqlite3.connect(file)) as database:
        database.executescript(dump)
    return file


@pytest.fixture(params=range(1, migrations.VERSION + 1))
def stored(request, sqlite_file):
    """A database of each version."""
    return loaded(dump_of(request.param), sqlite_file)


def layout(location):
    with connect(location) as sql:
        return {table: sql.columns(table) for table in sql.tables()}


def contents(location):
    with connect(location) as sql:
        return {table: set(sql.rows(f"SELECT * FROM {table}")) for table in sql.tables()}


def as_it_was(file):
    """Each table's columns and rows, without a migration. A table follows those it refers to."""
    with contextlib.closing(sqlite3.connect(file)) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        reads = {name: database.execute(f"SELECT * FROM {name}") for (name,) in names}
        return {
            name: ([column[0] for column in read.description], read.fetchall())
            for name, read in reads.items()
        }


async def back_at_the_table(server, names=("Anna", "Boris")):
    both = [await server.guest(token=name) for name in names]
    for peer in both:
        [table] = [each for each in peer.welcome["tables"] if each["phase"] != "finished"]
        await peer.do("join", code=table["code"])
    assert both[0].frame["seq"] > 0
    return both


async def finish_the_stored_game(server):
    both = await back_at_the_table(server)
    await played_out(both)
    games = (await both[0].do("games"))["games"]
    assert [check_deal(game["record"]) for game in games] == ["fair", "fair"]
    [leader] = (await get(server, "leaderboard?season=cup"))["rows"]
    assert (leader["player"]["name"], leader["games"]) == ("Anna", 1)
    won = (await get(server, "me/prizes", "Anna"))["prizes"]
    assert [prize["item"] or prize["voucher"] for prize in won] == [
        *("gold", "back/imperial", "GOLDEN-TICKET")
    ]


async def test_each_versions_data_still_plays(serve, stored, tmp_path):
    assert layout(stored) == layout(tmp_path / "new.sqlite3"), "a change needs a migration"
    await finish_the_stored_game(await serve(stored))


@pytest.mark.parametrize("version", range(1, migrations.VERSION))
def test_a_migration_keeps_every_value(location, tmp_path, monkeypatch, version):
    old = as_it_was(loaded(dump_of(version), tmp_path / "old.sqlite3"))
    del old["durak_schema"]
    with monkeypatch.context() as earlier:
        earlier.setattr(migrations, "VERSION", version)
        with connect(location) as sql, sql.transaction():
            for table, (columns, rows) in old.items():
                sql.run(f"DELETE FROM {table}")
                sql.insert_many(table, columns, rows)
            assert migrations.schema_version(sql) == version

    assert layout(location) == layout(tmp_path / "new.sqlite3")
    with connect(location) as sql:
        for table, (columns, rows) in old.items():
            assert set(sql.rows(f"SELECT {', '.join(columns)} FROM {table}")) == set(rows), table


def test_the_latest_fixture_has_rows_in_every_table(sqlite_file):
    tables = contents(loaded(dump_of(migrations.VERSION), sqlite_file))
    assert [table for table, rows in tables.items() if not rows] == []


async def test_friends_clubs_and_tournaments_of_version_3_go_on(serve, location, tmp_path):
    transfer(loaded(dump_of(3), tmp_path / "old.sqlite3"), location)
    server = await serve(location)
    gleb, dina, _ = players = await back_at_the_table(server, ("Gleb", "Dina", "Zoya"))
    await eventually(lambda: not contents(location)["deletions"])
    assert "Leaver" not in str(contents(location))
    assert (await relations(gleb))["Dina"] == "friends"
    assert "Program" in str(await dina.do("blocks"))
    [club] = (await dina.do("clubs"))["clubs"]
    page = await dina.do("club", club=club["club"])
    assert (page["name"], page["owner"]) == ("Козырь", gleb.id)

    code = gleb.table["tournament"]
    before = (await get(server, f"tournaments/{code}"))["standings"]
    assert (before[0]["player"]["name"], before[0]["points"]) == ("Gleb", 1)
    [finished, *_] = await played_out(players)
    assert check_deal(finished["record"]) == "fair"
    await server.node.tournaments.advance()
    after = await get(server, f"tournaments/{code}")
    assert (after["phase"], [row["games"] for row in after["standings"]]) == ("finished", [2] * 3)
    [coming] = [t for t in (await gleb.do("tournaments"))["tournaments"] if t["phase"] == "open"]
    assert coming["name"]["en"] == "Friday Cup"


@pytest.mark.parametrize(
    ("dump", "rated"),
    [
        (dump_of(1), False),
        # Version 1 wrote this of a quick table, and nothing of its rating.
        (re.sub(r'"host":"\w+"', '"quick":true', dump_of(1)), True),
        (dump_of(2), True),
    ],
    ids=["private in version 1", "quick in version 1", "quick in version 2"],
)
async def test_a_quick_game_in_play_is_still_rated(serve, sqlite_file, dump, rated):
    server = await serve(loaded(dump, sqlite_file))
    anna, boris = await back_at_the_table(server)
    assert (anna.table["host"] is None) == rated
    code = (await (await server.guest()).do("quick", variant="perevodnoy", players=2))["code"]
    reply = await (await server.guest(token="Anna")).ask("join", code=code)
    assert reply["code"] == ("in_rated_game" if rated else code)

    await boris.do("resign")
    changes = (await get(server, f"me/ratings/{anna.frame['game']}", "Anna"))["changes"]
    assert [change["games"] for change in changes[:1]] == ([2] if rated else [])


async def test_a_rated_game_of_version_1_binds_its_players_before_they_rejoin(serve, sqlite_file):
    server = await serve(loaded(re.sub(r'"host":"\w+"', '"quick":true', dump_of(1)), sqlite_file))
    code = (await (await server.guest()).do("quick", variant="perevodnoy", players=2))["code"]
    assert await (await server.guest(token="Anna")).refusal("join", code=code) == "in_rated_game"


def test_a_stored_no_show_counts_towards_the_delay(sqlite_file):
    with connect(loaded(dump_of(2), sqlite_file)) as sql:
        vera = guests.by_token(sql, "Vera").id
        sql.run("UPDATE no_shows SET time = ?", sql.now())
        no_shows.add(sql, "SECOND", [vera])
        assert no_shows.delay(sql, vera) == 0
        no_shows.add(sql, "THIRD", [vera])
        assert no_shows.delay(sql, vera) > 0


async def test_a_game_goes_on_after_the_move_to_postgresql(serve, stored, postgres):
    url = postgres.new_database()
    counts = transfer(stored, url)
    assert contents(url) == contents(stored)
    assert counts["guests"] == len(contents(stored)["guests"])
    assert (counts["ratings"], counts["feedback"]) == (4, 1)
    with pytest.raises(StartupError, match="already has guests"):
        transfer(stored, url)
    await finish_the_stored_game(await serve(url))


def test_there_must_be_something_to_move(tmp_path, sqlite_file):
    with pytest.raises(StartupError, match="no database at"):
        transfer(tmp_path / "missing", sqlite_file)


def test_a_database_from_a_newer_release_is_refused(location):
    with connect(location) as sql:
        sql.run("UPDATE durak_schema SET version = version + 1")
    with pytest.raises(StartupError, match="newer release"), connect(location):
        pass


def test_another_programs_database_is_refused(location):
    with contextlib.closing(open_connection(location)) as sql:
        sql.run("CREATE TABLE accounts (id TEXT)")
        with pytest.raises(StartupError, match="another program"), connect(location):
            pass
        assert sql.tables() == ["accounts"]


async def test_nodes_that_start_together_migrate_once(postgres):
    location = postgres.new_database()
    layouts = await asyncio.gather(*(asyncio.to_thread(layout, location) for _ in range(4)))
    assert all("guests" in found for found in layouts)


def test_a_later_version_is_applied_whole_or_not_at_all(location, tmp_path, monkeypatch):
    with connect(location) as sql:
        guests.create(sql, "token", "Anna")
    script = tmp_path / f"{migrations.VERSION + 1}/next.sql"
    script.parent.mkdir()
    monkeypatch.setattr(migrations, "SCHEMA", tmp_path)
    monkeypatch.setattr(migrations, "VERSION", migrations.VERSION + 1)

    step = "ALTER TABLE guests ADD COLUMN country TEXT;\n"
    script.write_text(step + "SELECT * FROM missing;\n")
    with pytest.raises(Exception, match="missing"), connect(location):
        pass
    script.write_text(step)
    with connect(location) as sql:
        assert sql.rows("SELECT name, country FROM guests") == [("Anna", None)]
