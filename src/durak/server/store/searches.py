"""What each node's guests search for, where the other nodes can read it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from .sql import Sql, marks

#: More than this can stand by only if they ignore their offers.
_MOST_READ = 100


class SearchRow(NamedTuple):
    guest: str
    variant: str | None
    players: int | None
    teams: int
    standing: int


def replace_of_node(sql: Sql, node: str, rows: Collection[SearchRow]) -> None:
    sql.lock(f"searches {node}")
    sql.run("DELETE FROM searches WHERE node = ?", node)
    sql.insert_many("searches", ("node", *SearchRow._fields), ((node, *row) for row in rows))


def on_nodes(sql: Sql, nodes: Sequence[str]) -> list[SearchRow]:
    """Those of guests who are free to play. The seated come first."""
    rows = sql.rows(
        f"SELECT {', '.join(SearchRow._fields)} FROM searches WHERE node IN ({marks(nodes)})"
        " AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.guest = searches.guest AND rated = 1)"
        " ORDER BY standing, guest, node LIMIT ?",
        *(*nodes, _MOST_READ),
    )
    return [SearchRow(*row) for row in rows]


def delete_of_forgotten_nodes(sql: Sql) -> None:
    sql.run("DELETE FROM searches WHERE node NOT IN (SELECT id FROM nodes)")
