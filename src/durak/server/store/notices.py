"""Reaching a connected guest from any node or process, if and when a transaction commits.

Every node looks about once a second. A guest who is not connected gets nothing.
"""

import secrets
from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from .sql import Sql

#: Longer than any transaction takes between sending a notice and committing.
_WINDOW = 10_000
_KEPT = 600_000


class Notice(NamedTuple):
    id: str
    guest: str
    body: str | None


def push(sql: Sql, guest: str, message: Mapping[str, object]) -> None:
    """Send `message`, which has a "type", to each of the guest's connections."""
    _send(sql, guest, msgspec.json.encode(message).decode())


def recheck(sql: Sql, guest: str) -> None:
    """Have the guest's connections notice a ban, a new name, a new token or a deletion."""
    _send(sql, guest, None)


def _send(sql: Sql, guest: str, body: str | None) -> None:
    insert = "INSERT INTO notices (id, sent, guest, body) VALUES (?, ?, ?, ?)"
    sql.run(insert, secrets.token_hex(8), sql.now(), guest, body)


def recent(sql: Sql, last_look: int | None) -> tuple[int, list[Notice]]:
    """The time now, and the notices since `last_look`. A few earlier ones come again."""
    now = sql.now()
    since = (last_look or now) - _WINDOW
    rows = sql.rows("SELECT id, guest, body FROM notices WHERE sent > ? ORDER BY sent", since)
    return now, [Notice(*row) for row in rows]


def delete_old(sql: Sql) -> None:
    sql.run("DELETE FROM notices WHERE sent < ?", sql.now() - _KEPT)
