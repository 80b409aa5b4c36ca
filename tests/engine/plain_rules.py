"""docs/rules.md once more, slowly and literally, on lists of text. It shares no engine code."""

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def rank(card):
    return RANKS.index(card[:-1])


class PlainGame:
    def __init__(self, rules, deck):
        self.rules, self.n = rules, rules.players
        deck = list(deck)
        if rules.spades_only and deck[-1][-1] == "S":
            last = [place for place, card in enumerate(deck) if card[-1] != "S"][-1]
            deck[-1], deck[last] = deck[last], deck[-1]
        self.hands = [deck[seat : 6 * self.n : self.n] for seat in range(self.n)]
        self.stock, self.trump = deck[6 * self.n :], deck[-1][-1]
        self.discard, self.out, self.result = [], set(), None
        self.bouts = self.takes = 0
        trumps = [(rank(c), s) for s, h in enumerate(self.hands) for c in h if c[-1] == self.trump]
        first = min(trumps)[1] if trumps else 0
        self.start_bout(first, self.after(first, lambda s: self.opposed(s, first)))
        self.exchange(self.hands)

    def exchange(self, new_cards):
        lowest = RANKS[-self.rules.deck // 4] + self.trump
        for seat, cards in enumerate(new_cards):
            if self.rules.swap_trump and lowest in cards and self.stock:
                self.hands[seat].remove(lowest)
                self.hands[seat].append(self.stock.pop())
                self.stock.append(lowest)

    def start_bout(self, attacker, defender):
        self.leader = self.attacker = self.turn = attacker
        self.defender, self.table, self.taking, self.done = defender, [], False, set()
        self.showed = set()

    def opposed(self, a, b):
        return a % 2 != b % 2 if self.rules.teams else a != b

    def after(self, seat, wanted=lambda s: True, step=1):
        ring = [(seat + step * i) % self.n for i in range(1, self.n + 1)]
        return next(s for s in ring if s not in self.out and wanted(s))

    def successor(self, seat):
        return self.after(seat, lambda s: s % 2 == seat % 2)

    def next_defender(self):
        return self.successor(self.attacker) if self.rules.teams else self.after(self.defender)

    def unbeaten(self):
        return [attack for attack, cover in self.table if cover is None]

    def fits(self, more, defender):
        total = len(self.table) + more
        return not (
            (self.rules.limit_six and total > 6)
            or (self.rules.first_discard_five and not self.discard and total > 5)
            or len(self.unbeaten()) + more > len(self.hands[defender])
        )

    def allows(self, move):
        kind, *cards = move.split()
        defending = bool(self.unbeaten()) and not self.taking
        laid = cards[1:] if kind == "beat" else cards
        if len(set(laid)) < len(laid) or not set(laid) <= set(self.hands[self.turn]):
            return False
        if len(laid) > 1 and not self.rules.multi_card:
            return False
        ranks = {rank(card) for card in laid}
        shown = {rank(card) for pair in self.table for card in pair if card}
        if kind == "attack":
            matches = ranks <= shown if self.table else len(ranks) == 1
            return not defending and matches and self.fits(len(laid), self.defender)
        if kind == "done":
            return bool(self.table) and not defending
        if kind == "beat":
            low, high = cards
            wins = rank(high) > rank(low) if low[-1] == high[-1] else high[-1] == self.trump
            if self.rules.spades_only and low[-1] == "S":
                wins = high[-1] == "S" and rank(high) > rank(low)
            return defending and low in self.unbeaten() and wins
        may_pass_on = (
            defending
            and self.rules.variant == "perevodnoy"
            and (self.bouts > 0 or self.rules.first_bout_transfer)
            and len(self.unbeaten()) == len(self.table)
            and ranks == shown
        )
        if kind == "transfer":
            return may_pass_on and self.fits(len(laid), self.next_defender())
        if kind == "show":
            return (
                may_pass_on
                and self.rules.show_trump
                and [card[-1] for card in cards] == [self.trump]
                and self.turn not in self.showed
                and len(self.hands[self.next_defender()]) >= len(self.table)
            )
        return defending

    def legal_moves(self):
        hand = self.hands[self.turn]
        moves = [f"{kind} {card}" for kind in ("attack", "transfer", "show") for card in hand]
        moves += [f"beat {low} {high}" for low in self.unbeaten() for high in hand]
        return [move for move in (*moves, "take", "done") if self.allows(move)]

    def play(self, move):
        kind, *cards = move.split()
        if self.turn == self.defender:
            self.done = set()
        if kind == "beat":
            self.table[self.table.index([cards[0], None])][1] = cards[1]
            self.hands[self.turn].remove(cards[1])
        elif kind == "show":
            self.showed.add(self.turn)
        elif cards:
            self.table += [[card, None] for card in cards]
            self.hands[self.turn] = [c for c in self.hands[self.turn] if c not in cards]
        if kind in ("transfer", "show"):
            self.attacker, self.defender = self.defender, self.next_defender()
        self.taking |= kind == "take"
        if kind == "done":
            self.done.add(self.turn)
        self.pass_turn()

    def pass_turn(self):
        neighbours = {self.after(self.defender), self.after(self.defender, step=-1)}
        asked = [
            seat
            for seat in ((self.attacker + i) % self.n for i in range(self.n))
            if self.opposed(seat, self.defender) and self.hands[seat] and seat not in self.done
            if self.rules.throwers == "all" or seat in neighbours
        ]
        closed = self.taking and not self.rules.throw_after_take
        closed |= self.rules.throwers == "nobody"
        if self.unbeaten() and not self.taking:
            self.turn = self.defender
        elif asked and self.fits(1, self.defender) and not closed:
            self.turn = asked[0]
        else:
            self.end_bout()

    def end_bout(self):
        a, d, took, unbeaten = self.attacker, self.defender, self.taking, self.unbeaten()
        pile = self.hands[d] if took else self.discard
        pile += [card for pair in self.table for card in pair if card]
        self.bouts, self.takes = self.bouts + 1, self.takes + 1 if took else 0
        others = [s for i in range(1, self.n) if (s := (self.leader + i) % self.n) != d]
        drawn = [[] for _ in self.hands]
        for seat in (self.leader, *others, d):
            while self.stock and len(self.hands[seat]) < 6 and seat not in self.out:
                drawn[seat].append(self.stock[0])
                self.hands[seat].append(self.stock.pop(0))
        self.exchange(drawn)
        self.out = {seat for seat in range(self.n) if not self.hands[seat]}
        left = [seat for seat in range(self.n) if seat not in self.out]

        if left and not any(self.opposed(seat, left[0]) for seat in left):
            lowest = len(RANKS) - self.rules.deck // 4
            epaulettes = min(2, sum(rank(card) == lowest for card in unbeaten))
            self.finish([s for s in range(self.n) if not self.opposed(s, left[0])], epaulettes)
        elif not left and not self.rules.draws:
            self.finish([s for s in range(self.n) if not self.opposed(s, d)], 0)
        elif not left or self.takes == 50:
            self.finish([], 0)
        elif not self.rules.teams:
            leader = self.after(d) if took or d in self.out else d
            self.start_bout(leader, self.after(leader))
        elif took:
            self.start_bout(self.successor(a), self.successor(d))
        else:
            self.start_bout(self.successor(d) if d in self.out else d, self.successor(a))

    def finish(self, losers, epaulettes):
        self.start_bout(None, None)
        self.result = {"losers": losers, "epaulettes": epaulettes}

    def snapshot(self):
        keys = ["stock", "trump", "table", "attacker", "defender", "turn", "taking", "result"]
        return {key: getattr(self, key) for key in keys} | {
            "hands": [sorted(hand) for hand in self.hands],
            "discard": sorted(self.discard),
        }
