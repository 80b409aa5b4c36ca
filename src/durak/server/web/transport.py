"""uvicorn's WebSocket, with a bound on the memory that any one client can take."""

import asyncio
import sys
from typing import cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

LARGEST_FRAME = 64 * 1024
LARGEST_BACKLOG = 256 * 1024
_MOST_FRAGMENTS = 256
#: The key of `BoundedWebSocket.send_text` in a socket's scope.
SEND_TEXT = "durak.send_text"
#: On Windows the event loop fails at 512 sockets. The rest of them are left for plain requests.
MOST_CONNECTIONS = 400 if sys.platform == "win32" else sys.maxsize


class BoundedWebSocket(WebSocketsSansIOProtocol):
    """Drops a client that stops reading. So sending never waits, and needs no queue."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        cast(asyncio.Transport, transport).set_write_buffer_limits(LARGEST_BACKLOG)
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Either makes a cycle, in which an old socket would wait for a rare full collection.
        self.conn.parser.close()
        self.conn.parser_exc = None

    async def run_asgi(self) -> None:
        self.scope["state"][SEND_TEXT] = self.send_text
        try:
            await super().run_asgi()
        finally:
            del self.scope["state"][SEND_TEXT]

    def send_text(self, text: bytes) -> bool:
        """Past ASGI's layers, which would cost more than the sending. False if it has closed."""
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return False
        if not self.conn.writes:
            self.loop.call_soon(self._flush)
        self.conn.send_text(text)
        return True

    def _flush(self) -> None:
        """A move's frame and its reply leave in one packet."""
        if (unsent := self.conn.data_to_send()) and not self.transport.is_closing():
            self.transport.write(b"".join(unsent))

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading at each message unless it thinks it has. Only a second one need.
        self.read_paused = self.queue.empty()
        super().send_receive_event_to_app()

    def pause_writing(self) -> None:
        self.transport.abort()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._drop_backlog()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        self._drop_backlog()

    def _drop_backlog(self) -> None:
        # An orderly close would keep it until the client reads, which may be never.
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def handle_ping(self) -> None:
        if not self.transport.is_closing():
            super().handle_ping()

    def handle_cont(self, event: Frame) -> None:
        # Empty fragments never add up to the size limit.
        if len(self.frames) < _MOST_FRAGMENTS:
            super().handle_cont(event)
        else:
            self.transport.abort()
