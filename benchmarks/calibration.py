"""Are the chances that a review shows true? Compare them with the results of bots' games.

python -m benchmarks.calibration [GAMES] [BOT]

It fails if any tenth is more than three points out.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from durak import Game, Rules, bots
from durak.bots.scoring import score
from durak.coach.grading import chance
from durak.coach.proofs import Proofs

DUELS = (Rules(), Rules("perevodnoy"))
TABLES = (*DUELS, *DUELS, *DUELS, Rules(players=3), Rules("perevodnoy", players=4))
#: The choices of one game share its result, so a sample of them says nearly as much as all.
SAMPLED = 0.15
MOST_ERROR = 0.03


def forecasts(level: str, seed: int) -> list[tuple[float, float]]:
    """The chance shown at some choices of a game, each with the score that followed."""
    game, bot = Game(TABLES[seed % len(TABLES)], seed=seed), bots.create(level, seed)
    dart, shown = random.Random(seed).random, []
    while game.turn is not None:
        view = game.view(game.turn)
        if len(view.legal) > 1 and dart() < SAMPLED:
            shown.append((view.seat, chance(view, Proofs(view))))
        game.play(bot.choose(view))
    return [(forecast, score(game.position(), seat)) for seat, forecast in shown]


def main(games: str = "10000", level: str = "master") -> None:
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(forecasts, level), range(int(games)), chunksize=10)
        pairs = [pair for game in played for pair in game]
    print(f"{games} games of {level}\n   shown     won  choices")
    errors = []
    for tenth in range(10):
        if band := [pair for pair in pairs if min(int(10 * pair[0]), 9) == tenth]:
            forecast, result = map(fmean, zip(*band, strict=True))
            errors.append(abs(forecast - result))
            print(f"{forecast:8.1%}{result:8.1%}{len(band):9}")
    print(f"The widest gap is {100 * max(errors):.1f} points.")
    sys.exit(max(errors) > MOST_ERROR)


if __name__ == "__main__":
    main(*sys.argv[1:])
