"""Programs that declare themselves."""

from ..errors import Error, Refused
from ..ranking.locks import lock_everyone
from ..seasons import closing
from ..store import Sql, guests


def declare(sql: Sql, guest: str) -> None:
    """Make a guest a bot for good. Any places that it held as a person go, as after a ban."""
    lock_everyone(sql)
    # Or declaring would be a way out of a lost game.
    if sql.row("SELECT 1 FROM seats WHERE guest = ? AND rated = 1", guest):
        raise Refused(Error.IN_RATED_GAME, "a guest cannot become a bot during a rated game")
    guests.set_bot(sql, guest)
    closing.relist_everywhere(sql, guest)
