"""How a game starts: dealt from a deck, or set up in a position."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict

from .cards import (
    NAMES,
    OF_SUIT,
    SPADES,
    SUITS,
    Card,
    CardName,
    CardSet,
    SuitName,
    cards_in,
    deck_of,
    names_of,
    parse_card,
    parse_suit,
    set_of,
    suit_of,
)
from .integers import plain_int
from .position import Position
from .rules import HAND_SIZE, Rules
from .seating import Seat


class SetPosition(TypedDict):
    hands: list[list[CardName]]
    stock: list[CardName]
    trump: SuitName
    attacker: Seat
    defender: Seat


class StartRecord(TypedDict, total=False):
    """How a record says where its game began: by `deck` or by `position`."""

    deck: list[CardName]
    #: The leader, if the lowest trump did not decide it.
    first: Seat
    position: SetPosition


@dataclass(frozen=True, slots=True)
class Start:
    """A first position, what was shown to everyone, and the record's keys that rebuild it."""

    position: Position
    #: As the deal turned it up, before any exchange.
    trump_card: Card | None
    lowest_trump: tuple[Seat, Card] | None
    record: StartRecord
    #: Who was dealt the deck's lowest trump, and holds `trump_card` in its place.
    exchanged_by: Seat | None = None

    @property
    def hands(self) -> list[list[str]]:
        """Each seat's cards in the order dealt, before any exchange."""
        if "position" in self.record:
            return [list(hand) for hand in self.record["position"]["hands"]]
        rules = self.position.rules
        deck = in_dealing_order(rules, [parse_card(name) for name in self.record["deck"]])
        dealt = names_of(deck[: rules.players * HAND_SIZE])
        return [dealt[seat :: rules.players] for seat in range(rules.players)]


def in_dealing_order(rules: Rules, deck: Sequence[Card]) -> Sequence[Card]:
    """With `spades_only`, a spade at the end changes places with the last card that is none."""
    if not rules.spades_only:
        return deck
    last = max(place for place, card in enumerate(deck) if suit_of(card) != SPADES)
    cards = list(deck)
    cards[last], cards[-1] = cards[-1], cards[last]
    return cards


def hands_dealt(rules: Rules, deck: Sequence[Card]) -> list[CardSet]:
    dealt = rules.players * HAND_SIZE
    return [set_of(deck[seat : dealt : rules.players]) for seat in range(rules.players)]


def deal(rules: Rules, deck: Sequence[Card], first: Seat | None) -> Start:
    record: StartRecord = {"deck": names_of(deck)}
    deck = in_dealing_order(rules, deck)
    hands, trump_card = hands_dealt(rules, deck), deck[-1]
    lowest_trump = None
    if first is not None:
        record["first"] = leader = check_seat(rules, "first", first)
    elif trumps := cards_in(sum(hands) & OF_SUIT[suit_of(trump_card)]):
        leader = deck.index(trumps[0]) % rules.players
        lowest_trump = (leader, trumps[0])
    else:
        leader = 0

    position = Position(
        rules, hands, deck[rules.players * HAND_SIZE :], suit_of(trump_card), leader
    )
    position.trump_card = trump_card
    position.exposed = set_of([trump_card, lowest_trump[1]] if lowest_trump else [trump_card])
    exchanged_by = position.exchange_trump(deck) if rules.swap_trump else None
    return Start(position, trump_card, lowest_trump, record, exchanged_by)


def read_deck(rules: Rules, names: object) -> list[Card]:
    deck = _read_cards("the deck", names)
    _check_cards(rules, deck)
    if missing := names_of(card for card in deck_of(rules.deck) if card not in deck):
        raise ValueError(
            f"the deck has {len(deck)} cards, not {rules.deck}: it lacks {' '.join(missing)}"
        )
    return deck


def set_up(
    rules: Rules, hands: object, stock: object, trump: object, attacker: Seat, defender: Seat | None
) -> Start:
    held = [_read_cards("a hand", hand) for hand in _read_list("hands", hands)]
    if len(held) != rules.players:
        raise ValueError(f"{rules.players} players need {rules.players} hands, not {len(held)}")
    to_draw = _read_cards("the stock", stock)
    _check_cards(rules, [card for cards in (*held, to_draw) for card in cards])
    suit = parse_suit(trump)
    if rules.spades_only and suit == SPADES:
        raise ValueError("spades are never trumps with spades_only: choose C, D or H")
    if to_draw and suit_of(to_draw[-1]) != suit:
        raise ValueError(f"the stock's last card must be a trump, and {NAMES[to_draw[-1]]} is not")
    attacker = check_seat(rules, "attacker", attacker)
    if defender is not None:
        defender = check_seat(rules, "defender", defender)

    position = Position(rules, [set_of(hand) for hand in held], to_draw, suit, attacker, defender)
    _check_roles(position)
    record: SetPosition = {
        "hands": [names_of(hand) for hand in held],
        "stock": names_of(to_draw),
        "trump": SUITS[suit],
        "attacker": attacker,
        "defender": position.defender,
    }
    return Start(position, position.trump_card, None, {"position": record})


def check_seat(rules: Rules, role: str, seat: object) -> Seat:
    """The seat as a plain `int`, or a `ValueError` that names its `role`."""
    seat = plain_int(seat)
    if type(seat) is not int or not 0 <= seat < rules.players:
        last = rules.players - 1
        raise ValueError(f"{role} must be a seat from 0 to {last}, not {reprlib.repr(seat)}")
    return seat


def _read_list(what: str, items: object) -> Iterable[object]:
    if isinstance(items, str | Mapping) or not isinstance(items, Iterable):
        raise ValueError(f"{what} must be a list, not {reprlib.repr(items)}")
    return items


def _read_cards(what: str, names: object) -> list[Card]:
    return [parse_card(name) for name in _read_list(what, names)]


def _check_cards(rules: Rules, cards: Sequence[Card]) -> None:
    seen = set()
    for card in cards:
        if card not in deck_of(rules.deck):
            raise ValueError(f"{NAMES[card]} is not in a deck of {rules.deck}")
        if card in seen:
            raise ValueError(f"{NAMES[card]} appears twice")
        seen.add(card)


def _check_roles(position: Position) -> None:
    attacker, defender, seating = position.attacker, position.defender, position.seating
    if seating.is_decided():
        raise ValueError("the game is already over: no two opponents hold cards")
    for role, seat in (("attacker", attacker), ("defender", defender)):
        if seat not in seating.in_game:
            raise ValueError(f"the {role}, seat {seat}, has no cards and so is out")
    if not seating.are_opponents(attacker, defender):
        raise ValueError(f"the defender, seat {defender}, must be an opponent of the attacker")
    if not seating.teams and defender != seating.next[attacker]:
        raise ValueError(f"without teams the defender is the next player, {seating.next[attacker]}")
