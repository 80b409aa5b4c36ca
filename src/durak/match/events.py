"""What can happen in a game. An event is public: it names no card that anyone may not know."""

from typing import Literal, TypeAlias, TypedDict, cast

from ..engine import Move, Seat
from ..engine.cards import NAMES, CardName, names_of
from ..engine.data import Unchecked


class DealEvent(TypedDict):
    """The hands are dealt from a full stock."""

    kind: Literal["deal"]


class FirstEvent(TypedDict):
    """`seat` leads the game, having shown `card` as the lowest trump if there is one to show."""

    kind: Literal["first"]
    seat: Seat
    card: CardName | None


class AttackEvent(TypedDict):
    kind: Literal["attack"]
    seat: Seat
    cards: list[CardName]


class BeatEvent(TypedDict):
    kind: Literal["beat"]
    seat: Seat
    target: CardName
    card: CardName


class TransferEvent(TypedDict):
    kind: Literal["transfer"]
    seat: Seat
    cards: list[CardName]
    to: Seat


class ShowEvent(TypedDict):
    """The attack passes to `to`, and the trump in `cards` stays in the hand of `seat`."""

    kind: Literal["show"]
    seat: Seat
    cards: list[CardName]
    to: Seat


class TakeEvent(TypedDict):
    kind: Literal["take"]
    seat: Seat


class DoneEvent(TypedDict):
    kind: Literal["done"]
    seat: Seat


class DiscardEvent(TypedDict):
    """The bout is beaten off, and the table goes to the discard pile."""

    kind: Literal["discard"]
    cards: list[CardName]


class PickupEvent(TypedDict):
    """The bout is taken, and the table goes to the hand of `seat`."""

    kind: Literal["pickup"]
    seat: Seat
    cards: list[CardName]


class Refill(TypedDict):
    seat: Seat
    count: int


class DrawEvent(TypedDict):
    """Refills in drawing order. The viewer's new cards are the last ones of `board.hand`."""

    kind: Literal["draw"]
    draws: list[Refill]


class ExchangeEvent(TypedDict):
    """`seat` puts the first of `cards` under the stock, and takes the second from there."""

    kind: Literal["exchange"]
    seat: Seat
    cards: list[CardName]


class OutEvent(TypedDict):
    kind: Literal["out"]
    seats: list[Seat]


class ResignEvent(TypedDict):
    kind: Literal["resign"]
    seat: Seat


GameEvent: TypeAlias = (
    (DealEvent | FirstEvent)
    | (AttackEvent | BeatEvent | TransferEvent | ShowEvent | TakeEvent | DoneEvent)
    | (DiscardEvent | PickupEvent | DrawEvent | ExchangeEvent | OutEvent | ResignEvent)
)


def event_of(seat: Seat, move: Move, defender: Seat) -> GameEvent:
    """How a move is told. `defender` is who defends after it."""
    event: dict[str, object] = {"kind": move.kind, "seat": seat}
    if move.target is not None:
        event |= {"target": NAMES[move.target], "card": NAMES[move.cards[0]]}
    elif move.cards:
        event["cards"] = names_of(move.cards)
    if move.form.passes_on:
        event["to"] = defender
    return cast(GameEvent, event)


def cards_shown(event: Unchecked) -> list[tuple[Seat, CardName]]:
    """What an event shows of a hand: the `card` or `cards` of its `seat`, unless picked up."""
    if "seat" not in event or event["kind"] == "pickup":
        return []
    return [(event["seat"], card) for card in event.get("cards", [event.get("card")]) if card]
