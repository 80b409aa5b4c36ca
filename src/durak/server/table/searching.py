"""What each guest searches for, and which game can be made up from those who wait."""

from collections import Counter
from collections.abc import Collection, Set
from dataclasses import dataclass
from typing import Annotated, NamedTuple, NotRequired, TypedDict, get_args

from ...engine.rules import Variant
from .. import commands
from ..errors import Error, Refused
from .arranging import read_rules
from .pools import Pool

_VARIANTS: tuple[str, ...] = get_args(Variant)
#: The games that "any game" stands for, those that need the fewest people first.
_USUAL_POOLS = tuple(
    Pool(variant, players, teams)
    for players, teams in ((2, False), (3, False), (4, False), (4, True), (5, False), (6, False))
    for variant in _VARIANTS
)
_POOLS = (*_USUAL_POOLS, *(Pool(variant, 7) for variant in _VARIANTS))


class Search(NamedTuple):
    """None is any. A search for any size takes two against two as well."""

    variant: str | None = None
    players: int | None = None
    teams: bool = False

    @property
    def pools(self) -> list[Pool]:
        sized = [pool for pool in _POOLS if pool[1:] == self[1:]] if self.players else _USUAL_POOLS
        return [pool for pool in sized if self.variant in (None, pool.variant)]


def read_search(command: commands.Quick | commands.StandBy) -> Search:
    variant, players, teams = command.variant, command.players, command.teams
    if teams and players not in (None, 4):
        raise Refused(Error.BAD_RULES, f"a quick match of teams has 4 players, not {players}")
    search = Search(variant, 4 if teams else players, teams)
    given = {name: value for name, value in search._asdict().items() if value is not None}
    read_rules(given | {"deck": 52})
    return search


class Wish(TypedDict):
    """A quick match that others are waiting for. It names nobody, so that rivals are not picked."""

    variant: Annotated[str, Variant]
    players: int
    #: Two against two. Left out of any other.
    teams: NotRequired[bool]
    waiting: int


@dataclass(frozen=True, slots=True)
class Seeker:
    guest: str
    #: The games that the guest would play.
    pools: tuple[Pool, ...]
    #: The waiting table where the guest sits, or None for one who stands by.
    lane: str | None

    @property
    def pool(self) -> Pool:
        return Pool.of_lane(self.lane) if self.lane else self.pools[0]


class Crowd:
    """The others whom one guest could meet."""

    def __init__(self, seekers: Collection[Seeker], guest: str, avoided: Set[str]) -> None:
        self._closed = {seeker.lane for seeker in seekers if seeker.guest in avoided} - {None}
        self._others = [
            seeker
            for seeker in seekers
            if seeker.guest != guest and seeker.guest not in avoided
            if seeker.lane not in self._closed or len(seeker.pools) > 1
        ]

    def company(self, pool: Pool) -> list[Seeker]:
        """Those who could share one table of this pool."""
        willing = [seeker for seeker in self._others if pool in seeker.pools]
        bound = [seeker.lane for seeker in willing if _is_bound(seeker)]
        fullest = max(bound, key=bound.count, default=None)
        return [seeker for seeker in willing if seeker.lane == fullest or not _is_bound(seeker)]

    def missing(self, pool: Pool, *, standing: bool) -> int:
        """The seats left empty by the guest, those who sit, and perhaps those who stand by."""
        company = [seeker for seeker in self.company(pool) if standing or seeker.lane]
        return max(0, pool.players - 1 - len(company))

    def awaits_one(self, pool: Pool, apart_from: str) -> bool:
        """Whether the guest would fill a table of this pool in another lane than that."""
        seated = Counter(seeker.lane for seeker in self._others if seeker.pool == pool)
        lanes = seated.keys() - self._closed - {None, apart_from}
        return any(seated[lane] == pool.players - 1 for lane in lanes)

    def nearest(self, search: Search, *, standing: bool = False) -> Pool:
        """The game that is nearest to its deal, or else ends the wait of most who take no other.

        All who search alike get the same answer, so they meet.
        """

        def distance(pool: Pool) -> tuple[int, int]:
            return self.missing(pool, standing=standing), -sum(map(_is_bound, self.company(pool)))

        return min(search.pools, key=distance)

    def wish(self, pool: Pool) -> Wish:
        waiting = pool.players - 1 - self.missing(pool, standing=True)
        wish = Wish(variant=pool.variant, players=pool.players, waiting=waiting)
        return wish | {"teams": True} if pool.teams else wish

    def wishes(self, apart_from: Collection[Pool]) -> list[Wish]:
        pools = {seeker.pool for seeker in self._others} - set(apart_from)
        return [self.wish(pool) for pool in sorted(pools)]


def _is_bound(seeker: Seeker) -> bool:
    return seeker.lane is not None and len(seeker.pools) == 1
