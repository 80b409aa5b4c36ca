"""Moves that no person would make early in a game. Only Master may, when it sees a reason."""

from ..engine import Move, Position
from ..engine.cards import OF_RANK, OF_SUIT, RANKS, suit_of

#: With at least this many cards in the stock, everybody saves their good cards.
EARLY_STOCK = 10
_UP_TO_NINE = sum(OF_RANK[: RANKS.index("10")])
_UP_TO_JACK = sum(OF_RANK[: RANKS.index("Q")])


def looks_broken(position: Position, move: Move) -> bool:
    """Whether the move wastes a good card, or a bout, where a low card would plainly do.

    That is leading an ace or a trump while holding a plain nine or lower, taking or trumping a lone
    card that a jack or lower of its suit would beat, or spending a high trump where a nine or lower
    would do. The last is a known trick if that trump's rank is on the table.
    """
    if len(position.stock) < EARLY_STOCK or position.turn is None:
        return False
    hand, trumps = position.hands[position.turn], OF_SUIT[position.trump]
    if not position.table:
        return bool(move.laid & (trumps | OF_RANK[-1]) and hand & ~trumps & _UP_TO_NINE)
    if position.unbeaten.bit_count() != 1 or move.kind not in ("take", "beat"):
        return False
    target = position.unbeaten.bit_length() - 1
    beaters = hand & position.beaters[target]
    if move.laid & trumps & ~_UP_TO_JACK & ~position.ranks and beaters & _UP_TO_NINE:
        return True
    in_suit = beaters & OF_SUIT[suit_of(target)]
    return bool(in_suit & _UP_TO_JACK and not move.laid & in_suit)
