"""The logs of a lasting table's old games. The games themselves are stored apart."""

from ..store import Sql

#: About ten duels. A command that is sent again is known for as long as its entry is kept.
KEPT_ENTRIES = 1000
_AT_ONCE = 500

_OVERGROWN = (
    "FROM (SELECT code, seq, base,"
    " (SELECT min(seq) FROM entries WHERE entries.code = tables.code) AS oldest"
    " FROM tables WHERE seq > ?) AS lasting WHERE oldest < base AND oldest <= seq - ?"
)


def overgrown(sql: Sql) -> list[str]:
    return sql.column(f"SELECT code {_OVERGROWN}", KEPT_ENTRIES, KEPT_ENTRIES)


def trim(sql: Sql, code: str) -> int:
    """Delete some of the oldest entries, but none that a replay needs, and return how many."""
    sql.lock("logs")
    query = f"SELECT seq, base, oldest {_OVERGROWN} AND code = ?"
    for seq, base, oldest in sql.rows(query, KEPT_ENTRIES, KEPT_ENTRIES, code):
        first_kept = min(base, seq - KEPT_ENTRIES + 1, oldest + _AT_ONCE)
        return sql.run("DELETE FROM entries WHERE code = ? AND seq < ?", code, first_kept)
    return 0
