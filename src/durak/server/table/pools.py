"""Quick match's tables. All who ask for the same game are one pool, and meet at one table."""

from msgspec.structs import replace

from ...engine import Rules
from .. import commands
from .arranging import new_room, read_rules
from .room import Person, Room

#: In seconds.
QUICK_CLOCK = 30
QUICK_RESERVE = 60


def quick_rules(command: commands.Quick) -> Rules:
    deck = 52 if command.players == 7 else 36
    return read_rules({"variant": command.variant, "players": command.players, "deck": deck})


def quick_room(rules: Rules, seeker: Person, now: int, lane: int) -> Room:
    room = new_room(rules, QUICK_CLOCK, QUICK_RESERVE, seeker, now)
    return replace(room, quick=True, lane=lane, hostless=True, rated=True, start_when_full=True)


def is_seeking(room: Room) -> bool:
    return room.quick and room.stage == "waiting"


def pool_of(rules: Rules) -> str:
    return f"{rules.variant} {rules.players}"


def in_lane(pool: str, lane: int) -> str:
    """What a waiting table is stored under. No two have the same, so seekers meet."""
    return f"{pool}#{lane}" if lane else pool


def read_pool(pool: str) -> tuple[str, int]:
    """Its variant and its number of players."""
    variant, players = pool.partition("#")[0].split()
    return variant, int(players)
