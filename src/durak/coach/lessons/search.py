"""Perfect play for every seat of a lesson: to the end of the game, with all cards known."""

from ...bots.baselines import cost
from ...bots.endgame import after
from ...bots.solver import Solver, is_endgame
from ...engine import Move, Position
from ...engine.results import result_for
from ..puzzles import SEAT, Prover
from ..puzzles.prover import every_move

#: Far more than any lesson needs, wherever its player strays.
_NODES = 10_000_000


class Search:
    """Whether the learner's side can force a win, with so many `epaulettes`.

    The solver answers for a duel with no stock. Every move is tried where it cannot.
    """

    def __init__(self, position: Position, epaulettes: int = 0) -> None:
        self._epaulettes = epaulettes
        self._solver = Solver(position, _NODES)
        self._known: dict[tuple[object, ...], bool] = {}

    def wins(self, position: Position) -> bool:
        if result := position.result:
            return result_for(position, SEAT) == "won" and result.epaulettes >= self._epaulettes
        if _is_duel(position):
            return self._solver.wins(position, SEAT, epaulettes=self._epaulettes)
        key = _key(position)
        if key not in self._known:
            outcomes = (self.wins(after(position, move)) for move in _cheapest_first(position))
            self._known[key] = any(outcomes) if _is_ours(position) else all(outcomes)
        return self._known[key]

    def winning_moves(self, position: Position) -> list[Move]:
        return [move for move in every_move(position) if self.wins(after(position, move))]

    def best_move(self, position: Position) -> Move:
        """For the seat to act: a move that gets its side's way, or else the most natural one."""
        moves = _cheapest_first(position)
        if len(moves) > 1 and _is_duel(position):
            moves.insert(0, Prover(position).best_move(position))
        wanted = _is_ours(position)
        return next((m for m in moves if self.wins(after(position, m)) == wanted), moves[0])


def _is_duel(position: Position) -> bool:
    return position.rules.players == 2 and is_endgame(position)


def _is_ours(position: Position) -> bool:
    assert position.turn is not None
    return not position.seating.are_opponents(position.turn, SEAT)


def _cheapest_first(position: Position) -> list[Move]:
    def price(move: Move) -> tuple[bool, int, int]:
        dearest = max((cost(card, position.trump) for card in move.cards), default=0)
        return not move.cards, dearest, -len(move.cards)

    return sorted(every_move(position), key=price)


def _key(position: Position) -> tuple[object, ...]:
    bout = position.on_table, position.unbeaten, position.taking, position.passed
    roles = position.leader, position.attacker, position.defender, position.turn
    return *position.hands, position.stock, *bout, *roles, position.takes_in_a_row
