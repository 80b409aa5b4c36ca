"""The guests connected to this node, and the notices addressed to them."""

from collections.abc import Iterable
from typing import Protocol

from ..store import notices
from .services import Services


class GuestConnection(Protocol):
    """What a node needs of a connection in order to reach its guest."""

    def send(self, text: bytes) -> None: ...

    async def recheck(self) -> None:
        """Read the guest's row again, and act on any change."""


class OnlineGuests:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._connections: dict[str, list[GuestConnection]] = {}
        self._last_look: int | None = None
        self._delivered: set[str] = set()

    def __len__(self) -> int:
        return len(self._connections)

    def guests(self) -> Iterable[str]:
        return self._connections.keys()

    def add(self, guest: str, connection: GuestConnection) -> None:
        self._connections.setdefault(guest, []).append(connection)

    def remove(self, guest: str, connection: GuestConnection) -> None:
        self._connections[guest].remove(connection)
        if not self._connections[guest]:
            del self._connections[guest]

    async def deliver_notices(self) -> None:
        self._last_look, recent = await self._services.database.read(
            notices.recent, self._last_look
        )
        delivered, self._delivered = self._delivered, {notice.id for notice in recent}
        for notice in recent:
            if notice.id not in delivered:
                for connection in self._connections.get(notice.guest, ()):
                    if notice.body:
                        connection.send(notice.body.encode())
                    else:
                        self._services.tasks.start(connection.recheck())
