"""A guest's connection to a server, which mends itself and resends what went unanswered."""

import asyncio
import contextlib
import json
import operator
import random
import secrets
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from ..engine.rules import LATER_RULES

Message: TypeAlias = dict[str, Any]

_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_BROKEN = (OSError, WebSocketException)
#: A server hangs up on a larger message without an answer.
_LARGEST_MESSAGE = 65_536


class Refused(Exception):
    """The server said no. `code` is one of the protocol's errors, and `reply` the whole answer."""

    def __init__(self, reply: Message) -> None:
        super().__init__(reply["message"])
        self.code: str = reply["code"]
        self.reply = reply


class Link:
    def __init__(
        self,
        url: str,
        token: str | None,
        name: str | None,
        hear: Callable[[Message], None],
        *,
        bot: bool,
    ) -> None:
        parts = urlsplit(url)
        if parts.scheme not in _SCHEMES or not parts.hostname:
            raise ValueError(f"{url!r} is not a server's address, such as http://127.0.0.1:8736")
        place = parts.netloc + parts.path.rstrip("/")
        self._address = f"{_SCHEMES[parts.scheme]}://{place}/api/v1/socket"
        self._direct = parts.hostname in _LOOPBACK
        self.token, self._name, self._bot, self._hear = token, name, bot, hear
        #: The guest's public id, once the server has told it.
        self.id: str | None = None
        #: The command that returns to the table after a lost connection.
        self.way_back: Message | None = None
        #: The server's latest answer, if that was that its database is out of reach.
        self.outage: Refused | None = None
        self._socket: ClientConnection | None = None
        self._connecting = asyncio.Lock()
        self._replies: dict[ClientConnection, dict[str, asyncio.Future[Message | None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._open = False

    async def open(self) -> None:
        """With no server there, this fails at once."""
        self._open = True
        try:
            await self._connected()
        except (ConnectionResetError, TimeoutError, ConnectionClosed):
            await self.request({"type": "ping"})  # It is there, and busy.
        except _BROKEN as error:
            raise ConnectionError(f"no Durak server at {self._address}: {error}") from None

    async def close(self) -> None:
        self._open = False
        await asyncio.gather(*(socket.close() for socket in list(self._replies)))
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something in the background, until the link closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def request(self, command: Message) -> Message:
        """Send a command until it is answered. Its id stays the same, so it is applied once."""
        command, pause = _with_id(command), 0.05
        while self._open:
            with contextlib.suppress(*_BROKEN):
                return await self._ask(await self._connected(), command)
            await asyncio.sleep(random.uniform(pause / 2, pause))
            pause = min(2 * pause, 1)
        raise ConnectionError("the client is closed: use it inside `async with`")

    async def _connected(self) -> ClientConnection:
        async with self._connecting:
            if self._socket is None or self._socket not in self._replies:
                socket = await connect(
                    self._address + self._route(),
                    compression=None,
                    close_timeout=1,
                    proxy=None if self._direct else True,
                )
                self._replies[socket] = {}
                self.start(self._read(socket))
                try:
                    await self._greet(socket)
                except BaseException:
                    socket.transport.abort()
                    raise
                self._socket = socket
            return self._socket

    def _route(self) -> str:
        """Lets a proxy bring everyone at a table to one node."""
        return f"?table={self.way_back['code']}" if self.way_back else ""

    async def _greet(self, socket: ClientConnection) -> None:
        hello = {
            "type": "hello",
            "token": self.token,
            "name": self._name,
            "bot": self._bot,
            "knows": sorted(LATER_RULES),
        }
        welcome = await self._ask(socket, _with_id(hello))
        self.token, self.id = welcome.get("token", self.token), welcome["guest"]["id"]
        if self._bot and not welcome["guest"].get("bot"):
            why = "this server is too old to show a program as a bot"
            raise Refused({"code": "bad_message", "reason": "update_needed", "message": why})
        if self.way_back:
            try:
                await self._ask(socket, _with_id(self.way_back))
            except Refused as refusal:
                gone = refusal.code in ("no_table", "table_full", "removed", "in_rated_game")
                if not gone and "reason" not in refusal.reply:
                    raise
                self._hear({"type": "closed", "code": self.way_back["code"], "why": refusal.code})

    async def _ask(self, socket: ClientConnection, command: Message) -> Message:
        pause = 0.1
        while True:
            reply = await self._exchange(socket, command)
            self.outage = Refused(reply) if reply.get("code") == "unavailable" else None
            if reply["type"] != "error":
                return reply
            if self.outage:
                await asyncio.sleep(pause := min(2 * pause, 1))
            elif reply["code"] == "rate_limited" and "reason" not in reply:
                await asyncio.sleep(reply["retry_in"] / 1000)
            else:
                raise Refused(reply)

    async def _exchange(self, socket: ClientConnection, command: Message) -> Message:
        waiting = self._replies.get(socket, {})
        answer = waiting[command["id"]] = asyncio.Future[Message | None]()
        try:
            await socket.send(_encoded(command))
            reply = await answer
        finally:
            del waiting[command["id"]]
        if reply is None:
            raise ConnectionResetError("the connection was lost")
        return reply

    async def _read(self, socket: ClientConnection) -> None:
        waiting = self._replies[socket]
        try:
            with contextlib.suppress(ConnectionClosed):
                async for text in socket:
                    message = json.loads(text)
                    answer = waiting.get(message.get("id"))
                    if message.get("id", "") is None and message.get("code") == "bad_message":
                        # The server could not read the id. Replies come in the order of asking.
                        answer = next((a for a in waiting.values() if not a.done()), None)
                    if answer is None:
                        self._hear(message)
                    elif not answer.done():
                        answer.set_result(message)
        finally:
            del self._replies[socket]
            self.outage = None
            for answer in waiting.values():
                if not answer.done():
                    answer.set_result(None)
        if self._open and socket is self._socket:
            self._hear({"type": "disconnected"})
            # A player who waits for the others' moves must be seen to be there.
            with contextlib.suppress(Refused, ConnectionError):
                await self.request({"type": "ping"})


def _encoded(command: Message) -> str:
    """Refuses what no server could read, or could answer."""
    text = json.dumps(command, ensure_ascii=False, default=operator.index)
    try:
        size = len(text.encode())
    except UnicodeEncodeError as error:
        code, why = "bad_message", f"{text[error.start]!r} is half of a character, such as an emoji"
    else:
        if size <= _LARGEST_MESSAGE:
            return text
        code, why = "too_large", f"a message of {size} bytes is too large for any server"
    raise Refused({"type": "error", "id": command["id"], "code": code, "message": why})


def _with_id(command: Message) -> Message:
    return {"id": secrets.token_urlsafe(9)} | command
