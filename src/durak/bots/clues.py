"""What the moves so far suggest about the hidden cards.

Whoever passes over a good move probably lacks the card for it. Such a clue fades as they draw.
How far to trust each kind is for the network to learn.
"""

from dataclasses import replace
from typing import NamedTuple, Self

from ..engine import Move, Position, Seat, View, referee
from ..engine.cards import OF_RANK, OF_SUIT, CardSet, cards_in, deck_of, rank_of, set_of
from ..engine.rules import HAND_SIZE

#: Cards that a seat did not throw in or transfer with, did not beat with, and did not lead.
KINDS = NOT_THROWN, NOT_BEATEN_WITH, NOT_LED = range(3)
#: A clue's stage, by how many cards its seat has drawn since. An older clue is forgotten.
STAGE_BY_AGE = (0, 1, 1, 2, 2, 2)
STAGES = STAGE_BY_AGE[-1] + 1


class Clue(NamedTuple):
    kind: int
    cards: CardSet
    #: How many cards the seat had drawn by then.
    drawn: int


class Clues:
    """Follows one game. It notes only what every seat has seen."""

    def __init__(self, players: int) -> None:
        #: For each seat, how many cards it has drawn since the deal.
        self.drawn = [0] * players
        self._noted: list[tuple[Clue, ...]] = [()] * players

    def copy(self) -> Self:
        twin = type(self)(0)
        twin.drawn, twin._noted = self.drawn.copy(), self._noted.copy()
        return twin

    def about(self, seat: Seat, unseen: CardSet) -> list[CardSet]:
        """The unseen cards that the seat seems to lack: for each kind, stage by stage."""
        found = [0] * (len(KINDS) * STAGES)
        left = [unseen] * len(KINDS)
        for kind, cards, drawn in reversed(self._noted[seat]):
            age = self.drawn[seat] - drawn
            if age >= len(STAGE_BY_AGE):
                break
            found[kind * STAGES + STAGE_BY_AGE[age]] |= cards & left[kind]
            left[kind] &= ~cards
        return found

    def play(self, position: Position, move: Move) -> None:
        """Make the move, and note what it tells."""
        seat = position.turn
        assert seat is not None
        for kind, cards in enumerate(_passed_over(position, move)):
            if cards:
                self._noted[seat] += (Clue(kind, cards, self.drawn[seat]),)
        position.act(move)
        if position.turn is not None:
            return
        held = position.hands.copy()
        if position.taking:
            held[position.defender] |= position.on_table
        position.end_bout()
        for drawer, hand in enumerate(position.hands):
            self.drawn[drawer] += hand.bit_count() - held[drawer].bit_count()


def _passed_over(position: Position, move: Move) -> tuple[CardSet, CardSet, CardSet]:
    """The cards of each kind that the move passes over."""
    if not position.table:
        return 0, 0, _cheaper(move.laid, OF_SUIT[position.trump])
    if move.kind == "done":
        return position.ranks, 0, 0
    if move.target is not None:
        covers = position.beaters[move.target] & _cheaper(move.laid, OF_SUIT[position.trump])
    elif move.kind == "take":
        covers = position.beaters[position.unbeaten.bit_length() - 1]
    else:
        return 0, 0, 0
    could_transfer = (
        position.rules.variant == "perevodnoy"
        and position.unbeaten == position.on_table
        and position.room(position.transfer_target()) > 0
    )
    return position.ranks if could_transfer else 0, covers, 0


def _cheaper(laid: CardSet, trumps: CardSet) -> CardSet:
    """The cards that are cheaper than any of those laid, which are of one rank."""
    lower = sum(OF_RANK[: rank_of(laid.bit_length() - 1)])
    return lower & ~trumps if laid & ~trumps else lower | ~trumps


class Memory:
    """Gathers the clues from a view's history, by playing it again with stand-ins for the cards.

    It keeps its place, so a later view of the same game costs only the new moves.
    """

    def __init__(self) -> None:
        self._game: tuple[object, ...] = ()
        self._moves: tuple[tuple[Seat, Move], ...] = ()

    def recall(self, view: View) -> Clues | None:
        """None if the history does not lead from a deal to this view, as in a position set up."""
        first = view.history[0][0] if view.history else view.leader
        game = view.rules, view.trump, first
        if game != self._game or view.history[: len(self._moves)] != self._moves:
            self._game = game
            self._deal(view, first)
        position = self._position
        for seat, move in view.history[len(self._moves) :]:
            if position.turn != seat or not _hand_over(position, seat, move):
                self._game = ()
                return None
            self._clues.play(position, move)
        self._moves = view.history
        counts = tuple(hand.bit_count() for hand in position.hands)
        reached = counts, len(position.stock), position.discard, position.on_table
        if reached != (view.counts, view.stock_count, view.discard, view.on_table):
            return None
        return self._clues.copy()

    def _deal(self, view: View, first: Seat) -> None:
        # An exchange of the lowest trump is no move, and changes no count.
        rules = replace(view.rules, swap_trump=False)
        deck, dealt = deck_of(rules.deck), rules.players * HAND_SIZE
        hands = [set_of(deck[seat : dealt : rules.players]) for seat in range(rules.players)]
        self._position = Position(rules, hands, deck[dealt:], view.trump, first)
        self._clues, self._moves = Clues(rules.players), ()


def _hand_over(position: Position, seat: Seat, move: Move) -> bool:
    """Swap the move's cards into the seat's hand. Tells whether the move is then legal."""
    hands, needed = position.hands, set_of(move.cards)
    for card in cards_in(needed & ~hands[seat]):
        spare = (hands[seat] & ~needed).bit_length() - 1
        if spare < 0 or (position.discard | position.on_table) >> card & 1:
            return False
        both = 1 << card | 1 << spare
        hands[:] = [hand ^ both if hand & both else hand for hand in hands]
        if card in position.stock:
            position.stock = tuple(spare if other == card else other for other in position.stock)
    return referee.refusal(position, move) is None
