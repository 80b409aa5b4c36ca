"""What the seat to act may do, laid out by card so that a page needs to know no rule."""

from typing import Literal, TypeAlias, TypedDict, cast

from ..engine import Move, Position, Refusal, Seat
from ..engine.cards import NAMES, OF_RANK, Card, CardName, cards_in, names_in, names_of, set_of
from ..engine.moves import ATTACKS, TRANSFERS, Notation, beats_of
from ..engine.referee import RefusalKey, legal_moves, refusal


class AttackPlay(TypedDict):
    kind: Literal["attack"]
    move: Notation


class BeatPlay(TypedDict):
    kind: Literal["beat"]
    move: Notation
    target: CardName


class TransferPlay(TypedDict):
    kind: Literal["transfer"]
    move: Notation
    to: Seat


class ShowPlay(TypedDict):
    kind: Literal["show"]
    move: Notation
    to: Seat


#: One way to play one card.
Play: TypeAlias = AttackPlay | BeatPlay | TransferPlay | ShowPlay


class SeveralCards(TypedDict):
    """Up to `limit` cards of any one group may be laid at once, as the move `kind card card...`."""

    kind: Literal["attack", "transfer"]
    groups: list[list[CardName]]
    limit: int


class Choices(TypedDict):
    """What the viewer may do now. Every card in the hand is in `plays` or in `refusals`."""

    plays: dict[CardName, list[Play]]
    refusals: dict[CardName, RefusalKey]
    several: SeveralCards | None
    #: The action button's move. A leader has none.
    action: Literal["take", "done"] | None
    #: The action is all that is possible, so auto-move may press it.
    forced: bool


def choices_in(position: Position) -> Choices:
    """Like the legal moves, this depends only on the hand to act and on what is public."""
    assert position.turn is not None
    moves = legal_moves(position)
    plays: dict[CardName, list[Play]] = {}
    for move in moves:
        if move.cards:
            plays.setdefault(NAMES[move.cards[0]], []).append(_describe(position, move))
    refused = [card for card in cards_in(position.hands[position.turn]) if NAMES[card] not in plays]
    return {
        "plays": plays,
        "refusals": _refusals(position, refused),
        "several": _several(position, moves),
        "action": None if moves[-1].cards else "take" if moves[-1].kind == "take" else "done",
        "forced": not plays,
    }


def _describe(position: Position, move: Move) -> Play:
    play: dict[str, object] = {"kind": move.kind, "move": str(move)}
    if move.target is not None:
        play["target"] = NAMES[move.target]
    if move.form.passes_on:
        play["to"] = position.transfer_target()
    return cast(Play, play)


def _refusals(position: Position, cards: list[Card]) -> dict[CardName, RefusalKey]:
    if position.turn == position.defender:
        return {NAMES[card]: _why_no_defence(position, card).key for card in cards}
    # A lead is never refused, and all that may not be thrown in are so for the same reason.
    reason = refusal(position, ATTACKS[cards[0]]) if cards else None
    return dict.fromkeys(names_of(cards), reason.key) if reason else {}


def _why_no_defence(position: Position, card: Card) -> Refusal:
    """The refusal of what the defender most likely meant by this card."""
    if position.rules.variant == "perevodnoy" and position.ranks >> card & 1:
        meant = [TRANSFERS[card]]
    else:
        meant = [beats_of(target)[card] for target in cards_in(position.unbeaten)]
    reasons = [reason for move in meant if (reason := refusal(position, move))]
    return Refusal.TOO_LOW if Refusal.TOO_LOW in reasons else reasons[0]


def _several(position: Position, moves: list[Move]) -> SeveralCards | None:
    singles = [move for move in moves if move.form.several]
    if len(singles) < 2 or not position.rules.multi_card:
        return None
    transfers, playable = singles[0].form.passes_on, set_of(move.cards[0] for move in singles)
    limit = position.room(position.transfer_target() if transfers else position.defender)
    together = [playable] if position.table else [playable & rank for rank in OF_RANK]
    groups = [names_in(cards) for cards in together if cards.bit_count() > 1]
    if not groups or limit < 2:
        return None
    return {"kind": "transfer" if transfers else "attack", "groups": groups, "limit": limit}
