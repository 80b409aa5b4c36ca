"""What a server removes as it ages, and all that it must not."""

import asyncio

import pytest

from durak.server import extensions, feedback
from durak.server.friends import meetings
from durak.server.privacy import erasure, holdings
from durak.server.retention import history, idle_guests, logs
from durak.server.retention.sweep import sweep
from durak.server.settings import Retention
from durak.server.store import guests

from ..peers import contributed, dealt, eventually, played_out, seated
from .club import DAY, ask, get

YEARS = 3 * 365 * DAY


def names(club):
    return set(club.sql.column("SELECT name FROM guests"))


def count(club, table):
    return club.sql.value(f"SELECT count(*) FROM {table}")


def grow_old(club, age=YEARS):
    """As if all that is stored had happened so much earlier."""
    for table, column in [
        *(("guests", "idle_since"), ("games", "finished"), ("game_players", "finished")),
        *(("rivalries", "met"), ("feedback", "sent"), ("seasons", "starts")),
    ]:
        club.sql.run(f"UPDATE {table} SET {column} = {column} - ? WHERE {column} > 0", age)


async def swept(*servers):
    await asyncio.gather(*(sweep(server.node) for server in servers))
    await asyncio.gather(*(erasure.finish_deletions(server.node) for server in servers))


async def test_the_defaults_remove_only_guests_who_never_played_and_stopped_coming(serve, club):
    club.play("played", "rated")
    club.play("against a bot", None)
    club.do(guests.set_banned, club.id("banned"), True)
    club.do(guests.set_recovery_code, club.id("has a code"), "CODE")
    club.do(feedback.receive, feedback.Letter(id="0123456789abcdef", text="Hi"), club.id("wrote"))
    befriend = "INSERT INTO friendships (guest, friend, state, since) VALUES (?, ?, 'friends', 1)"
    club.sql.run(befriend, club.id("a friend"), club.id("played"))
    club.sql.run("INSERT INTO clubs VALUES ('c', 'link', 'Club', '{}', ?, 1)", club.id("played"))
    club.sql.run("INSERT INTO club_members VALUES ('c', ?, 1, 0)", club.id("a member"))
    club.id("gone"), club.id("came back")
    server = await serve(club.location)
    await seated([await server.guest(name="seated")], rules={"players": 2})
    await swept(server)
    everyone = names(club)

    grow_old(club, 179 * DAY)
    await swept(server)
    assert names(club) == everyone
    await idle_guests.note_visit(server.node.database, club.id("came back"))
    grow_old(club, 2 * DAY)
    await swept(server)
    assert names(club) == everyone - {"gone"}

    grow_old(club)
    history_before = [count(club, table) for table in ("games", "rating_changes", "feedback")]
    await swept(server)
    assert names(club) == everyone - {"gone", "came back"}
    assert [count(club, table) for table in ("games", "rating_changes", "feedback")] == (
        history_before
    )


async def test_a_guest_from_before_visits_were_noted_gets_the_whole_time(serve, small_club):
    small_club.id("old")
    small_club.sql.run("UPDATE guests SET created = 1")
    await swept(await serve(small_club.location))
    assert names(small_club) == {"old"}


async def test_connecting_is_a_visit_and_forever_removes_nobody(serve, small_club):
    small_club.id("anna"), small_club.id("boris")
    small_club.sql.run("UPDATE guests SET idle_since = 1")
    server = await serve(small_club.location, retention=Retention(idle_guests=None))
    await server.guest(token="anna")
    await swept(server)
    visitors = "SELECT name FROM guests WHERE idle_since > 1"
    assert await eventually(lambda: small_club.sql.column(visitors)) == ["anna"]
    assert names(small_club) == {"anna", "boris"}


async def test_old_history_goes_when_asked_and_ratings_stay(serve, club, monkeypatch):
    monkeypatch.setattr(history, "_AT_ONCE", 2)
    club.load()
    club.round_robin("anna", "boris", "vera", "gleb")
    reported = club.play("anna", "boris").id
    club.sql.run(
        "INSERT INTO reports (guest, reported, reason, game, name, note, time)"
        " VALUES (?, ?, 'cheating', ?, '', '', 0)",
        *(club.id("boris"), club.id("anna"), reported),
    )
    club.do(feedback.receive, feedback.Letter(id="0123456789abcdef", text="Old"), None)
    club.close()
    grow_old(club, 31 * DAY)
    nodes = [await serve(club.location, retention=Retention(history=30)) for _ in range(2)]
    await swept(*nodes)
    assert (count(club, "games"), count(club, "feedback")) == (7, 0), "the cup is under review"

    recent = club.play("anna", "vera").id
    ratings = club.contents()["ratings"]
    club.sql.run("UPDATE seasons SET state = 'final' WHERE id = 'cup'")
    await swept(*nodes)
    for table, column in [("games", "id"), ("game_players", "game"), ("rating_changes", "game")]:
        assert set(club.sql.column(f"SELECT {column} FROM {table}")) == {reported, recent}
    assert club.contents()["ratings"] == ratings
    accounts = "SELECT count(*) FROM rivalries WHERE season = ? AND rival <> 'newcomers'"
    assert club.sql.value(accounts, "all") == 12
    assert club.sql.value(accounts, "cup") <= 2
    page = await get(nodes[0], "players/me", "gleb")
    assert (page["ladders"]["duel"]["games"], page["ladders"]["duel"]["chart"]) == (3, [])


def test_old_games_wait_until_they_are_in_the_lifetime_scores(club):
    game = club.play("anna", "boris").id
    club.sql.run("INSERT INTO uncounted_games VALUES (?)", game)
    grow_old(club)
    club.sql.run("UPDATE seasons SET state = 'final'")
    assert club.do(history.delete_some_games, 30) == 0
    club.do(meetings._count_old_game, game, ["won", "lost"], 1, False)
    assert club.do(history.delete_some_games, 30) == 1
    assert count(club, "meetings") == 2


def test_a_score_keeps_a_guest_whose_games_have_gone(club):
    club.do(meetings.count_game, club.play("anna", "boris", quick=False))
    club.sql.run("INSERT INTO clubs VALUES ('c', 'link', 'Club', '{}', ?, 1)", club.id("anna"))
    club.sql.run("INSERT INTO club_results VALUES ('c', ?, '2020-01', 1, 0)", club.id("has left"))
    club.sql.run("UPDATE guests SET idle_since = 1")
    grow_old(club)
    assert club.do(history.delete_some_games, 30) == 1
    assert club.do(idle_guests.check_some, 30) == 3
    assert count(club, "deletions") == 0


async def test_a_game_goes_with_the_last_of_its_players(serve, club):
    club.play("anna", "boris")
    club.play("anna", None)
    kept = club.play("anna", "boris", "vera").id
    server = await serve(club.location)
    await asyncio.gather(*(ask(server, "me", name, "DELETE") for name in ("anna", "boris")))
    [(game, record)] = club.sql.rows("SELECT id, record FROM games")
    assert (game, "vera" in record, "anna" in record, "boris" in record) == (kept, 1, 0, 0)


async def test_a_node_far_behind_a_trimmed_log_catches_up(serve, postgres, monkeypatch):
    monkeypatch.setattr(logs, "KEPT_ENTRIES", 3)
    monkeypatch.setattr(logs, "_AT_ONCE", 7)
    url = postgres.new_database()
    server, behind = await serve(url), await serve(url)
    both, watcher = await server.guests(2), await behind.guest()
    code = await dealt(both)
    await watcher.do("watch", code=code)
    async with behind.node.registry.table(code).locked():
        await played_out(both)
        for peer in both:
            await peer.do("rematch")
        await both[0].until(lambda: both[0].table["phase"] == "starting")
        await contributed(both)
        await swept(server)
        span = "SELECT min(entries.seq), base, tables.seq FROM entries JOIN tables USING (code)"
        [(oldest, base, last)] = await server.node.database.read(
            lambda sql: sql.rows(f"{span} GROUP BY base, tables.seq")
        )
        assert oldest == min(base, last - 2) > 10
    await watcher.until(lambda: watcher.frame["game"] == both[0].frame["game"])

    await asyncio.gather(played_out(both), swept(server, behind))
    await watcher.until(lambda: watcher.frame["outcome"])
    assert watcher.frame["seq"] == both[0].frame["seq"]
    assert len((await both[0].do("games"))["games"]) == 2


@pytest.mark.parametrize("batches", [0, 5])
async def test_a_deletion_is_finished_after_a_kill(serve, club, monkeypatch, batches):
    monkeypatch.setattr(erasure, "_TABLES_AT_ONCE", 1)
    monkeypatch.setattr(holdings, "_GAMES_AT_ONCE", 1)
    monkeypatch.setattr(extensions, "_DELETIONS", 3600)
    club.round_robin("leaver", "boris", "vera", "gleb")
    server = await serve(club.location)
    leaver, boris = [await server.guest(token=name) for name in ("leaver", "boris")]
    for _ in range(3):
        await seated([boris, leaver])
        await leaver.do("leave")
    await server.node.tasks.stop()
    await server.node.database.write(erasure.begin, leaver.id)
    for _ in range(batches):
        assert await erasure._erase_some(server.node, leaver.id)
    assert (await ask(server, "me/data", "leaver")).status_code == 401
    await server.stop()

    await serve(club.location)
    await eventually(lambda: not count(club, "deletions"))
    assert "leaver" not in str(club.contents())
    assert leaver.id not in str(club.contents("entries", "notices"))
    assert (count(club, "games"), names(club)) == (6, {"boris", "vera", "gleb"})


def test_rows_about_a_guest_go_in_batches_and_others_stay(club, monkeypatch):
    monkeypatch.setattr(holdings, "_ROWS_AT_ONCE", 2)
    for rival in range(3):
        for pair in (("leaver", f"r{rival}"), (f"r{rival}", "leaver"), (f"r{rival}", "other")):
            club.sql.run("INSERT INTO rivalries VALUES (?, 'all', 'duel', ?, 1, 1, 1)", *pair)
    [holding] = [holding for holding in holdings.HOLDINGS if holding.tables == ("rivalries",)]
    assert club.do(holding.erase_some, "leaver") == 2
    assert club.do(holding.erase_some, "leaver") == 1
    assert club.sql.column("SELECT rival FROM rivalries") == ["other"] * 3
