"""Solo play, through the worker's entry point."""

import json
from pathlib import Path

import pytest

from durak import Game, offline
from durak.match import solo
from tests.games import drawn_duel

SAVE_1 = json.loads((Path(__file__).parents[1] / "fixtures/saved-game-1.json").read_text())


def ask(command, **arguments):
    return json.loads(offline.handle(command, json.dumps(arguments)))


def call(command, **arguments):
    return ask(f"solo.{command}", **arguments)["value"]


def deal(players=2):
    levels = ["novice"] * (players - 1)
    return call("deal", rules={"players": players}, levels=levels, player={"name": "Я"}, now=5)


def step(update):
    choices = update["frame"]["choices"]
    if choices is None:
        return call("advance", save=update["save"])
    moves = [plays[0]["move"] for plays in choices["plays"].values()]
    return call("play", save=update["save"], move=[*moves, choices["action"]][0])


def test_a_game_resumes_exactly_at_every_move_and_ends_with_a_fair_deal():
    update = deal(players=3)
    while not update["frame"]["outcome"]:
        following = step(update)
        solo._latest.clear()
        assert call("resume", save=update["save"])["frame"] == update["frame"] | {"steps": []}
        assert step(update) == following
        update = following
    assert ask("fairness.check_deal", record=update["save"]) == {"value": "fair"}


def test_a_saved_game_of_format_1_opens_whole():
    update = call("resume", save=SAVE_1)
    assert update["save"] == SAVE_1
    assert update["frame"]["board"]["table"] == [["7H", "8H"], ["8D", None]]


def test_a_refused_move_is_explained_and_the_game_goes_on():
    assert ask("solo.play", save=SAVE_1, move="done")["error"]["key"] == "refusal.must_defend"
    assert call("play", save=SAVE_1, move="take")["frame"]["seq"] == len(SAVE_1["moves"]) + 1


def test_undo_returns_to_the_last_choice_and_marks_the_game():
    before = call("resume", save=SAVE_1)
    undone = call("undo", save=step(before)["save"])
    assert undone["frame"] == before["frame"]
    assert undone["save"]["assisted"]


def test_giving_up_loses_and_the_next_player_leads_the_rematch():
    lost = call("finish", save=deal(players=4)["save"])
    assert lost["frame"]["outcome"]["losers"] == [0]
    assert not lost["can_undo"]
    rematch = call("rematch", save=lost["save"], player={}, now=9)["frame"]
    assert rematch["steps"][1]["event"] == {"kind": "first", "seat": 1, "card": None}
    assert rematch["players"][1:] == lost["frame"]["players"][1:]
    assert rematch["game"] != lost["frame"]["game"]


@pytest.mark.parametrize(("rule", "leader"), [("left", 1), ("right", 3), ("lowest_trump", None)])
def test_the_table_says_who_leads_each_rematch(rule, leader):
    order = {"rules": {"players": 4}, "levels": ["novice"] * 3, "player": {}, "now": 5}
    save = call("deal", **order, next_leader=rule)["save"]
    for _ in range(2):
        save = call("rematch", save=call("finish", save=save)["save"], player={}, now=9)["save"]
        assert save.get("first") == leader


def test_after_a_draw_the_durak_before_it_still_counts():
    drawn = drawn_duel().record() | {"players": [{}, {"bot": "novice"}]}
    assert call("rematch", save=drawn, player={}, now=9)["save"]["first"] == 1


def test_leaving_after_going_out_is_no_loss():
    save = {
        "format": 1,
        "rules": {"players": 3},
        "position": {"hands": [["AH"], ["6S"], ["7C", "8D"]], "trump": "H"},
        "moves": ["attack AH", "take"],
        "players": [{}, {"bot": "greedy"}, {"bot": "greedy"}],
    }
    outcome = call("finish", save=save)["frame"]["outcome"]
    assert (outcome["places"][0], outcome["resigned"]) == ([0], [])


@pytest.mark.parametrize(
    ("save", "key"), [(SAVE_1 | {"format": 2}, "file.newer"), ("nonsense", "file.foreign")]
)
def test_an_unreadable_save_gets_its_cause(save, key):
    assert ask("solo.resume", save=save)["error"]["key"] == key


@pytest.mark.parametrize("counting", [False, True])
def test_no_move_replays_the_game(monkeypatch, counting):
    def counted(game, move):
        played.append(move)
        play(game, move)

    update, played, play, costs = call("resume", save=SAVE_1), [], Game.play, set()
    update = ask("coach.count", save=update["save"])["value"]
    monkeypatch.setattr(Game, "play", counted)
    while not (update := step(update))["frame"]["outcome"]:
        if counting:
            update = ask("coach.count", save=update["save"])["value"]
        assert update["can_undo"]
        costs.add(len(played))
        played.clear()
    assert len(update["save"]["moves"]) > 30
    [cost] = costs
    assert cost <= 5
