"""Old games and feedback, which go only if the operator has asked for that."""

from ..ranking.leaderboards import ALL_TIME
from ..ranking.locks import lock_guests
from ..settings import DAY
from ..store import Sql
from ..store.sql import marks

_AT_ONCE = 25


def delete_some_games(sql: Sql, days: int) -> int:
    """Returns how many. Ratings stay, and so does whatever the operator has yet to judge."""
    # After an upgrade, the lifetime scores are worked out from the oldest games too.
    if sql.row("SELECT 1 FROM uncounted_games LIMIT 1"):
        return 0
    before = sql.now() - days * DAY
    unsettled = sql.value("SELECT min(starts) FROM seasons WHERE state <> 'final'")
    ids = sql.column(
        "SELECT id FROM games WHERE finished < ?"
        " AND id NOT IN (SELECT game FROM reports WHERE closed IS NULL) ORDER BY finished LIMIT ?",
        *(before if unsettled is None else min(before, unsettled), _AT_ONCE),
    )
    if not ids:
        return 0
    query = f"SELECT game, guest, finished FROM game_players WHERE game IN ({marks(ids)})"
    seats = sql.rows(query, *ids)
    lock_guests(sql, [guest for _, guest, _ in seats])
    sql.lock("records")
    for game, guest, finished in seats:
        rivals = [rival for same, rival, _ in seats if same == game]
        _forget_rating(sql, guest, game, finished, rivals)
    sql.run(f"DELETE FROM game_players WHERE game IN ({marks(ids)})", *ids)
    sql.run(f"DELETE FROM games WHERE id IN ({marks(ids)})", *ids)
    return len(ids)


def _forget_rating(sql: Sql, guest: str, game: str, finished: int, rivals: list[str]) -> None:
    """The all-time account with a rival stays, as it limits for ever what that rival can give."""
    own = "FROM rating_changes WHERE guest = ? AND game = ?"
    for board in sql.rows(f"SELECT season, ladder {own} AND season <> ?", guest, game, ALL_TIME.id):
        sql.run(
            "DELETE FROM rivalries WHERE guest = ? AND season = ? AND ladder = ?"
            f" AND rival IN ({marks(rivals)}) AND met <= ?",
            *(guest, *board, *rivals, finished),
        )
    sql.run(f"DELETE {own}", guest, game)


def delete_some_feedback(sql: Sql, days: int) -> int:
    query = "DELETE FROM feedback WHERE id IN (SELECT id FROM feedback WHERE sent < ? LIMIT ?)"
    return sql.run(query, sql.now() - days * DAY, _AT_ONCE)
