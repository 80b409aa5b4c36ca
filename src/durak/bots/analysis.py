"""What the network thinks of a position, for a coach. Like a bot, it knows only the view.

A *chance* is the seat's chance of not being the durak among players of Master's strength,
with a draw counting half. The same view always gets the same answer.
"""

import math
from random import Random
from typing import NamedTuple

from ..engine import Move, View
from .lookahead import Lookahead
from .network import Opinion
from .options import options_of
from .trained import is_late_duel

_READINGS_FOR_A_CHANCE = 30
#: The network learnt its chances from its own play, which is looser than Master's. Master keeps a
#: lead oftener, and most of all late in a duel, where it searches. These are fitted to its games.
_FIRMNESS, _FIRMNESS_LATE = 0.25, 0.7
#: Two moves are compared in batches of imagined deals, whose spread is the noise.
_BATCHES, _READINGS_A_BATCH = 16, 30
#: After so many batches, a gap that is too small to matter is not looked into further.
_FIRST_LOOK = 5
#: Student's t for either number of batches: noise alone passes it once in forty times.
_STANDARD_ERRORS = {_FIRST_LOOK: 2.776, _BATCHES: 2.131}


class Gap(NamedTuple):
    """How much more chance one move leaves than another, give or take `noise`."""

    size: float
    noise: float


def chance(view: View) -> float:
    """The seat's chance, on turn or off it."""
    position = view.imagine()
    # The network has learnt to judge only positions in which it has a choice.
    if view.legal and options_of(position).bit_count() > 1:
        loose = Opinion(position).chance()
    else:
        [loose] = Lookahead(position, view.seat, Random(0)).chances([None], _READINGS_FOR_A_CHANCE)
    return _firmer(loose, _FIRMNESS_LATE if is_late_duel(position) else _FIRMNESS)


def _firmer(chance: float, firmness: float) -> float:
    """Further from a half. With a firmness up to 1, chances keep their order and their range."""
    return chance + firmness * chance * (1 - chance) * (2 * chance - 1)


def compare(view: View, first: Move, second: Move, least: float) -> Gap:
    """By how much `first` is the better move. A gap below `least` is measured only roughly."""
    lookahead, gaps = Lookahead(view.imagine(), view.seat, Random(0)), []
    for batch in range(1, _BATCHES + 1):
        high, low = lookahead.chances([first, second], batch * _READINGS_A_BATCH)
        gaps.append(high - low)
        size = math.fsum(gaps) / batch
        if batch == _FIRST_LOOK and size < least:
            break
    variance = math.fsum((gap - size) * (gap - size) for gap in gaps) / (batch - 1)
    return Gap(size, _STANDARD_ERRORS[batch] * math.sqrt(variance / batch))
