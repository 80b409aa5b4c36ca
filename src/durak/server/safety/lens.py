"""Other guests as one viewer sees them: whose names are kept back, and whose are not."""

from dataclasses import dataclass

from ..friends import friendships
from ..names import stand_in_name
from ..store import Sql, blocks
from ..store.guests import Guest, GuestDict
from . import name_filter
from .name_filter import NameFilter


@dataclass(frozen=True, slots=True)
class Lens:
    names: NameFilter
    #: The viewer and their friends, who are shown by the names that they chose.
    known: frozenset[str] = frozenset()
    #: Those whom the viewer has blocked.
    blocked: frozenset[str] = frozenset()
    #: Those, and the guests who have blocked the viewer.
    avoided: frozenset[str] = frozenset()

    def hides(self, guest: str | None, name: str) -> bool:
        """`name` may have been stored before the filter knew a word of it."""
        return guest in self.blocked or not (guest in self.known or self.names.passes(name))

    def name(self, guest: str | None, name: str, hidden_name: str = "") -> str:
        """`name` stands in for `hidden_name`, if there is one."""
        name = hidden_name or name
        hidden = self.hides(guest, name) or (hidden_name and guest not in self.known)
        return stand_in_name(guest or "") if hidden else name

    def upon(self, guests: frozenset[str]) -> "Lens":
        """All of this lens that bears on these guests' names. Most viewers' are then equal."""
        return Lens(self.names, self.known & guests, self.blocked & guests)

    def player(self, guest: Guest) -> GuestDict:
        return guest.to_dict() | {"name": self.name(guest.id, guest.name, guest.hidden_name)}


def lens_of(sql: Sql, viewer: str | None) -> Lens:
    names = name_filter.current(sql)
    if viewer is None:
        return Lens(names)
    blocked = frozenset(blocks.made_by(sql, viewer))
    known = frozenset({viewer, *friendships.friends_of(sql, viewer)})
    return Lens(names, known, blocked, blocks.avoided(sql, viewer))
