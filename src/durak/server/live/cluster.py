"""This node among the others, as of its last heartbeat."""

import secrets
import time

from ..store import Database, heartbeat
from ..store.heartbeat import LONGEST_GAP, Heartbeat


class Cluster:
    def __init__(self, database: Database) -> None:
        self.node = secrets.token_hex(4)
        self.heartbeat = Heartbeat(0, frozenset({self.node}), frozenset(), 0)
        self._database = database
        self._beaten_at = time.monotonic()

    async def beat(self, guests: int) -> bool:
        """Store this node's heartbeat. Returns whether the node was out of touch until now."""
        self.heartbeat = await self._database.write_urgently(
            lambda sql: heartbeat.beat(sql, self.node, guests)
        )
        was_out_of_touch, self._beaten_at = not self.in_touch, time.monotonic()
        return was_out_of_touch

    def now(self) -> int:
        """Play time. It stops when the heartbeat does, so no clock runs out during an outage."""
        return self.heartbeat.play_time + min(self._silence(), LONGEST_GAP)

    @property
    def in_touch(self) -> bool:
        return self._silence() <= LONGEST_GAP

    @property
    def alone(self) -> bool:
        return len(self.heartbeat.alive) == 1

    @property
    def has_turn(self) -> bool:
        """The live nodes take a second each, so that work which one can do is not done by all."""
        nodes = sorted(self.heartbeat.alive)
        return nodes[self.now() // 1000 % len(nodes)] == self.node

    def _silence(self) -> int:
        return int(1000 * (time.monotonic() - self._beaten_at))
