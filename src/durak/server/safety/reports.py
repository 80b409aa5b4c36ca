"""Reports about players, which wait in a queue for the operator."""

from typing import NamedTuple

from .. import commands
from ..errors import Error, Refused
from ..settings import DAY
from ..store import Sql
from ..store.guests import Guest

MOST_A_DAY = 10
_KEPT_WHEN_CLOSED = 180 * DAY


class Report(NamedTuple):
    reported: str
    #: What the reported guest was called then.
    name: str
    reason: str
    game: str
    note: str
    reporter: str
    time: int
    closed: int | None


def file(sql: Sql, reporter: str, reported: Guest, report: commands.Report) -> None:
    """The same complaint made again is still one report, and is open again. Lock both."""
    now, game = sql.now(), report.game or ""
    others = sql.column(
        "SELECT time FROM reports WHERE guest = ? AND time > ?"
        " AND NOT (reported = ? AND reason = ? AND game = ?)",
        *(reporter, now - DAY, reported.id, report.reason, game),
    )
    if len(others) >= MOST_A_DAY:
        why = f"a guest may make {MOST_A_DAY} reports a day"
        raise Refused(Error.TOO_MANY_REPORTS, why, retry_in=min(others) + DAY - now)
    # PostgreSQL cannot store NUL.
    note = " ".join(report.note.replace("\0", "").split())
    sql.run(
        "INSERT INTO reports (guest, reported, reason, game, name, note, time)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (guest, reported, reason, game) DO UPDATE"
        " SET name = excluded.name, note = excluded.note, time = excluded.time, closed = NULL",
        *(reporter, reported.id, report.reason, game, reported.own_name, note, now),
    )


def queue(sql: Sql, *, closed_too: bool = False) -> list[Report]:
    """First the guests whom the most people have reported, and each one's reports oldest first."""
    wanted = "" if closed_too else "WHERE closed IS NULL"
    rows = sql.rows(
        "SELECT reported, name, reason, game, note, guest, time, closed FROM reports JOIN"
        f" (SELECT reported, count(DISTINCT guest) AS voices FROM reports {wanted}"
        f" GROUP BY reported) AS counted USING (reported) {wanted}"
        " ORDER BY voices DESC, reported, time"
    )
    return [Report(*row) for row in rows]


def close(sql: Sql, reported: str) -> int:
    """Take every report about a guest off the queue, and return how many there were."""
    query = "UPDATE reports SET closed = ? WHERE reported = ? AND closed IS NULL"
    return sql.run(query, sql.now(), reported)


def delete_old(sql: Sql) -> None:
    sql.run("DELETE FROM reports WHERE closed < ?", sql.now() - _KEPT_WHEN_CLOSED)
