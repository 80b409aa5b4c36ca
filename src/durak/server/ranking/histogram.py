"""How many listed players have each whole rating, or *band*. It is the table `rating_bands`.

With it, finding a place reads the players of one band, instead of everyone above.
"""

import contextlib
import math
from collections import Counter
from collections.abc import Iterator, Sequence

from ..store import Sql
from ..store.sql import marks

#: Rows in one statement, within what any SQLite takes.
_AT_ONCE = 200


@contextlib.contextmanager
def kept_up_to_date(
    sql: Sql, seasons: Sequence[str] = (), guests: Sequence[str] = ()
) -> Iterator[None]:
    """Update the histogram by what the enclosed block does to the table `ratings`.

    Name the seasons and the guests whose rows may change (none means all), and hold their locks.
    """
    before = _count(sql, seasons, guests)
    yield
    changes = _count(sql, seasons, guests)
    changes.subtract(before)
    # In one order, so that two games that end at once cannot wait for each other.
    rows = sorted((*band, change) for band, change in changes.items() if change)
    for start in range(0, len(rows), _AT_ONCE):
        some = rows[start : start + _AT_ONCE]
        sql.run(
            "INSERT INTO rating_bands (season, ladder, band, players)"
            f" VALUES {', '.join(f'({marks(row)})' for row in some)}"
            " ON CONFLICT (season, ladder, band)"
            " DO UPDATE SET players = rating_bands.players + excluded.players",
            *(value for row in some for value in row),
        )


def above(sql: Sql, season: str, ladder: str, rating: float) -> tuple[int, float]:
    """How many players are in higher bands than this rating, and where those bands begin."""
    band = math.floor(rating)
    query = "SELECT sum(players) FROM rating_bands WHERE season = ? AND ladder = ? AND band > ?"
    return sql.value(query, season, ladder, band) or 0, float(band + 1)


def before_place(sql: Sql, season: str, ladder: str, place: int) -> tuple[int, float]:
    """How many players are in higher bands than this place, and where those bands begin."""
    count, edge = 0, math.inf
    query = (
        "SELECT band, players FROM rating_bands WHERE season = ? AND ladder = ? ORDER BY band DESC"
    )
    for band, players in sql.rows(query, season, ladder) if place > 1 else []:
        if count + players >= place:
            break
        count, edge = count + players, float(band)
    return count, edge


def _count(
    sql: Sql, seasons: Sequence[str], guests: Sequence[str]
) -> Counter[tuple[str, str, int]]:
    limits = {"season": seasons, "guest": guests}
    which = "".join(f" AND {key} IN ({marks(ids)})" for key, ids in limits.items() if ids)
    query = f"SELECT season, ladder, rating, listed FROM ratings WHERE 1 = 1{which}"
    # Asking for the listed ones would tempt a planner to walk the whole board's index.
    rows = sql.rows(query, *seasons, *guests)
    return Counter(
        (season, ladder, math.floor(rating)) for season, ladder, rating, listed in rows if listed
    )
