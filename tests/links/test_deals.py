"""A friend plays the sender's deal."""

import json

import pytest

from durak import Rules, bots
from durak.links import deal_link, deals, game_link, read_link
from durak.links.commands import compare, deal, of_game, open_link
from durak.match import solo

ANNA = {"name": "Anna", "avatar": "fox", "bot": None}
BORIS = {"name": "Boris", "avatar": "owl", "bot": None}


def play_out(update, level):
    bot = bots.create(level, seed=1)
    while not update["frame"]["outcome"]:
        save = update["save"]
        if update["frame"]["choices"]:
            update = solo.play(save, bot.choose(solo.view_of(save)))
        else:
            update = solo.advance(save)
    return update["save"]


def table(**rules):
    rules = Rules(**rules)
    return solo.deal(rules.to_dict(), ["novice"] * (rules.players - 1), ANNA, now=1)


def ending(hands, moves, **notes):
    position = {"hands": hands, "trump": "H"}
    players = [ANNA, *[{"bot": "novice"}] * (len(hands) - 1)]
    rules = {"players": len(hands)}
    return {
        "format": 1,
        "rules": rules,
        "position": position,
        "moves": moves,
        "players": players,
    } | notes


@pytest.mark.parametrize(
    "rules", [{}, {"variant": "perevodnoy", "players": 4, "teams": True, "swap_trump": True}]
)
def test_the_same_moves_meet_the_same_answers(rules):
    first = table(**rules)
    sent = play_out(first, "greedy")
    link = deal_link(sent, names=True)
    dealt = deal(link, BORIS, now=2)
    assert dealt["frame"]["board"] == first["frame"]["board"]
    assert dealt["frame"]["steps"]
    assert dealt["save"]["players"] == [BORIS, *sent["players"][1:]]

    played = play_out(dealt, "greedy")
    assert played["moves"] == sent["moves"]
    compared = compare(link, played)
    assert (compared["verdict"], compared["parted"]) == ("level", None)
    assert compared["sender"] == compared["friend"] | {"player": ANNA}


def test_the_comparison_tells_a_bot_of_another_release_from_the_players_own_choice(monkeypatch):
    sent = play_out(table(), "greedy")
    link = deal_link(sent)
    own_way = compare(link, play_out(deal(link, BORIS, now=2), "random"))
    assert (bool(own_way["parted"]), own_way["other_bots"]) == (True, False)

    monkeypatch.setattr(solo, "bot_for", lambda face, level, seed: bots.create("random", seed))
    later_release = compare(link, play_out(deal(link, BORIS, now=2), "greedy"))
    assert later_release["other_bots"]
    assert later_release["sender"] == own_way["sender"]


def test_nothing_of_the_senders_game_shows_before_the_friends_is_over():
    first = table()
    helped = solo.finish(first["save"] | {"assisted": True})["save"]
    links = [deal_link(sent) for sent in (play_out(first, "greedy"), helped)]
    seen = [json.dumps([open_link(link), deal(link, BORIS, now=2)]) for link in links]
    assert seen[0] == seen[1]
    with pytest.raises(ValueError, match="only finished games"):
        compare(links[0], deal(links[0], BORIS, now=2)["save"])


def test_a_deal_keeps_its_id_when_it_is_passed_on_and_another_has_its_own():
    link = deal_link(play_out(table(), "greedy"))
    passed_on = deal_link(play_out(deal(link, BORIS, now=2), "casual"), names=True)
    other = deal_link(play_out(table(), "greedy"))
    assert open_link(link)["id"] == open_link(passed_on)["id"] != open_link(other)["id"]


def test_playing_to_the_end_is_better_than_resigning():
    first = table()
    given_up = solo.finish(first["save"])["save"]
    played = play_out(first, "greedy")
    assert compare(deal_link(given_up), played)["verdict"] == "better"
    assert compare(deal_link(played), given_up)["verdict"] == "worse"


def test_results_are_compared_and_then_the_cards_left():
    hands = [["6S", "AS"], ["7S", "8C", "9C"]]
    wide = ending(hands, ["attack AS", "take", "done", "attack 6S", "take"], assisted=True)
    narrow = ending(hands, ["attack AS", "take", "done", "attack 6S", "beat 6S 7S"])
    lost = ending([["6S", "6C"], ["7S"]], ["attack 6S", "beat 6S 7S"])
    compared = deals.compare(narrow, wide)
    assert (compared["verdict"], compared["parted"]) == ("better", 5)
    assert (compared["sender"]["margin"], compared["friend"]["margin"]) == (3, 5)
    assert (compared["sender"]["assisted"], compared["friend"]["assisted"]) == (False, True)
    compared = deals.compare(narrow, lost)
    assert compared["verdict"] == "worse"
    assert [compared["friend"][key] for key in ("result", "place", "margin")] == ["lost", 2, -1]


def test_only_one_persons_finished_game_against_bots_is_a_deal():
    first = table()
    sent = play_out(first, "greedy")
    set_up = ending([["6S"], ["7S", "8S"]], ["attack 6S", "take"], seat=0)
    for record in (first["save"], sent | {"players": [ANNA, BORIS]}, set_up):
        assert of_game(record)["nameless"]["deal"] is None
        with pytest.raises(ValueError, match="finished game against bots"):
            deal_link(record)
    assert read_link(game_link(sent)).kind == "game"
