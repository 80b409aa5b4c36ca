"""One suite for both databases."""

import asyncio
import re
from pathlib import Path

import pytest

from durak import server
from durak.server.store import Database, connect, guests, heartbeat, notices, tables
from durak.server.store.tables import Append, Listing, Summary

NASTY = "Robert'); DROP TABLE guests;-- ? %s \\ 🃏 Дурак"


@pytest.fixture
def sql(location):
    with connect(location) as sql:
        yield sql


@pytest.fixture
async def database(location, sql):
    database = Database(location)
    yield database
    await database.close()


def entry(code, seq, command=None, *, base=1, due=None, at=0, summary=None):
    return Append(code, seq, command, f"entry {seq}", base, due, at, summary)


def first(code, *, pool=None, seated=(), listing=None, **fields):
    return entry(code, 1, summary=Summary("waiting", pool, seated, frozenset(), listing), **fields)


def test_an_append_needs_the_next_seq_and_a_new_command(sql):
    assert tables.create(sql, first("A"))
    assert tables.append(sql, entry("A", 2, "anna 1"))

    assert not tables.append(sql, entry("A", 2, "boris 1"))
    assert not tables.append(sql, entry("A", 4, "boris 1"))
    assert not tables.append(sql, entry("A", 3, "anna 1"))
    assert not tables.append(sql, entry("B", 2))

    assert tables.read(sql, "A", 1, "anna 1") == ([(1, "entry 1"), (2, "entry 2")], True)
    assert tables.read(sql, "A", 3, "boris 1") == ([], False)
    assert tables.read(sql, "B", None, None) is None
    assert tables.latest(sql, ["A", "B"]) == {"A": 2}


def test_reading_starts_at_the_base(sql):
    tables.create(sql, first("A"))
    tables.append(sql, entry("A", 2, base=2))
    tables.append(sql, entry("A", 3, base=2))
    assert [seq for seq, _ in tables.read(sql, "A", None, None).entries] == [2, 3]


def test_a_code_and_a_pool_have_one_table_each(sql):
    assert tables.create(sql, first("A", pool="duel"))
    assert not tables.create(sql, first("A"))
    assert not tables.create(sql, first("B", pool="duel"))
    assert tables.in_pool(sql, "duel") == {0: "A"}

    tables.append(sql, entry("A", 2, summary=Summary("starting", None, (), frozenset(), None)))
    assert tables.create(sql, first("B", pool="duel"))


def test_summaries_find_tables(sql):
    tables.create(sql, first("A", seated=("anna",), listing=Listing("n1", 5, "a"), at=1, due=10))
    tables.create(sql, first("B", seated=("anna",), listing=Listing("n2", 9, "b"), at=2, due=30))
    assert list(tables.seats_of(sql, "anna")) == ["B", "A"]
    assert tables.listings(sql, "waiting", ["n1", "n2"]) == ["b", "a"]
    assert tables.listings(sql, "waiting", ["n1"]) == ["a"]
    assert tables.overdue(sql, 20) == ["A"]

    assert tables.delete_idle(sql, 2) == ["A"]
    for table in ("tables", "entries", "seats", "listings"):
        assert sql.column(f"SELECT code FROM {table}") == ["B"]


def test_seekers_are_counted_while_their_node_lives_and_are_not_listed(sql):
    tables.create(sql, first("A", pool="trio", seated=("anna",), listing=Listing("n1", 5, "a")))
    tables.create(sql, first("B", pool="duel", seated=("vera",), listing=Listing("n2", 9, "b")))
    tables.create(sql, first("C", seated=("gleb",), listing=Listing("n1", 9, "c")))
    assert tables.seekers(sql, ["n1", "n2"]) == {"duel": ["vera"], "trio": ["anna"]}
    assert tables.seekers(sql, ["n1"]) == {"trio": ["anna"]}
    assert tables.listings(sql, "waiting", ["n1", "n2"]) == ["c"]


def test_only_hashes_of_secrets_are_stored(sql):
    guest = guests.create(sql, "first-token", NASTY)
    guests.set_recovery_code(sql, guest.id, "RECOVERY")
    assert guests.by_token(sql, "first-token") == guests.by_id(sql, guest.id) == guest
    assert guest.name == NASTY

    assert guests.recover(sql, "WRONG", "second-token") is None
    assert guests.recover(sql, "RECOVERY", "second-token") == guest
    assert guests.by_token(sql, "first-token") is None
    stored = str(sql.rows("SELECT * FROM guests"))
    assert "-token" not in stored
    assert "RECOVERY" not in stored


def test_a_notice_is_sent_only_if_its_transaction_commits(sql):
    with sql.transaction():
        notices.push(sql, "anna", {"type": "kept"})
    with pytest.raises(ZeroDivisionError), sql.transaction():  # noqa: PT012
        notices.push(sql, "anna", {"type": "undone"})
        raise ZeroDivisionError
    assert [notice.body for notice in notices.recent(sql, None)[1]] == ['{"type":"kept"}']


def test_play_time_runs_with_the_heartbeat_and_stops_without_it(sql, monkeypatch):
    def beat_at(now, node):
        monkeypatch.setattr(sql, "now", lambda: 1_800_000_000_000 + now)
        with sql.transaction():
            return heartbeat.beat(sql, node, guests=2)

    assert beat_at(0, "a").play_time == 0
    assert beat_at(1000, "b") == heartbeat.Heartbeat(1000, frozenset("ab"), frozenset(), guests=4)
    assert beat_at(60_000, "a").play_time == 1000
    assert beat_at(50_000, "a").play_time == 1000, "a clock set back is an outage too"
    beat_at(53_000, "a")
    assert beat_at(56_000, "a") == heartbeat.Heartbeat(
        7000, frozenset("a"), frozenset("b"), guests=2
    )


async def test_one_of_many_racing_appends_wins(database):
    await database.write(tables.create, first("A"))
    racers = [database.write(tables.append, entry("A", 2, f"racer {n}")) for n in range(20)]
    assert sum(await asyncio.gather(*racers)) == 1


async def test_a_failing_write_is_undone_alone(database):
    def fail(sql):
        guests.create(sql, "doomed", "Doomed")
        raise ZeroDivisionError

    results = await asyncio.gather(
        database.write(guests.create, "a", "Anna"),
        database.write(fail),
        database.write(guests.create, "b", "Boris"),
        return_exceptions=True,
    )
    assert isinstance(results[1], ZeroDivisionError)
    names = await database.read(lambda sql: sql.column("SELECT name FROM guests ORDER BY name"))
    assert names == ["Anna", "Boris"]


async def test_a_lock_makes_read_and_write_one_step(database, sql):
    def increment(sql):
        sql.lock("counter")
        sql.run("UPDATE pulse SET play_time = ?", sql.value("SELECT play_time FROM pulse") + 1)

    await asyncio.gather(*(database.write(increment) for _ in range(40)))
    assert sql.value("SELECT play_time FROM pulse") == 40


async def test_a_snapshot_does_not_see_later_writes(database, sql):
    with sql.snapshot():
        assert sql.value("SELECT count(*) FROM guests") == 0
        await database.write(guests.create, "a", "Anna")
        assert sql.value("SELECT count(*) FROM guests") == 0
    assert sql.value("SELECT count(*) FROM guests") == 1


def test_every_insert_names_its_columns():
    """Otherwise a column that a migration adds would break it. Version 1's schema never changes."""
    folder = Path(server.__file__).parent
    files = {*folder.rglob("*.py"), *folder.rglob("*.sql")} - {*folder.glob("store/schema/1/*")}
    text = "\n".join(file.read_text("utf-8") for file in files)
    # `update_and_insert` is given `into`: a table together with its columns.
    inserts = re.findall(r"INSERT(?: OR \w+)? INTO (?!\{into\})(\S+ ?.)", text)
    assert len(inserts) > 10
    assert [insert for insert in inserts if not insert.endswith("(")] == []
