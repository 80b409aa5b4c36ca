"""Where every card is, and what a move does to that.

A position trusts its caller to play legal moves, which makes it the thing to search with.
`referee` says what is legal, and `Game` joins the two.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict

from .cards import ONLY, Card, CardSet, Suit, cards_in, set_of, whole_deck
from .moves import Move
from .rules import ENDLESS_TAKES, HAND_SIZE, MOST_EPAULETTES, Rules
from .seating import Seat, Seating, seating_of

#: Why nobody lost: the last cards ran out together, or fifty bouts in a row were taken.
DrawReason: TypeAlias = Literal["no_cards", "endless"]


class ResultDict(TypedDict):
    losers: list[Seat]
    epaulettes: int


@dataclass(frozen=True, slots=True)
class Result:
    #: The durak, the whole losing team, or nobody in a draw.
    losers: tuple[Seat, ...]
    epaulette_cards: tuple[Card, ...] = ()
    draw: DrawReason | None = None

    @property
    def epaulettes(self) -> int:
        return len(self.epaulette_cards)

    def to_dict(self) -> ResultDict:
        return {"losers": list(self.losers), "epaulettes": self.epaulettes}


class Position:
    """The whole state of a game. A new one stands at the start of a bout."""

    __slots__ = (
        *("rules", "trump", "trump_card", "beaters", "hands", "stock", "discard", "exposed"),
        *("seating", "finished", "first_bout", "takes_in_a_row", "result"),
        *("table", "on_table", "unbeaten", "ranks", "taking", "passed", "shown"),
        *("limit", "leader", "attacker", "defender", "turn"),
    )

    def __init__(
        self,
        rules: Rules,
        hands: Sequence[CardSet],
        stock: Sequence[Card],
        trump: Suit,
        attacker: Seat,
        defender: Seat | None = None,
    ) -> None:
        self.rules = rules
        self.trump = trump
        #: For each card, the cards that beat it.
        self.beaters = rules.beaters(trump)
        self.hands = list(hands)
        #: In drawing order.
        self.stock = tuple(stock)
        #: The card that lies, or lay, face up under the stock.
        self.trump_card = stock[-1] if stock else None
        self.discard = whole_deck(rules.deck) - sum(hands) - set_of(stock)
        #: Cards that everyone has seen outside the table: shown, exchanged or taken.
        self.exposed: CardSet = set_of(stock[-1:])
        self.seating = self._seat_those_with_cards()
        #: Who went out, earliest first. Those of one bout share an entry.
        self.finished: tuple[tuple[Seat, ...], ...] = ()
        self.first_bout = not self.discard
        self.takes_in_a_row = 0
        self.result: Result | None = None

        #: Each attack card, in the order laid, and the card that beat it.
        self.table: dict[Card, Card | None] = {}
        self.on_table: CardSet = 0
        self.unbeaten: CardSet = 0
        #: Every card whose rank is on the table.
        self.ranks: CardSet = 0
        self.taking = False
        #: Who has said "done" since the defender's last move.
        self.passed: tuple[Seat, ...] = ()
        #: The trump that was shown in place of a transfer in this bout.
        self.shown: Card | None = None
        self.limit = rules.attack_limit(bool(self.discard))
        self.leader = self.attacker = attacker
        self.defender = self.seating.next[attacker] if defender is None else defender
        #: None between `act` and `end_bout`, and once the game is over.
        self.turn: Seat | None = attacker

    def copy(self) -> "Position":
        # Spelled out, because search copies at every node and `copy.copy` is ten times slower.
        twin = object.__new__(Position)
        twin.rules = self.rules
        twin.trump = self.trump
        twin.trump_card = self.trump_card
        twin.beaters = self.beaters
        twin.hands = self.hands.copy()
        twin.stock = self.stock
        twin.discard = self.discard
        twin.exposed = self.exposed
        twin.seating = self.seating
        twin.finished = self.finished
        twin.first_bout = self.first_bout
        twin.takes_in_a_row = self.takes_in_a_row
        twin.result = self.result
        twin.table = self.table.copy()
        twin.on_table = self.on_table
        twin.unbeaten = self.unbeaten
        twin.ranks = self.ranks
        twin.taking = self.taking
        twin.passed = self.passed
        twin.shown = self.shown
        twin.limit = self.limit
        twin.leader = self.leader
        twin.attacker = self.attacker
        twin.defender = self.defender
        twin.turn = self.turn
        return twin

    __copy__ = copy

    def apply(self, move: Move) -> None:
        """Make a legal move, and go on to the next bout if it ends this one."""
        self.act(move)
        if self.turn is None:
            self.end_bout()

    # A bout

    def room(self, defender: Seat) -> int:
        """How many more attack cards may be laid against `defender`."""
        under_limit = self.limit - len(self.table)
        answerable = self.hands[defender].bit_count() - self.unbeaten.bit_count()
        return under_limit if under_limit < answerable else answerable

    def transfer_target(self) -> Seat:
        """Who would defend after a transfer."""
        if self.rules.teams:
            return self.seating.successor[self.attacker]
        return self.seating.next[self.defender]

    def act(self, move: Move) -> None:
        """Make a legal move and pass the turn on, to nobody if the bout is over."""
        seat, laid = self.turn, move.laid
        assert seat is not None
        if laid:
            self.hands[seat] ^= laid
            self.on_table |= laid
            self.ranks |= move.ranks
            if move.target is not None:
                self.table[move.target] = move.cards[0]
                self.unbeaten ^= ONLY[move.target]
                self.passed = ()
            else:
                for card in move.cards:
                    self.table[card] = None
                self.unbeaten |= laid
        elif move.kind == "done":
            self.passed += (seat,)
        elif move.kind == "take":
            self.taking = True
            self.passed = ()
        else:
            self.shown = move.cards[0]
            self.exposed |= ONLY[self.shown]
        if move.form.passes_on:
            self.attacker, self.defender = seat, self.transfer_target()
        self.turn = self.next_to_act()

    def next_to_act(self) -> Seat | None:
        """Whose turn it is in a bout that has begun: nobody's, if it is over."""
        if self.unbeaten and not self.taking:
            return self.defender
        if (self.taking and not self.rules.throw_after_take) or self.room(self.defender) < 1:
            return None
        # A seat is asked even with nothing to throw, so that turns reveal nothing about a hand.
        for seat in self.seating.throwers[self.attacker][self.defender]:
            if self.hands[seat] and seat not in self.passed:
                return seat
        return None

    # After a bout

    def end_bout(self) -> None:
        taken = self.clear_table()
        if stock := self.stock:
            self.refill()
            if self.rules.swap_trump:
                self.exchange_trump(stock)
        self.move_on(taken)

    def clear_table(self) -> CardSet:
        """Give the table to the taker or the discard pile. Returns the unbeaten cards taken."""
        taken = self.unbeaten
        if self.taking:
            self.hands[self.defender] |= self.on_table
            self.exposed |= self.on_table
            self.takes_in_a_row += 1
        else:
            if not self.discard:
                self.limit = self.rules.attack_limit(anything_discarded=True)
            self.discard |= self.on_table
            self.takes_in_a_row = 0
        self.table = {}
        self.on_table = self.unbeaten = self.ranks = 0
        self.taking = self.first_bout = False
        self.passed = ()
        self.shown = None
        return taken

    def refill(self) -> None:
        for seat in self.seating.drawers[self.leader][self.defender]:
            short = HAND_SIZE - self.hands[seat].bit_count()
            if short > 0:
                for card in self.stock[:short]:
                    self.hands[seat] |= ONLY[card]
                self.stock = self.stock[short:]

    def exchange_trump(self, source: Sequence[Card]) -> Seat | None:
        """Who has just had the lowest trump from `source` gives it for the shown card.

        `source` is the deck or the stock, as it was before this deal or refill.
        """
        lowest = self.rules.lowest_trump(self.trump)
        if not self.stock or lowest in self.stock or lowest not in source:
            return None
        seat = next(seat for seat, hand in enumerate(self.hands) if hand & ONLY[lowest])
        both = ONLY[lowest] | ONLY[self.stock[-1]]
        self.hands[seat] ^= both
        self.exposed |= both
        self.stock, self.trump_card = (*self.stock[:-1], lowest), lowest
        return seat

    def move_on(self, taken: CardSet) -> None:
        """See who is out, then end the game or start the next bout."""
        if not self.stock and self.hands.count(0) > self.rules.players - len(self.seating.in_game):
            self.finished += (tuple(s for s in self.seating.in_game if not self.hands[s]),)
            self.seating = self._seat_those_with_cards()
            if self.seating.is_decided():
                self.result = self._result(taken)
                return
        if self.takes_in_a_row >= ENDLESS_TAKES:
            self.result = Result((), draw="endless")
            return
        self.attacker, self.defender = self._next_roles(taken)
        self.turn = self.leader = self.attacker

    def _next_roles(self, taken: CardSet) -> tuple[Seat, Seat]:
        attacker, defender, seating = self.attacker, self.defender, self.seating
        defender_leads = not taken and self.hands[defender]
        if not self.rules.teams:
            leader = defender if defender_leads else seating.next[defender]
            return leader, seating.next[leader]
        successor = seating.successor
        if taken:
            return successor[attacker], successor[defender]
        return defender if defender_leads else successor[defender], successor[attacker]

    def _seat_those_with_cards(self) -> Seating:
        rules = self.rules
        in_game = tuple([seat for seat, hand in enumerate(self.hands) if hand])
        return seating_of(rules.players, rules.teams, rules.throwers, in_game)

    # The result

    def ending(self, taken: CardSet) -> Result | None:
        """The result, if the game ends here. `taken` are the unbeaten cards of the last bout."""
        if self.seating.is_decided():
            return self._result(taken)
        return Result((), draw="endless") if self.takes_in_a_row >= ENDLESS_TAKES else None

    def _result(self, taken: CardSet) -> Result:
        if not self.seating.in_game and self.rules.draws:
            return Result((), draw="no_cards")
        durak = next(iter(self.seating.in_game), self.defender)
        losers = [s for s in range(self.rules.players) if not self.seating.are_opponents(s, durak)]
        epaulettes = cards_in(taken & self.rules.lowest_rank)[:MOST_EPAULETTES]
        return Result(tuple(losers), tuple(epaulettes))
