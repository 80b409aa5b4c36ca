"""What can truly be said against a move, and not against another. The view proves each fact.

The sentence of "coach.drawback.X" speaks of "that" move. So it serves for an error, and for the
obvious move that a surprising one passes over. It must claim no more than is checked here.
"""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from ..bots.habits import cheapest_covers
from ..engine import Move, Position, Seat, View
from ..engine.cards import NAMES, OF_SUIT, CardSet, cards_in
from ..engine.moves import TRANSFERS
from ..engine.referee import is_legal
from ..engine.rules import HAND_SIZE
from .counting import may_hold, must_hold
from .prices import HIGH_CARDS, cheapest, dearest, price
from .reasons import Reason

_Values: TypeAlias = dict[str, int | str]
#: The values of a drawback's sentence, if it holds for the first move and not for the second.
_Check: TypeAlias = Callable[[View, Move, Move], _Values | None]


def drawbacks(view: View, move: Move, other: Move, *, grave_only: bool = False) -> Iterator[Reason]:
    """Every drawback that `move` has and `other` lacks, the gravest first."""
    for name, check in (_GRAVE if grave_only else _GRAVE | _SLIGHT).items():
        if (values := check(view, move, other)) is not None:
            yield Reason(key=f"coach.drawback.{name}", values=values)


def _unless_shared(fact: Callable[[View, Move], _Values | None]) -> _Check:
    return lambda view, move, other: fact(view, move) if fact(view, other) is None else None


def _naming(view: View, cards: CardSet) -> _Values | None:
    return {"card": NAMES[cheapest(view, cards)]} if cards else None


def _acted(view: View, move: Move) -> Position:
    """Only what is public in it, and the seat's own hand, may be relied on."""
    position = view.imagine()
    position.act(move)
    return position


# Of an attack


def _lets_out(view: View, move: Move) -> _Values | None:
    if move.kind != "attack" or view.taking or view.stock_count or move.laid == view.hand:
        return None
    covers = cheapest_covers(must_hold(view, view.defender), _acted(view, move))
    return {"count": len(covers)} if len(covers) == view.counts[view.defender] else None


def _can_be_passed(view: View, move: Move) -> _Values | None:
    position = _acted(view, move)
    if position.turn != position.defender or position.turn == view.seat:
        return None
    twins = cards_in(must_hold(view, position.defender) & position.ranks)
    return _naming(view, sum(1 << c for c in twins if is_legal(position, TRANSFERS[c])))


def _easy_answer(view: View, move: Move) -> _Values | None:
    if move.kind != "attack" or view.taking or len(move.cards) > 1:
        return None
    plain = must_hold(view, view.defender) & ~OF_SUIT[view.trump]
    return _naming(view, plain & view.beaters[move.cards[0]])


def _lone_card(view: View, move: Move, other: Move) -> _Values | None:
    held, alone = (view.hand & other.ranks).bit_count(), view.hand & move.ranks == move.laid
    is_lone_lead = not view.table and alone and len(move.cards) == 1
    return {"count": held} if is_lone_lead and held > 1 else None


def _lets_off(view: View, move: Move, other: Move) -> _Values | None:
    if move.kind != "done" or view.taking:
        return None
    answers = may_hold(view, view.defender)
    return _naming(view, sum(1 << c for c in other.cards if not answers & view.beaters[c]))


def _keeps_card(view: View, move: Move, other: Move) -> _Values | None:
    return _naming(view, other.laid) if move.kind == "done" else None


# Of a defence


def _invited(view: View, move: Move, hold: Callable[[View, Seat], CardSet]) -> CardSet:
    """The cards that a cover's rank newly lets the attackers throw in."""
    position = view.imagine()
    if move.target is None or view.on_table & move.ranks or position.room(view.seat) < 1:
        return 0
    cards = 0
    for seat in position.seating.throwers[view.attacker][view.seat]:
        cards |= hold(view, seat) & move.ranks
    return cards


def _too_strong(view: View, move: Move, cards: CardSet) -> CardSet:
    return sum(1 << c for c in cards_in(cards) if not view.hand & ~move.laid & view.beaters[c])


def _lets_in(view: View, move: Move) -> _Values | None:
    return _naming(view, _too_strong(view, move, _invited(view, move, must_hold)))


def _may_let_in(view: View, move: Move) -> _Values | None:
    cards = _too_strong(view, move, _invited(view, move, may_hold))
    return {"count": cards.bit_count()} if cards else None


def _invites(view: View, move: Move) -> _Values | None:
    return _naming(view, _invited(view, move, must_hold))


def _opens_rank(view: View, move: Move) -> _Values | None:
    cards = _invited(view, move, may_hold)
    return {"count": cards.bit_count()} if cards else None


def _beats_in_vain(view: View, move: Move) -> _Values | None:
    if move.target is None or view.unbeaten.bit_count() == 1:
        return None
    return None if cheapest_covers(view.hand & ~move.laid, _acted(view, move)) else {}


def _needless_take(view: View, move: Move, other: Move) -> _Values | None:
    could_beat = other.kind == "beat" and cheapest_covers(view.hand, view)
    return {"count": view.on_table.bit_count()} if move.kind == "take" and could_beat else None


def _take_not_pass(view: View, move: Move, other: Move) -> _Values | None:
    missed = move.kind == "take" and other.form.passes_on
    return {"count": view.on_table.bit_count()} if missed else None


def _stays_on_defence(_: View, move: Move, other: Move) -> _Values | None:
    return {} if move.kind == "beat" and other.form.passes_on else None


def _splits_pair(view: View, move: Move) -> _Values | None:
    twins = view.hand & move.ranks & ~move.laid
    is_answer = view.seat == view.defender and move.laid
    return _naming(view, twins) if is_answer and twins.bit_count() == 1 else None


# Of the cards spent and drawn


def _feeds_trump(view: View, move: Move, other: Move) -> _Values | None:
    return _naming(view, _trumps_spent(view, move, other)) if view.taking else None


def _last_trump(view: View, move: Move, other: Move) -> _Values | None:
    trumps = _trumps_spent(view, move, other)
    is_last = trumps.bit_count() == 1 and trumps == view.hand & OF_SUIT[view.trump]
    return _naming(view, trumps) if is_last else None


def _spends_trump(view: View, move: Move, other: Move) -> _Values | None:
    return _naming(view, _trumps_spent(view, move, other))


def _spends_high(view: View, move: Move, other: Move) -> _Values | None:
    spent = _dearer(view, move, other) & ~OF_SUIT[view.trump]
    return _naming(view, spent if other.laid else spent & HIGH_CARDS)


def _trumps_spent(view: View, move: Move, other: Move) -> CardSet:
    return _dearer(view, move, other) & OF_SUIT[view.trump]


def _dearer(view: View, move: Move, other: Move) -> CardSet:
    """The cards of `move` that are worth more than any of `other`."""
    most = price(view, dearest(view, other.laid)) if other.laid else -1
    return sum(1 << card for card in cards_in(move.laid) if price(view, card) > most)


def _gives_shown_trump(view: View, move: Move, other: Move) -> _Values | None:
    position = _acted(view, move)
    if view.trump_card is None or (position.unbeaten and not position.taking):
        return None
    if _opponent_draws_last(view, move) and not _opponent_draws_last(view, other):
        return {"card": NAMES[view.trump_card]}
    return None


def _opponent_draws_last(view: View, move: Move) -> bool:
    """If nothing more is thrown in, and what lies unbeaten is beaten unless it is being taken."""
    position, left = _acted(view, move), view.stock_count
    sizes = [hand.bit_count() for hand in position.hands]
    taken, spent = position.on_table.bit_count(), position.unbeaten.bit_count()
    sizes[position.defender] += taken if position.taking else -spent
    for seat in position.seating.drawers[position.leader][position.defender]:
        if 0 < left <= HAND_SIZE - sizes[seat]:
            return position.seating.are_opponents(seat, view.seat)
        left -= max(HAND_SIZE - sizes[seat], 0)
    return False


_GRAVE: dict[str, _Check] = {
    "lets_out": _unless_shared(_lets_out),
    "lets_in": _unless_shared(_lets_in),
    "beats_in_vain": _unless_shared(_beats_in_vain),
    "gives_shown_trump": _gives_shown_trump,
    "can_be_passed": _unless_shared(_can_be_passed),
    "lets_off": _lets_off,
    "feeds_trump": _feeds_trump,
    "last_trump": _last_trump,
    "spends_trump": _spends_trump,
    "needless_take": _needless_take,
    "take_not_pass": _take_not_pass,
}
_SLIGHT: dict[str, _Check] = {
    "may_let_in": _unless_shared(_may_let_in),
    "stays_on_defence": _stays_on_defence,
    "invites": _unless_shared(_invites),
    "easy_answer": _unless_shared(_easy_answer),
    "spends_high": _spends_high,
    "splits_pair": _unless_shared(_splits_pair),
    "opens_rank": _unless_shared(_opens_rank),
    "lone_card": _lone_card,
    "keeps_card": _keeps_card,
}
