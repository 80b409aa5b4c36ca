"""Quick match's tables. All who wait for the same game are one pool, and meet at one table."""

from typing import NamedTuple, Self

from msgspec.structs import replace

from ...engine import Rules
from .room import Person, Room

#: In seconds: for each move, and in reserve.
USUAL_CLOCK = {"clock": 30, "reserve": 60}
FAST_CLOCK = {"clock": 10, "reserve": 30}


class Pool(NamedTuple):
    variant: str
    players: int
    teams: bool = False

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(rules.variant, rules.players, rules.teams)

    @classmethod
    def of_lane(cls, name: str) -> Self:
        variant, players, *teams = name.partition("#")[0].split()
        return cls(variant, int(players), bool(teams))

    @property
    def options(self) -> dict[str, object]:
        """The rules that are not left at their defaults."""
        return self._asdict() | {"deck": 52 if self.players == 7 else 36}

    def lane(self, number: int = 0) -> str:
        """What a waiting table is stored under. No two have the same, so seekers meet."""
        name = f"{self.variant} {self.players}{' teams' if self.teams else ''}"
        return f"{name}#{number}" if number else name


def quick_room(pool: Pool, seeker: Person, now: int, lane: int) -> Room:
    seats = (replace(seeker, since=now), *[None] * (pool.players - 1))
    room = Room(Rules.from_dict(pool.options), 0, 0, seats, since=now, quick=True, lane=lane)
    # A rating is one player's own, and a partner is drawn by chance.
    room = replace(room, hostless=True, rated=not pool.teams, start_when_full=True)
    return with_agreed_clock(room).with_new_secret()


def with_agreed_clock(room: Room) -> Room:
    """The fast clock is no pool of its own: a table has it if all its people asked for it."""
    fast = all(person.fast for _, person in room.people())
    return replace(room, **(FAST_CLOCK if fast else USUAL_CLOCK))


def is_seeking(room: Room) -> bool:
    return room.quick and room.stage == "waiting"
