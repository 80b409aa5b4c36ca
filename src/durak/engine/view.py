"""What one seat knows. This is the only place where a game becomes a player's knowledge."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NotRequired, Self, TypeAlias, TypedDict

from . import referee
from .cards import (
    NAMES,
    OF_RANK,
    SUITS,
    Card,
    CardName,
    CardPair,
    CardSet,
    Suit,
    SuitName,
    cards_in,
    names_in,
    names_of,
    names_of_pairs,
    optional_name,
    parse_card,
    parse_suit,
    rank_of,
    set_of,
    whole_deck,
)
from .data import Fields, Unchecked
from .moves import Move, Notation, parse_move
from .position import DrawReason, Position, Result, ResultDict
from .rules import Rules
from .seating import Seat, seating_of
from .start import Start

SeatAndCard: TypeAlias = Annotated[list[Seat | CardName], tuple[Seat, CardName]]
SeatAndMove: TypeAlias = Annotated[list[Seat | Notation], tuple[Seat, Notation]]


class ViewResult(ResultDict):
    epaulette_cards: list[CardName]
    draw: DrawReason | None


class ViewDict(TypedDict):
    seat: Seat
    stock_count: int
    leader: Seat
    attacker: Seat
    defender: Seat
    turn: Seat | None
    taking: bool
    first_bout: bool
    takes_in_a_row: int
    rules: Fields[Rules]
    hand: list[CardName]
    counts: list[int]
    known: list[list[CardName]]
    trump: SuitName
    trump_card: CardName | None
    lowest_trump: SeatAndCard | None
    discard: list[CardName]
    table: list[CardPair]
    passed: list[Seat]
    in_game: list[Seat]
    finished: list[list[Seat]]
    result: ViewResult | None
    history: list[SeatAndMove]
    legal: list[Notation]
    #: These two are there only when a house rule has set them.
    shown: NotRequired[CardName]
    in_stock: NotRequired[CardName]


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """Fields that a `Position` also has mean the same here."""

    rules: Rules
    seat: Seat
    hand: CardSet
    #: For each seat, how many cards it holds, and those that everyone knows it to hold.
    counts: tuple[int, ...]
    known: tuple[CardSet, ...]
    stock_count: int
    trump: Suit
    trump_card: Card | None
    lowest_trump: tuple[Seat, Card] | None
    discard: CardSet
    table: tuple[tuple[Card, Card | None], ...]
    #: Once the game is over these three are the last bout's, and `turn` is None.
    leader: Seat
    attacker: Seat
    defender: Seat
    turn: Seat | None
    taking: bool
    passed: tuple[Seat, ...]
    in_game: tuple[Seat, ...]
    finished: tuple[tuple[Seat, ...], ...]
    first_bout: bool
    takes_in_a_row: int
    result: Result | None
    #: Every move so far, with the seat that made it.
    history: tuple[tuple[Seat, Move], ...]
    legal: tuple[Move, ...]
    shown: Card | None = None
    #: An unseen card that must be in the stock: the lowest trump, while nobody has exchanged it.
    in_stock: Card | None = None

    @classmethod
    def of(
        cls, seat: Seat, position: Position, start: Start, history: Sequence[tuple[Seat, Move]]
    ) -> Self:
        return cls(
            rules=position.rules,
            seat=seat,
            hand=position.hands[seat],
            counts=tuple([hand.bit_count() for hand in position.hands]),
            known=tuple([hand & position.exposed for hand in position.hands]),
            stock_count=len(position.stock),
            trump=position.trump,
            trump_card=position.trump_card,
            lowest_trump=start.lowest_trump,
            discard=position.discard,
            table=tuple(position.table.items()),
            leader=position.leader,
            attacker=position.attacker,
            defender=position.defender,
            turn=position.turn,
            taking=position.taking,
            passed=position.passed,
            in_game=position.seating.in_game,
            finished=position.finished,
            first_bout=position.first_bout,
            takes_in_a_row=position.takes_in_a_row,
            result=position.result,
            history=tuple(history),
            legal=tuple(referee.legal_moves(position)) if seat == position.turn else (),
            shown=position.shown,
            in_stock=_yet_to_exchange(position, start),
        )

    def legal_moves(self) -> Sequence[Move]:
        """Every legal move that lays at most one card. There are none off turn."""
        return self.legal

    def is_legal(self, move: Move | str) -> bool:
        return self.turn == self.seat and referee.is_legal(self.imagine(), move)

    @property
    def beaters(self) -> tuple[CardSet, ...]:
        return self.rules.beaters(self.trump)

    @property
    def on_table(self) -> CardSet:
        return set_of(card for pair in self.table for card in pair if card is not None)

    @property
    def unbeaten(self) -> CardSet:
        return set_of(attack for attack, cover in self.table if cover is None)

    @property
    def unseen(self) -> CardSet:
        """The cards that may be in other hands or in the stock."""
        seen = self.hand | sum(self.known) | self.discard | self.on_table
        return whole_deck(self.rules.deck) & ~seen & ~set_of(self._stock_bottom())

    def _stock_bottom(self) -> list[Card]:
        return [self.trump_card] if self.stock_count and self.trump_card is not None else []

    def imagine(self, unseen: Sequence[Card] | None = None) -> Position:
        """A position that fits this view.

        The `unseen` cards, in the order given, fill the other hands by seat and then the stock.
        Pass them shuffled to sample a deal. The card `in_stock` is put there in any case.
        """
        rest = cards_in(self.unseen) if unseen is None else list(map(operator.index, unseen))
        self._keep_in_stock(rest)
        hands = [self.hand if s == self.seat else known for s, known in enumerate(self.known)]
        for seat, count in enumerate(self.counts):
            hidden = count - hands[seat].bit_count()
            hands[seat] |= set_of(rest[:hidden])
            del rest[:hidden]

        rules, stock = self.rules, rest + self._stock_bottom()
        position = Position(rules, hands, stock, self.trump, self.attacker, self.defender)
        position.trump_card = self.trump_card
        position.discard = self.discard
        position.limit = rules.attack_limit(bool(self.discard))
        position.exposed |= sum(self.known)
        position.seating = seating_of(rules.players, rules.teams, rules.throwers, self.in_game)
        position.finished = self.finished
        position.first_bout = self.first_bout
        position.takes_in_a_row = self.takes_in_a_row
        position.result = self.result
        position.table = dict(self.table)
        position.on_table = self.on_table
        position.unbeaten = self.unbeaten
        position.ranks = sum({OF_RANK[rank_of(card)] for card in cards_in(position.on_table)})
        position.taking = self.taking
        position.passed = self.passed
        position.shown = self.shown
        position.leader = self.leader
        position.turn = self.turn
        return position

    def _keep_in_stock(self, unseen: list[Card]) -> None:
        if self.in_stock is not None:
            place, hidden_stock = unseen.index(self.in_stock), self.stock_count - 1
            if place < len(unseen) - hidden_stock:
                other = -1 - place % hidden_stock
                unseen[place], unseen[other] = unseen[other], unseen[place]

    # The modules that write and read a view are built on this one, and so are imported late.

    def __repr__(self) -> str:
        from . import diagram

        return diagram.of_view(self)

    def to_text(self) -> str:
        """All that this seat knows but the history, on one line that a person can read and type."""
        from . import position_text, sketch

        return position_text.write(sketch.Sketch(self))

    @staticmethod
    def from_text(text: str) -> "View":
        """Read a position as people type it. A `ValueError` says why one cannot be."""
        from . import position_text

        return position_text.read(text).whole()

    def to_dict(self) -> ViewDict:
        """Plain JSON data, equal for any two games that this seat cannot tell apart."""
        shown = self.lowest_trump
        data: ViewDict = {
            "seat": self.seat,
            "stock_count": self.stock_count,
            "leader": self.leader,
            "attacker": self.attacker,
            "defender": self.defender,
            "turn": self.turn,
            "taking": self.taking,
            "first_bout": self.first_bout,
            "takes_in_a_row": self.takes_in_a_row,
            "rules": self.rules.to_dict(),
            "hand": names_in(self.hand),
            "counts": list(self.counts),
            "known": [names_in(cards) for cards in self.known],
            "trump": SUITS[self.trump],
            "trump_card": optional_name(self.trump_card),
            "lowest_trump": [shown[0], NAMES[shown[1]]] if shown else None,
            "discard": names_in(self.discard),
            "table": names_of_pairs(self.table),
            "passed": list(self.passed),
            "in_game": list(self.in_game),
            "finished": [list(seats) for seats in self.finished],
            "result": _describe(self.result) if self.result else None,
            "history": [[seat, str(move)] for seat, move in self.history],
            "legal": [str(move) for move in self.legal],
        }
        if self.shown is not None:
            data["shown"] = NAMES[self.shown]
        if self.in_stock is not None:
            data["in_stock"] = NAMES[self.in_stock]
        return data

    @classmethod
    def from_dict(cls, data: Unchecked) -> Self:
        """Read what `to_dict` wrote."""
        shown, result = data["lowest_trump"], data["result"]
        if result:
            epaulettes = tuple(map(parse_card, result["epaulette_cards"]))
            result = Result(tuple(result["losers"]), epaulettes, result["draw"])
        return cls(
            **{name: data[name] for name in _PLAIN},
            rules=Rules.from_dict(data["rules"]),
            hand=_parse_set(data["hand"]),
            counts=tuple(data["counts"]),
            known=tuple(map(_parse_set, data["known"])),
            trump=parse_suit(data["trump"]),
            trump_card=_optional_card(data["trump_card"]),
            lowest_trump=shown and (shown[0], parse_card(shown[1])),
            discard=_parse_set(data["discard"]),
            table=tuple((parse_card(a), _optional_card(cover)) for a, cover in data["table"]),
            passed=tuple(data["passed"]),
            in_game=tuple(data["in_game"]),
            finished=tuple(map(tuple, data["finished"])),
            result=result,
            history=tuple((seat, parse_move(move)) for seat, move in data["history"]),
            legal=tuple(map(parse_move, data["legal"])),
            shown=_optional_card(data.get("shown")),
            in_stock=_optional_card(data.get("in_stock")),
        )


#: The fields that are JSON data as they stand.
_PLAIN = (
    *("seat", "stock_count", "leader", "attacker", "defender", "turn"),
    *("taking", "first_bout", "takes_in_a_row"),
)


def _yet_to_exchange(position: Position, start: Start) -> Card | None:
    # A position that was set up may have the lowest trump in any hand, so it tells nothing.
    if not position.rules.swap_trump or "deck" not in start.record:
        return None
    lowest = position.rules.lowest_trump(position.trump)
    return lowest if lowest in position.stock[:-1] else None


def _describe(result: Result) -> ViewResult:
    cards = names_of(result.epaulette_cards)
    return {**result.to_dict(), "epaulette_cards": cards, "draw": result.draw}


def _optional_card(name: str | None) -> Card | None:
    return None if name is None else parse_card(name)


def _parse_set(names: Sequence[str]) -> CardSet:
    return set_of(map(parse_card, names))
