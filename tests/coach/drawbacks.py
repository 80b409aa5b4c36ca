"""What each sentence against a move claims, checked by playing on in the real game."""

from copy import copy

from tests.coach.facts import Claims, rank


class Against(Claims):
    """The method X is true if "coach.drawback.X" is true of `move`, beside the move `other`."""

    def __init__(self, game, move, other):
        super().__init__(game, move)
        self.other = Claims(game, other)
        self.left = [card for card in self.hand if card not in self.laid]
        self.trumps = [card for card in self.hand if card not in self.plain]

    def played(self):
        game = copy(self.game)
        game.play(self.move)
        return game

    def can_be_thrown_in(self, card):
        """At the rest of the attack's cards, the defender beats where possible and else takes."""
        game = self.played()
        while game.snapshot()["table"]:
            if game.is_legal(f"attack {card}"):
                return True
            moves = game.legal_moves()
            if moves[-1] == "take" and not game.rules.throw_after_take and len(moves) == 1:
                return self.game.rules.throwers != "nobody"
            game.play(moves[0] if moves[-1] == "take" else "done")
        return False

    def unseen_twins(self):
        """Cards of the move's rank that are not in sight. Some may be in the stock."""
        return self.like(self.card, [*self.others, *self.stock[:-1]])

    def opens(self, count, cards):
        has_room = len(self.hand) > len(self.unbeaten) and self.game.rules.throwers != "nobody"
        is_new = self.kind == "beat" and not self.like(self.card, self.table)
        return has_room and is_new and 0 < count <= len(cards)

    def lets_out(self, count):
        attack = self.unbeaten + self.laid
        is_all = len(self.defence) == len(attack) == count
        return not self.stock and is_all and self.covers(self.defence, attack)

    def invites(self, card):
        is_new = not self.like(card, self.table)
        return is_new and card in self.others and self.can_be_thrown_in(card)

    def lets_in(self, card):
        return self.invites(card) and not self.covers(self.left, [card])

    def may_let_in(self, count):
        return self.opens(
            count, [c for c in self.unseen_twins() if not self.covers(self.left, [c])]
        )

    def opens_rank(self, count):
        return self.opens(count, self.unseen_twins())

    def beats_in_vain(self):
        return not self.covers(self.left, [card for card in self.unbeaten if card != self.target])

    def gives_shown_trump(self, card):
        game, seat = self.played(), self.game.turn
        while game.snapshot()["table"]:
            game.play("done")
        (holder,) = (s for s, hand in enumerate(game.snapshot()["hands"]) if card in hand)
        is_partner = game.rules.teams and (holder - seat) % 2 == 0
        return card == self.stock[-1] and holder != seat and not is_partner

    def can_be_passed(self, card):
        game = self.played()
        return game.turn != self.game.turn and game.is_legal(f"transfer {card}")

    def lets_off(self, card):
        fits = self.kind == "done" and self.game.is_legal(f"attack {card}")
        return fits and not self.state["taking"] and not self.covers(self.defence, [card])

    def spends(self, card):
        return card in self.laid and card not in self.other.laid

    def feeds_trump(self, card):
        return self.state["taking"] and self.spends_trump(card)

    def last_trump(self, card):
        return self.trumps == [card] and self.spends(card)

    def spends_trump(self, card):
        return card in self.trumps and self.spends(card)

    def spends_high(self, card):
        return self.spends(card) and all(rank(c) < rank(card) for c in self.other.laid)

    def needless_take(self, count):
        return self.picks_up(count) and self.covers(self.hand, self.unbeaten)

    def take_not_pass(self, count):
        return self.picks_up(count) and self.other.kind in ("transfer", "show")

    def picks_up(self, count):
        return self.kind == "take" and len(self.table) == count

    def stays_on_defence(self):
        return self.kind == "beat" and self.other.kind in ("transfer", "show")

    def easy_answer(self, card):
        is_plain = card[-1] != self.trump
        return card in self.defence and is_plain and self.beats(card, *self.laid)

    def splits_pair(self, card):
        return self.laid and self.like(self.card, self.left) == [card]

    def lone_card(self, count):
        is_lone = not self.table and self.like(self.card, self.hand) == self.laid == [self.card]
        return is_lone and len(self.like(self.other.card, self.hand)) == count > 1

    def keeps_card(self, card):
        return card in self.left and self.game.is_legal(f"attack {card}")
