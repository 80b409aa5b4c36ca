"""A game: a start, and the legal moves made since."""

import copy
from collections.abc import Callable, Iterable, Sequence
from typing import Self, TypedDict, TypeVar

from . import diagram, referee
from .cards import SUITS, CardName, CardPair, SuitName, names_in, names_of, names_of_pairs
from .moves import Move
from .position import Position, Result, ResultDict
from .record import RECORD_FORMAT, GameRecord, illegal_move_in_record, read_record
from .rules import Rules
from .seating import Seat
from .shuffle import deck_for, key_from_seed
from .start import Start, check_seat, deal, read_deck, set_up
from .view import View

T = TypeVar("T")


class Snapshot(TypedDict):
    hands: list[list[CardName]]
    stock: list[CardName]
    trump: SuitName
    table: list[CardPair]
    discard: list[CardName]
    attacker: Seat | None
    defender: Seat | None
    turn: Seat | None
    taking: bool
    result: ResultDict | None


class Game:
    """One game of Durak.

    >>> game = Game.from_position(Rules(), hands=[["9S"], ["6C", "7D"]], trump="H")
    >>> game.play("attack 9S")
    >>> game.legal_moves()
    (<Move take>,)
    >>> game.play("take")
    >>> game.result.losers
    (1,)
    """

    def __init__(
        self, rules: Rules | None = None, seed: int | None = None, *, first: Seat | None = None
    ) -> None:
        """Shuffle by `seed`, or by the system's entropy, and deal. `first` names the leader."""
        rules = rules or Rules()
        self._begin(deal(rules, deck_for(rules, key_from_seed(seed)), first))

    @classmethod
    def from_deck(cls, rules: Rules, cards: Iterable[str], *, first: Seat | None = None) -> Self:
        """Deal `cards` from their start."""
        return cls._from_start(deal(rules, read_deck(rules, cards), first))

    @classmethod
    def from_position(
        cls,
        rules: Rules,
        hands: Iterable[Iterable[str]],
        stock: Iterable[str] = (),
        *,
        trump: str,
        attacker: Seat = 0,
        defender: Seat | None = None,
    ) -> Self:
        """Start a bout. Cards not named are discarded, and an empty hand is out."""
        return cls._from_start(set_up(rules, hands, stock, trump, attacker, defender))

    @classmethod
    def from_record(cls, data: object) -> Self:
        """Replay a record. A bad one raises `DocumentError`, a `ValueError`."""
        start, moves = read_record(data)
        game = cls._from_start(start)
        for number, move in enumerate(moves, start=1):
            try:
                game.play(move)
            except referee.IllegalMove as error:
                raise illegal_move_in_record(number, error) from None
        return game

    @classmethod
    def _from_start(cls, start: Start) -> Self:
        game = cls.__new__(cls)
        game._begin(start)
        return game

    def _begin(self, start: Start) -> None:
        self.rules = start.position.rules
        self.start = start
        self._position = start.position.copy()
        self._history: list[tuple[Seat, Move]] = []
        #: What `legal_moves` gave for this position, which `play` need not check again.
        self._offered: tuple[Move, ...] = ()
        #: The seat to act, or None once the game is over.
        self.turn = self._position.turn

    def __copy__(self) -> Self:
        """A separate game in the same state. It shares only what never changes."""
        twin = self.__new__(type(self))
        vars(twin).update(vars(self), _position=self.position(), _history=self._history.copy())
        return twin

    def __repr__(self) -> str:
        return diagram.of_game(self._position)

    def rewound(self, moves: int = 0) -> Self:
        """A separate game: this one as it stood after so many moves."""
        game = self._from_start(self.start)
        for _, move in self._history[:moves]:
            game.play(move)
        return game

    @property
    def result(self) -> Result | None:
        return self._position.result

    @property
    def history(self) -> Sequence[tuple[Seat, Move]]:
        """Every move so far, with the seat that made it."""
        return tuple(self._history)

    def legal_moves(self) -> Sequence[Move]:
        """Every legal move that lays at most one card. For several at once, ask `is_legal`."""
        self._offered = tuple(referee.legal_moves(self._position))
        return self._offered

    def is_legal(self, move: Move | str) -> bool:
        return referee.is_legal(self._position, move)

    def play(self, move: Move | str) -> None:
        """Make the move for the seat to act, or raise `IllegalMove` and change nothing."""
        position = self._position
        if type(move) is not Move or move not in self._offered:
            move = referee.checked(position, move)
        assert position.turn is not None
        self._history.append((position.turn, move))
        position.apply(move)
        self._offered = ()
        self.turn = position.turn

    def play_through(self, move: Move | str, apply: Callable[[Position, Move], T]) -> T:
        """As `play`, with `apply` in place of `Position.apply`, to watch each stage of the move."""
        position = self._position
        move = referee.checked(position, move)
        assert position.turn is not None
        self._history.append((position.turn, move))
        seen = apply(position, move)
        self._offered, self.turn = (), position.turn
        return seen

    def view(self, seat: Seat) -> View:
        seat = check_seat(self.rules, "a view's seat", seat)
        return View.of(seat, self._position, self.start, self._history)

    def position(self) -> Position:
        """A copy of the whole state, hidden cards included."""
        return self._position.copy()

    def snapshot(self) -> Snapshot:
        """Everything, as plain JSON data."""
        position, result = self._position, self.result
        return {
            "hands": [names_in(hand) for hand in position.hands],
            "stock": names_of(position.stock),
            "trump": SUITS[position.trump],
            "table": names_of_pairs(position.table.items()),
            "discard": names_in(position.discard),
            "attacker": None if result else position.attacker,
            "defender": None if result else position.defender,
            "turn": position.turn,
            "taking": position.taking,
            "result": result.to_dict() if result else None,
        }

    def record(self) -> GameRecord:
        """The game as plain JSON data, which `from_record` replays."""
        return {
            "format": RECORD_FORMAT,
            "rules": self.rules.to_dict(),
            **copy.deepcopy(self.start.record),
            "moves": [str(move) for _, move in self._history],
        }
