"""Choosing a move in an endgame that the solver can see to the end of."""

import math
from contextlib import suppress
from itertools import combinations, count

from ..engine import Move, Position, Seat, referee
from ..engine.cards import OF_RANK, cards_in
from ..engine.moves import Kind
from ..engine.rules import MOST_EPAULETTES
from .baselines import cost
from .solver import Solver, TooHardError

#: Nodes for choosing well among moves of equal result, and what a step on a `Position` costs.
_NODES_FOR_STYLE = 6000
_STEP = 12
#: After so many takes in a row a game may be going round, and the winner must find the way out.
CIRCLING = 6
#: How many bouts longer a win may take for the sake of epaulettes.
_BOUTS_FOR_EPAULETTES = 3
_DEEPEST_TRAP = 4
_MOST_CARDS_TO_COMBINE = 8


def after(position: Position, move: Move) -> Position:
    following = position.copy()
    following.apply(move)
    return following


def moves_of(position: Position) -> list[Move]:
    """Every move that may be the only good one, cheapest first."""
    rules, singles = position.rules, referee.legal_moves(position)
    singles.sort(key=lambda move: cost(move.cards[0], position.trump) if move.cards else math.inf)
    opening = position.on_table == position.unbeaten and rules.variant == "perevodnoy"
    if not rules.multi_card or position.taking or (rules.adds_to_take and not opening):
        return singles
    kind: Kind = "transfer" if position.turn == position.defender else "attack"
    cards = [move.cards[0] for move in singles if move.kind == kind]
    pools = [cards[:_MOST_CARDS_TO_COMBINE]]
    if not position.table:
        pools = [[card for card in cards if rank >> card & 1] for rank in OF_RANK]
    groups = [
        Move(kind, group)
        for pool in pools
        for size in range(2, len(pool) + 1)
        for group in combinations(pool, size)
    ]
    return singles + [move for move in groups if referee.refusal(position, move) is None]


class Endgame:
    """One turn of one seat, which may be several moves, within a budget of nodes."""

    def __init__(self, position: Position, nodes: int) -> None:
        assert position.turn is not None
        self._seat: Seat = position.turn
        self._rival = position.seating.next[self._seat]
        self._solver = Solver(position, nodes)

    def best_moves(self, position: Position, liked: list[Move]) -> list[Move]:
        """The one best move or, where the nodes run out, all that may still be the best.

        The moves in `liked` are tried first, and win ties.
        """
        moves = without_repeats([*liked, *moves_of(position)])
        solver, seat = self._solver, self._seat
        for index, move in enumerate(moves):
            try:
                if solver.wins(after(position, move), seat):
                    return [self._finest_win(position, moves[index:])]
            except TooHardError:
                return moves[index:]
        for index, move in enumerate(moves):
            try:
                if not solver.wins(after(position, move), self._rival):
                    return [move]
            except TooHardError:
                return moves[index:]
        return [self._best_trap(position, moves)]

    def _finest_win(self, position: Position, moves: list[Move]) -> Move:
        """The first move wins. Look for one that wins sooner, or with epaulettes."""
        best, solver = moves[0], self._solver
        if position.takes_in_a_row < CIRCLING:
            solver.nodes = min(solver.nodes, _NODES_FOR_STYLE)
        with suppress(TooHardError):
            best, bouts = self._quickest_win(position, moves, epaulettes=0)
            best = self._with_more_cards(position, best, bouts, epaulettes=0)
            for worn in range(self._epaulettes_in_hand(position), 0, -1):
                if solver.wins(position, self._seat, bouts + _BOUTS_FOR_EPAULETTES, worn):
                    best, bouts = self._quickest_win(position, moves, worn)
                    return self._with_more_cards(position, best, bouts, worn)
        return best

    def _epaulettes_in_hand(self, position: Position) -> int:
        held = (position.hands[self._seat] | position.unbeaten) & position.rules.lowest_rank
        return min(held.bit_count(), MOST_EPAULETTES) if position.takes_in_a_row < CIRCLING else 0

    def _quickest_win(
        self, position: Position, moves: list[Move], epaulettes: int
    ) -> tuple[Move, int]:
        return next(
            (move, bouts)
            for bouts in count(1)
            for move in moves
            if self._wins_in_time(position, move, bouts, epaulettes)
        )

    def _wins_in_time(self, position: Position, move: Move, bouts: int, epaulettes: int) -> bool:
        self._solver.spend(_STEP)
        following = after(position, move)
        return self._solver.wins(following, self._seat, bouts - (not following.table), epaulettes)

    def _with_more_cards(self, position: Position, move: Move, bouts: int, epaulettes: int) -> Move:
        """Add cards to a winning move while it still wins, so that the game ends in fewer moves."""
        if move.kind == "attack":
            for card in cards_in(position.hands[self._seat] & ~move.laid):
                longer = Move("attack", sorted((*move.cards, card)))
                legal = referee.refusal(position, longer) is None
                if legal and self._wins_in_time(position, longer, bouts, epaulettes):
                    move = longer
        return move

    def _best_trap(self, position: Position, moves: list[Move]) -> Move:
        """Every move loses. Choose the one after which the rival is likeliest to go wrong."""
        best = moves[0]
        self._solver.nodes = min(self._solver.nodes, _NODES_FOR_STYLE)
        with suppress(TooHardError):
            for depth in range(1, _DEEPEST_TRAP + 1):
                best = max(moves, key=lambda move: self._hope(after(position, move), depth))
        return best

    def _hope(self, position: Position, depth: int) -> float:
        """The score to expect if the rival makes `depth` more choices without working them out."""
        self._solver.spend(_STEP)
        outcome = self._solver.outcome(position, self._seat)
        if outcome or position.result or not depth:
            return outcome
        moves = moves_of(position)
        if position.turn == self._seat:
            return max(self._hope(after(position, move), depth) for move in moves)
        hopes = [self._hope(after(position, move), depth - (len(moves) > 1)) for move in moves]
        # The cheapest move is the natural one, and as likely as all the others together.
        return (hopes[0] + math.fsum(hopes) / len(hopes)) / 2


def without_repeats(moves: list[Move]) -> list[Move]:
    unique: dict[tuple[str, int, int | None], Move] = {}
    for move in moves:
        unique.setdefault((move.kind, move.laid, move.target), move)
    return list(unique.values())
