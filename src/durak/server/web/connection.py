"""One WebSocket, from its opening to its close: reading commands, and answering each."""

import asyncio
import contextlib
import logging

from starlette.websockets import WebSocket

from .. import commands
from ..errors import Error, Refused
from ..limits import COMMANDS, Address, Allowance
from ..node import Node
from ..store import Unavailable
from .callers import address_of, is_from_allowed_site
from .identity import greet
from .json_socket import JsonSocket
from .messages import Reply
from .session import Session

log = logging.getLogger(__name__)

_HELLO_SECONDS = 10
#: A client that sends this many more commands when told to wait is not going to.
_FLOOD = 200
_PARTING = (Error.BAD_TOKEN, Error.BANNED)


async def serve_socket(websocket: WebSocket) -> None:
    node: Node = websocket.app.state.node
    if not is_from_allowed_site(websocket, node.settings.origins):
        node.metrics.refusals.labels("bad_origin").inc()
        await websocket.close()
        return
    await websocket.accept()
    socket, address = JsonSocket(websocket), address_of(websocket)
    try:
        node.limits.connect(address)
    except Refused as refusal:
        await socket.hang_up(refusal)
        return
    try:
        # In a task of its own, so that each message does not resume all of ASGI's layers.
        await asyncio.create_task(_Connection(node, socket, address).converse())
    finally:
        node.limits.disconnect(address)


class _Connection:
    def __init__(self, node: Node, socket: JsonSocket, address: Address) -> None:
        self._node, self._socket, self._address = node, socket, address
        self._allowance = Allowance(COMMANDS, address.scale)
        self._flood = 0
        self._session: Session | None = None

    async def converse(self) -> None:
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_HELLO_SECONDS):
                    while self._socket.is_open and self._session is None:
                        await self._answer_next()
            while self._socket.is_open and self._session:
                await self._answer_next()
            await self._socket.hang_up(Refused(Error.HELLO_FIRST))
        finally:
            if self._session:
                self._session.end()

    async def _answer_next(self) -> None:
        text = await self._socket.receive()
        if not self._socket.is_open:
            return
        try:
            self._allowance.spend()
        except Refused as refusal:
            self._flood += 1
            await self._refuse(text, refusal)
            return
        self._flood = max(0, self._flood - 1)
        try:
            command = commands.parse(text)
            self._socket.tell({"type": "ok", "id": command.id, **await self._obey(command)})
        except Refused as refusal:
            await self._refuse(text, refusal)
        except Unavailable:
            await self._refuse(text, Refused(Error.UNAVAILABLE))
        except Exception:
            self._node.metrics.faults.inc()
            log.exception("command failed")
            await self._refuse(text, Refused(Error.INTERNAL))

    async def _obey(self, command: commands.AnyCommand) -> Reply:
        if self._session:
            return await self._session.obey(command)
        if not isinstance(command, commands.Hello):
            raise Refused(Error.HELLO_FIRST)
        greeting = await greet(self._node, self._address, command)
        self._session = Session(self._node, self._socket, self._address, greeting, command)
        return greeting.reply

    async def _refuse(self, text: str | None, refusal: Refused) -> None:
        self._node.metrics.refusals.labels(refusal.error.code).inc()
        if refusal.error in _PARTING or self._flood > _FLOOD:
            await self._socket.hang_up(refusal, commands.id_in(text))
        else:
            self._socket.refuse(refusal, commands.id_in(text))
        # A burst of bad messages is answered without any waiting, and must not shut others out.
        await asyncio.sleep(0)
