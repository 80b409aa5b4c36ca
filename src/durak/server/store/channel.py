"""PostgreSQL's LISTEN and NOTIFY, on a connection that never makes the event loop wait.

It drives libpq itself: a thread and a cursor for each notice would cost as much as storing a move.
"""

import socket
from collections.abc import Iterable

import psycopg
from psycopg import pq

from .postgres import Postgres
from .sql import Unavailable

_IDLE = pq.TransactionStatus.IDLE


class Channel(Postgres):
    """Making one waits for the database, and nothing else does. Names are plain identifiers."""

    def __init__(self, url: str, name: str) -> None:
        super().__init__(url)
        try:
            self.run(f"LISTEN {name}")
        except Unavailable:
            super().close()
            raise
        self._libpq = self._db.pgconn
        self._quoted = pq.Escaping(self._libpq).escape_literal
        #: A duplicate, since libpq closes its own on a failure, while the loop still watches it.
        self.socket = socket.socket(fileno=socket.dup(self._libpq.socket))

    def is_ready(self) -> bool:
        """Whether the last `send` is done with."""
        try:
            return not self._libpq.flush() and self._libpq.transaction_status == _IDLE
        except psycopg.Error as error:
            raise Unavailable(str(error)) from None

    def send(self, notices: Iterable[tuple[str, bytes]]) -> None:
        """Each is a channel's name, and under 8,000 bytes for whoever listens to it."""
        try:
            statements = (b"NOTIFY %b, %b" % (to.encode(), self._quoted(it)) for to, it in notices)
            self._libpq.send_query(b";".join(statements))
        except psycopg.Error as error:
            raise Unavailable(str(error)) from None

    def receive(self) -> list[bytes]:
        """What has arrived. Call it whenever `socket` can be read."""
        try:
            self._libpq.consume_input()
            while not self._libpq.is_busy() and self._libpq.get_result():
                pass
            return [notice.extra for notice in iter(self._libpq.notifies, None)]
        except psycopg.Error as error:
            raise Unavailable(str(error)) from None

    def close(self) -> None:
        self.socket.close()
        super().close()
