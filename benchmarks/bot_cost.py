"""Each level's mean processor time for a move, in duels against itself.

python -m benchmarks.bot_cost
"""

import time

from durak import Game, bots

DUELS = 20


def milliseconds_a_move(level: str) -> float:
    bot, moves, began = bots.create(level), 0, time.process_time()
    for seed in range(DUELS):
        game = Game(seed=seed)
        while game.turn is not None:
            game.play(bot.choose(game.view(game.turn)))
            moves += 1
    return 1000 * (time.process_time() - began) / moves


if __name__ == "__main__":
    for level in bots.LEVELS:
        print(f"{level}: {milliseconds_a_move(level):.2f} ms")
