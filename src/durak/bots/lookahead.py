"""Rate moves by playing them out over imagined deals, with the network in every seat."""

import math
from collections.abc import Sequence
from random import Random

from ..engine import Move, Position, Seat
from ..engine.cards import Card, cards_in, set_of
from .clues import Clues
from .features import observe, rival_of
from .network import Opinion
from .options import Option, move_of, options_of
from .scoring import score
from .solver import Solver, TooHardError, is_endgame

#: Effort is counted in the solver's nodes. These take about as long as so many of them.
_READING, _MOVE = 200, 10
#: An ending that needs more nodes than this is left to the network's judgement.
_NODES_AN_ENDING = 1200
_MOST_TRIALS = 100


def pick(weights: Sequence[float], dart: float) -> int:
    """An index, by weight. `dart` is a random number from 0 to 1."""
    dart *= math.fsum(weights)
    for index, weight in enumerate(weights):
        dart -= weight
        if dart < 0:
            return index
    return len(weights) - 1


class Lookahead:
    """Looks ahead for `seat`. The cards that it has not seen are dealt afresh for every trial."""

    def __init__(
        self, position: Position, seat: Seat, random: Random, clues: Clues | None = None
    ) -> None:
        self._position, self._seat, self._random, self._clues = position, seat, random, clues
        others = sum(position.hands) - position.hands[seat]
        unseen = cards_in((others | set_of(position.stock[:-1])) & ~position.exposed)
        # Anyone who had drawn the lowest trump would have exchanged it, so it stays in the stock.
        lowest = position.rules.lowest_trump(position.trump)
        self._in_stock = (
            [lowest] if position.rules.swap_trump and lowest in position.stock[:-1] else []
        )
        unseen = [card for card in unseen if card not in self._in_stock]
        self._opinions: dict[tuple[int, ...], Opinion] = {}
        self._preferences: dict[tuple[Opinion, int], list[tuple[Option, float]]] = {}
        self._solver: Solver | None = None
        self._spent = 0
        self._rival, self._odds = seat, dict.fromkeys(unseen, 1.0)
        if position.turn == seat:
            # People keep their good cards, so those are likelier in a hand than in the stock.
            self._rival = rival_of(position)
            self._odds = self._opinion(position, clues).rival_odds(unseen)

    def chances(self, moves: Sequence[Move | None], readings: int) -> list[float]:
        """The seat's chance after each move (None is no move), from about so many `readings`."""
        trials: list[list[float]] = []
        while not trials or (self._spent < readings * _READING and len(trials) < _MOST_TRIALS):
            # Every move meets the same deal and the same luck, so that only the move differs.
            deal, luck = self._imagine(), self._random.getrandbits(32)
            trials.append([self._play_out(deal, move, Random(luck)) for move in moves])
        return [math.fsum(column) / len(trials) for column in zip(*trials, strict=True)]

    def _imagine(self) -> Position:
        deal, random = self._position.copy(), self._random.random

        def unlikelihood(card: Card) -> float:
            # Pareto sampling: the cards that sort first are each chosen by their own odds.
            dart = random()
            return dart / (1 - dart) / self._odds[card]

        cards = sorted(self._odds, key=unlikelihood)
        for seat in sorted(range(len(deal.hands)), key=lambda seat: seat != self._rival):
            if seat != self._seat:
                hidden = deal.hands[seat] & ~deal.exposed
                deal.hands[seat] ^= hidden ^ set_of(cards[: hidden.bit_count()])
                del cards[: hidden.bit_count()]
            if seat == self._rival:
                cards.sort(key=lambda _: random())
        for card in self._in_stock:
            cards.insert(int(random() * (len(cards) + 1)), card)
        deal.stock = (*cards, *deal.stock[-1:])
        self._spent += _MOVE + len(self._odds)
        return deal

    def _play_out(self, deal: Position, move: Move | None, luck: Random) -> float:
        """Play on to the seat's first choice after this bout, and ask the network there."""
        position, bout_over = deal.copy(), move is None
        clues = self._clues.copy() if self._clues else None
        apply = clues.play if clues else Position.apply
        while True:
            self._spent += _MOVE
            if move:
                apply(position, move)
                bout_over = bout_over or not position.table
            if position.result:
                return score(position, self._seat)
            if self._seat not in position.seating.in_game and not position.rules.teams:
                return 1.0
            if bout_over and not position.table and (exact := self._solve(position)) is not None:
                return exact
            options = options_of(position)
            if options.bit_count() == 1:
                move = move_of(position, options.bit_length() - 1)
            elif bout_over and self._speaks_for_us(position):
                return self._opinion(position, clues).chance()
            else:
                move = move_of(
                    position, self._sample(self._opinion(position, clues), options, luck)
                )

    def _solve(self, position: Position) -> float | None:
        if not is_endgame(position):
            return None
        # One solver serves every trial, as their endings have much in common.
        solver = self._solver = self._solver or Solver(self._position, 0)
        solver.nodes = _NODES_AN_ENDING
        try:
            return solver.outcome(position, self._seat)
        except TooHardError:
            return None
        finally:
            self._spent += _NODES_AN_ENDING - solver.nodes

    def _speaks_for_us(self, position: Position) -> bool:
        """The seat itself is to act or, once it is out, its partner."""
        turn, seating = position.turn, position.seating
        if self._seat in seating.in_game:
            return turn == self._seat
        return turn is not None and not seating.are_opponents(turn, self._seat)

    def _opinion(self, position: Position, clues: Clues | None) -> Opinion:
        observation = observe(position, clues)
        if observation not in self._opinions:
            self._spent += _READING
            self._opinions[observation] = Opinion(position, clues)
        return self._opinions[observation]

    def _sample(self, opinion: Opinion, options: int, luck: Random) -> Option:
        if (opinion, options) not in self._preferences:
            self._preferences[opinion, options] = opinion.preferences(options)
        liked = self._preferences[opinion, options]
        return liked[pick([share * share for _, share in liked], luck.random())][0]
