"""Whether this node has room for more games, judged by how busy it is and who is kept waiting."""

import asyncio
import logging
import statistics
import time
from collections import deque
from collections.abc import Sized

from ..errors import Error, Refused

log = logging.getLogger(__name__)

#: The share of one core that the node may usually use. Delays grow only once little is left.
BUSIEST = 0.85
#: In seconds: how late the event loop may usually run, and how long a commit may usually take.
LONGEST_LAG = 0.025
LONGEST_COMMIT = 0.25
#: With fewer guests it is the machine that is slow, and turning anyone away would not help.
FEWEST_GUESTS = 200
_SAMPLE_SECONDS = 0.25
_SAMPLES = 12
_RETRY_MS = 5_000


class Load:
    def __init__(self) -> None:
        self._lags = deque([0.0] * _SAMPLES, _SAMPLES)
        self._busy = deque([0.0] * _SAMPLES, _SAMPLES)
        self._commits = deque([0.0] * _SAMPLES, _SAMPLES)
        #: In seconds: what the latest commit took, or 0 if none has ended since the last sample.
        self.last_commit = 0.0
        self.is_full = False

    @property
    def lag(self) -> float:
        """The median of the last three seconds, so that one stall turns nobody away."""
        return statistics.median(self._lags)

    async def sample(self, guests: Sized) -> None:
        began, worked = time.monotonic(), time.process_time()
        await asyncio.sleep(_SAMPLE_SECONDS)
        elapsed = time.monotonic() - began
        self._lags.append(max(0, elapsed - _SAMPLE_SECONDS))
        self._busy.append((time.process_time() - worked) / elapsed)
        self._commits.append(self.last_commit)
        self.last_commit = 0
        slow = (
            self.lag > LONGEST_LAG
            or statistics.median(self._busy) > BUSIEST
            or statistics.median(self._commits) > LONGEST_COMMIT
        )
        was_full, self.is_full = self.is_full, slow and len(guests) >= FEWEST_GUESTS
        if self.is_full != was_full:
            log.warning("turning new games away" if self.is_full else "taking new games again")

    def check(self) -> None:
        """Refuse a new game, if there is no room for it."""
        if self.is_full:
            why = "the server is full, and starts no new games until some have ended"
            raise Refused(Error.RATE_LIMITED, why, reason="server_full", retry_in=_RETRY_MS)
