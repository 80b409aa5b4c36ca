"""A move told as a series of events, each with the board after it, for a page to animate."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, filterfalse
from typing import NotRequired, TypedDict

from ..engine import Move, Position, Seat
from ..engine.cards import (
    NAMES,
    SUITS,
    Card,
    CardName,
    CardPair,
    SuitName,
    cards_in,
    names_in,
    names_of,
    names_of_pairs,
    optional_name,
)
from ..engine.start import Start
from .events import ExchangeEvent, GameEvent, Refill, event_of


class PublicBoard(TypedDict):
    """What everyone at the table can see."""

    counts: list[int]
    #: In the order laid.
    table: list[CardPair]
    #: Cards in the stock, the shown trump included.
    stock: int
    discard: int
    trump: SuitName
    #: The shown trump, which lies under the stock while there is one.
    trump_card: CardName | None
    attacker: Seat | None
    defender: Seat | None
    #: None while a finished bout is cleared away, and after the game.
    turn: Seat | None
    taking: bool
    #: How many more attack cards this bout has room for.
    room: int
    #: Who has said "done" since the defender's last move.
    passed: list[Seat]
    #: Who has left the game, earliest first.
    out: list[Seat]


class Board(PublicBoard):
    """Everything to draw at one moment, as one seat may see it."""

    #: The viewer's cards in the order they arrived. Empty for a spectator.
    hand: list[CardName]
    #: Every seat's cards, in a replay or a puzzle.
    hands: NotRequired[list[list[CardName]]]


class Remark(TypedDict):
    seat: Seat
    #: Such as "takes.2". With the speaker's face before it, it is a message of `remarks.json`.
    line: str


class Acting(TypedDict):
    #: How long the bot whose move this is seems to think. An ordinary thought is 1.
    thought: NotRequired[float]
    #: What a character says of the event.
    remark: NotRequired[Remark]


class StepDict(Acting):
    """Something that happened, and the board just after it."""

    event: GameEvent
    board: Board


@dataclass(frozen=True, slots=True)
class Moment:
    """One moment of a game, with every hand. Only what `seen_by` gives may be sent."""

    public: PublicBoard
    hands: tuple[tuple[CardName, ...], ...]

    def seen_by(self, seat: Seat | None, *, open_hands: bool = False) -> Board:
        hand = [] if seat is None else list(self.hands[seat])
        board: Board = {**self.public, "hand": hand}  # type: ignore[typeddict-item]  # no "hands"
        if open_hands:
            board["hands"] = [list(hand) for hand in self.hands]
        return board


@dataclass(frozen=True, slots=True)
class Step:
    event: GameEvent
    board: Moment


class Narrator:
    """Follows a game, keeping each hand in the order that its cards arrived."""

    def __init__(self, start: Start) -> None:
        self._start = start
        #: The game's own, which only `tell` may change.
        self.position = start.position
        self._hands = [tuple(hand) for hand in start.hands]
        playing = start.position.seating.in_game
        self._out_from_start = [seat for seat in range(len(self._hands)) if seat not in playing]
        self._finished_before = len(start.position.finished)
        self._first_exchange = self._exchange(start.exchanged_by, start.trump_card)
        #: The board as the last move left it.
        self.now = self.board()

    def board(self) -> Moment:
        position = self.position
        over = position.result is not None
        in_bout = position.turn is not None
        public: PublicBoard = {
            "counts": list(map(len, self._hands)),
            "table": names_of_pairs(position.table.items()),
            "stock": len(position.stock),
            "discard": position.discard.bit_count(),
            "trump": SUITS[position.trump],
            "trump_card": optional_name(position.trump_card),
            "attacker": None if over else position.attacker,
            "defender": None if over else position.defender,
            "turn": position.turn,
            "taking": position.taking,
            "room": position.room(position.defender) if in_bout else 0,
            "passed": list(position.passed),
            "out": [*self._out_from_start, *chain(*position.finished[self._finished_before :])],
        }
        return Moment(public, tuple(self._hands))

    def step(self, event: GameEvent) -> Step:
        return Step(event, self.board())

    def opening(self) -> list[Step]:
        """The deal, to be told before any move."""
        start = self._start
        card = NAMES[start.lowest_trump[1]] if start.lowest_trump else None
        public: PublicBoard = {**self.now.public, "trump_card": optional_name(start.trump_card)}
        dealt = Moment(public, tuple(map(tuple, start.hands)))
        steps = [
            Step({"kind": "deal"}, dealt),
            Step({"kind": "first", "seat": self.position.attacker, "card": card}, dealt),
        ]
        return [*steps, self.step(self._first_exchange)] if self._first_exchange else steps

    def tell(self, position: Position, move: Move) -> list[Step]:
        """Make a legal move in the game's position, stage by stage."""
        self.position = position
        steps = [self._act(move)]
        if self.position.turn is None:
            steps += self._end_bout()
            self.now = self.board()
        else:
            self.now = steps[0].board
        return steps

    def _act(self, move: Move) -> Step:
        seat, laid = self.position.turn, names_in(move.laid)
        assert seat is not None
        self.position.act(move)
        if laid:
            self._hands[seat] = tuple(filterfalse(laid.__contains__, self._hands[seat]))
        return self.step(event_of(seat, move, self.position.defender))

    def _end_bout(self) -> Iterator[Step]:
        position = self.position
        cards = [NAMES[c] for pair in position.table.items() for c in pair if c is not None]
        taken = position.clear_table()
        if taken:
            self._hands[position.defender] += tuple(cards)
            yield self.step({"kind": "pickup", "seat": position.defender, "cards": cards})
        else:
            yield self.step({"kind": "discard", "cards": cards})

        stock = position.stock
        if draws := self._refill():
            yield self.step({"kind": "draw", "draws": draws})
            seat = position.exchange_trump(stock) if position.rules.swap_trump else None
            if exchange := self._exchange(seat, stock[-1]):
                yield self.step(exchange)

        gone_before = len(position.finished)
        position.move_on(taken)
        for seats in position.finished[gone_before:]:
            yield self.step({"kind": "out", "seats": list(seats)})

    def _refill(self) -> list[Refill]:
        position = self.position
        stock, held = position.stock, position.hands.copy()
        position.refill()
        draws: list[Refill] = []
        for seat in position.seating.drawers[position.leader][position.defender]:
            if drawn := sorted(cards_in(position.hands[seat] ^ held[seat]), key=stock.index):
                self._hands[seat] += tuple(names_of(drawn))
                draws.append({"seat": seat, "count": len(drawn)})
        return draws

    def _exchange(self, seat: Seat | None, taken: Card | None) -> ExchangeEvent | None:
        """Follow an exchange that the position has made, if `seat` made one."""
        if seat is None or taken is None:
            return None
        given = NAMES[self.position.stock[-1]]
        self._hands[seat] = (*(card for card in self._hands[seat] if card != given), NAMES[taken])
        return {"kind": "exchange", "seat": seat, "cards": [given, NAMES[taken]]}
