"""The nodes' heartbeat, and the clock that it drives.

*Play time* counts the milliseconds during which some node could write to the database. Every
deadline is in play time, so an outage extends all clocks without touching a table. The
database keeps it in the one row of `pulse`.
"""

from dataclasses import dataclass

from .sql import Sql

#: A longer silence of all nodes is an outage.
LONGEST_GAP = 3_000
#: A longer silence of one node is its death.
NODE_TIMEOUT = 6_000
_DEAD_KEPT = 24 * 3_600_000


@dataclass(frozen=True, slots=True)
class Heartbeat:
    play_time: int
    alive: frozenset[str]
    dead: frozenset[str]
    #: Connected to all live nodes together.
    guests: int


def beat(sql: Sql, node: str, guests: int) -> Heartbeat:
    sql.lock("pulse")
    [(play_time, last_beat)] = sql.rows("SELECT play_time, last_beat FROM pulse")
    now = sql.now()
    if 0 < now - last_beat <= LONGEST_GAP:
        play_time += now - last_beat
    sql.run("UPDATE pulse SET play_time = ?, last_beat = ?", play_time, now)
    sql.run(
        "INSERT INTO nodes (id, seen, guests) VALUES (?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET seen = excluded.seen, guests = excluded.guests",
        *(node, play_time, guests),
    )
    nodes = sql.rows("SELECT id, seen, guests FROM nodes")
    alive = {node: count for node, seen, count in nodes if seen > play_time - NODE_TIMEOUT}
    dead = frozenset(node for node, _, _ in nodes if node not in alive)
    return Heartbeat(play_time, frozenset(alive), dead, sum(alive.values()))


def retire(sql: Sql, node: str) -> None:
    sql.run("UPDATE nodes SET seen = seen - ? WHERE id = ?", NODE_TIMEOUT, node)


def delete_dead_nodes(sql: Sql, play_time: int) -> None:
    sql.run("DELETE FROM nodes WHERE seen < ?", play_time - _DEAD_KEPT)
