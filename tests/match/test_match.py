import itertools
import json
import random

import pytest

from durak import Game, IllegalMove, Rules
from durak.engine.cards import deck_of, names_of
from durak.match import Match, Player
from tests.games import finished, some_rules, unfolding, with_hidden_cards_swapped


def seated(hands, **options):
    game = Game.from_position(
        Rules(players=len(hands), **options), [h.split() for h in hands], trump="H"
    )
    return Match("id", game, [Player(f"Seat {seat}") for seat in range(len(hands))])


def frames(game, seat):
    return [match.frame(seat, steps) for match, steps in Match.replay(game.record())]


def test_every_step_accounts_for_every_card_and_the_last_is_the_game():
    for seed, rules in enumerate(some_rules(25)):
        for match, steps in Match.replay(finished(rules, seed).record()):
            for step in steps:
                board = step.board.public
                on_table = sum(card is not None for pair in board["table"] for card in pair)
                assert (
                    sum(board["counts"]) + on_table + board["stock"] + board["discard"]
                    == rules.deck
                )
            shown, real = match.frame(0, open_hands=True)["board"], match.game.snapshot()
            assert list(map(sorted, shown["hands"])) == list(map(sorted, real["hands"]))
            assert (shown["table"], shown["turn"]) == (real["table"], real["turn"])


def test_choices_are_the_legal_moves_and_every_other_card_has_a_reason():
    for seed, rules in enumerate(some_rules(25, seed=1)):
        for match, _ in Match.replay(finished(rules, seed).record()):
            if match.turn is None:
                continue
            frame = match.frame(match.turn)
            choices = frame["choices"]
            moves = [play["move"] for plays in choices["plays"].values() for play in plays]
            assert {*moves, choices["action"]} - {None} == set(match.game.legal_moves())
            assert sorted([*choices["plays"], *choices["refusals"]]) == sorted(
                frame["board"]["hand"]
            )
            check_several(match.game, choices)
            if match.turn != match.game.position().defender:
                for card, reason in choices["refusals"].items():
                    with pytest.raises(IllegalMove) as refused:
                        match.game.play(f"attack {card}")
                    assert reason == refused.value.reason.key


def check_several(game, choices):
    several = choices["several"] or {"kind": None, "groups": [], "limit": 0}
    for kind, size in itertools.product(["attack", "transfer"], [2, 3]):
        for cards in itertools.combinations(list(choices["plays"])[:6], size):
            offered = kind == several["kind"] and size <= several["limit"]
            offered = offered and any(set(cards) <= set(group) for group in several["groups"])
            assert game.is_legal(" ".join([kind, *cards])) == offered


def test_frames_are_unchanged_when_hidden_cards_are_swapped():
    for seed, rules in enumerate(some_rules(25, seed=2)):
        *_, game = itertools.islice(unfolding(rules, seed), 25)
        other = with_hidden_cards_swapped(game, 1, random.Random(seed))
        assert frames(other, 1) == frames(game, 1)
        assert frames(other, None) == frames(game, None)


def test_a_bout_is_told_in_order_and_cards_stay_in_the_order_drawn():
    game = Game.from_position(Rules(), [["KD", "6S"], ["7S"]], ["AC", "6C", "9H"], trump="H")
    match = Match("id", game, [Player(), Player()])
    match.play(0, "attack 6S")
    steps = match.play(1, "beat 6S 7S")
    assert [step.event for step in steps] == [
        {"kind": "beat", "seat": 1, "target": "6S", "card": "7S"},
        {"kind": "discard", "cards": ["6S", "7S"]},
        {"kind": "draw", "draws": [{"seat": 0, "count": 3}]},
        {"kind": "out", "seats": [1]},
    ]
    assert match.frame(0)["board"]["hand"] == ["KD", "AC", "6C", "9H"]


def test_only_the_seat_to_act_may_move():
    with pytest.raises(IllegalMove, match="another player's turn"):
        seated(["6S", "7S"]).play(1, "attack 6S")


def test_the_player_to_the_losers_left_leads_the_rematch():
    match = seated(["6S", "7C 8C", "6D"])
    for seat, move in [(0, "attack 6S"), (1, "take"), (2, "attack 6D")]:
        match.play(seat, move)
    assert match.outcome.to_dict()["places"] == [[0, 2], [1]]
    assert match.outcome.to_dict()["epaulettes"] == ["6S", "6D"]
    assert match.outcome.next_leader(3) == 2


def test_resigning_a_duel_ends_it():
    match = seated(["6S", "7S"])
    match.resign(0)
    assert (match.turn, match.outcome.losers, match.outcome.places) == (None, (0,), ((1,), (0,)))


def test_others_play_on_after_a_resignation_which_is_that_players_loss_alone():
    match = seated(["6S", "7C 8C", "9D AD"])
    match.resign(2)
    for seat, move in [(0, "attack 6S"), (1, "take"), (2, "done")]:
        match.play(seat, move)
    assert (match.outcome.losers, match.outcome.places) == ((2,), ((0,), (1,), (2,)))
    reopened = Match.from_record(json.loads(json.dumps(match.record())))
    assert reopened.outcome == match.outcome


def test_a_team_plays_on_until_all_its_members_have_resigned():
    match = seated(["6S", "7S", "8S", "9S"], teams=True)
    match.resign(0)
    assert match.outcome is None
    match.resign(2)
    assert match.outcome.losers == (0, 2)


def test_an_exchange_at_the_deal_is_told_after_the_deal_as_it_was():
    deck = ["7H", "6H", *(c for c in names_of(deck_of(36)) if c not in ("6H", "7H"))]
    (frame,) = frames(Game.from_deck(Rules(swap_trump=True), deck), 1)
    *_, first, exchange = frame["steps"]
    assert first["event"] == {"kind": "first", "seat": 1, "card": "6H"}
    assert (first["board"]["hand"][0], first["board"]["trump_card"]) == ("6H", "AH")
    assert exchange["event"] == {"kind": "exchange", "seat": 1, "cards": ["6H", "AH"]}
    assert (frame["board"]["hand"][-1], frame["board"]["trump_card"]) == ("AH", "6H")


def test_a_show_is_offered_beside_a_beat_and_a_transfer_and_an_exchange_follows_the_draw():
    rules = Rules("perevodnoy", show_trump=True, swap_trump=True)
    hands = [["7S", "8S", "9C", "10C", "JC", "QC"], ["7H", "9D", "10D", "JD", "QD", "KD"]]
    game = Game.from_position(rules, hands, ["AC", "6H", "AD", "AH"], trump="H")
    for move in ("attack 7S", "show 7H", "beat 7S 8S", "done"):
        game.play(move)
    _, attacked, shown, _, last = frames(game, 1)
    plays = attacked["choices"]["plays"]["7H"]
    assert [play["move"] for play in plays] == ["beat 7S 7H", "transfer 7H", "show 7H"]
    assert shown["steps"][0]["event"] == {"kind": "show", "seat": 1, "cards": ["7H"], "to": 0}
    assert shown["board"]["hand"] == hands[1]
    assert [step["event"]["kind"] for step in last["steps"]][-2:] == ["draw", "exchange"]
    assert [step["board"]["trump_card"] for step in last["steps"]][-2:] == ["AH", "6H"]
