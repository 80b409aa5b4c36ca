"""Each character against its plain level: its score, and how often its manner changes a move.

python -m benchmarks.cast [DEALS] [FACE...]
"""

import sys

from durak import Game, Rules, bots
from durak.bots.cast import CHARACTERS, bot_for
from durak.bots.scoring import score


def duel(face: str, seed: int, seat: int) -> tuple[float, int]:
    """The character's score, and how many of its moves its level would not have made."""
    game, changed = Game(Rules("perevodnoy" if seed % 2 else "podkidnoy"), seed=seed), 0
    level = CHARACTERS[face].level
    while game.turn is not None:
        view, luck = game.view(game.turn), 1000 * seed + len(game.history)
        move = plain = bots.create(level, luck).choose(view)
        # No manner applies once the stock is gone, so the solver need not run twice.
        if game.turn == seat and view.stock_count:
            move = bot_for(face, level, luck).choose(view)
        changed += move != plain
        game.play(move)
    return score(game.position(), seat), changed


def main(deals: str = "200", *faces: str) -> None:
    for face in faces or CHARACTERS:
        games = [duel(face, seed, seat) for seed in range(int(deals)) for seat in (0, 1)]
        scored, changed = (sum(column) / len(games) for column in zip(*games, strict=True))
        print(f"{face:7} scores {scored:.0%}, {changed:.1f} moves a game are its own", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
