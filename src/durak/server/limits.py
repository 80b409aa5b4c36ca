"""How much one connection, and one address, may ask for."""

import ipaddress
import math
import time
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from .errors import Error, Refused


class Rate(NamedTuple):
    at_once: int
    per_second: float


COMMANDS = Rate(100, 20)
SAYINGS = Rate(5, 0.5)
REQUESTS = Rate(300, 10)
NEW_GUESTS = Rate(60, 0.1)
NEW_TABLES = Rate(60, 0.5)
WRONG_CODES = Rate(30, 0.1)
FEEDBACK = Rate(20, 1 / 60)
REPORTS = Rate(20, 1 / 600)
EXPORTS = Rate(10, 1 / 60)
OPEN_CONNECTIONS = 200
#: These two are counted for each guest.
FRIEND_REQUESTS = Rate(60, 1 / 20)
CHALLENGES = Rate(30, 1 / 5)
#: Scripts, tests and benchmarks on the server's own machine stand for many players.
_LOCAL_SCALE = 100


@dataclass(frozen=True, slots=True)
class Address:
    """Whom a request is counted against."""

    network: str
    #: From the server's own machine, and not through a proxy on it.
    local: bool = False

    @classmethod
    def of(cls, host: str, *, forwarded: bool) -> "Address":
        try:
            ip = ipaddress.ip_address(host)
        except ValueError:
            return cls(host[:64])
        ip = getattr(ip, "ipv4_mapped", None) or ip
        # One IPv6 subscriber has a whole /64 to choose addresses from.
        network = str(ip) if ip.version == 4 else f"{int(ip) >> 64:x}/64"
        return cls(network, ip.is_loopback and not forwarded)

    @property
    def scale(self) -> int:
        return _LOCAL_SCALE if self.local else 1


class Allowance:
    """A token bucket."""

    __slots__ = ("_left", "_most", "_per_second", "_when")

    def __init__(self, rate: Rate, scale: int = 1) -> None:
        self._left = self._most = float(rate.at_once * scale)
        self._per_second = rate.per_second * scale
        self._when = time.monotonic()

    def spend(self, amount: int = 1) -> None:
        """Take `amount`, or refuse with the time to wait."""
        if (short := amount - self._refilled()) > 0:
            raise Refused(Error.RATE_LIMITED, retry_in=math.ceil(1000 * short / self._per_second))
        self._left -= amount

    def refund(self) -> None:
        self._left += 1

    def is_untouched(self) -> bool:
        return self._refilled() >= self._most

    def _refilled(self) -> float:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._when) * self._per_second)
        self._when = now
        return self._left


class Limits:
    """What each address has used on this node."""

    def __init__(self) -> None:
        self._allowances: dict[tuple[Rate, Address], Allowance] = {}
        self._connections: Counter[Address] = Counter()

    def allowance(self, rate: Rate, address: Address) -> Allowance:
        if (rate, address) not in self._allowances:
            self._allowances[rate, address] = Allowance(rate, address.scale)
        return self._allowances[rate, address]

    def connect(self, address: Address) -> None:
        self.allowance(REQUESTS, address).spend()
        if self._connections[address] >= OPEN_CONNECTIONS * address.scale:
            raise Refused(
                Error.RATE_LIMITED, "too many connections from one address", retry_in=5000
            )
        self._connections[address] += 1

    def disconnect(self, address: Address) -> None:
        self._connections[address] -= 1

    def forget_unused(self) -> None:
        self._allowances = {k: a for k, a in self._allowances.items() if not a.is_untouched()}
        self._connections = +self._connections
