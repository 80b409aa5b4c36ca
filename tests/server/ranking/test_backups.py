import asyncio
import contextlib
import os
import sqlite3
from pathlib import Path

import pytest

from durak.server import backups
from durak.server.seasons import closing
from durak.server.store import connect, transfer

from ..peers import played_out
from .club import VOUCHERS, Club, get, quick_game, url_of


def contents(location):
    with connect(location, create=False) as sql:
        return Club(sql, location).contents("pulse")


def fill(club):
    club.load()
    club.round_robin("anna", "boris", "vera")
    club.close()
    club.do(closing.release, "cup")


@pytest.fixture
def backup(tmp_path):
    with connect(source := tmp_path / "source/durak.sqlite3") as sql:
        fill(Club(sql, source))
    backups.back_up(source, file := tmp_path / "backup.db")
    return file


def test_a_backup_is_one_moment_whatever_is_written_meanwhile(club, admin, tmp_path, monkeypatch):
    def copy_between_games(table, old, new):
        count = copy(table, old, new)
        club.play("anna", "boris")
        return count

    fill(club)
    before, copy = club.contents("pulse"), transfer._copy
    monkeypatch.setattr(transfer, "_copy", copy_between_games)
    (folder := tmp_path / "backups").mkdir()
    assert "Guests: 3. Games: 3." in admin(club.location, "backup", file := folder / "b")
    assert (list(folder.iterdir()), file.stat().st_mode & 0o077) == ([file], 0)
    assert contents(file) == before != club.contents("pulse")


async def test_a_game_backed_up_in_play_goes_on_after_a_restore(serve, location, admin, tmp_path):
    server = await serve(source := tmp_path / "old/durak.sqlite3")
    peers = await server.guests(2)
    await quick_game(peers)
    await asyncio.to_thread(backups.back_up, source, file := tmp_path / "b")
    admin(location, "restore", file)

    restored = await serve(location)
    again = [await restored.guest(token=peer.token) for peer in peers]
    for peer in again:
        await peer.do("join", code=peers[0].table["code"])
    await played_out(again)
    assert (await get(restored, "players/me", peers[0].token))["ladders"]["duel"]["games"] == 1
    assert "a server is running" in admin(location, "restore", file, "--replace", fails=True)


def test_a_backup_overwrites_nothing_unasked(small_club, admin, tmp_path):
    location, file = small_club.location, tmp_path / "notes.txt"
    file.write_text("precious")
    assert "add --overwrite" in admin(location, "backup", file, fails=True)
    assert file.read_text() == "precious"
    assert "database itself" in admin(location, "backup", location, "--overwrite", fails=True)
    assert "cannot write" in admin(location, "backup", tmp_path / "no/b", fails=True)
    admin(location, "backup", file, "--overwrite")
    assert contents(file) == contents(location)


def test_a_restore_replaces_data_only_when_told_and_keeps_it(location, admin, backup):
    with connect(location) as sql:
        Club(sql, location).play("zoya", "yuri")
    before, bytes_before = contents(location), backup.read_bytes()
    assert "add --replace" in admin(location, "restore", backup, fails=True)
    assert contents(location) == before
    kept = admin(location, "restore", backup, "--replace").split()[-1]
    assert backup.read_bytes() == bytes_before
    assert (contents(location), contents(Path(kept))) == (contents(backup), before)


def test_a_damaged_database_can_be_replaced(sqlite_file, admin, backup):
    sqlite_file.write_bytes(b"rubble" * 1000)
    admin(sqlite_file, "restore", backup, fails=True)
    kept = admin(sqlite_file, "restore", backup, "--replace").split()[-1]
    assert (contents(sqlite_file), Path(kept).read_bytes()) == (contents(backup), b"rubble" * 1000)


def test_backups_work_after_pg_dump_and_psql(postgres, admin, backup, tmp_path):
    admin(location := postgres.new_database(), "restore", backup)
    postgres.dump_and_load(location)
    admin(location, "backup", again := tmp_path / "again")
    assert contents(again) == contents(backup)
    admin(location, "restore", backup, "--replace")
    assert contents(location) == contents(backup)


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give files away")
@pytest.mark.parametrize("how", ["restore", "replace", "move"])
def test_a_database_made_by_root_belongs_to_the_servers_user(how, admin, backup, tmp_path):
    (folder := tmp_path / "service").mkdir()
    location, service = folder / "durak.sqlite3", (54321, 54322)
    if how == "replace":
        admin(location, "restore", backup)
    os.chown(location if how == "replace" else folder, *service)
    if how == "move":
        admin(backup, "move", "--to", url_of(location))
    else:
        admin(location, "restore", backup, "--replace")
    found = location.stat()
    assert (found.st_uid, found.st_gid, found.st_mode & 0o777) == (*service, 0o600)


def changed(statement):
    def change(file):
        with contextlib.closing(sqlite3.connect(file)) as database, database:
            database.execute(statement)

    return change


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda file: file.unlink(), "there is no file"),
        (lambda file: file.write_bytes(b""), "no server has kept"),
        (lambda file: file.write_text("id = 'cup'\n" * 50), "no backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
        (
            lambda file: file.write_bytes(file.read_bytes().replace(b"cupduel", b"capduel", 1)),
            "damaged",
        ),
        (changed("DELETE FROM games"), "damaged"),
        (changed("DROP TABLE ratings"), "its tables are not"),
        (changed("DROP TABLE durak_schema"), "another program's"),
        (changed("UPDATE durak_schema SET version = 99"), "newer release"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(sqlite_file, admin, backup, damage, message):
    with connect(sqlite_file) as sql:
        Club(sql, sqlite_file).id("zoya")
    before = contents(sqlite_file)
    damage(backup)
    assert message in admin(sqlite_file, "restore", backup, "--replace", fails=True)
    assert contents(sqlite_file) == before


async def test_one_command_moves_a_stopped_server_to_postgresql(serve, small_club, postgres, admin):
    fill(small_club)
    source, target = small_club.location, postgres.new_database()
    server = await serve(source)
    assert "a server is running" in admin(source, "move", "--to", target, fails=True)
    await server.stop()
    assert "Guests: 3." in admin(source, "move", "--to", url_of(target))
    assert contents(target) == contents(source)
    assert "give an empty one" in admin(source, "move", "--to", target, fails=True)
    prizes = (await get(await serve(target), "me/prizes", "anna"))["prizes"]
    assert prizes[-1]["voucher"] == VOUCHERS[0]
