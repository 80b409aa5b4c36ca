"""Perfect play for both sides of a puzzle."""

import math
from itertools import combinations

from ...bots.endgame import after, moves_of
from ...bots.solver import Solver
from ...engine import Move, Position, Seat, referee
from ...engine.rules import ENDLESS_TAKES
from .collection import RIVAL, SEAT

#: Far more than any puzzle needs, wherever its player strays.
_NODES = 10_000_000
#: How many of the player's choices the opponent looks ahead, to set a trap.
_TRAP_DEPTH = 2


def every_move(position: Position) -> list[Move]:
    """Every legal move, those of several cards included."""
    singles = referee.legal_moves(position)
    laying = [move for move in singles if move.form.several]
    groups = [
        Move(laying[0].kind, [move.cards[0] for move in group])
        for size in range(2, len(laying) + 1)
        for group in combinations(laying, size)
    ]
    return singles + [move for move in groups if referee.refusal(position, move) is None]


class Prover:
    """Answers for the positions that can follow from one. Past `nodes` it raises `TooHardError`."""

    def __init__(self, position: Position, nodes: int = _NODES) -> None:
        self._solver = Solver(position, nodes)

    def wins(self, position: Position, seat: Seat = SEAT) -> bool:
        return self._solver.wins(position, seat)

    def winning_moves(self, position: Position) -> list[Move]:
        """On the player's turn, all the moves that keep a forced win."""
        return [move for move in every_move(position) if self.wins(after(position, move))]

    def depth(self, position: Position, winner: Seat = SEAT) -> int:
        """How many bouts `winner` needs against the longest defence, this one included."""
        if position.result:
            return 0
        enough = (n for n in range(1, ENDLESS_TAKES) if self._solver.wins(position, winner, n))
        return next(enough, ENDLESS_TAKES)

    def best_move(self, position: Position) -> Move:
        """For the seat to act: the quickest win, or else a draw, or else the longest defence."""
        seat = position.turn
        assert seat is not None
        other = position.seating.next[seat]
        following = {move: after(position, move) for move in moves_of(position)}
        if len(following) == 1:
            return next(iter(following))

        def length(move: Move, winner: Seat) -> int:
            ends_a_bout = not following[move].table
            return self.depth(following[move], winner) + ends_a_bout

        if wins := [move for move in following if self.wins(following[move], seat)]:
            return min(wins, key=lambda move: length(move, seat))
        if draws := [move for move in following if not self.wins(following[move], other)]:
            return draws[0]
        lengths = {move: length(move, other) for move in following}
        longest = [move for move in following if lengths[move] == max(lengths.values())]
        if seat != RIVAL or len(longest) == 1:
            return longest[0]
        return min(longest, key=lambda move: self._ease(following[move], _TRAP_DEPTH))

    def _ease(self, position: Position, choices: int) -> float:
        """The chance that a player who makes so many choices at random keeps the win."""
        if not self.wins(position):
            return 0.0
        if position.result or not choices:
            return 1.0
        moves = moves_of(position)
        if position.turn == RIVAL:
            return min(self._ease(after(position, move), choices) for move in moves)
        left = choices - (len(moves) > 1)
        return math.fsum(self._ease(after(position, move), left) for move in moves) / len(moves)
