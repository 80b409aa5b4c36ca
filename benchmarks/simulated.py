"""Finished games as a profile keeps them, played by quick bots.

With a number, prints a profile file of that many games.
"""

import random
import sys
from typing import Any

from durak import Rules, bots
from durak.bots.cast import FACES
from durak.engine.shuffle import FairDeal
from durak.match import Match, Player
from durak.profile import Profile

FIRST_DAY = 1_735_732_800_000
BETWEEN_GAMES = 5 * 60 * 60 * 1000


def finished_game(number: int, rules: Rules, level: str = "casual") -> dict[str, Any]:
    """The casual bot plays every seat, and the opponents are only called by `level`."""
    chance = random.Random(number)
    faces = chance.sample(FACES, rules.players - 1)
    players = [Player(avatar="fox"), *(Player(avatar=face, bot=level) for face in faces)]
    deal = FairDeal(chance.randbytes(12).hex(), rules, chance.randbytes(32))
    match, bot = Match.dealt(deal, players), bots.create("casual", seed=number)
    # The game is played directly, since nobody is watching the match's narration.
    while match.game.turn is not None:
        match.game.play(bot.choose(match.game.view(match.game.turn)))
    finished = FIRST_DAY + number * BETWEEN_GAMES
    notes = {"seat": 0, "started": finished - 240_000, "finished": finished, "assisted": False}
    return match.record() | notes


def usual_game(number: int, players: int | None = None) -> dict[str, Any]:
    """Mostly two players and 36 cards, with some of everything else."""
    chance = random.Random(f"rules {number}")
    players = players or chance.choice([2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6])
    rules = Rules(
        variant="perevodnoy" if chance.random() < 0.4 else "podkidnoy",
        players=players,
        deck=chance.choice([36] * 18 + [52, 24 if players <= 4 else 36]),
        teams=players == 4 and chance.random() < 0.3,
    )
    return finished_game(number, rules, chance.choice(["novice", "casual", "strong", "master"]))


if __name__ == "__main__":
    profile = Profile()
    for number in range(int(sys.argv[1])):
        profile.record(usual_game(number))
    print(profile.export(), end="")
