"""What an error leads to, found by playing it and the better move out over the same deals.

The deals are made from the view alone, so they hold no hindsight.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from ..bots.solver import Solver, TooHardError, is_endgame
from ..bots.trained import liked_moves
from ..engine import Move, Position, Seat, View
from ..engine.cards import OF_SUIT, cards_in
from ..engine.results import result_for
from .reasons import Reason

DEALS = 20
#: A trial lasts for the rest of the move's bout, and for the next one.
BOUTS = 2
#: A difference in fewer of the deals may be luck.
_LEAST_GAP = 6
_NODES_AN_ENDING = 1500


class Trial(NamedTuple):
    #: With the seat that made each. The move on trial comes first.
    moves: list[tuple[Seat, Move]]
    end: Position


def deals_for(view: View) -> Iterator[Position]:
    """Endless deals that fit the view. The same view always gets the same ones."""
    random = Random(0).random
    while True:
        yield view.imagine(sorted(cards_in(view.unseen), key=lambda _: random()))


def try_out(deal: Position, move: Move) -> Trial:
    """After `move`, every seat plays the network's favourite, from what that seat knows."""
    position, bouts = deal.copy(), 0
    moves: list[tuple[Seat, Move]] = []
    while position.turn is not None and bouts < BOUTS:
        made = next(iter(liked_moves(position))) if moves else move
        moves.append((position.turn, made))
        position.apply(made)
        bouts += not position.table
    return Trial(moves, position)


def stake(view: View, move: Move, better: Move) -> Reason | None:
    """The harm that most often follows `move` and not `better`, if any stands out."""
    pairs = [(try_out(d, move), try_out(d, better)) for d in islice(deals_for(view), DEALS)]
    counts = {
        name: (
            sum(harm(view.seat, ours, theirs) for ours, theirs in pairs),
            sum(harm(view.seat, theirs, ours) for ours, theirs in pairs),
        )
        for name, harm in _HARMS.items()
        # That taking leads to taking explains nothing.
        if not (name == "takes" and move.kind == "take")
    }
    gaps = {name: played - instead for name, (played, instead) in counts.items()}
    name = "loses" if gaps["loses"] >= _LEAST_GAP else max(gaps, key=gaps.__getitem__)
    if gaps[name] < _LEAST_GAP:
        return None
    played, instead = counts[name]
    values: dict[str, int | str] = {"played": played, "better": instead, "deals": DEALS}
    return Reason(key=f"coach.stake.{name}", values=values)


def _loses(seat: Seat, trial: Trial, _: Trial) -> bool:
    end = trial.end
    if not end.result and is_endgame(end) and seat in end.seating.in_game:
        with suppress(TooHardError):
            return Solver(end, _NODES_AN_ENDING).wins(end, end.seating.next[seat])
    return result_for(end, seat) == "lost"


def _takes(seat: Seat, trial: Trial, _: Trial) -> bool:
    return any(mover == seat and move.kind == "take" for mover, move in trial.moves)


def _nobody_takes(seat: Seat, trial: Trial, _: Trial) -> bool:
    takers = [mover for mover, move in trial.moves if move.kind == "take"]
    return not any(trial.end.seating.are_opponents(taker, seat) for taker in takers)


def _more_cards(seat: Seat, trial: Trial, other: Trial) -> bool:
    return trial.end.hands[seat].bit_count() > other.end.hands[seat].bit_count()


def _fewer_trumps(seat: Seat, trial: Trial, other: Trial) -> bool:
    trumps = OF_SUIT[trial.end.trump]
    return (trial.end.hands[seat] & trumps).bit_count() < (
        other.end.hands[seat] & trumps
    ).bit_count()


#: Whether the first of two trials of one deal did the seat this harm.
_HARMS: dict[str, Callable[[Seat, Trial, Trial], bool]] = {
    "loses": _loses,
    "takes": _takes,
    "nobody_takes": _nobody_takes,
    "fewer_trumps": _fewer_trumps,
    "more_cards": _more_cards,
}
