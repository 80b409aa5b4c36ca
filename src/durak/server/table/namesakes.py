"""Telling apart people whose names look alike."""

import functools
import unicodedata
from collections.abc import Mapping

from confusable_homoglyphs import confusables

from ...engine import Seat
from ...match.players import NAMESAKE_NUMBERS, unnumbered
from .room import Room


def shown_names(room: Room) -> dict[Seat, str]:
    """Each person's name, numbered if another's is like it. A number follows its guest's seat."""
    people = sorted(room.people(), key=lambda found: found[1].guest)
    looks = {seat: _looks_of(person.name) for seat, person in people if person.name}
    namesakes = [a for a in looks if any(a != b and looks[a] & looks[b] for b in looks)]
    numbers = dict(zip(namesakes, NAMESAKE_NUMBERS, strict=False))
    return {seat: f"{numbers.get(seat, '')} {person.name}".lstrip() for seat, person in people}


def numbered(names: Mapping[str, str]) -> dict[str, int]:
    """For each guest whose name is like an earlier one: 2 for the second such, and so on."""
    counts: dict[str, int] = {}
    numbers = {}
    for guest, name in names.items():
        looks = _looks_of(name)
        numbers[guest] = 1 + max(counts.get(look, 0) for look in looks)
        counts |= dict.fromkeys(looks, numbers[guest])
    return {guest: number for guest, number in numbers.items() if number > 1}


def _looks_of(name: str) -> frozenset[str]:
    """The name without case, spaces or accents: as typed, and with look-alike letters in Latin."""
    bare = unicodedata.normalize("NFKD", unnumbered(name))
    letters = "".join(char for char in bare if unicodedata.category(char)[0] in "LNS") or bare
    return frozenset({letters.casefold(), "".join(map(in_ascii, letters)).casefold()})


@functools.lru_cache(maxsize=4096)
def in_ascii(char: str) -> str:
    found = confusables.is_confusable(char, greedy=True)
    twins: list[str] = [twin["c"] for twin in found[0]["homoglyphs"]] if found else []
    return max((twin for twin in (char, *twins) if twin.isascii() and twin.isalnum()), default=char)
