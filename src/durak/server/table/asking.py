"""Asking all throwers at once, though the engine has one seat to act.

Each may answer at once. The answers are held in secret, and made as moves in the rules' order.
Who is asked, and when an answer lapses, depend only on what everyone can see.
"""

import copy
from typing import NamedTuple

from ...engine import Game, Move, Position, Refusal, Seat
from ...engine.cards import ONLY, Card
from ...engine.moves import DONE

#: In a client's `knows`: it shows the question before the seat's turn, and can answer it.
HOLD = "hold"


class Answer(NamedTuple):
    """The cards to throw in, first to last, and whether to say "done" after them."""

    cards: tuple[Card, ...] = ()
    done: bool = False


NO_ANSWER = Answer()


class Asking:
    def __init__(self) -> None:
        #: How many moves had been made when the throwers were last asked in this bout.
        self.seq: int | None = None
        #: Who is being asked, in the rules' order, and since what play time.
        self.since: dict[Seat, int] = {}
        self.held: dict[Seat, Answer] = {}
        #: The play time at which each seat last changed its answer.
        self.answered: dict[Seat, int] = {}

    def hold(self, seat: Seat, answer: Answer, at: int) -> None:
        self.held[seat], self.answered[seat] = answer, at
        if answer == NO_ANSWER:
            self.forget(seat)

    def forget(self, seat: Seat) -> None:
        self.held.pop(seat, None)

    def follow(self, mover: Seat, move: Move, position: Position, seq: int, at: int) -> None:
        """`position` is the one after the move, which is the game's `seq`th."""
        if position.result or not position.table:
            self.seq, self.since, self.held = None, {}, {}
            return
        asked = _still_to_ask(position)
        goes_on = bool(self.since and asked)
        if asked and not goes_on:
            self.seq = seq
        # Whoever adds to a take is asked again, and the others have been thinking all along.
        self.since = {s: self.since[s] if goes_on and s != mover else at for s in asked}
        for seat, (cards, done) in list(self.held.items()):
            # A bout's room only shrinks, so a card that does not fit now never will.
            kept = [card for card in cards if position.hands[seat] & ONLY[card]]
            fitting = tuple(kept[: position.room(position.defender)])
            # A pass lapses for everyone alike. Keeping it for some would tell of their hands.
            self.hold(seat, Answer(fitting, done and seat in asked), self.answered[seat])
        if move == DONE:
            self.forget(mover)

    def move_for(self, seat: Seat, *, several: bool) -> Move | None:
        """The move that is held for the seat whose turn it is, if it is being asked."""
        if seat not in self.since or seat not in self.held:
            return None
        cards = self.held[seat].cards
        return Move("attack", cards if several else cards[:1]) if cards else DONE


def throwers_in(position: Position) -> list[Seat]:
    """Those who may throw in during this bout, in the rules' order."""
    throwers = position.seating.throwers[position.attacker][position.defender]
    return [seat for seat in throwers if position.hands[seat]]


def _still_to_ask(position: Position) -> list[Seat]:
    if position.turn == position.defender:
        return []
    return [seat for seat in throwers_in(position) if seat not in position.passed]


def why_not_thrown(position: Position, seat: Seat, card: Card) -> Refusal | None:
    if not position.hands[seat] & ONLY[card]:
        return Refusal.NOT_IN_HAND
    return None if position.ranks & ONLY[card] else Refusal.RANK_NOT_ON_TABLE


def once_others_pass(game: Game, seat: Seat) -> Game:
    """The game as it will be if all who come before this asked seat say "done"."""
    game = copy.copy(game)
    while game.turn != seat:
        game.play(DONE)
    return game
