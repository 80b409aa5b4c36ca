"""Hints to other nodes, through PostgreSQL's NOTIFY. Any may be lost: a poll stands behind them."""

import asyncio
import contextlib
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TypeAlias

import msgspec

from ..settings import Location
from ..store import Unavailable
from .tasks import until_beat

if TYPE_CHECKING:
    from ..store.channel import Channel

#: A notification may have 8,000 bytes, and a hint has under 400.
_HINTS_AT_ONCE = 20
#: A lone hint leaves at once. Those that follow it leave together on the next beat of this length.
#: All nodes share the beat, so that a listener is woken once for the hints of all of them.
_BEAT_SECONDS = 0.04
_MOST_WAITING = 10_000


class Appended(msgspec.Struct, frozen=True, array_like=True, tag=1):
    code: str
    seq: int
    #: The entry as it is stored, or None if it must be read there.
    body: str | None = None


class Said(msgspec.Struct, frozen=True, array_like=True, tag=2):
    code: str
    message: str
    speaker: str


Hint: TypeAlias = Appended | Said
Hearer: TypeAlias = Callable[[list[Hint]], None]
_BATCHES = msgspec.json.Decoder(list[Hint])


class Bus:
    """Each node listens to a channel of its own. With SQLite there is no other node."""

    def __init__(self, location: Location, node: str) -> None:
        self._url = location if isinstance(location, str) else None
        self._node = node
        self._waiting: list[tuple[str, Hint]] = []
        self._has_work = asyncio.Event()

    def backlog(self) -> int:
        return len(self._waiting)

    def publish(self, nodes: Iterable[str], hint: Hint) -> None:
        """Call this after the commit. Inside a transaction, NOTIFY makes all commits queue."""
        for node in nodes:
            if self._url and node != self._node and len(self._waiting) < _MOST_WAITING:
                self._waiting.append((node, hint))
                self._has_work.set()

    async def run(self, hear: Hearer) -> None:
        """Send and receive hints until the connection fails."""
        assert self._url
        from ..store.channel import Channel

        loop = asyncio.get_running_loop()
        channel = await asyncio.to_thread(Channel, self._url, _channel_of(self._node))
        with contextlib.closing(channel):
            loop.add_reader(channel.socket, self._receive, channel, hear)
            try:
                await self._keep_sending(channel)
            finally:
                loop.remove_reader(channel.socket)

    async def _keep_sending(self, channel: "Channel") -> None:
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            while not channel.is_ready() or self._waiting:
                if channel.is_ready():
                    channel.send(_notices(self._waiting))
                    self._waiting.clear()
                await asyncio.sleep(until_beat(_BEAT_SECONDS, time.time()))

    def _receive(self, channel: "Channel", hear: Hearer) -> None:
        try:
            batches = channel.receive()
        except Unavailable:
            # The sender wakes to the same failure, and ends the run.
            asyncio.get_running_loop().remove_reader(channel.socket)
            self._has_work.set()
            return
        for batch in batches:
            with contextlib.suppress(msgspec.DecodeError):  # From another release, in an upgrade.
                hear(_BATCHES.decode(batch))


def _channel_of(node: str) -> str:
    return f"durak_{node}"


def _notices(waiting: Iterable[tuple[str, Hint]]) -> Iterator[tuple[str, bytes]]:
    by_node: defaultdict[str, list[Hint]] = defaultdict(list)
    for node, hint in waiting:
        by_node[node].append(hint)
    for node, hints in by_node.items():
        for start in range(0, len(hints), _HINTS_AT_ONCE):
            yield _channel_of(node), msgspec.json.encode(hints[start : start + _HINTS_AT_ONCE])
