"""Moving a server's data from one database to another."""

from graphlib import TopologicalSorter

from ..settings import Location, StartupError
from .connecting import connect
from .sql import Sql


def transfer(source: Location, target: Location, *, replace: bool = False) -> dict[str, int]:
    """Copy one moment of `source` into `target`, all or nothing.

    Returns how many rows each table has. The source is left as it is. A target that is in use is
    refused, unless `replace` says to destroy what it holds.
    """
    if not isinstance(source, str) and not source.is_file():
        raise StartupError(f"there is no database at {source}")
    with connect(source) as old, connect(target) as new, old.snapshot(), new.transaction():
        if not replace and holds_data(new):
            raise StartupError(
                "the new database already has guests, seasons or feedback: give an empty one"
            )
        tables = _referenced_first(new)
        for table in reversed(tables):
            new.run(f"DELETE FROM {table}")
        return {table: _copy(table, old, new) for table in tables}


def holds_data(sql: Sql) -> bool:
    """Whether there is more than a server makes by itself on starting."""
    sources = ("guests", "feedback", "seasons WHERE name IS NOT NULL")
    return any(sql.row(f"SELECT 1 FROM {source} LIMIT 1") for source in sources)


def _referenced_first(sql: Sql) -> list[str]:
    """The tables in an order in which they can be filled without breaking a foreign key."""
    needs = {table: sorted(set(sql.references(table)) - {table}) for table in sql.tables()}
    return list(TopologicalSorter(needs).static_order())


def _copy(table: str, old: Sql, new: Sql) -> int:
    columns = old.columns(table)
    new.insert_many(table, columns, old.stream(f"SELECT {', '.join(columns)} FROM {table}"))
    count: int = new.value(f"SELECT count(*) FROM {table}")
    return count
