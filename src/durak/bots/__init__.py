"""Computer players. Each sees a `View` and nothing more."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Protocol, TypeAlias

from ..engine import Move, View
from ..engine.integers import plain_int
from .baselines import GreedyBot, RandomBot
from .habits import Beginner, RulesOfThumb


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """A legal move for the seat to act."""


def _trained(level: str, seed: int | None) -> Bot:
    # Imported on first use, to keep `import durak` quick in the browser.
    from .trained import STYLES, TrainedBot

    return TrainedBot(STYLES[level], seed)


_BOTS: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "novice": Beginner,
    "casual": RulesOfThumb,
    "strong": partial(_trained, "strong"),
    "master": partial(_trained, "master"),
}

NAMES = tuple(_BOTS)
#: The levels offered to players, weakest first.
LEVELS: tuple[str, ...] = ("novice", "casual", "strong", "master")
BotLevel: TypeAlias = Annotated[str, LEVELS]


def create(name: str, seed: int | None = None) -> Bot:
    """A bot by name. The same seed and the same views give the same moves on any machine."""
    if name not in _BOTS:
        raise ValueError(f"there is no bot named {name!r}: choose from {', '.join(NAMES)}")
    return _BOTS[name](plain_int(seed))
