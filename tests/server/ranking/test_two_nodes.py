"""Nothing is given twice or lost when nodes on PostgreSQL act at the same moment."""

import asyncio
import contextlib
import itertools

import pytest

from durak.server.ranking.locks import lock_everyone
from durak.server.seasons import closing
from durak.server.seasons.season import SeasonError
from durak.server.store import Database, connect

from ..peers import contributed, eventually
from .club import VOUCHERS, ask, finish, get, quick_game

pytestmark = pytest.mark.parametrize("location", ["postgres"], indirect=True)


def assert_ratings_add_up(club):
    sums = club.sql.rows(
        "SELECT games, ratings.rating, count(*), 1500 + sum(gain) FROM ratings"
        " JOIN rating_changes USING (guest, season, ladder) GROUP BY guest, season, ladder"
    )
    assert sums
    for games, rating, changes, gained in sums:
        assert (games, rating) == (changes, pytest.approx(gained))


async def waiting_for_locks(club, count):
    query = "SELECT count(DISTINCT pid) FROM pg_locks WHERE NOT granted"
    await eventually(lambda: club.sql.value(query) >= count)


async def test_two_processes_rate_each_game_and_close_the_season_once(club, spawn, peers):
    club.load()
    nodes = await asyncio.gather(spawn(club.location), spawn(club.location))
    anna, boris = players = [await peers(node.url) for node in nodes]
    for name, peer in zip(("anna", "boris"), players, strict=True):
        club.id(name)
        await peer.hello(token=name)
    await quick_game(players)
    for played in range(1, 4):
        # Both nodes try to append the game's last move.
        replies = await asyncio.gather(anna.ask("resign"), boris.ask("resign"))
        assert sorted(reply["type"] for reply in replies) == ["error", "ok"]
        assert club.sql.column("SELECT games FROM ratings") == [played] * 4
        for peer in players:
            await peer.do("rematch")
        await contributed(players)

    # A node dies after the last move, and its player sends that move again to the other.
    await boris.do("resign", id="last")
    await nodes[1].kill()
    await (again := await peers(nodes[0].url)).hello(token="boris")
    await again.do("join", code=anna.table["code"])
    await again.do("resign", id="last")
    assert club.sql.column("SELECT games FROM ratings") == [4] * 4
    assert_ratings_add_up(club)

    await nodes[1].start()
    club.run_out()
    await asyncio.gather(*(get(node, "seasons") for node in nodes * 4))
    assert (club.told("anna"), club.told("boris")) == (1, 1)
    await eventually(lambda: "season closed" in nodes[0].log.read_text())
    assert nodes[0].log.read_text().count("season closed") == 1
    club.do(closing.release, "cup")
    assert [club.vouchers(name) for name in club.leaders("cup")] == [[code] for code in VOUCHERS]


async def test_postgresql_dying_in_a_last_move_and_in_a_close_doubles_nothing(
    club, serve, postgres
):
    async def crash_once_a_node_waits():
        """The test's own lock has stopped a node in mid-transaction."""
        await waiting_for_locks(club, 1)
        await asyncio.to_thread(postgres.crash)
        await asyncio.to_thread(postgres.start)

    async def accepted(peer, command, **fields):
        return (await peer.ask(command, **fields))["type"] == "ok"

    club.load()
    nodes = [await serve(club.location), await serve(club.location)]
    names = {name: club.id(name) for name in ("anna", "boris")}
    anna, boris = players = [await n.guest(token=t) for n, t in zip(nodes, names, strict=True)]
    twin = await nodes[0].guest(token="boris")
    await quick_game(players)

    club.sql.run("BEGIN")
    lock_everyone(club.sql)
    refusal, _ = await asyncio.gather(boris.refusal("resign", id="last"), crash_once_a_node_waits())
    assert refusal == "unavailable"
    with connect(club.location) as club.sql:
        assert club.sql.column("SELECT games FROM ratings") == []
        await eventually(lambda: accepted(twin, "join", code=anna.table["code"]))
        for peer in (twin, boris):
            await eventually(lambda peer=peer: accepted(peer, "resign", id="last"))
        await anna.next("finished")
        assert club.sql.column("SELECT games FROM ratings") == [1] * 4
        assert_ratings_add_up(club)

        with connect(club.location) as holder:
            holder.run("BEGIN")
            holder.run("SELECT 1 FROM prizes WHERE place = 2 FOR UPDATE")
            club.run_out()
            await asyncio.gather(ask(nodes[0], "seasons"), crash_once_a_node_waits())

    with connect(club.location) as club.sql:
        for node in nodes:
            await eventually(lambda node=node: answers(node, "seasons"))
        assert [(len(club.prizes(name)), club.told(name)) for name in names] == [(3, 1), (1, 1)]
    await anna.next("prize")


async def answers(node, path):
    return (await ask(node, path)).is_success


@pytest.fixture
async def database(club):
    """Its writers have a connection each, as nodes have."""
    yield (database := Database(club.location))
    await database.close()


async def test_games_of_the_same_guests_that_end_at_once_all_count(club, database):
    club.load()
    # The two fours share no guest's lock, but pass through the same ratings.
    pairs = [pair for four in ("abcd", "efgh") for pair in itertools.permutations(four, 2)]
    games = [club.game(*pair) for pair in sorted(pairs, key=lambda pair: ord(pair[0]) % 4)]
    await asyncio.gather(*(database.write(finish, game) for game in games))
    assert club.sql.column("SELECT games FROM ratings") == [6] * 16
    club.assert_places_are_right()
    assert_ratings_add_up(club)


async def test_a_close_waits_for_a_game_that_is_being_rated_and_happens_once(club, database):
    club.load()
    game = club.game("anna", "boris")
    club.sql.run("UPDATE seasons SET ends = ? WHERE id = 'cup'", game.finished + 1)
    await eventually(lambda: closing.is_behind(club.sql))
    with club.sql.transaction():
        finish(club.sql, game)
        closes = asyncio.gather(*(database.write(closing.close_ended) for _ in range(3)))
        await waiting_for_locks(club, 3)
    assert sorted(await closes) == [[], [], ["cup"]]
    assert (len(club.prizes("anna")), club.told("anna")) == (3, 1)

    async def release():
        with contextlib.suppress(SeasonError):
            await database.write(closing.release, "cup")

    await asyncio.gather(release(), release(), release())
    assert club.told("anna") == 2
