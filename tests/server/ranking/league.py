"""A database for the page's tests: python -m tests.server.ranking.league DATA_FOLDER STEP..."""

import random
import sys
from pathlib import Path

from durak.profile.ranks import RANKS
from durak.server.ranking import histogram
from durak.server.settings import locate
from durak.server.store import connect

from .club import CUP, DAY, Club, finish

HOSTILE = "<img src=x onerror=a()>"
NAMES = ["Vera", "Константин Рокоссовский", HOSTILE, *(f"Player {n}" for n in range(4, 61))]
FACES = ["fox", "bear", "wolf", "hare", "cat", "owl", "frog", "rooster", "hedgehog", "kolobok"]


def crowd(club):
    """Sixty players in the order of `NAMES` on both duel boards, and Anna with three games."""
    club.load(CUP.replace("min_games = 1", "min_games = 5"))
    now, chance = club.sql.now(), random.Random(1)
    club.sql.run(
        "UPDATE seasons SET starts = ?, ends = ? WHERE id = 'cup'",
        *(now - 20 * DAY, now + 6 * DAY + DAY // 2),
    )
    with club.sql.transaction():
        for index, name in enumerate(NAMES):
            for rival in (NAMES[index - back] for back in range(1, 7)):
                finish(club.sql, club.game(*chance.sample([name, rival], 2)))
        for name in NAMES[-3:]:
            finish(club.sql, club.game("Anna", name))
    with club.sql.transaction(), histogram.kept_up_to_date(club.sql):
        for index, name in enumerate(NAMES):
            guest, looks = club.id(name), (FACES[index % 10], chance.choice(RANKS).id)
            club.sql.run("UPDATE guests SET avatar = ?, rank = ? WHERE id = ?", *looks, guest)
            club.sql.run("UPDATE ratings SET rating = ? WHERE guest = ?", 1800 - 7 * index, guest)


def cup(club):
    """Anna leads the cup, ahead of Boris and Vera."""
    club.load()
    club.round_robin("Anna", "Boris", "Vera")


if __name__ == "__main__":
    location = locate(Path(sys.argv[1]), None)
    with connect(location) as sql:
        for step in sys.argv[2:]:
            {"crowd": crowd, "cup": cup, "end": Club.close}[step](Club(sql, location))
