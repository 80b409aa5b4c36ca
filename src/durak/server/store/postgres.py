"""The database for several nodes. Only this module and `channel` import the optional driver."""

import functools
from collections.abc import Iterable, Iterator, Sequence

import psycopg
from psycopg import conninfo, errors

from .sql import Row, Sql, Unavailable, marks

#: A server that has vanished must be noticed in seconds. The operator's URL may say otherwise.
_DEFAULTS: dict[str, str | int | None] = {
    "application_name": "durak",
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "tcp_user_timeout": 10_000,
}
_TROUBLE = (
    psycopg.OperationalError,
    errors.ReadOnlySqlTransaction,
    errors.IdleInTransactionSessionTimeout,
    errors.InsufficientPrivilege,
)


class Postgres(Sql):
    _BEGIN = "BEGIN"
    _BEGIN_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    def __init__(self, url: str) -> None:
        try:
            options = _DEFAULTS | conninfo.conninfo_to_dict(url)
        except psycopg.ProgrammingError:
            # The driver's message would quote the URL, password and all.
            raise Unavailable("the URL is malformed") from None
        try:
            self._db = psycopg.connect(conninfo.make_conninfo("", **options), autocommit=True)
        except psycopg.Error as error:
            raise _unavailable(error) from None
        self._cursor = self._db.cursor()

    def set_timeouts(self) -> None:
        """Neither wait long for a frozen node's locks, nor keep any if this node freezes."""
        self.run_script("SET lock_timeout = '3s'; SET idle_in_transaction_session_timeout = '10s'")

    def run(self, query: str, *values: object) -> int:
        try:
            return self._cursor.execute(_in_psycopg_style(query), values).rowcount
        except _TROUBLE as error:
            raise _unavailable(error) from None

    def rows(self, query: str, *values: object) -> list[Row]:
        self.run(query, *values)
        return self._cursor.fetchall()

    def update_and_insert(self, update: str, values: Row, into: str, row: Row) -> bool:
        insert = f"INSERT INTO {into} SELECT {marks(row)} FROM changed"
        return bool(self.run(f"WITH changed AS ({update} RETURNING 1) {insert}", *values, *row))

    def stream(self, query: str) -> Iterator[Row]:
        try:
            with self._db.cursor("stream") as cursor:
                cursor.itersize = 2000
                yield from cursor.execute(query)
        except _TROUBLE as error:
            raise _unavailable(error) from None

    def insert_many(self, table: str, columns: Sequence[str], rows: Iterable[Row]) -> None:
        try:
            with self._cursor.copy(f"COPY {table} ({', '.join(columns)}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        except _TROUBLE as error:
            raise _unavailable(error) from None

    def run_script(self, script: str) -> None:
        try:
            self._cursor.execute(script.replace(" WITHOUT ROWID", ""))
        except _TROUBLE as error:
            raise _unavailable(error) from None

    def tables(self) -> list[str]:
        return self.column(
            "SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace"
            " WHERE relkind = 'r' AND nspname = current_schema() ORDER BY relname"
        )

    def references(self, table: str) -> list[str]:
        return self.column(
            "SELECT relname FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid"
            " WHERE conrelid = to_regclass(?)",
            table,
        )

    def columns(self, table: str) -> list[str]:
        return self.column(
            "SELECT column_name FROM information_schema.columns"
            " WHERE table_schema = current_schema() AND table_name = ? ORDER BY ordinal_position",
            table,
        )

    def lock(self, name: str) -> None:
        self.run("SELECT pg_advisory_xact_lock(hashtext(?))", name)

    def now(self) -> int:
        return int(self.value("SELECT extract(epoch FROM clock_timestamp()) * 1000"))

    def close(self) -> None:
        self._db.close()


@functools.lru_cache(maxsize=1024)
def _in_psycopg_style(query: str) -> str:
    return query.replace("%", "%%").replace("?", "%s")


def _unavailable(error: psycopg.Error) -> Unavailable:
    return Unavailable(str(error).partition("\n")[0])
