"""A finished game from one seat's side, bout by bout."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from ..engine import Game, Move, Seat
from ..engine.cards import OF_SUIT, Card, CardSet, parse_card, set_of
from ..engine.data import Unchecked
from ..engine.document import damaged
from ..engine.results import SeatResult
from ..engine.start import check_seat
from ..match import Match
from ..match.outcome import outcome_of
from .proof import check_proof
from .values import read_flag, read_name, read_object, read_time, wrong

CareerResult: TypeAlias = Literal["win", "draw", "loss"]
_RESULTS: Mapping[SeatResult, CareerResult] = {"won": "win", "drawn": "draw", "lost": "loss"}


@dataclass(frozen=True, slots=True)
class Bout:
    #: Every hand, and the size of the stock, as the bout began.
    hands: tuple[CardSet, ...]
    stock: int
    moves: tuple[tuple[Seat, Move], ...]
    #: Who defended in the end, after any transfers.
    defender: Seat
    table: Mapping[Card, Card | None]
    cards: CardSet
    taken: bool

    def laid_by(self, seat: Seat) -> CardSet:
        return self.hands[seat] & self.cards

    @property
    def transfers(self) -> list[Seat]:
        return [seat for seat, move in self.moves if move.form.passes_on]


class Played:
    """A profile's game, checked. Anything wrong with it raises `DocumentError`."""

    def __init__(self, record: object) -> None:
        record = read_object("a game", record)
        game = Game.from_record(record)
        self.rules, self.start, self.end = game.rules, game.start, game.position()
        # A match narrates every move, which is slow, and only a resignation needs that check.
        match = Match.from_record(record if record.get("resigned") else {**record, "moves": []})
        outcome = outcome_of(self.end, match.players, list(match.resigned))
        if outcome is None:
            raise damaged("the game is not finished", "not_over")
        self.players, self.outcome = match.players, outcome
        #: The running score after this game, if it had one.
        self.score = match.score_before.after(outcome) if match.shows_score else None
        self._read_notes(record)
        self.proof = check_proof(record)
        self.bouts = list(_bouts_of(game))

    def _read_notes(self, record: Unchecked) -> None:
        self.id = read_name('"id"', record.get("id"))
        try:
            self.seat = check_seat(self.rules, '"seat"', record.get("seat"))
        except ValueError as error:
            raise damaged(str(error), "players") from None
        self.finished = read_time('"finished"', record.get("finished"))
        self.started = read_time('"started"', record.get("started", self.finished))
        self.counted = read_time('"counted"', record.get("counted", self.finished))
        self.assisted = read_flag('"assisted"', record.get("assisted", False))
        self.scoring = record.get("scoring", 1)
        if type(self.scoring) is not int:
            raise wrong('"scoring"', "a version such as 2", self.scoring)
        self.online = read_flag('"online"', record.get("online", False))
        self.fact = read_name('"fact"', record["fact"]) if "fact" in record else None

    # How it ended

    @property
    def opponents(self) -> list[Seat]:
        seats = range(self.rules.players)
        return [seat for seat in seats if self.end.seating.are_opponents(seat, self.seat)]

    def place_of(self, seat: Seat) -> int:
        """From 1. Seats that went out together share a place."""
        places = self.outcome.places
        ahead = next((i for i, seats in enumerate(places) if seat in seats), 0)
        return 1 + sum(map(len, places[:ahead]))

    @cached_property
    def outplayed(self) -> list[Seat]:
        """The opponents who finished behind the player."""
        if self.result != "win":
            return []
        if self.rules.teams:
            return [seat for seat in self.opponents if seat in self.outcome.losers]
        return [seat for seat in self.opponents if self.place_of(seat) > self.place_of(self.seat)]

    @property
    def result(self) -> CareerResult:
        return _RESULTS[self.outcome.results[self.seat]]

    @property
    def won_on_cards(self) -> bool:
        """A win that was played out, which one by another's resignation need not be."""
        return self.result == "win" and not self.end.hands[self.seat]

    @property
    def epaulettes_given(self) -> int:
        if not self.outcome.epaulettes or self.result == "loss":
            return 0
        last = self.bouts[-1]
        unbeaten = set_of(card for card, cover in last.table.items() if cover is None)
        hung = last.laid_by(self.seat) & unbeaten & self.rules.lowest_rank
        return min(hung.bit_count(), len(self.outcome.epaulettes))

    @property
    def epaulettes_received(self) -> int:
        return len(self.outcome.epaulettes) if self.seat in self.outcome.holders else 0

    # The cards

    @property
    def trumps(self) -> CardSet:
        return OF_SUIT[self.end.trump]

    @cached_property
    def dealt(self) -> CardSet:
        """The player's first hand, before any exchange of the trump."""
        return set_of(map(parse_card, self.start.hands[self.seat]))

    @cached_property
    def hands(self) -> list[CardSet]:
        """The player's hand as each bout began, and at the end."""
        return [*(bout.hands[self.seat] for bout in self.bouts), self.end.hands[self.seat]]

    @property
    def endgame_hand(self) -> CardSet:
        """What the player held when the stock had run out, if play got that far."""
        return next((bout.hands[self.seat] for bout in self.bouts if not bout.stock), 0)

    @cached_property
    def defences(self) -> list[Bout]:
        """The bouts that the player defended, beaten off or not."""
        return [bout for bout in self.bouts if bout.defender == self.seat]

    @cached_property
    def beaten_off(self) -> list[Bout]:
        return [bout for bout in self.defences if not bout.taken]

    @cached_property
    def forced_takes(self) -> list[Bout]:
        """The bouts that another player took, with some of this player's cards in them."""
        taken = (bout for bout in self.bouts if bout.taken and bout.defender != self.seat)
        return [bout for bout in taken if bout.laid_by(self.seat)]

    @cached_property
    def moves(self) -> list[Move]:
        """The player's moves that laid a card."""
        made = (made for bout in self.bouts for made in bout.moves)
        return [move for seat, move in made if seat == self.seat and move.laid]


def _bouts_of(game: Game) -> Iterator[Bout]:
    """The whole bouts: one that a resignation cut short is left out."""
    position, history, first = game.start.position.copy(), game.history, 0
    hands = tuple(position.hands)
    for made, (_, move) in enumerate(history, start=1):
        position.act(move)
        if position.turn is None:
            yield Bout(
                hands=hands,
                stock=len(position.stock),
                moves=tuple(history[first:made]),
                defender=position.defender,
                table=position.table,
                cards=position.on_table,
                taken=position.taking,
            )
            position.end_bout()
            hands, first = tuple(position.hands), made
