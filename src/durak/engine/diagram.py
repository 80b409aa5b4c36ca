"""A game or a view as a few lines that a person can take in at a glance."""

from collections.abc import Sequence

from .cards import NAMES, SUITS, Card, CardSet, cards_in, names_in, names_of, suit_of
from .position import Position, Result
from .position_text import rules_text, table_text
from .seating import Seat
from .view import View


def of_game(position: Position) -> str:
    return _diagram(position, position.hands, position.stock)


def of_view(view: View) -> str:
    """A card that the seat has not seen is `??`."""
    hands = [view.hand if seat == view.seat else known for seat, known in enumerate(view.known)]
    position = view.imagine()
    return _diagram(position, hands, position.stock[-1:], view.seat)


def _diagram(
    position: Position, hands: Sequence[CardSet], stock: Sequence[Card], viewer: Seat | None = None
) -> str:
    """`hands` are the cards to name, and `stock` the end of the stock to name."""
    drawn = names_of(stock) if len(stock) == len(position.stock) else ["...", *names_of(stock)]
    rows = [
        ("rules", rules_text(position.rules)),
        ("trump", SUITS[position.trump]),
        ("stock", _counted(len(position.stock), drawn)),
        ("discard", _counted(position.discard.bit_count(), names_in(position.discard))),
    ]
    held = [_hand(position, seat, named) for seat, named in enumerate(hands)]
    width = max(map(len, held))
    for seat, cards in enumerate(held):
        roles = ["you"] * (seat == viewer) + _roles(position, seat)
        rows.append((f"seat {seat}", f"{cards:{width}}  {', '.join(roles)}"))
    rows.append(("table", table_text(position.table.items())))
    rows.append(("result", _result(position.result) if position.result else ""))
    return "\n".join(f"{name:8} {text}".rstrip() for name, text in rows if text)


def _counted(count: int, names: Sequence[str]) -> str:
    return f"{count}: {' '.join(names)}" if count else "0"


def _hand(position: Position, seat: Seat, named: CardSet) -> str:
    cards = sorted(cards_in(named), key=lambda card: suit_of(card) == position.trump)
    hidden = position.hands[seat].bit_count() - len(cards)
    return " ".join([*names_of(cards), *["??"] * hidden]) or "-"


def _roles(position: Position, seat: Seat) -> list[str]:
    playing = position.result is None
    roles = {
        "out": seat not in position.seating.in_game,
        "attacker": playing and seat == position.attacker,
        "defender": playing and seat == position.defender,
        "taking": position.taking and seat == position.defender,
        "done": seat in position.passed,
        "to act": seat == position.turn,
    }
    return [role for role, holds in roles.items() if holds]


def _result(result: Result) -> str:
    if not result.losers:
        return "a draw"
    losers = " and ".join(f"seat {seat}" for seat in result.losers)
    worn = " ".join(NAMES[card] for card in result.epaulette_cards)
    return f"{losers} lost, with epaulettes {worn}" if worn else f"{losers} lost"
