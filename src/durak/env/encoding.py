"""A view, or a whole position, as a vector of numbers from 0 to 1."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..engine import Position, Rules, View
from ..engine.cards import OF_SUIT, Card, CardSet, deck_of, set_of
from ..engine.rules import ENDLESS_TAKES


def encode_view(view: View, held: Sequence[Card]) -> NDArray[np.float32]:
    """Seats are counted clockwise from the observer's, so one policy fits every seat."""
    rules = view.rules
    seats = [(view.seat + step) % rules.players for step in range(rules.players)]
    shown = [view.trump_card] if view.stock_count and view.trump_card is not None else []
    beaten = set_of(attack for attack, cover in view.table if cover is not None)
    covers = view.on_table - view.unbeaten - beaten
    planes = [view.hand, set_of(held), view.unbeaten, beaten, covers, view.discard, view.unseen]
    planes += [OF_SUIT[view.trump], set_of(shown), *(view.known[seat] for seat in seats)]

    roles = (view.leader, view.attacker, view.defender, view.turn)
    numbers: list[float] = []
    for seat in seats:
        numbers += [view.counts[seat] / rules.deck, seat in view.in_game, seat in view.passed]
        numbers += [seat == role for role in roles]
    numbers += [view.stock_count / rules.deck, view.taking, view.first_bout]
    numbers.append(view.takes_in_a_row / ENDLESS_TAKES)
    if rules.show_trump:
        numbers.append(view.shown is not None)
    return np.concatenate([_cards(planes, rules), numbers]).astype(np.float32)


def encode_state(position: Position, held: Sequence[Card]) -> NDArray[np.float32]:
    """Seats are in the table's order, from seat 0."""
    rules, stock = position.rules, position.stock
    beaten = set_of(attack for attack, cover in position.table.items() if cover is not None)
    covers = position.on_table - position.unbeaten - beaten
    planes = [*position.hands, set_of(held), position.unbeaten, beaten, covers, position.discard]
    planes += [position.exposed & sum(position.hands), OF_SUIT[position.trump]]
    places = {card: place for place, card in enumerate(stock, start=1)}

    numbers: list[float] = [places.get(card, 0) / rules.deck for card in deck_of(rules.deck)]
    roles = (position.leader, position.attacker, position.defender, position.turn)
    for seat in range(rules.players):
        numbers += [seat in position.seating.in_game, seat in position.passed]
        numbers += [seat == role for role in roles]
    numbers += [position.taking, position.first_bout, position.shown is not None]
    numbers.append(position.takes_in_a_row / ENDLESS_TAKES)
    return np.concatenate([_cards(planes, rules), numbers]).astype(np.float32)


def _cards(sets: Sequence[CardSet], rules: Rules) -> NDArray[np.int64]:
    """For each set in turn, a 0 or a 1 for each card of the deck."""
    bits: NDArray[np.int64] = np.array(sets, np.int64)[:, None] >> np.array(deck_of(rules.deck)) & 1
    return bits.ravel()
