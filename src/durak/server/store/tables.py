"""Tables' logs, and the summaries that find a table without replaying it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .sql import Sql, marks

_CODES_A_QUERY = 500


class Listing(NamedTuple):
    node: str
    since: int
    body: str
    #: The club that lists it, in place of the lobby.
    club: str | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    phase: str
    pool: str | None
    guests: tuple[str, ...]
    #: Those of them who are bound to a rated game here.
    rated: frozenset[str]
    listing: Listing | None


class Append(NamedTuple):
    """One entry, and the table's row after it. `summary` is None when it has not changed."""

    code: str
    seq: int
    command: str | None
    body: str
    base: int
    due: int | None
    at: int
    summary: Summary | None


class News(NamedTuple):
    entries: list[tuple[int, str]]
    has_command: bool


class InRatedGame(Exception):
    """These guests are in a rated game elsewhere, so this table cannot start one with them."""

    def __init__(self, guests: set[str]) -> None:
        self.guests = guests


def create(sql: Sql, first: Append) -> bool:
    """Store a new table. False if the code is taken, or its pool already has a table."""
    assert first.summary
    made = sql.run(
        "INSERT INTO tables (code, seq, base, due, touched, phase, pool)"
        " VALUES (?, 0, 0, NULL, ?, ?, ?) ON CONFLICT DO NOTHING",
        *(first.code, first.at, first.summary.phase, first.summary.pool),
    )
    return bool(made) and append(sql, first)


def append(sql: Sql, new: Append) -> bool:
    """Add an entry to a log. False if the log has moved on or already holds the command."""
    stored = sql.update_and_insert(
        "UPDATE tables SET seq = ?, base = ?, due = ?, touched = ? WHERE code = ? AND seq = ?"
        " AND NOT EXISTS (SELECT 1 FROM entries WHERE code = ? AND command = ?)",
        (new.seq, new.base, new.due, new.at, new.code, new.seq - 1, new.code, new.command),
        "entries (code, seq, command, body)",
        (new.code, new.seq, new.command, new.body),
    )
    if stored and new.summary:
        _summarise(sql, new.code, new.summary)
    return stored


def _summarise(sql: Sql, code: str, summary: Summary) -> None:
    phase = summary.phase
    _store_seats(sql, code, summary)
    sql.run("UPDATE tables SET phase = ?, pool = ? WHERE code = ?", phase, summary.pool, code)
    sql.run(
        "INSERT INTO sitters (code, guest) SELECT code, guest FROM seats WHERE code = ?"
        " ON CONFLICT DO NOTHING",
        code,
    )
    sql.run("DELETE FROM listings WHERE code = ?", code)
    if summary.listing:
        sql.run(
            "INSERT INTO listings (code, phase, node, since, body, club) VALUES (?, ?, ?, ?, ?, ?)",
            *(code, phase, *summary.listing),
        )


def _store_seats(sql: Sql, code: str, summary: Summary) -> None:
    sql.run("DELETE FROM seats WHERE code = ?", code)
    insert = "INSERT INTO seats (code, guest, rated) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    # Sorted, so that two tables that want the same guests do not wait for each other.
    guests = sorted(summary.guests)
    busy = {g for g in guests if not sql.run(insert, code, g, int(g in summary.rated))}
    under_way = "SELECT 1 FROM tables WHERE code = ? AND phase IN ('starting', 'playing')"
    if busy and not sql.row(under_way, code):
        raise InRatedGame(busy)
    # A database of version 1 may hold two rated games of one guest, and both are played out.
    for guest in busy:
        sql.run(insert, code, guest, 0)


def rewrite(sql: Sql, code: str, seq: int, body: str) -> None:
    sql.run("UPDATE entries SET body = ? WHERE code = ? AND seq = ?", body, code, seq)


def read(sql: Sql, code: str, start: int | None, command: str | None) -> News | None:
    """The entries from `start`, or from the base if it is None or trimmed. None for no table."""
    rows = sql.rows(
        "SELECT entries.seq, body, EXISTS (SELECT 1 FROM entries WHERE code = ? AND command = ?)"
        " FROM tables LEFT JOIN entries"
        " ON entries.code = tables.code AND entries.seq >= coalesce(?, base)"
        " WHERE tables.code = ? ORDER BY entries.seq",
        *(code, command, start, code),
    )
    if not rows:
        return None
    if start and (rows[0][0] or start) > start:
        return read(sql, code, None, command)
    return News([(seq, body) for seq, body, _ in rows if seq], bool(rows[0][2]))


def latest(sql: Sql, codes: Sequence[str]) -> dict[str, int]:
    """The last entry of each of these tables that still exists."""
    found: dict[str, int] = {}
    for start in range(0, len(codes), _CODES_A_QUERY):
        some = codes[start : start + _CODES_A_QUERY]
        found.update(sql.rows(f"SELECT code, seq FROM tables WHERE code IN ({marks(some)})", *some))
    return found


def overdue(sql: Sql, before: int) -> list[str]:
    # `due` has no index: it changes at every move, and this scan is made once a second.
    return sql.column("SELECT code FROM tables WHERE due < ? ORDER BY due LIMIT 200", before)


def delete_idle(sql: Sql, before: int) -> list[str]:
    """Delete idle tables, only a few so as not to hold moves up, and return their codes."""
    idle = sql.column("SELECT code FROM tables WHERE touched < ? LIMIT 10", before)
    # Another node may have touched or deleted one since.
    delete = "DELETE FROM tables WHERE code = ? AND touched < ?"
    return [code for code in idle if sql.run(delete, code, before)]


def in_pool(sql: Sql, pool: str) -> dict[int, str]:
    """The codes of the pool's waiting tables, by lane, the fullest first."""
    rows = sql.rows(
        "SELECT pool, code FROM tables WHERE pool IS NOT NULL"
        " ORDER BY (SELECT count(*) FROM seats WHERE seats.code = tables.code) DESC, touched"
    )
    lanes = ((*name.partition("#")[::2], code) for name, code in rows)
    return {int(lane or 0): code for name, lane, code in lanes if name == pool}


def seats_of(sql: Sql, guest: str) -> dict[str, str]:
    """The phase of each of the guest's latest tables, by code, newest first."""
    return dict(
        sql.rows(
            "SELECT code, phase FROM seats JOIN tables USING (code) WHERE guest = ?"
            " ORDER BY touched DESC LIMIT 20",
            guest,
        )
    )


def listings(sql: Sql, phase: str, nodes: Sequence[str]) -> list[str]:
    """The lobby's newest tables with someone connected to one of `nodes`, except pools'."""
    return sql.column(
        "SELECT body FROM listings JOIN tables USING (code) WHERE listings.phase = ?"
        f" AND pool IS NULL AND club IS NULL AND node IN ({marks(nodes)})"
        " ORDER BY since DESC LIMIT 50",
        *(phase, *nodes),
    )


def of_club(sql: Sql, club: str, nodes: Sequence[str]) -> list[tuple[str, str]]:
    """The phases and listings of the club's newest tables with someone on one of `nodes`."""
    return sql.rows(
        f"SELECT phase, body FROM listings WHERE club = ? AND node IN ({marks(nodes)})"
        " ORDER BY since DESC LIMIT 50",
        *(club, *nodes),
    )


def seekers(sql: Sql, nodes: Sequence[str]) -> dict[str, list[str]]:
    """The people waiting in each pool that has someone connected to one of `nodes`."""
    waiting: dict[str, list[str]] = {}
    for pool, guest in sql.rows(
        "SELECT pool, guest FROM listings JOIN tables USING (code) JOIN seats USING (code)"
        f" WHERE listings.phase = 'waiting' AND pool IS NOT NULL AND node IN ({marks(nodes)})"
        " AND NOT EXISTS (SELECT 1 FROM guests WHERE id = guest AND bot = 1)"
        " ORDER BY pool",
        *nodes,
    ):
        waiting.setdefault(pool, []).append(guest)
    return waiting
