"""A position as somebody remembers it, and the checks that it can be."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from . import referee
from .cards import (
    NAMES,
    OF_RANK,
    OF_SUIT,
    ONLY,
    SPADES,
    Card,
    CardSet,
    cards_in,
    deck_of,
    rank_of,
    set_of,
    suit_of,
    whole_deck,
)
from .faults import Fault, PositionError
from .position import Position
from .rules import ENDLESS_TAKES
from .view import View


@dataclass(frozen=True, slots=True)
class Sketch:
    """A view that may lack some of the discard pile, and the card under the stock."""

    #: Its `discard` holds only the cards remembered, so its `unseen` has the others too.
    view: View
    #: Unseen cards that are remembered not to have been discarded.
    in_play: CardSet = 0

    @classmethod
    def checked(cls, view: View, in_play: CardSet = 0) -> Self:
        """Fill in what follows from the rest: the turn, the legal moves, the result, and any gap
        that only one answer fits. A position that cannot be raises `PositionError`."""
        sketch = cls(view, in_play)
        _check_cards(sketch)
        sketch = sketch._narrowed()
        guessed = sketch.guess(Random(0))
        position = guessed.imagine()
        position.first_bout = not guessed.discard and not view.takes_in_a_row
        if view.result:
            _end_game(view, position)
        else:
            _check_roles(position)
            _check_table(position)
            _check_bout(position)
            position.turn = position.next_to_act() if position.table else position.attacker
            if position.turn is None:
                raise PositionError(Fault.BOUT_OVER)
        legal = referee.legal_moves(position) if position.turn == view.seat else ()
        settled = replace(
            sketch.view,
            first_bout=position.first_bout,
            turn=position.turn,
            result=position.result,
            legal=tuple(legal),
        )
        return cls(settled, sketch.in_play)

    @property
    def hidden(self) -> int:
        """How many cards of the other hands and the stock are not named."""
        view = self.view
        named = view.hand | sum(view.known)
        shown = bool(view.stock_count) and view.trump_card is not None
        return sum(view.counts) - named.bit_count() + view.stock_count - shown

    @property
    def forgotten(self) -> int:
        """How many cards of the discard pile are not named."""
        return self.view.unseen.bit_count() - self.hidden

    @property
    def lacks_trump_card(self) -> bool:
        return bool(self.view.stock_count) and self.view.trump_card is None

    @property
    def is_whole(self) -> bool:
        """Whether `view` is all that its seat would know."""
        return not self.forgotten and not self.lacks_trump_card

    def whole(self) -> View:
        if self.lacks_trump_card:
            raise PositionError(Fault.NO_TRUMP_CARD)
        if self.forgotten:
            raise PositionError(Fault.FORGOTTEN, count=self.forgotten)
        return self.view

    def guess(self, random: Random) -> View:
        """A view with the gaps filled by lot."""
        view, in_play = self.view, self._not_discarded
        if self.lacks_trump_card:
            trumps = cards_in(self._may_lie_under_stock)
            view = replace(view, trump_card=trumps[int(random.random() * len(trumps))])
        doubtful = cards_in(view.unseen & ~in_play)
        doubtful.sort(key=lambda _: random.random())
        return replace(view, discard=view.discard | set_of(doubtful[: self.forgotten]))

    def deal(self, random: Random) -> Position:
        """A position with the gaps filled, and the unseen cards dealt, by lot."""
        view = self.guess(random)
        return view.imagine(sorted(cards_in(view.unseen), key=lambda _: random.random()))

    @property
    def _not_discarded(self) -> CardSet:
        in_stock = self.view.in_stock
        return self.in_play | (0 if in_stock is None else ONLY[in_stock])

    @property
    def _may_lie_under_stock(self) -> CardSet:
        view, in_play = self.view, self._not_discarded
        cards = in_play if in_play.bit_count() == self.hidden else view.unseen
        return cards & OF_SUIT[view.trump] & ~(0 if view.in_stock is None else ONLY[view.in_stock])

    def _narrowed(self) -> Self:
        view, in_play = self.view, self._not_discarded
        if in_play.bit_count() == self.hidden:
            view = replace(view, discard=view.discard | view.unseen & ~in_play)
        if self.lacks_trump_card and self._may_lie_under_stock.bit_count() == 1:
            view = replace(view, trump_card=self._may_lie_under_stock.bit_length() - 1)
        narrowed = replace(self, view=view)
        return replace(narrowed, in_play=self.in_play & view.unseen if narrowed.forgotten else 0)


def check_distinct(deck: int, cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card not in deck_of(deck):
            raise PositionError(Fault.FOREIGN_CARD, card=NAMES[card], deck=deck)
        if card in seen:
            raise PositionError(Fault.CARD_TWICE, card=NAMES[card])
        seen.add(card)


def _check_cards(sketch: Sketch) -> None:
    view, rules = sketch.view, sketch.view.rules
    if rules.spades_only and view.trump == SPADES:
        raise PositionError(Fault.SPADES_TRUMP)
    if sketch.forgotten < 0:
        raise PositionError(
            Fault.TOO_MANY_CARDS, count=rules.deck - sketch.forgotten, deck=rules.deck
        )
    if (unseen := sketch._not_discarded.bit_count()) > sketch.hidden:
        raise PositionError(Fault.TOO_MANY_UNSEEN, count=unseen, room=sketch.hidden)
    if sketch.lacks_trump_card and not sketch._may_lie_under_stock:
        raise PositionError(Fault.NO_TRUMP_LEFT)
    if view.in_stock is not None:
        lowest = rules.swap_trump and view.in_stock == rules.lowest_trump(view.trump)
        if not lowest or view.stock_count < 2 or not view.unseen & ONLY[view.in_stock]:
            raise PositionError(Fault.NOT_IN_STOCK, card=NAMES[view.in_stock])
    if view.lowest_trump:
        card = view.lowest_trump[1]
        if not ONLY[card] & OF_SUIT[view.trump] & whole_deck(rules.deck):
            raise PositionError(Fault.NOT_A_TRUMP, card=NAMES[card])
    gone = set(view.in_game)
    for seat in (seat for seats in view.finished for seat in seats):
        if seat in gone:
            raise PositionError(Fault.FINISHED, seat=seat)
        gone.add(seat)


def _end_game(view: View, position: Position) -> None:
    assert view.result is not None
    worn, seating = set_of(view.result.epaulette_cards), position.seating
    position.turn = None
    position.result = position.ending(worn)
    possible = (
        position.result is not None
        and position.result.epaulette_cards == view.result.epaulette_cards
        and worn & view.known[view.defender] == worn
        and view.takes_in_a_row <= ENDLESS_TAKES
        and seating.are_opponents(view.attacker, view.defender)
        and (seating.in_game or view.finished)
        and not (seating.is_decided() and view.stock_count)
        and not (view.table or view.taking or view.passed or view.shown is not None)
    )
    if not possible:
        raise PositionError(Fault.NOT_OVER)


def _check_roles(position: Position) -> None:
    attacker, defender, seating = position.attacker, position.defender, position.seating
    if seating.is_decided():
        raise PositionError(Fault.GAME_OVER)
    if position.takes_in_a_row >= ENDLESS_TAKES:
        raise PositionError(Fault.TAKES, limit=ENDLESS_TAKES)
    for seat in (attacker, defender, position.leader):
        if seat not in seating.in_game:
            raise PositionError(Fault.IS_OUT, seat=seat)
    if not seating.are_opponents(attacker, defender):
        raise PositionError(Fault.NOT_OPPONENTS)
    if not seating.teams and defender != seating.next[attacker]:
        raise PositionError(Fault.NOT_NEXT, seat=seating.next[attacker])
    transferred = len(position.table) > 1 or position.shown is not None
    if position.leader != attacker and not (transferred and position.rules.variant == "perevodnoy"):
        raise PositionError(Fault.NOT_LEADER)


def _check_table(position: Position) -> None:
    """Each cover beats its card, and each card could be laid when its place says it was."""
    rules, pairs = position.rules, list(position.table.items())
    led = OF_RANK[rank_of(pairs[0][0])] if pairs else 0
    covered = [place for place, (_, cover) in enumerate(pairs) if cover is not None]
    first_open = next((p for p in range(len(pairs)) if p not in covered), len(pairs))
    for place, (card, cover) in enumerate(pairs):
        if cover is not None and not position.beaters[card] & ONLY[cover]:
            raise PositionError(Fault.NOT_BEATEN, card=NAMES[card], cover=NAMES[cover])
        # Nothing is thrown in while a card lies unbeaten, except after a take.
        after_take = position.taking and rules.throw_after_take and place > max(covered, default=0)
        before = pairs[: place if after_take else min(place, first_open)]
        ranks = {rank_of(other) for pair in before for other in pair if other is not None}
        if not led & ONLY[card] and rules.throwers == "nobody":
            raise PositionError(Fault.NO_THROW_INS, card=NAMES[card])
        if not led & ONLY[card] and rank_of(card) not in ranks:
            raise PositionError(Fault.RANK_NOT_ON_TABLE, card=NAMES[card])
    if len(pairs) > position.limit:
        raise PositionError(Fault.OVER_LIMIT, limit=position.limit)
    if position.room(position.defender) < 0:
        raise PositionError(Fault.NO_ROOM)
    transferred = rules.variant == "perevodnoy" and not position.unbeaten & ~led
    if position.unbeaten.bit_count() > 1 and not (
        rules.multi_card or position.taking or transferred
    ):
        raise PositionError(Fault.ONE_CARD_ONLY)


def _check_bout(position: Position) -> None:
    """What has been said in this bout could have been."""
    rules, shown = position.rules, position.shown
    if position.taking and not position.unbeaten:
        raise PositionError(Fault.NOTHING_TO_TAKE)
    answered = position.taking or position.unbeaten != position.on_table
    throwers = position.seating.throwers[position.attacker][position.defender]
    asked = [seat for seat in throwers if position.hands[seat] and answered]
    for place, seat in enumerate(position.passed):
        if asked[place : place + 1] != [seat]:
            raise PositionError(Fault.NOT_PASSED, seat=seat)
    if shown is not None:
        lead = next(iter(position.table), None)
        seen = sum(position.hands) & position.exposed | position.on_table
        possible = (
            rules.show_trump
            and rules.variant == "perevodnoy"
            and lead not in (None, shown)
            and rank_of(lead or 0) == rank_of(shown)
            and suit_of(shown) == position.trump
            and seen & ONLY[shown]
        )
        if not possible:
            raise PositionError(Fault.NOT_SHOWN, card=NAMES[shown])
