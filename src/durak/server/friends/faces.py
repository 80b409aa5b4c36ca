"""Other guests as a viewer is shown them."""

from collections.abc import Sequence

from ..safety.lens import Lens
from ..store import Sql, guests
from ..store.guests import GuestDict


def faces(sql: Sql, lens: Lens, ids: Sequence[str]) -> dict[str, GuestDict]:
    """By id. One who is banned or deleted is left out."""
    return {who.id: lens.player(who) for who in guests.by_ids(sql, ids).values() if not who.banned}
