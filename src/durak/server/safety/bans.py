"""What follows from the operator's ban."""

from ..friends import clubs
from ..ranking.locks import lock_everyone
from ..seasons import closing
from ..store import Sql, guests


def set_banned(sql: Sql, guest: str, banned: bool) -> None:
    """A banned guest has no place, except in the seasons that are final, and runs no club."""
    lock_everyone(sql)
    guests.set_banned(sql, guest, banned)
    closing.relist_everywhere(sql, guest)
    for club in sorted(club.id for club in clubs.of_guest(sql, guest)):
        clubs.find_heir(sql, club)
