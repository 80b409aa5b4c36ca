"""Guests who have stopped coming, and have nothing here but a name."""

from ..privacy import erasure
from ..settings import DAY
from ..store import Database, Sql

_AT_ONCE = 50
#: A row in any of these keeps its guest. Each column leads an index.
_TIES = (
    ("game_players", "guest"),
    ("ratings", "guest"),
    ("prizes", "guest"),
    ("sitters", "guest"),
    ("entrants", "guest"),
    ("tournaments", "organiser"),
    ("friendships", "guest"),
    ("meetings", "guest"),
    ("club_members", "guest"),
    ("club_results", "guest"),
    ("connections", "guest"),
    ("feedback", "guest"),
    ("blocks", "guest"),
    ("reports", "guest"),
    ("reports", "reported"),
)
_IS_TIED = " OR ".join(
    f"EXISTS (SELECT 1 FROM {table} WHERE {table}.{column} = guests.id)" for table, column in _TIES
)


async def note_visit(database: Database, guest: str) -> None:
    """It is written once a day at most, however often the guest connects."""
    stale = "SELECT 1 FROM guests WHERE id = ? AND idle_since < ?"
    if await database.read(lambda sql: sql.row(stale, guest, sql.now() - DAY)):
        await database.write(_keep, guest)


def check_some(sql: Sql, days: int) -> int:
    """Begin to delete some idle guests, and keep others for another `days`. Returns how many."""
    sql.lock("idle guests")
    before = sql.now() - days * DAY
    # Whoever took a recovery code means to come back.
    idle = sql.rows(
        f"SELECT id, idle_since = 0 OR banned = 1 OR recovery_hash IS NOT NULL OR {_IS_TIED}"
        " FROM guests WHERE idle_since < ? LIMIT ?",
        *(before, _AT_ONCE),
    )
    for guest, is_kept in idle:
        # This holds the row, and changes nothing if the guest has come meanwhile.
        still = "UPDATE guests SET idle_since = ? WHERE id = ? AND idle_since < ?"
        if sql.run(still, sql.now(), guest, before) and not is_kept:
            erasure.begin(sql, guest)
    return len(idle)


def _keep(sql: Sql, guest: str) -> None:
    sql.run("UPDATE guests SET idle_since = ? WHERE id = ?", sql.now(), guest)
