"""Exact search of endgames: two players are left and the stock is gone, so every card is known.

It answers one question, whether a seat can force a win; a draw is where neither can. The few rules
of such an ending are restated on bare integers, which is several times faster than `Position`.
"""

from itertools import combinations
from math import comb

from ..engine import Position, Seat
from ..engine.cards import OF_RANK, OF_SUIT, CardSet, cards_in, rank_of
from ..engine.rules import ENDLESS_TAKES
from .baselines import cost
from .scoring import score

#: A line of more bouts than this would overflow Python's stack.
_DEEPEST = 120
#: After this many takes in a row, the draw at fifty is close enough to count towards.
_MANY_TAKES = 20


class TooHardError(Exception):
    """The search has used up its nodes."""


def is_endgame(position: Position) -> bool:
    # Only a position set up by hand can get here in a first bout, whose rule the search lacks.
    banned = position.first_bout and not position.rules.first_bout_transfer
    return not position.stock and len(position.seating.in_game) == 2 and not banned


class Solver:
    """Solves the endgames that can follow from one position, within a budget of `nodes`.

    The search numbers the cards in play from the cheapest up, so it tries cheap moves first.
    Its methods tell whether the attacker gets their way: a win if `to_win`, else at least a draw.
    """

    def __init__(self, position: Position, nodes: int) -> None:
        self.nodes = nodes
        rules, trump = position.rules, position.trump
        in_play = cards_in(sum(position.hands) | position.on_table) + list(position.stock)
        in_play.sort(key=lambda card: cost(card, trump))
        self._bits = bits = {card: 1 << place for place, card in enumerate(in_play)}
        self._twins = {bits[card]: self._own(OF_RANK[rank_of(card)]) for card in in_play}
        self._beaters = {bits[card]: self._own(position.beaters[card]) for card in in_play}
        self._trumps = self._own(OF_SUIT[trump])
        self._lowest_rank = self._own(rules.lowest_rank)
        self._everything = (1 << len(in_play)) - 1
        self._limits = rules.attack_limit(anything_discarded=True), position.limit
        self._transfers = rules.variant == "perevodnoy"
        self._showable = self._trumps if rules.show_trump else 0
        self._throw_ins = rules.throwers != "nobody"
        self._throw_after_take = rules.adds_to_take
        self._draws = rules.draws
        # Elsewhere, laying cards one at a time is never worse than laying them together.
        self._most_led = (
            4 if rules.multi_card and (self._transfers or not rules.adds_to_take) else 1
        )
        self._most_thrown = rules.deck if rules.multi_card and not rules.throw_after_take else 1

        self._known: dict[int, dict[int, bool | None]] = {}
        self._known_in_time: dict[tuple[int, ...], bool] = {}
        self._revisited: set[tuple[int, int]] = set()
        self._subsets: dict[tuple[int, int], list[int]] = {}
        self._leads: dict[int, list[tuple[int, int, int]]] = {}
        self._bouts = self._epaulettes = self._streak = 0
        self._bout = self._any_bout

    def _own(self, cards: CardSet) -> int:
        return sum([bit for card, bit in self._bits.items() if cards >> card & 1])

    def spend(self, nodes: int) -> None:
        self.nodes -= nodes
        if self.nodes < 0:
            raise TooHardError

    def outcome(self, position: Position, seat: Seat) -> float:
        """The score of `seat` with best play: 1, a half or 0."""
        if position.result:
            return score(position, seat)
        if self.wins(position, position.seating.next[seat]):
            return 0.0
        return 1.0 if self.wins(position, seat) else 0.5

    def wins(
        self, position: Position, seat: Seat, bouts: int | None = None, epaulettes: int = 0
    ) -> bool:
        """Whether `seat` can force a win: within `bouts`, this one included, if they are given."""
        if result := position.result:
            return score(position, seat) == 1 and result.epaulettes >= epaulettes
        takes_left = ENDLESS_TAKES - position.takes_in_a_row
        self._epaulettes, self._streak, self._bout = epaulettes, 0, self._timed_bout
        if bouts is not None or epaulettes:
            self._bouts = takes_left if bouts is None else min(bouts, takes_left)
        elif position.takes_in_a_row >= _MANY_TAKES:
            self._bouts = takes_left
            self._streak = self._own(sum(position.hands) | position.on_table)
        else:
            self._bouts, self._bout = 0, self._any_bout
        to_win = seat == position.attacker
        return self._resume(position, to_win) == to_win

    def _resume(self, position: Position, to_win: bool) -> bool:
        attack = self._own(position.hands[position.attacker])
        defence = self._own(position.hands[position.defender])
        if not position.table:
            return self._bout(attack, defence, to_win)
        self._bouts -= 1
        table, ranks = self._own(position.on_table), self._own(position.ranks)
        unbeaten, room = self._own(position.unbeaten), position.limit - len(position.table)
        if position.taking:
            return self._take(attack, defence, to_win, table, ranks, unbeaten, room)
        if unbeaten:
            showable = self._showable if position.shown is None else 0
            return self._defend(attack, defence, to_win, table, ranks, unbeaten, room, showable)
        return self._throw_in(attack, defence, to_win, table, ranks, room)

    # Between bouts

    def _any_bout(self, attack: int, defence: int, to_win: bool) -> bool:
        """Transfers can bring a position round again, which is no win for whoever needs one."""
        known = self._known.get(attack | defence)
        if known is None:
            known = self._known[attack | defence] = {}
        key = attack + attack + to_win
        if key in known:
            if (success := known[key]) is None:
                self._revisited.add((key, defence))
                return not to_win
            return success
        if self._bouts < -_DEEPEST:
            raise TooHardError
        known[key] = None
        self._bouts -= 1
        try:
            success = self._lead(attack, defence, to_win)
        except TooHardError:
            _forget_failures_since(known, key)
            raise
        self._bouts += 1
        if success == to_win and self._revisited and (key, defence) in self._revisited:
            _forget_failures_since(known, key)
        known[key] = success
        return success

    def _timed_bout(self, attack: int, defence: int, to_win: bool) -> bool:
        if self._streak and attack | defence != self._streak:
            return self._any_bout(attack, defence, to_win)
        known = self._known.get(attack | defence)
        if self._bouts < 1 or (known and known.get(attack + attack + to_win) == (not to_win)):
            return not to_win
        key = attack, defence, to_win, self._bouts, self._epaulettes, self._streak
        if key not in self._known_in_time:
            self._bouts -= 1
            self._known_in_time[key] = self._lead(attack, defence, to_win)
            self._bouts += 1
        return self._known_in_time[key]

    # A bout. `room` is how many more attack cards the rules' limit allows, and `showable` the
    # cards that may still be shown in place of a transfer.

    def _lead(self, attack: int, defence: int, to_win: bool) -> bool:
        room = self._limits[attack | defence == self._everything]
        most = defence.bit_count()
        for cards, ranks, size in self._leads.get(attack) or self._list_leads(attack):
            if size <= most and self._defend(
                attack ^ cards, defence, to_win, cards, ranks, cards, room - size, self._showable
            ):
                return True
        return False

    def _defend(
        self,
        attack: int,
        defence: int,
        to_win: bool,
        table: int,
        ranks: int,
        unbeaten: int,
        room: int,
        showable: int = 0,
    ) -> bool:
        self.nodes -= 1
        if self.nodes < 0:
            raise TooHardError
        if self._transfers and table == unbeaten and defence & ranks:
            most = min(room, attack.bit_count() - table.bit_count(), self._most_led)
            for cards in self._choices(defence & ranks, most):
                laid, left = table | cards, room - cards.bit_count()
                hand = defence ^ cards
                if self._defend(hand, attack, not to_win, laid, ranks, laid, left, showable):
                    return False
            may_show = defence & ranks & showable and attack.bit_count() >= table.bit_count()
            if may_show and self._defend(defence, attack, not to_win, table, ranks, table, room):
                return False
        target = unbeaten & -unbeaten
        rest, covers = unbeaten ^ target, defence & self._beaters[target]
        while covers:
            card = covers & -covers
            covers ^= card
            hand, laid, fitting = defence ^ card, table | card, ranks | self._twins[card]
            if rest:
                if not self._defend(attack, hand, to_win, laid, fitting, rest, room):
                    return False
            elif not self._throw_in(attack, hand, to_win, laid, fitting, room):
                return False
        return self._take(attack, defence, to_win, table, ranks, unbeaten, room)

    def _throw_in(
        self, attack: int, defence: int, to_win: bool, table: int, ranks: int, room: int
    ) -> bool:
        if not attack or not defence:
            drawn = attack == defence and self._draws
            return not to_win if drawn or self._epaulettes else not attack
        if attack & ranks and self._throw_ins:
            for cards in self._choices(
                attack & ranks, min(room, self._most_thrown, defence.bit_count())
            ):
                left = room - cards.bit_count()
                if self._defend(attack ^ cards, defence, to_win, table | cards, ranks, cards, left):
                    return True
        return not self._bout(defence, attack, not to_win)

    def _take(
        self,
        attack: int,
        defence: int,
        to_win: bool,
        table: int,
        ranks: int,
        unbeaten: int,
        room: int,
    ) -> bool:
        fitting = attack & ranks if self._throw_after_take else 0
        most = fitting and min(room, defence.bit_count() - unbeaten.bit_count())
        if fitting == attack and attack.bit_count() <= most:
            worn = ((unbeaten | attack) & self._lowest_rank).bit_count()
            if not to_win or worn >= self._epaulettes:
                return True
        defence |= table
        if most:
            for cards in self._choices(fitting, most):
                self.nodes -= 1
                if cards != attack and self._bout(attack ^ cards, defence | cards, to_win):
                    return True
        return attack != 0 and self._bout(attack, defence, to_win)

    def _list_leads(self, attack: int) -> list[tuple[int, int, int]]:
        leads, rest = [], attack
        while rest:
            ranks = self._twins[rest & -rest]
            rest &= ~ranks
            for cards in self._choices(attack & ranks, self._most_led):
                leads.append((cards, ranks, cards.bit_count()))
        leads.sort(key=lambda lead: lead[0] & self._trumps)
        self._leads[attack] = leads
        return leads

    def _choices(self, cards: int, most: int) -> list[int]:
        """Every way to lay up to `most` of the cards: those that shed most plain cards first."""
        choices = self._subsets.get((cards, most))
        if choices is None:
            singles = [1 << place for place in cards_in(cards)]
            self.spend(sum(comb(len(singles), size) for size in range(1, most + 1)))
            choices = [sum(c) for size in range(1, most + 1) for c in combinations(singles, size)]
            choices.sort(key=lambda chosen: (chosen & self._trumps, -chosen.bit_count()))
            self._subsets[cards, most] = choices
        return choices


def _forget_failures_since(known: dict[int, bool | None], key: int) -> None:
    """Lines that came round to `key` took it for no win. Keep only the wins found since."""
    wins = []
    while (entry := known.popitem())[0] != key:
        if entry[1] == entry[0] % 2:
            wins.append(entry)
    known.update(wins)
