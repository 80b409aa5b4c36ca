"""Many pairs of players, who play duels over real WebSockets at a chosen pace."""

import asyncio
import itertools
import os
import random
import time
from collections.abc import Sequence
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect

#: About the length of a duel, in moves.
GAME_LENGTH = 70
_ARRIVING_AT_ONCE = 30
_RETRY_SECONDS = 1
_IDS = itertools.count()


class _Frame(msgspec.Struct):
    """Only what a player here needs is decoded, to leave the processor to the server."""

    seq: int
    choices: dict[str, Any] | None
    outcome: dict[str, Any] | None


class _Message(msgspec.Struct):
    type: str
    code: str = ""
    reason: str = ""
    token: str | None = None
    frame: _Frame | None = None
    deal: dict[str, Any] | None = None


MESSAGES = msgspec.json.Decoder(_Message)


class Crowd:
    def __init__(
        self, urls: Sequence[str], tasks: asyncio.TaskGroup, *, routed: bool = False
    ) -> None:
        """With several URLs, the players of every table are on different nodes.

        `routed` players name their table in the socket's address, as the page does.
        """
        self.urls, self.tasks, self.routed = urls, tasks, routed
        self.duels: list[Duel] = []
        #: For each move, the seconds from when it was meant to be made until the opponent had it.
        self.delays: list[float] = []
        self.games = 0
        #: How often a player who asked for a table or a rematch found the server full.
        self.turned_away = 0
        self.errors: list[str] = []

    async def grow_to(self, players: int) -> None:
        door = asyncio.Semaphore(_ARRIVING_AT_ONCE)

        async def arrive() -> None:
            async with door:
                self.duels.append(duel := Duel(self))
                while not await duel.sit_down():  # noqa: ASYNC110  # As a refused client does.
                    await asyncio.sleep(_RETRY_SECONDS)

        await asyncio.gather(*(arrive() for _ in range(players // 2 - len(self.duels))))

    async def try_a_table(self, pause: float) -> None:
        """Two more players come and play at once, with this mean pause, or are turned away."""
        duel = Duel(self)
        if await duel.sit_down():
            self.duels.append(duel)
            duel.set_pace(pause)
        else:
            self.turned_away += 1

    async def scatter(self) -> None:
        """Have each table hurry to some point of its game, as tables are on a real server."""
        for duel in self.duels:
            duel.set_pace(0, moves=random.randrange(GAME_LENGTH))
        await self.settle(at_most=180)

    async def settle(self, at_most: int = 10) -> None:
        """Wait until every move that was asked for has arrived."""
        for _ in range(50 * at_most):
            if not any(duel.busy for duel in self.duels):
                return
            await asyncio.sleep(0.02)

    def play(self, moves_a_second: float) -> None:
        for duel in self.duels:
            duel.set_pace(len(self.duels) / moves_a_second)

    def pause(self) -> None:
        for duel in self.duels:
            duel.set_pace(0, moves=0)

    async def leave(self) -> None:
        self.pause()
        await asyncio.sleep(0)
        for duel in self.duels:
            for listener, socket in zip(duel.listeners, duel.sockets, strict=True):
                listener.cancel()
                socket.transport.abort()
        assert not self.errors, self.errors[:10]


class Duel:
    def __init__(self, crowd: Crowd) -> None:
        self.crowd, self.code = crowd, ""
        self.sockets: list[ClientConnection] = []
        self.listeners: list[asyncio.Task[None]] = []
        self.moves_left: float = 0
        self._pause = self._planned = 0.0
        self._dealt = asyncio.Event()
        self._turn: tuple[ClientConnection, str] | None = None
        self._timer: asyncio.TimerHandle | None = None
        #: By seq: who is to see that move, and when it was meant to be made.
        self._in_flight: dict[int, tuple[ClientConnection, float]] = {}
        self._seq = 0

    async def sit_down(self) -> bool:
        """False if the server is full."""
        urls = self.crowd.urls
        one, other = random.sample(urls, 2) if len(urls) > 1 else (urls[0], urls[0])
        host, token = await greeted(one)
        await host.send(command("create", start_when_full=True, clock=600))
        table = MESSAGES.decode(await host.recv(decode=False))
        if table.reason == "server_full":
            await host.close()
            return False
        assert table.type == "table", table.code
        self.code, route = table.code, table.code if self.crowd.routed else ""
        if route:
            await host.close()
            host, _ = await greeted(one, token, route)
            await host.send(command("join", code=table.code))
        guest, _ = await greeted(other, table=route)
        await guest.send(command("join", code=table.code))
        self.sockets = [host, guest]
        for socket in self.sockets:
            self.listeners.append(self.crowd.tasks.create_task(self._listen(socket)))
        await self._dealt.wait()
        return True

    @property
    def busy(self) -> bool:
        return bool(self._in_flight) or self.moves_left > 0

    def set_pace(self, pause: float, moves: float = float("inf")) -> None:
        """Make so many moves, with a random pause of this mean length between them."""
        self._pause, self.moves_left, self._planned = pause, moves, time.perf_counter()
        self._plan()

    async def _listen(self, socket: ClientConnection) -> None:
        contributed_to = None
        async for text in socket:
            message = MESSAGES.decode(text)
            if message.frame:
                await self._see(socket, message.frame)
            elif message.deal and message.deal["game"] != contributed_to:
                contributed_to, commitment = message.deal["game"], message.deal["commitment"]
                part = os.urandom(32).hex()
                await socket.send(command("contribute", commitment=commitment, bytes=part))
            elif message.reason == "server_full":
                self.crowd.turned_away += 1
                await asyncio.sleep(_RETRY_SECONDS)
                await socket.send(command("rematch"))
            elif message.type == "error" and message.code != "stale":
                self.crowd.errors.append(message.code)

    async def _see(self, socket: ClientConnection, frame: _Frame) -> None:
        self._dealt.set()
        if frame.seq in self._in_flight and self._in_flight[frame.seq][0] is socket:
            self.crowd.delays.append(time.perf_counter() - self._in_flight.pop(frame.seq)[1])
        if frame.outcome:
            self.crowd.games += socket is self.sockets[0]
            await socket.send(command("rematch"))
        elif frame.choices and frame.seq + 1 not in self._in_flight:
            cards = (plays[0]["move"] for plays in frame.choices["plays"].values())
            self._turn, self._seq = (socket, next(cards, frame.choices["action"])), frame.seq
            self._plan()

    def _plan(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._turn and self.moves_left > 0:
            now = time.perf_counter()
            # The plan does not wait for the server, so a slow server is not given less to do.
            self._planned += random.expovariate(1) * self._pause
            meant = max(now, self._planned)
            self._timer = asyncio.get_running_loop().call_later(meant - now, self._move, meant)

    def _move(self, meant: float) -> None:
        assert self._turn
        (socket, move), self._turn = self._turn, None
        self.moves_left -= 1
        self._in_flight[self._seq + 1] = (self.sockets[socket is self.sockets[0]], meant)
        self.crowd.tasks.create_task(socket.send(command("play", move=move, seq=self._seq)))


async def greeted(
    url: str, token: str | None = None, table: str = ""
) -> tuple[ClientConnection, str | None]:
    """A guest's socket, and a new guest's token."""
    # From several loopback addresses, as one may make only so many new guests.
    home = (f"127.0.0.{random.randint(1, 16)}", 0)
    socket = await connect(
        url.replace("http", "ws") + "/api/v1/socket" + (table and f"?table={table}"),
        proxy=None,
        ping_interval=None,
        max_queue=None,
        open_timeout=60,
        local_addr=home,
    )
    await socket.send(command("hello", token=token))
    greeting = MESSAGES.decode(await socket.recv(decode=False))
    if greeting.code == "hello_first":  # A node on a busy machine ran out of time for it.
        return await greeted(url, token, table)
    assert greeting.type == "ok", greeting.code
    return socket, greeting.token


def command(kind: str, **fields: object) -> str:
    return msgspec.json.encode({"type": kind, "id": str(next(_IDS)), **fields}).decode()
