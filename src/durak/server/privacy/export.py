"""Everything that the server holds about a guest, as one document."""

from typing import Any

import msgspec

from ..seasons import prizes
from ..store import Sql

FORMAT = 1
#: Each table that is exported row by row, and its order.
_ROWS = {
    "ratings": "season, ladder",
    "rating_changes": "finished, season",
    "rivalries": "season, ladder, rival",
    "disqualifications": "season",
    "feedback": "sent",
    "no_shows": "time",
}


def export(sql: Sql, guest: str) -> bytes:
    """JSON. The hashes of the token and of the recovery code are of no use, and are left out."""
    with sql.snapshot():
        fields = ["id", "name", "avatar", "rank", "banned", "created"]
        profile = _objects(sql, fields, "guests WHERE id = ?", guest)
        document = {
            "kind": "durak server data",
            "format": FORMAT,
            "exported": sql.now(),
            "guest": next(iter(profile), None),
            **{table: _rows_of(sql, table, guest) for table in _ROWS},
            "prizes": [prize.for_winner() for prize in prizes.of_guest(sql, guest)],
            "tables": sql.column("SELECT code FROM sitters WHERE guest = ? ORDER BY code", guest),
            "games": _games(sql, guest),
        }
    return msgspec.json.encode(document)


def _rows_of(sql: Sql, table: str, guest: str) -> list[dict[str, Any]]:
    columns = [column for column in sql.columns(table) if column != "guest"]
    return _objects(sql, columns, f"{table} WHERE guest = ? ORDER BY {_ROWS[table]}", guest)


def _games(sql: Sql, guest: str) -> list[dict[str, Any]]:
    games = _objects(
        sql,
        ["id", "seat", "quick", "started", "games.finished", "record"],
        "game_players JOIN games ON id = game WHERE guest = ? ORDER BY game_players.finished",
        guest,
    )
    return [game | {"record": msgspec.Raw(game["record"])} for game in games]


def _objects(sql: Sql, columns: list[str], source: str, guest: str) -> list[dict[str, Any]]:
    names = [column.rpartition(".")[2] for column in columns]
    rows = sql.rows(f"SELECT {', '.join(columns)} FROM {source}", guest)
    return [dict(zip(names, row, strict=True)) for row in rows]
