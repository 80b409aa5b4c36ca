"""How long links are: `python -m benchmarks.links`."""

import statistics

from durak import Game, Rules, bots
from durak.links import game_link

TABLES = {
    "duel": (Rules(), 1000),
    "duel with transfers": (Rules(variant="perevodnoy"), 1000),
    "four players": (Rules(players=4), 200),
    "seven players, 52 cards": (Rules(players=7, deck=52), 200),
}
PERSON = {"name": "Александра", "avatar": "hedgehog", "bot": None}
BOT = {"name": "", "avatar": "grisha", "bot": "casual"}


def length(rules: Rules, seed: int) -> int:
    game, bot = Game(rules, seed), bots.create("casual", seed)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    players = [PERSON, *[BOT] * (rules.players - 1)]
    return len(game_link({**game.record(), "players": players, "seat": 0}, names=True))


def main() -> None:
    for name, (rules, games) in TABLES.items():
        lengths = [length(rules, seed) for seed in range(games)]
        print(f"{name}: median {statistics.median(lengths):.0f}, longest {max(lengths)} of {games}")


if __name__ == "__main__":
    main()
