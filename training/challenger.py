"""The copy that `python -m training exploit` trained, with Master's search, as a bot.

durak arena training.challenger:Challenger master --games 4000
"""

from functools import cache
from pathlib import Path
from unittest.mock import patch

from durak import bots
from durak.bots.network import Network
from durak.engine import Move, View

WEIGHTS = Path(__file__).parent / "runs/exploit.bin"


@cache
def _network() -> Network:
    return Network(WEIGHTS.read_bytes())


class Challenger:
    def __init__(self, seed: int | None = None) -> None:
        self._master = bots.create("master", seed)

    def choose(self, view: View) -> Move:
        with patch("durak.bots.network.trained", _network):
            return self._master.choose(view)
