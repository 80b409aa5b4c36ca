"""Who has blocked whom. The blocked guest is never told."""

from collections.abc import Iterable

from .sql import Sql


def avoided(sql: Sql, guest: str) -> frozenset[str]:
    """Whom the guest must not be brought together with, whichever of the two did the blocking."""
    query = (
        "SELECT blocked FROM blocks WHERE guest = ?"
        " UNION SELECT guest FROM blocks WHERE blocked = ?"
    )
    return frozenset(sql.column(query, guest, guest))


def between(sql: Sql, guest: str, others: Iterable[str]) -> bool:
    """Whether there is a block, in either direction, between the guest and any of the others."""
    return not avoided(sql, guest).isdisjoint(others)


def made_by(sql: Sql, guest: str) -> list[str]:
    """Whom the guest has blocked, the latest first."""
    query = "SELECT blocked FROM blocks WHERE guest = ? ORDER BY time DESC, blocked"
    return sql.column(query, guest)


def add(sql: Sql, guest: str, blocked: str) -> None:
    sql.run(
        "INSERT INTO blocks (guest, blocked, time) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        *(guest, blocked, sql.now()),
    )


def remove(sql: Sql, guest: str, blocked: str) -> bool:
    return bool(sql.run("DELETE FROM blocks WHERE guest = ? AND blocked = ?", guest, blocked))
