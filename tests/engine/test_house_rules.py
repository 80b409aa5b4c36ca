"""The six house rules, case by case. `test_properties.py` plays them in combination."""

import itertools
import random
from collections import Counter

import pytest

from durak import Game, IllegalMove, Rules, RulesError, View
from durak.engine import Refusal
from durak.engine.cards import cards_in, deck_of, names_in, names_of, parse_card
from durak.engine.shuffle import FairDeal
from tests.engine.plain_rules import PlainGame
from tests.games import random_move


def position(hands, stock="", moves=(), **options):
    rules = Rules(**{"players": len(hands)} | options)
    game = Game.from_position(rules, [hand.split() for hand in hands], stock.split(), trump="H")
    for move in moves:
        game.play(move)
    return game


def showing(hands, moves, **options):
    return position(hands, moves=moves, **{"variant": "perevodnoy", "show_trump": True} | options)


def refusal(game, move):
    with pytest.raises(IllegalMove) as error:
        game.play(move)
    return error.value.reason


def deck(start="", end="", size=36):
    start, end = start.split(), end.split()
    return [*start, *(c for c in reversed(names_of(deck_of(size))) if c not in start + end), *end]


def hands_of(game):
    return [set(hand) for hand in game.snapshot()["hands"]]


def test_every_combination_of_house_rules_agrees_with_a_literal_reading():
    names, seen = ("show_trump", "swap_trump", "spades_only", "draws", "redeal"), Counter()
    tables = [{"players": 2}, {"players": 3, "throwers": "nobody"}, {"players": 4, "teams": True}]
    switches = itertools.product([True, False], repeat=len(names))
    for seed, (values, table) in enumerate(itertools.product(switches, tables)):
        size = 36 if table["players"] == 4 else 24
        rules = Rules("perevodnoy", deck=size, **table, **dict(zip(names, values, strict=True)))
        game, rng = Game(rules, seed=seed), random.Random(seed)
        plain = PlainGame(rules, game.record()["deck"])
        while game.turn is not None:
            assert sorted(game.legal_moves()) == sorted(plain.legal_moves())
            move = random_move(game, rng)
            game.play(move)
            plain.play(move)
            assert hands_of(game) == list(map(set, plain.hands))
            assert (game.turn, game.snapshot()["stock"]) == (plain.turn, plain.stock)
            seen[move.kind] += 1
        assert game.snapshot()["result"] == plain.result
        seen["exchange"] += game.position().trump_card != game.start.trump_card
    assert min(seen["show"], seen["exchange"]) > 10


# show_trump


def test_a_shown_trump_passes_the_attack_on_and_stays_known_in_the_hand():
    game = showing(["7S 8S", "7H 9C", "7D AS"], ["attack 7S", "show 7H"])
    state = game.snapshot()
    assert (state["attacker"], state["defender"], state["table"]) == (1, 2, [["7S", None]])
    assert hands_of(game)[1] == {"7H", "9C"}
    assert names_in(game.view(0).known[1]) == ["7H"]
    assert Game.from_record(game.record()).snapshot() == state


def test_a_trump_is_shown_once_in_a_bout_and_may_still_be_laid():
    game = showing(["7S 7D 8S 9S AC", "7H 9C 10C"], ["attack 7S", "show 7H", "transfer 7D"])
    assert refusal(game, "show 7H") == Refusal.SHOWN_ALREADY
    assert not View.from_dict(game.view(1).to_dict()).is_legal("show 7H")
    assert game.is_legal("transfer 7H")


def test_a_trump_may_be_shown_again_in_the_next_bout():
    moves = ["attack 7S", "show 7H", "beat 7S 8S", "done", "attack 7D"]
    assert showing(["7S 7D 8S AC", "7H 9C 10C"], moves).is_legal("show 7H")


def test_the_receiver_of_a_show_needs_only_as_many_cards_as_lie_on_the_table():
    game = showing(["7S 8S", "7H 9C"], ["attack 7S"])
    assert game.legal_moves() == ("beat 7S 7H", "show 7H", "take")
    assert refusal(showing(["7S", "7H 9C"], ["attack 7S"]), "show 7H") == Refusal.TRANSFER_NO_ROOM


@pytest.mark.parametrize(
    ("moves", "move", "options", "reason"),
    [
        ([], "show 7H", {"show_trump": False}, Refusal.NO_SHOWS),
        ([], "show 7H", {"variant": "podkidnoy"}, Refusal.NO_TRANSFERS),
        ([], "show 7C", {}, Refusal.SHOW_CARD),
        ([], "show 8H", {}, Refusal.SHOW_CARD),
        ([], "show AH", {}, Refusal.NOT_IN_HAND),
        ([], "show 7H 7C", {}, Refusal.UNREADABLE),
        (["beat 7S 8H"], "show 7H", {}, Refusal.TRANSFER_AFTER_BEAT),
    ],
)
def test_a_show_is_refused(moves, move, options, reason):
    game = showing(["7S 7D 9S 10S", "7H 7C 8H"], ["attack 7S 7D", *moves], **options)
    assert refusal(game, move) == reason


def test_a_show_is_banned_in_the_first_bout_with_the_transfer():
    rules = Rules("perevodnoy", show_trump=True, first_bout_transfer=False)
    game = Game.from_deck(rules, deck("7S 7H", "6H"), first=0)
    game.play("attack 7S")
    assert refusal(game, "show 7H") == Refusal.NO_FIRST_BOUT_TRANSFER


# swap_trump


def test_a_dealt_lowest_trump_leads_and_is_then_exchanged_in_sight_of_all():
    game = Game.from_deck(Rules(swap_trump=True), deck("7H 6H", "8H"))
    view = game.view(0).to_dict()
    assert (view["turn"], view["lowest_trump"], view["trump_card"]) == (1, [1, "6H"], "6H")
    assert (view["known"][1], game.snapshot()["stock"][-1]) == (["8H"], "6H")


@pytest.mark.parametrize(
    ("stock", "left", "holds"),
    [("6H 6C 6D AH", ["6D", "6H"], "AH"), ("6H 6C AH", ["6H"], "AH"), ("6H AH", [], "6H")],
)
def test_a_drawn_lowest_trump_is_exchanged_if_the_whole_refill_leaves_a_stock(stock, left, holds):
    hands = ["6S 7C 8C 9C 10C JC", "7S 7D 8D 9D 10D JD"]
    game = position(hands, stock, ["attack 6S", "beat 6S 7S", "done"], swap_trump=True)
    assert game.snapshot()["stock"] == left
    assert hands_of(game)[0] & {"6H", "AH"} == {holds}


def test_a_lowest_trump_that_was_set_up_or_picked_up_is_not_exchanged():
    hands = ["6H 7C 8C 9C 10C JC", "7S 7D 8D 9D 10D JD"]
    game = position(hands, "6C 6D AH", swap_trump=True)
    assert game.view(1).in_stock is None
    for move in ("attack 6H", "take", "done"):
        game.play(move)
    assert game.snapshot()["stock"] == ["6D", "AH"]


def test_an_imagined_deal_keeps_a_lowest_trump_that_nobody_has_exchanged_in_the_stock():
    view = Game.from_deck(Rules(swap_trump=True), deck(end="6H 8H")).view(0)
    rng, unseen = random.Random(0), cards_in(view.unseen)
    deals = [view.imagine(rng.sample(unseen, len(unseen))) for _ in range(300)]
    assert {deal.stock.index(parse_card("6H")) for deal in deals} == set(range(23))


# spades_only


def test_only_a_higher_spade_beats_a_spade():
    game = position(["7S 7C", "6S 8S AH"], moves=["attack 7S 7C"], spades_only=True)
    assert game.legal_moves() == ("beat 7C AH", "beat 7S 8S", "take")
    assert refusal(game, "beat 7S AH") == Refusal.SPADES_ONLY


def test_a_spade_at_the_end_changes_places_with_the_last_other_card():
    cards = deck(end="6D 7C 6S 7S")
    game = Game.from_deck(Rules(spades_only=True), cards)
    assert game.snapshot()["stock"][-4:] == ["6D", "7S", "6S", "7C"]
    assert (game.snapshot()["trump"], game.record()["deck"]) == ("C", cards)


def test_a_position_cannot_have_spades_as_trumps():
    with pytest.raises(ValueError, match="spades are never trumps"):
        Game.from_position(Rules(spades_only=True), [["6S"], ["7S"]], trump="S")


# draws and throwers


@pytest.mark.parametrize(("hands", "losers"), [(["6S", "7S"], [1]), (["6S", "7S", "", ""], [1, 3])])
def test_without_draws_the_last_defender_is_the_durak(hands, losers):
    game = position(hands, moves=["attack 6S", "beat 6S 7S"], draws=False, teams=len(hands) > 2)
    assert game.snapshot()["result"] == {"losers": losers, "epaulettes": 0}


@pytest.mark.parametrize(("answer", "leader"), [("beat 6S 7S", 1), ("take", 0)])
def test_with_no_throwers_a_bout_ends_with_the_answer_to_its_lead(answer, leader):
    game = position(["6S 6C 7C", "7S AH AD"], moves=["attack 6S", answer], throwers="nobody")
    assert (game.snapshot()["table"], game.turn) == ([], leader)


def test_teams_need_throwers():
    with pytest.raises(RulesError, match="teams needs throwers='all'"):
        Rules(players=4, teams=True, throwers="nobody")


# redeal


def longest_suit(game):
    return max(max(Counter(card[-1] for card in hand).values()) for hand in hands_of(game))


@pytest.mark.parametrize("spades_only", [False, True])
def test_only_a_shuffle_that_gives_five_of_a_suit_is_made_again(spades_only):
    again = 0
    for seed in range(600):
        plain, game = (
            Game(Rules(players=6, spades_only=spades_only, redeal=redeal), seed=seed)
            for redeal in (False, True)
        )
        assert longest_suit(game) < 5
        assert (hands_of(game) == hands_of(plain)) == (longest_suit(plain) < 5)
        again += longest_suit(plain) >= 5
    assert again > 10


def test_a_fair_deal_is_made_again_too_and_a_given_deck_is_not():
    rules = Rules(players=6, redeal=True)
    for number in range(200):
        cards = names_of(FairDeal(str(number), rules, bytes(32)).deck())
        assert longest_suit(Game.from_deck(rules, cards)) < 5
    suited = sorted(names_of(deck_of(36)), key=lambda card: card[-1])
    assert longest_suit(Game.from_deck(Rules(redeal=True), suited)) == 5
