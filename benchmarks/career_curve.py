"""How many games each rank takes, for players who win a given share of their games."""

import random
import statistics
from dataclasses import replace

from durak import Rules
from durak.profile import Career
from durak.profile.entry import HistoryEntry
from durak.profile.played import Played
from durak.profile.ranks import RANKS

from .simulated import finished_game

CAREERS = 21
MOST_GAMES = 1500
SHOWN = ("private", "sergeant", "sergeant_major", "captain", "major_general", "marshal")
PLAYERS = (
    *(("novice", 0.0), ("novice", 1.0), ("casual", 0.65), ("strong", 0.55)),
    *(("master", 0.25), ("master", 0.4), ("master", 0.5), ("master", 0.6)),
)

GAMES = [HistoryEntry.of(Played(finished_game(number, Rules()))) for number in range(200)]


def games_to_each_rank(level: str, win_rate: float, seed: int) -> dict[str, int]:
    """Real games of two are drawn at the win rate, and put down to an opponent of `level`."""
    chance, career = random.Random(seed), Career()
    won, lost = ([game for game in GAMES if game.result == result] for result in ("win", "loss"))
    for number in range(1, MOST_GAMES + 1):
        game = chance.choice(won if chance.random() < win_rate else lost)
        opponents = [game.opponents[0] | {"level": level}]
        career.summary.count(replace(game, opponents=opponents, finished=number), career.milestones)
    return career.milestones["ranks"]


def row(level: str, win_rate: float) -> list[str]:
    careers = [games_to_each_rank(level, win_rate, seed) for seed in range(CAREERS)]
    never = MOST_GAMES + 1
    games = {r.id: statistics.median_low(c.get(r.id, never) for c in careers) for r in RANKS[1:]}
    highest = [rank for rank, needed in games.items() if needed < never][-1]
    needs = [str(games[rank]) if games[rank] < never else "–" for rank in SHOWN]
    return [f"{win_rate:.0%} against {level}", *needs, highest]


if __name__ == "__main__":
    heading = ["wins", *SHOWN, f"after {MOST_GAMES:,}"]
    for cells in (heading, ["---"] * len(heading), *(row(*player) for player in PLAYERS)):
        print("|", " | ".join(cells), "|")
