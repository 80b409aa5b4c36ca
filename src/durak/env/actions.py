"""Moves as actions: one for each move of at most one card, and "hold" to gather several."""

from collections.abc import Iterator, Sequence

from ..engine import Rules, View
from ..engine.cards import NAMES, SUITS, Card, beats, deck_of, parse_card
from ..engine.moves import ATTACKS, DONE, SHOWS, TAKE, TRANSFERS, beats_of
from ..match.choices import choices_in


def hold(card: Card) -> str:
    return f"hold {NAMES[card]}"


def every_action(rules: Rules) -> Iterator[str]:
    deck = deck_of(rules.deck)
    yield from (TAKE, DONE)
    yield from (ATTACKS[card] for card in deck)
    yield from (TRANSFERS[card] for card in deck)
    yield from map(hold, deck)
    for target in deck:
        covers = (c for c in deck if any(beats(c, target, trump) for trump in range(len(SUITS))))
        yield from (beats_of(target)[cover] for cover in covers)
    if rules.show_trump:
        yield from (SHOWS[card] for card in deck)


def legal_actions(view: View, held: Sequence[Card]) -> list[str]:
    """A card may be held only if one more can follow it, so no agent is ever left stuck."""
    actions: list[str] = [] if held else list(view.legal_moves())
    several = choices_in(view.imagine())["several"] if len(view.legal_moves()) > 1 else None
    if several is None:
        return actions
    for group in several["groups"]:
        rest = [name for name in group if parse_card(name) not in held]
        if len(rest) + len(held) == len(group):
            if held:
                actions += [f"{several['kind']} {name}" for name in rest]
            if len(rest) > 1 and len(held) + 2 <= several["limit"]:
                actions += [hold(parse_card(name)) for name in rest]
    return actions
