"""What each of the coach's sentences claims, checked against the real game with all hands open."""

import json
from pathlib import Path

from durak import Game

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
MESSAGES = json.loads((Path(__file__).parents[2] / "web/src/i18n/en/coach.json").read_bytes())


def rank(card):
    return RANKS.index(card[:-1])


class Claims:
    """The method X is true if the sentence "coach.why.X" is true of `move`."""

    def __init__(self, game, move):
        self.game, self.move, state = game, move, game.snapshot()
        self.kind, *named = str(move).split()
        self.target = named.pop(0) if self.kind == "beat" else None
        self.laid, self.card = [] if self.kind == "show" else named, named[0] if named else None
        self.state, self.trump, self.stock = state, state["trump"], state["stock"]
        self.hand = state["hands"][game.turn]
        self.others = [c for s, hand in enumerate(state["hands"]) if s != game.turn for c in hand]
        self.defence = state["hands"][state["defender"]]
        self.table = [card for pair in state["table"] for card in pair if card]
        self.unbeaten = [attack for attack, cover in state["table"] if not cover]
        self.plain = [card for card in self.hand if card[-1] != self.trump]
        self.fitting = [card for card in self.hand if self.like(card, self.table)]

    def beats(self, card, attack):
        if self.game.rules.spades_only and attack[-1] == "S" != card[-1]:
            return False
        return rank(card) > rank(attack) if card[-1] == attack[-1] else card[-1] == self.trump

    def covers(self, cards, attacks):
        return not attacks or any(
            self.beats(card, attacks[0]) and self.covers(set(cards) - {card}, attacks[1:])
            for card in cards
        )

    def like(self, card, cards):
        return [other for other in cards if rank(other) == rank(card)]

    def price(self, card):
        return card[-1] == self.trump, rank(card)

    def played(self):
        game = Game.from_record(self.game.record())
        game.play(self.move)
        return game

    # Of any move

    def only_move(self):
        return len(self.game.legal_moves()) == 1

    def goes_out(self, count):
        return len(self.laid) == len(self.hand) == count and not self.stock

    def draws_trump(self):
        state = self.played().snapshot()
        return not state["table"] and self.stock[-1] in state["hands"][self.game.turn]

    def keeps_trumps(self):
        return self.plain != self.hand and set(self.laid) <= set(self.plain)

    def keep_trump_late(self):
        costs_trump = self.beating_costs_trump if self.kind == "take" else self.only_trumps_fit
        return 0 < len(self.stock) <= 4 and costs_trump()

    # Of an attack

    def adds_to_take(self):
        return self.state["taking"]

    def same_rank(self, count):
        return (
            len(self.like(self.card, set(self.laid) & set(self.plain)))
            == len(self.laid)
            == count
            > 1
        )

    def twin_follows(self, card):
        has_room = len(self.defence) > len(self.unbeaten) + 1
        return (
            card in self.like(self.card, self.plain)
            and self.laid == [self.card] != [card]
            and has_room
            and self.game.rules.throwers != "nobody"
        )

    def unbeatable(self, card):
        return card in self.laid and not self.covers(self.defence, [card])

    def needs_trump(self, card):
        plain = [held for held in self.defence if held[-1] != self.trump]
        return card in self.laid and card[-1] != self.trump and not self.covers(plain, [card])

    def only_trumps(self):
        return not self.plain and self.card == min(self.hand, key=rank)

    def needs_higher_trump(self):
        return all(card[-1] == self.trump for card in self.laid)

    def race_to_shed(self):
        return not self.stock

    def lowest_card(self):
        return rank(self.card) == min(map(rank, self.plain))

    def weak_suit(self):
        history, take = self.game.history, (self.state["defender"], "take")
        last = max(index for index, (seat, move) in enumerate(history) if (seat, move.kind) == take)
        taken = [attack for attack, _ in self.game.rewound(last).snapshot()["table"]]
        return any(card[-1] == self.card[-1] and rank(card) < rank(self.card) for card in taken)

    def presses(self, count):
        return len(self.defence) == count

    def no_transfer(self):
        return self.game.rules.variant == "perevodnoy" and self.safe_rank()

    def long_suit(self, count):
        suits = [card[-1] for card in self.plain]
        return suits.count(self.card[-1]) == max(map(suits.count, suits)) == count

    # Of a defence

    def ends_attack(self):
        game = self.played()
        while game.snapshot()["table"]:
            if [str(move) for move in game.legal_moves()] != ["done"]:
                return False
            game.play("done")
        return True

    def no_new_rank(self):
        return self.like(self.card, self.table)

    def lowest_trump(self):
        lowest = min(set(self.hand) - set(self.plain), key=rank)
        return self.card == lowest and not self.covers(self.plain, [self.target])

    def cheapest_cover(self):
        answers = [card for card in self.hand if self.beats(card, self.target)]
        return len(answers) > 1 and self.card == min(answers, key=self.price)

    def safe_rank(self):
        return not self.like(self.card, self.others)

    def twin_cover(self, count):
        return len(self.like(self.card, self.hand)) == count > 1

    def avoids_take(self, count):
        return len(self.table) == count

    def transfer_or_take(self):
        return not self.covers(self.hand, self.unbeaten)

    def transfer_saves_trump(self):
        return self.beating_costs_trump() and self.keeps_trumps()

    def passes_attack(self, count):
        state = self.played().snapshot()
        return state["defender"] != self.game.turn and len(state["table"]) == count

    def show_keeps_trump(self):
        state = self.played().snapshot()
        return state["defender"] != self.game.turn and self.card in state["hands"][self.game.turn]

    # Of taking

    def cannot_beat(self, count):
        return self.transfer_or_take() and len(self.unbeaten) == count

    def beating_costs_trump(self):
        return self.covers(self.hand, self.unbeaten) and not self.covers(self.plain, self.unbeaten)

    def takes_trumps(self, count):
        return sum(card[-1] == self.trump for card in self.table) == count

    def more_to_come(self, card):
        holds = card in self.state["hands"][self.state["attacker"]]
        holds &= self.game.rules.throwers != "nobody"
        return holds and self.like(card, self.table) and len(self.hand) > len(self.unbeaten)

    def takes_pair(self):
        return self.fitting

    # Of saying "done"

    def only_trumps_fit(self):
        return self.fitting and not set(self.fitting) & set(self.plain)

    def has_answers(self):
        return self.fitting and all(self.covers(self.defence, [card]) for card in self.fitting)

    def only_high_cards_fit(self):
        return self.fitting and all(
            self.price(card) >= (False, rank("JS")) for card in self.fitting
        )

    def keeps_pair(self):
        return any(len(self.like(card, self.hand)) > 1 for card in self.fitting)
