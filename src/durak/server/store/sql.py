"""One connection, with the same face for both databases."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, TypeAlias

Row: TypeAlias = tuple[Any, ...]


class Unavailable(Exception):
    """The database is out of reach, locked, full or damaged."""


class Sql(ABC):
    """Queries mark their values with `?`, and keep to the SQL that both databases speak."""

    _BEGIN: ClassVar[str]
    _BEGIN_SNAPSHOT: ClassVar[str]

    @abstractmethod
    def run(self, query: str, *values: object) -> int:
        """Run a statement, and return how many rows it changed."""

    @abstractmethod
    def rows(self, query: str, *values: object) -> list[Row]: ...

    def row(self, query: str, *values: object) -> Row | None:
        return next(iter(self.rows(query, *values)), None)

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = self.row(query, *values)
        return row[0] if row else None

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(query, *values)]

    def update_and_insert(self, update: str, values: Row, into: str, row: Row) -> bool:
        """Insert `row` `into` a table's named columns, only if `update` changes a row."""
        changed = self.run(update, *values)
        return bool(changed and self.run(f"INSERT INTO {into} VALUES ({marks(row)})", *row))

    @abstractmethod
    def stream(self, query: str) -> Iterator[Row]:
        """Yield rows without loading them all. Call it inside a transaction or a snapshot."""

    @abstractmethod
    def insert_many(self, table: str, columns: Sequence[str], rows: Iterable[Row]) -> None: ...

    @abstractmethod
    def run_script(self, script: str) -> None:
        """Run the statements of a schema file."""

    @abstractmethod
    def tables(self) -> list[str]:
        """Every table's name."""

    @abstractmethod
    def references(self, table: str) -> list[str]:
        """The tables that this one's foreign keys point to."""

    @abstractmethod
    def columns(self, table: str) -> list[str]: ...

    @abstractmethod
    def lock(self, name: str) -> None:
        """Wait until no other transaction, on any node, holds `name`, and hold it to the end."""

    @abstractmethod
    def now(self) -> int:
        """Milliseconds since 1970 by the database's clock, which all nodes share."""

    @abstractmethod
    def close(self) -> None: ...

    def transaction(self) -> contextlib.AbstractContextManager[None]:
        """All or nothing. Rows read here may still be changed by other nodes: see `lock`."""
        return self._between(self._BEGIN)

    def snapshot(self) -> contextlib.AbstractContextManager[None]:
        """Read the whole database as it stood at one moment, without holding writers up."""
        return self._between(self._BEGIN_SNAPSHOT)

    @contextlib.contextmanager
    def _between(self, begin: str) -> Iterator[None]:
        self.run(begin)
        try:
            yield
            self.run("COMMIT")
        except BaseException:
            # The failure may have ended the transaction already, or the connection.
            with contextlib.suppress(Exception):
                self.run("ROLLBACK")
            raise


def marks(values: Sequence[object]) -> str:
    """The `?, ?, ?` for an `IN` list or a row of values."""
    return ", ".join("?" * len(values))
