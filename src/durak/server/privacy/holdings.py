"""Every table of the database, with how a guest's rows in it are exported and erased.

A test holds this list to the schema, so a new table cannot be forgotten.
"""

import secrets
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

import msgspec

from ...match import Player
from ..friends import clubs
from ..ranking import histogram
from ..ranking.locks import lock_everyone, lock_guests
from ..safety import masking
from ..safety.lens import lens_of
from ..seasons import prizes, season
from ..store import Sql, notices, tables
from ..table.events import Arranged, Dealt, LogEntry
from ..table.presence import nameless
from ..tournaments import personal as tournaments

#: Few enough not to hold other players' moves up.
_GAMES_AT_ONCE = 50
_ROWS_AT_ONCE = 250
_FINAL = "season IN (SELECT id FROM seasons WHERE state = 'final')"

#: Each takes the guest's id. An export gives its part of the document.
Export: TypeAlias = Callable[[Sql, str], dict[str, object]]
Erase: TypeAlias = Callable[[Sql, str], object]


class Holding(NamedTuple):
    tables: tuple[str, ...]
    #: None where there is nothing of use to the guest, or nothing about them.
    export: Export | None = None
    erase: Erase | None = None
    #: Where a guest may have thousands of rows: erases a batch, and is false if none was left.
    erase_some: Erase | None = None


def _plain(table: str, order: str, erase: Erase | None = None) -> Holding:
    """A table whose rows with the guest's id are exported as they are, and deleted."""

    def export(sql: Sql, guest: str) -> dict[str, object]:
        columns = [column for column in sql.columns(table) if column != "guest"]
        return {table: _objects(sql, columns, f"{table} WHERE guest = ? ORDER BY {order}", guest)}

    return Holding((table,), export, erase or _deleting(table))


def _naming(table: str, column: str) -> Erase:
    """Deletes the guest's rows, and other guests' rows that have this one in `column`."""
    query = f"DELETE FROM {table} WHERE guest = ? OR {column} = ?"
    return lambda sql, guest: sql.run(query, guest, guest)


def _deleting(table: str) -> Erase:
    return lambda sql, guest: sql.run(f"DELETE FROM {table} WHERE guest = ?", guest)


def _batched(tables: tuple[str, ...], export: Export | None, erase_some: Erase) -> Holding:
    def erase(sql: Sql, guest: str) -> None:
        while erase_some(sql, guest):
            pass

    return Holding(tables, export, erase, erase_some)


def _large(table: str, order: str, key: str, mirror: str | None = None) -> Holding:
    """A plain table that is erased in batches. `mirror` is the `key` of a rival's row about one."""

    def erase_some(sql: Sql, guest: str) -> int:
        own = f"FROM {table} WHERE guest = ? ORDER BY {key} LIMIT {_ROWS_AT_ONCE}"
        lock_guests(sql, [guest])
        sql.lock("records")
        if mirror:
            sql.run(f"DELETE FROM {table} WHERE ({key}) IN (SELECT {mirror} {own})", guest)
        return sql.run(f"DELETE FROM {table} WHERE ({key}) IN (SELECT {key} {own})", guest)

    return _batched((table,), _plain(table, order).export, erase_some)


def _objects(sql: Sql, columns: list[str], source: str, guest: str) -> list[dict[str, object]]:
    names = [column.rpartition(".")[2] for column in columns]
    rows = sql.rows(f"SELECT {', '.join(columns)} FROM {source}", guest)
    return [dict(zip(names, row, strict=True)) for row in rows]


def tables_of(sql: Sql, guest: str) -> list[str]:
    return sql.column("SELECT code FROM sitters WHERE guest = ? ORDER BY code", guest)


def leave_tables(sql: Sql, guest: str, codes: Iterable[str]) -> None:
    """The id stays in a log, as other entries refer to it, until the table itself goes."""
    # Two guests of one table may be deleted at once, and each rewrites its entries.
    sql.lock("logs")
    query = "SELECT seq, body FROM entries WHERE code = ? AND body LIKE ?"
    for code in codes:
        for seq, body in sql.rows(query, code, f"%{guest}%"):
            entry = LogEntry.from_json(body)
            if isinstance(entry.event, Arranged | Dealt):
                event = type(entry.event)(nameless(entry.event.room, guest))
                tables.rewrite(sql, code, seq, LogEntry(entry.at, entry.time, event).to_json())
        for table in ("seats", "sitters"):
            sql.run(f"DELETE FROM {table} WHERE code = ? AND guest = ?", code, guest)


def _export_games(sql: Sql, guest: str) -> dict[str, object]:
    games = _objects(
        sql,
        ["id", "seat", "quick", "started", "games.finished", "record"],
        "game_players JOIN games ON id = game WHERE guest = ? ORDER BY game_players.finished",
        guest,
    )
    lens = lens_of(sql, guest)
    for game in games:
        record = msgspec.json.decode(str(game["record"]))
        game["record"] = masking.stored_record(sql, lens, str(game["id"]), record)
    return {"games": games}


def _erase_from_games(sql: Sql, guest: str) -> None:
    lock_everyone(sql)
    while leave_some_games(sql, guest):
        pass


def leave_some_games(sql: Sql, guest: str) -> bool:
    """A game stays, nameless in that seat, until its last player goes. False if none is left."""
    # Two players of one game may be deleted at once, and each rewrites its record.
    sql.lock("records")
    games = sql.rows(
        "SELECT id, game_players.finished, seat, record FROM game_players"
        " JOIN games ON id = game WHERE guest = ? LIMIT ?",
        *(guest, _GAMES_AT_ONCE),
    )
    for game, finished, seat, stored in games:
        record = msgspec.json.decode(stored)
        record["players"][seat] = Player().to_dict()
        sql.run(
            "UPDATE games SET record = ? WHERE id = ?", msgspec.json.encode(record).decode(), game
        )
        sql.run(
            "DELETE FROM game_players WHERE guest = ? AND finished = ? AND game = ?",
            *(guest, finished, game),
        )
        deserted = "NOT EXISTS (SELECT 1 FROM game_players WHERE game = ?)"
        sql.run(f"DELETE FROM games WHERE id = ? AND {deserted}", game, game)
    return bool(games)


def _export_prizes(sql: Sql, guest: str) -> dict[str, object]:
    return {"prizes": [prize.for_winner() for prize in prizes.of_guest(sql, guest)]}


def _erase_places(sql: Sql, guest: str) -> None:
    """A place in a final season stays taken, so that nobody's trophy differs from their place."""
    nobody = f"deleted-{secrets.token_hex(8)}"
    with histogram.kept_up_to_date(sql, guests=[guest, nobody]):
        keep = f"UPDATE ratings SET guest = ? WHERE guest = ? AND listed = 1 AND {_FINAL}"
        sql.run(keep, nobody, guest)
        _deleting("ratings")(sql, guest)
    sql.run("UPDATE prizes SET guest = ? WHERE guest = ?", nobody, guest)


def _award_again(sql: Sql, guest: str) -> None:
    for under_review in season.where(sql, "state = 'review'"):
        prizes.award(sql, under_review)


def _export_reports(sql: Sql, guest: str) -> dict[str, object]:
    """Without the reported name, which may be one that this guest is not shown."""
    fields = ["reported", "reason", "game", "note", "time"]
    return {"reports": _objects(sql, fields, "reports WHERE guest = ? ORDER BY time", guest)}


def _export_guest(sql: Sql, guest: str) -> dict[str, object]:
    """The hashes of the token and of the recovery code are of no use, and are left out."""
    fields = ["id", "name", "avatar", "rank", "banned", "bot", "name_locked", "created"]
    fields.append("idle_since")
    return {"guest": next(iter(_objects(sql, fields, "guests WHERE id = ?", guest)), None)}


def _erase_guest(sql: Sql, guest: str) -> None:
    sql.run("DELETE FROM guests WHERE id = ?", guest)
    _deleting("deletions")(sql, guest)
    notices.recheck(sql, guest)


#: In the order of erasing: tables first and then the ratings' locks, as in a game's last move.
HOLDINGS = (
    Holding(
        ("tables", "entries", "seats", "sitters", "listings"),
        lambda sql, guest: {"tables": tables_of(sql, guest)},
        lambda sql, guest: leave_tables(sql, guest, tables_of(sql, guest)),
    ),
    Holding(
        ("games", "game_players", "uncounted_games"),
        _export_games,
        _erase_from_games,
        leave_some_games,
    ),
    _plain("ratings", "season, ladder", _erase_places),
    _large(
        "rivalries",
        "season, ladder, rival",
        key="guest, season, ladder, rival",
        mirror="rival, season, ladder, guest",
    ),
    _large("rating_changes", "finished, season", key="guest, season, ladder, number"),
    _batched(("tournaments", "entrants", "pairings"), tournaments.export, tournaments.erase_some),
    _plain("disqualifications", "season"),
    Holding(("prizes",), _export_prizes, _award_again),
    _plain("feedback", "sent"),
    _plain("no_shows", "time"),
    _plain("searches", "node"),
    _plain("blocks", "time", _naming("blocks", "blocked")),
    Holding(("reports",), _export_reports, _naming("reports", "reported")),
    _plain("friendships", "since", _naming("friendships", "friend")),
    _large("meetings", "latest", key="guest, rival", mirror="rival, guest"),
    _plain("challenges", "expires", _naming("challenges", "rival")),
    Holding(("clubs", "club_members"), clubs.export_guest, clubs.erase_guest),
    _plain("club_results", "club, month"),
    _plain("connections", "node"),
    Holding(("notices",), erase=_deleting("notices")),
    Holding(("guests", "deletions"), _export_guest, _erase_guest),
    Holding(
        ("durak_schema", "name_words", "nodes", "pulse", "rating_bands", "schedules", "seasons")
    ),
)
