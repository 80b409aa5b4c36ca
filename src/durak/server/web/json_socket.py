"""A WebSocket that carries JSON, and that is quiet about being used after it has closed."""

import contextlib
from collections.abc import Callable, Mapping

from starlette.websockets import WebSocket, WebSocketDisconnect

from ..errors import Refused
from ..live.sights import encoded
from .transport import SEND_TEXT

_POLICY_VIOLATION = 1008
_CLOSED = (WebSocketDisconnect, RuntimeError, OSError)


class JsonSocket:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._send_text: Callable[[bytes], bool] = socket.scope["state"][SEND_TEXT]
        self.is_open = True

    async def receive(self) -> str | None:
        """The next text, or None for a binary frame or for the end."""
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            self.is_open = False
        return message.get("text")

    def send(self, text: bytes) -> None:
        if self.is_open:
            self.is_open = self._send_text(text)

    def tell(self, message: Mapping[str, object]) -> None:
        self.send(encoded(message))

    def refuse(self, refusal: Refused, command_id: str | None) -> None:
        self.tell({"type": "error", "id": command_id, **refusal.to_dict()})

    async def hang_up(self, refusal: Refused, command_id: str | None = None) -> None:
        self.refuse(refusal, command_id)
        if self.is_open:
            self.is_open = False
            with contextlib.suppress(*_CLOSED):
                await self._socket.close(_POLICY_VIOLATION, refusal.error.code)
