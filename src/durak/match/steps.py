"""A move told as a series of events, each with the board after it, for a page to animate."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..engine import Move, Position, Seat
from ..engine.cards import NAMES, SUITS, cards_in, names_of, names_of_pairs, optional_name
from ..engine.start import Start


@dataclass(frozen=True, slots=True)
class Board:
    """One moment of a game. `public` holds only what everyone at the table can see."""

    public: dict[str, Any]
    hands: tuple[tuple[str, ...], ...]

    def seen_by(self, seat: Seat | None, *, open_hands: bool = False) -> dict[str, Any]:
        board = self.public | {"hand": [] if seat is None else list(self.hands[seat])}
        if open_hands:
            board["hands"] = [list(hand) for hand in self.hands]
        return board


@dataclass(frozen=True, slots=True)
class Step:
    """`event` is public: it names no card that anyone may not know."""

    event: dict[str, Any]
    board: Board


class Narrator:
    """Follows a game, keeping each hand in the order that its cards arrived."""

    def __init__(self, start: Start) -> None:
        self._start = start
        #: The game's own, which only `tell` may change.
        self.position = start.position
        self._hands = [tuple(hand) for hand in start.hands]

    def board(self) -> Board:
        position = self.position
        over = position.result is not None
        in_bout = position.turn is not None
        public = {
            "counts": [len(hand) for hand in self._hands],
            "table": names_of_pairs(position.table.items()),
            "stock": len(position.stock),
            "discard": position.discard.bit_count(),
            "trump": SUITS[position.trump],
            "trump_card": optional_name(self._start.trump_card),
            "attacker": None if over else position.attacker,
            "defender": None if over else position.defender,
            "turn": position.turn,
            "taking": position.taking,
            "room": position.room(position.defender) if in_bout else 0,
            "passed": list(position.passed),
            "out": list(self._left_earliest_first()),
        }
        return Board(public, tuple(self._hands))

    def _left_earliest_first(self) -> Iterator[Seat]:
        yield from (seat for seat, hand in enumerate(self._start.hands) if not hand)
        for seats in self.position.finished:
            yield from seats

    def step(self, kind: str, **details: Any) -> Step:
        return Step({"kind": kind, **details}, self.board())

    def opening(self) -> list[Step]:
        """The deal, to be told before any move."""
        shown = self._start.lowest_trump
        card = NAMES[shown[1]] if shown else None
        return [self.step("deal"), self.step("first", seat=self.position.turn, card=card)]

    def tell(self, position: Position, move: Move) -> list[Step]:
        """Make a legal move in the game's position, stage by stage."""
        self.position = position
        steps = [self._act(move)]
        if self.position.turn is None:
            steps += self._end_bout()
        return steps

    def _act(self, move: Move) -> Step:
        seat, cards = self.position.turn, names_of(move.cards)
        assert seat is not None
        self.position.act(move)
        self._hands[seat] = tuple(card for card in self._hands[seat] if card not in cards)
        if move.target is not None:
            return self.step("beat", seat=seat, target=NAMES[move.target], card=cards[0])
        if move.kind == "transfer":
            return self.step("transfer", seat=seat, cards=cards, to=self.position.defender)
        if move.kind == "attack":
            return self.step("attack", seat=seat, cards=cards)
        return self.step(move.kind, seat=seat)

    def _end_bout(self) -> Iterator[Step]:
        position = self.position
        cards = [NAMES[c] for pair in position.table.items() for c in pair if c is not None]
        taken = position.clear_table()
        if taken:
            self._hands[position.defender] += tuple(cards)
            yield self.step("pickup", seat=position.defender, cards=cards)
        else:
            yield self.step("discard", cards=cards)

        if draws := self._refill():
            yield self.step("draw", draws=draws)

        gone_before = len(position.finished)
        position.move_on(taken)
        for seats in position.finished[gone_before:]:
            yield self.step("out", seats=list(seats))

    def _refill(self) -> list[dict[str, int]]:
        position = self.position
        stock, held = position.stock, position.hands.copy()
        position.refill()
        draws = []
        for seat in position.seating.drawers[position.leader][position.defender]:
            if drawn := sorted(cards_in(position.hands[seat] ^ held[seat]), key=stock.index):
                self._hands[seat] += tuple(names_of(drawn))
                draws.append({"seat": seat, "count": len(drawn)})
        return draws
