"""What can truly be said for a move. Each reason is a fact that the view proves.

The functions yield every reason that holds, the most telling first. The sentence of "coach.why.X"
in the translations must claim no more than is checked here, and ask for no card that the move does
not lay: the table lights the move.
"""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from ..bots.endgame import after
from ..bots.habits import LATE_STOCK, cheapest_covers
from ..engine import Move, View
from ..engine.cards import (
    NAMES,
    OF_RANK,
    OF_SUIT,
    Card,
    CardSet,
    cards_in,
    rank_of,
    suit_of,
)
from .counting import may_hold, must_hold
from .prices import HIGH_CARDS, cheapest


class Reason(TypedDict):
    """A translation key. The value `card` is in the engine's notation."""

    key: str
    values: dict[str, int | str]
    #: The key of a question to put first, such as "Why not beat it?". The sentence answers it.
    question: NotRequired[str]


def reason(name: str, **values: int | str) -> Reason:
    return Reason(key=f"coach.why.{name}", values=values)


def reasons_for(view: View, move: Move) -> Iterator[Reason]:
    if len(view.legal) == 1:
        yield reason("only_move")
    if move.laid == view.hand and not view.stock_count:
        yield reason("goes_out", count=len(move.cards))
    if _draws_shown_trump(view, move):
        yield reason("draws_trump")
    yield from _BY_KIND[move.kind](view, move)


def with_its_twins(view: View, move: Move) -> Move:
    """An attack of one card, with as many other non-trumps of its rank as there is room for."""
    twins = view.hand & ~_trumps(view) & move.ranks & ~move.laid
    return Move("attack", (*move.cards, *cards_in(twins))[: _room(view)])


def _for_attack(view: View, move: Move) -> Iterator[Reason]:
    if view.taking:
        yield reason("adds_to_take")
        return
    card, plain = move.cards[0], view.hand & ~_trumps(view)
    twins = plain & OF_RANK[rank_of(card)]
    is_plain_rank = not move.laid & ~twins
    if is_plain_rank and len(move.cards) > 1:
        yield reason("same_rank", count=len(move.cards))
    elif is_plain_rank and twins != move.laid and _room_to_throw(view) > 1:
        yield reason("twin_follows", card=NAMES[cheapest(view, twins & ~move.laid)])
    yield from _hard_to_beat(view, move)
    if is_plain_rank:
        yield from _for_plain_attack(view, card)
    elif len(move.cards) == 1:
        is_lowest = card == cheapest(view, view.hand)
        yield reason("only_trumps" if is_lowest else "needs_higher_trump")
    if not view.stock_count:
        yield reason("race_to_shed")


def _hard_to_beat(view: View, move: Move) -> Iterator[Reason]:
    for card in move.cards:
        answers = may_hold(view, view.defender) & view.beaters[card]
        if not answers:
            yield reason("unbeatable", card=NAMES[card])
        elif not answers & OF_SUIT[suit_of(card)]:
            yield reason("needs_trump", card=NAMES[card])


def _for_plain_attack(view: View, card: Card) -> Iterator[Reason]:
    plain = view.hand & ~_trumps(view)
    if rank_of(card) == rank_of(cheapest(view, plain)):
        yield reason("lowest_card")
    if any(suit_of(c) == suit_of(card) and c < card for c in _last_taken(view)):
        yield reason("weak_suit")
    if view.table:
        yield reason("presses", count=view.counts[view.defender])
        return
    if view.rules.variant == "perevodnoy" and not _others_may_hold(view) & OF_RANK[rank_of(card)]:
        yield reason("no_transfer")
    lengths = [(plain & suit).bit_count() for suit in OF_SUIT]
    if lengths[suit_of(card)] == max(lengths) > 1:
        yield reason("long_suit", count=max(lengths))
    if view.hand & _trumps(view):
        yield reason("keeps_trumps")


def _for_beat(view: View, move: Move) -> Iterator[Reason]:
    assert move.target is not None
    card, rank = move.cards[0], move.ranks
    covers = view.hand & view.beaters[move.target]
    throw_ins = view.rules.throwers != "nobody"
    if throw_ins and view.unbeaten.bit_count() == 1 and _nothing_can_follow(view, move):
        yield reason("ends_attack")
    if view.on_table & rank and _room_to_throw(view) > 0:
        yield reason("no_new_rank")
    if card == cheapest(view, covers):
        if suit_of(card) != suit_of(move.target):
            yield reason("lowest_trump")
        elif covers != move.laid:
            yield reason("cheapest_cover")
    if throw_ins and not _others_may_hold(view) & rank:
        yield reason("safe_rank")
    if throw_ins and (view.hand & rank).bit_count() > 1:
        yield reason("twin_cover", count=(view.hand & rank).bit_count())
    if covers & _trumps(view) and not move.laid & _trumps(view):
        yield reason("keeps_trumps")
    yield reason("avoids_take", count=view.on_table.bit_count())


def _for_transfer(view: View, move: Move) -> Iterator[Reason]:
    covers = _covers(view)
    if not covers:
        yield reason("transfer_or_take")
    elif covers & _trumps(view) and not move.laid & _trumps(view):
        yield reason("transfer_saves_trump")
    yield reason("passes_attack", count=len(view.table) + len(move.cards))


def _for_show(view: View, _: Move) -> Iterator[Reason]:
    if not _covers(view):
        yield reason("transfer_or_take")
    yield reason("show_keeps_trump")


def _for_take(view: View, _: Move) -> Iterator[Reason]:
    covers = _covers(view)
    if not covers:
        yield reason("cannot_beat", count=view.unbeaten.bit_count())
    elif covers & _trumps(view):
        yield reason("keep_trump_late" if _is_late(view) else "beating_costs_trump")
    if trumps := view.on_table & _trumps(view):
        yield reason("takes_trumps", count=trumps.bit_count())
    known = must_hold(view, view.attacker) & _ranks_of(view.on_table)
    if known and _room_to_throw(view) > 0:
        yield reason("more_to_come", card=NAMES[cheapest(view, known)])
    if view.hand & _ranks_of(view.on_table):
        yield reason("takes_pair")


def _for_done(view: View, _: Move) -> Iterator[Reason]:
    fitting = view.hand & _ranks_of(view.on_table)
    if not fitting:
        return
    if not fitting & ~_trumps(view):
        yield reason("keep_trump_late" if _is_late(view) else "only_trumps_fit")
    known = must_hold(view, view.defender)
    if not view.taking and all(known & view.beaters[card] for card in cards_in(fitting)):
        yield reason("has_answers")
    if not fitting & ~_trumps(view) & ~HIGH_CARDS:
        yield reason("only_high_cards_fit")
    if any((fitting & rank).bit_count() > 1 for rank in OF_RANK):
        yield reason("keeps_pair")


_BY_KIND = {
    "attack": _for_attack,
    "beat": _for_beat,
    "transfer": _for_transfer,
    "show": _for_show,
    "take": _for_take,
    "done": _for_done,
}


def _trumps(view: View) -> CardSet:
    return OF_SUIT[view.trump]


def _is_late(view: View) -> bool:
    return 0 < view.stock_count <= LATE_STOCK


def _room(view: View) -> int:
    return view.imagine().room(view.defender)


def _room_to_throw(view: View) -> int:
    return 0 if view.rules.throwers == "nobody" else _room(view)


def _ranks_of(cards: CardSet) -> CardSet:
    return sum(rank for rank in OF_RANK if rank & cards)


def _covers(view: View) -> CardSet:
    """The cheapest cards that beat the whole attack, if there are any."""
    return sum(move.laid for move in cheapest_covers(view.hand, view))


def _others_may_hold(view: View) -> CardSet:
    cards = 0
    for seat in set(view.in_game) - {view.seat}:
        cards |= may_hold(view, seat)
    return cards


def _nothing_can_follow(view: View, move: Move) -> bool:
    fitting = _others_may_hold(view) & _ranks_of(view.on_table | move.laid)
    return not fitting or not after(view.imagine(), move).table


def _draws_shown_trump(view: View, move: Move) -> bool:
    """Who draws which card of the stock depends only on the sizes of the hands."""
    if not view.stock_count or view.trump_card is None:
        return False
    following = after(view.imagine(), move)
    # While there is a stock it could only be had by an exchange, which is luck.
    return not following.stock and bool(following.hands[view.seat] >> view.trump_card & 1)


def _last_taken(view: View) -> tuple[Card, ...]:
    """The cards laid just before the defender's latest take, unless they have beaten one since."""
    for index in range(len(view.history) - 1, 0, -1):
        seat, move = view.history[index]
        if seat == view.defender and move.kind in ("beat", "take"):
            before = view.history[index - 1][1]
            attacked = move.kind == "take" and before.target is None
            return tuple(cards_in(before.laid)) if attacked else ()
    return ()
