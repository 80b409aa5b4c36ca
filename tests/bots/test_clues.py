"""What Master reads from the moves so far."""

from dataclasses import replace

from durak import Game, Rules
from durak.bots.clues import NOT_BEATEN_WITH, NOT_THROWN, STAGES, Clues, Memory
from durak.bots.features import observe
from durak.engine.cards import names_in, whole_deck
from durak.engine.moves import parse_move
from tests.games import some_rules, unfolding

STOCK = ["6D", "7D", "8D", "9D", "10D", "JD", "QD", "KD", "AD", "6H"]
HANDS = [["9S", "6C", "7C", "8C", "AH", "AC"], ["7H", "6S", "7S", "8S", "JC", "QC"]]


def test_a_card_passed_over_is_noted_and_fades_with_the_draw():
    position, clues = Game.from_position(Rules(), HANDS, STOCK, trump="H").position(), Clues(2)
    unseen = whole_deck(36) & ~sum(position.hands)
    for move in ("attack 9S", "beat 9S 7H"):
        clues.play(position, parse_move(move))
    cheaper_covers = {"10S", "JS", "QS", "KS", "AS", "6H"}
    assert set(names_in(clues.about(1, unseen)[NOT_BEATEN_WITH * STAGES])) == cheaper_covers

    clues.play(position, parse_move("done"))
    fresh, lately, _ = clues.about(1, unseen)[NOT_BEATEN_WITH * STAGES :][:STAGES]
    assert (fresh, set(names_in(lately))) == (0, cheaper_covers)
    assert set(names_in(clues.about(0, unseen)[NOT_THROWN * STAGES + 1])) == {
        "7D",
        "9C",
        "9D",
        "9H",
    }


def test_a_view_gives_the_clues_that_the_real_game_does():
    kept = Memory()
    for seed, rules in enumerate(some_rules(25)):
        position, clues = Game(rules, seed=seed).position(), Clues(rules.players)
        for game in unfolding(rules, seed):
            if game.history:
                clues.play(position, game.history[-1][1])
            if game.turn is not None:
                view = game.view(game.turn)
                memory = kept if len(game.history) % 20 else Memory()
                assert observe(view.imagine(), memory.recall(view)) == observe(position, clues)


def test_a_history_that_does_not_lead_from_a_deal_gives_no_clues():
    memory = Memory()
    for seed, rules in enumerate(some_rules(10)):
        view = next(game for game in unfolding(rules, seed) if len(game.history) == 12).view(0)
        for history in (view.history[1:], view.history[::-1], view.history * 2, ()):
            assert memory.recall(replace(view, history=history)) is None
        assert memory.recall(view) is not None
    set_up = Game.from_position(Rules(), HANDS, STOCK, trump="H")
    set_up.play("attack 9S")
    assert memory.recall(set_up.view(1)) is None
