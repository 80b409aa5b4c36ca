"""Which moves are legal in a position, and why the others are not."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated, TypeAlias

from .cards import OF_RANK, OF_SUIT, ONLY, SPADES, CardSet, rank_of, suit_of
from .moves import ATTACKS, DONE, SHOWS, TAKE, TRANSFERS, Move, beats_of, parse_move
from .position import Position


class Refusal(StrEnum):
    """Why a move is refused. Its name in lower case is its translation key."""

    UNREADABLE = "that is not a move"
    GAME_OVER = "the game is over"
    NOT_YOUR_TURN = "it is another player's turn"
    NOT_IN_HAND = "the card is not in the player's hand"
    CARD_TWICE = "the same card is named twice"
    MUST_LEAD = "the attacker must lead a card"
    MUST_DEFEND = "the defender must beat, transfer or take"
    NOT_DEFENDER = "only the defender may beat, transfer or take"
    ALREADY_TAKING = "the defender has already taken"
    ONE_CARD_ONLY = "these rules allow one card at a time"
    MIXED_RANKS = "cards led together must be of one rank"
    RANK_NOT_ON_TABLE = "only ranks already on the table may be thrown in"
    NO_ROOM = "the bout has no room for that many cards"
    NOTHING_TO_BEAT = "the card to beat is not lying unbeaten on the table"
    TOO_LOW = "the card is too low"
    WRONG_SUIT = "it takes a higher card of the same suit, or a trump"
    NO_TRANSFERS = "podkidnoy has no transfers"
    NO_FIRST_BOUT_TRANSFER = "these rules allow no transfer in the first bout"
    TRANSFER_AFTER_BEAT = "nobody may transfer once a card is beaten"
    TRANSFER_RANK = "a transfer takes cards of the attack's rank"
    TRANSFER_NO_ROOM = "the next defender has no room for that many cards"
    SPADES_ONLY = "only a higher spade beats a spade"
    NO_SHOWS = "these rules allow no show in place of a transfer"
    SHOW_CARD = "a show takes the trump of the attack's rank"
    SHOWN_ALREADY = "the trump may be shown only once in a bout"

    @cached_property
    def key(self) -> str:
        return self.name.lower()


#: The `key` of a `Refusal`.
RefusalKey: TypeAlias = Annotated[str, Refusal]


class IllegalMove(ValueError):
    """A refused move. The message is for people, and `reason` is for programs."""

    def __init__(self, message: str, reason: Refusal = Refusal.UNREADABLE) -> None:
        super().__init__(message)
        self.reason = reason


def legal_moves(position: Position) -> list[Move]:
    """Every legal move of at most one card, with "take" or "done" last."""
    seat = position.turn
    if seat is None:
        return []
    hand = position.hands[seat]
    if not position.table:
        return _each(ATTACKS, hand, [])
    if seat != position.defender:
        return _each(ATTACKS, hand & position.ranks, [DONE])

    moves = [TAKE]
    if position.rules.variant == "perevodnoy":
        matching = hand & position.ranks
        if position.rules.show_trump and matching and not _show_ban(position):
            _each(SHOWS, matching & OF_SUIT[position.trump], moves)
        if matching and not _transfer_ban(position, 1):
            _each(TRANSFERS, matching, moves)
    for target, cover in position.table.items():
        if cover is None:
            _each(beats_of(target), hand & position.beaters[target], moves)
    return moves


def _each(by_card: tuple[Move, ...], cards: CardSet, moves: list[Move]) -> list[Move]:
    """Put the move of each card in front of `moves`, lowest first."""
    # This is `cards_in` without its list, as no loop in the engine runs more often.
    while cards:
        highest = cards.bit_length() - 1
        moves.insert(0, by_card[highest])
        cards ^= ONLY[highest]
    return moves


def checked(position: Position, move: Move | str) -> Move:
    """The move, read if it is text. Raises `IllegalMove` unless the seat to act may make it."""
    if not isinstance(move, Move):
        try:
            move = parse_move(move)
        except ValueError as error:
            raise IllegalMove(str(error)) from None
    reason = refusal(position, move)
    if reason is not None:
        raise IllegalMove(f"cannot play '{move}': {reason}", reason)
    return move


def is_legal(position: Position, move: Move | str) -> bool:
    try:
        checked(position, move)
    except IllegalMove:
        return False
    return True


def refusal(position: Position, move: Move) -> Refusal | None:
    """Why the seat to act may not make this move, or None if it may."""
    seat = position.turn
    if seat is None:
        return Refusal.GAME_OVER
    if position.hands[seat] & move.laid != move.laid:
        return Refusal.NOT_IN_HAND
    if len(move.cards) > 1:
        if move.laid.bit_count() < len(move.cards):
            return Refusal.CARD_TWICE
        if not position.rules.multi_card:
            return Refusal.ONE_CARD_ONLY
    if not position.table:
        return _lead_refusal(position, move)
    if seat == position.defender:
        return _defence_refusal(position, move)
    return _throw_in_refusal(position, move)


def _lead_refusal(position: Position, move: Move) -> Refusal | None:
    if move.kind != "attack":
        return Refusal.MUST_LEAD
    if len(move.cards) == 1:
        return None
    if move.ranks != OF_RANK[rank_of(move.cards[0])]:
        return Refusal.MIXED_RANKS
    return Refusal.NO_ROOM if len(move.cards) > position.room(position.defender) else None


def _defence_refusal(position: Position, move: Move) -> Refusal | None:
    if move.kind == "take":
        return None
    if move.target is not None:
        if not position.unbeaten >> move.target & 1:
            return Refusal.NOTHING_TO_BEAT
        if move.laid & position.beaters[move.target]:
            return None
        if suit_of(move.cards[0]) == suit_of(move.target):
            return Refusal.TOO_LOW
        spades_only = position.rules.spades_only and suit_of(move.target) == SPADES
        return Refusal.SPADES_ONLY if spades_only else Refusal.WRONG_SUIT
    if move.kind == "transfer":
        ban = _transfer_ban(position, len(move.cards))
        return ban or (None if move.ranks == position.ranks else Refusal.TRANSFER_RANK)
    if move.kind == "show":
        return _show_ban(position) or _shown_card_refusal(position, ONLY[move.cards[0]])
    return Refusal.MUST_DEFEND


def _transfer_ban(position: Position, cards: int) -> Refusal | None:
    if position.rules.variant != "perevodnoy":
        return Refusal.NO_TRANSFERS
    if position.first_bout and not position.rules.first_bout_transfer:
        return Refusal.NO_FIRST_BOUT_TRANSFER
    if position.unbeaten != position.on_table:
        return Refusal.TRANSFER_AFTER_BEAT
    if cards > position.room(position.transfer_target()):
        return Refusal.TRANSFER_NO_ROOM
    return None


def _show_ban(position: Position) -> Refusal | None:
    if not position.rules.show_trump:
        return Refusal.NO_SHOWS
    return _transfer_ban(position, 0) or (None if position.shown is None else Refusal.SHOWN_ALREADY)


def _shown_card_refusal(position: Position, card: CardSet) -> Refusal | None:
    if not card & position.hands[position.defender]:
        return Refusal.NOT_IN_HAND
    return None if card & position.ranks & OF_SUIT[position.trump] else Refusal.SHOW_CARD


def _throw_in_refusal(position: Position, move: Move) -> Refusal | None:
    if move.kind == "done":
        return None
    if move.kind != "attack":
        return Refusal.ALREADY_TAKING if position.taking else Refusal.NOT_DEFENDER
    if move.laid & position.ranks != move.laid:
        return Refusal.RANK_NOT_ON_TABLE
    return Refusal.NO_ROOM if len(move.cards) > position.room(position.defender) else None
