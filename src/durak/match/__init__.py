"""One game among seated players, and the frames that show it to them."""

from .match import Match
from .outcome import Outcome
from .players import Player
from .score import Goal, Score
from .steps import Step

__all__ = ["Goal", "Match", "Outcome", "Player", "Score", "Step"]
