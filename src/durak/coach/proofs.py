"""What the solver can prove from a view. With two players and no stock, counting shows all."""

from ..bots.endgame import after, moves_of
from ..bots.scoring import SCORES
from ..bots.solver import Solver, TooHardError, is_endgame
from ..bots.trained import liked_moves
from ..engine import Move, Position, View
from ..engine.results import result_for

#: For the position, and as many again for its moves.
NODES = 25_000
#: A thorough search has so many times more.
_THOROUGH = 12


class Proofs:
    """Results of best play for the seat to act: 1, a half or 0, and None where none is proven."""

    def __init__(self, view: View, *, thorough: bool = False) -> None:
        nodes = NODES * _THOROUGH if thorough else NODES
        self._seat, self._position = view.seat, view.imagine()
        self._solver = Solver(self._position, nodes) if is_endgame(self._position) else None
        self.result = self._solve(self._position) if self._solver else self._last_move(view)
        if self._solver:
            self._solver.nodes = nodes

    def after(self, move: Move) -> float | None:
        if self.result is None or self.result == 0:
            return self.result
        return self._solve(after(self._position, move))

    def best_move(self) -> Move | None:
        """The most natural move that keeps the result."""
        if self.result is None:
            return None
        moves = [*liked_moves(self._position), *moves_of(self._position)]
        return next((move for move in moves if self.after(move) == self.result), None)

    def _last_move(self, view: View) -> float | None:
        """The best result, if every move ends the seat's game. No hidden card bears on that."""
        results = []
        for move in () if view.stock_count else view.legal:
            if (result := self._solve(after(self._position, move))) is None:
                return None
            results.append(result)
        return max(results, default=None)

    def _solve(self, position: Position) -> float | None:
        if result := result_for(position, self._seat):
            return SCORES[result]
        try:
            return self._solver.outcome(position, self._seat) if self._solver else None
        except TooHardError:
            return None
