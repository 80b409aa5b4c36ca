"""Several people on one device, through the worker's entry point."""

import json
import random
import re
from pathlib import Path

import pytest

from durak import Game, offline
from durak.match.events import cards_shown
from tests.games import drawn_duel, some_rules

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures/family-game-1.json").read_text("utf-8"))
ANYA, BORYA, VIKA = ({"name": name, "avatar": "fox"} for name in ("Аня", "Боря", "Вика"))
BOT = {"bot": "greedy"}


def ask(command, **arguments):
    return json.loads(offline.handle(command, json.dumps(arguments)))


def call(command, **arguments):
    return ask(f"family.{command}", **arguments)["value"]


def deal(*players, rules=None, **options):
    rules = rules or {"players": len(players)}
    return call("deal", rules=rules, players=players, now=5, **options)


def scene(hands, players=(ANYA, BORYA, VIKA), **options):
    """Seat 0 leads, and hearts are trumps."""
    game = deal(*players, **options)["game"]
    del game["deck"]
    position = {"hands": [hand.split() for hand in hands], "trump": "H"}
    return game | {"position": position, "proof": None}


def after(game, *moves):
    """The update after each person has been handed the device and has moved."""
    update = call("resume", game=game)
    for seat, move in moves:
        game = call("look", game=update["game"], seat=seat)["game"]
        if move == "pass_bout":
            update = call("pass_bout", game=game, seat=seat)
        else:
            update = call("play", game=game, seat=seat, move=move)
        while update["goes_on"]:
            update = call("advance", game=update["game"], holder=seat)
    return update


def played(update, rng):
    """Each update of a whole game, with who holds the device when it is shown."""
    holder = None
    while True:
        yield holder, update
        game, choices = update["game"], update["frame"]["choices"]
        if update["handover"]:
            holder = update["handover"]["seat"]
            update = call("look", game=game, seat=holder)
        elif update["goes_on"]:
            update = call("advance", game=game, holder=holder)
        elif choices:
            moves = [play["move"] for plays in choices["plays"].values() for play in plays]
            move = rng.choice(moves or [choices["action"]])
            update = call("play", game=game, seat=holder, move=move)
        else:
            return


def cards_in(data):
    return set(re.findall(r'"((?:\d+|[JQKA])[SHCD])"', json.dumps(data)))


def kinds(update):
    return [step["event"]["kind"] for step in update["handover"]["news"]]


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(some_rules(4, seed=14))))
def test_nobody_is_sent_a_card_that_is_not_theirs_or_public(seed, rules):
    seats = [ANYA, BORYA, BOT, VIKA, BOT, BOT, BOT][: rules.players]
    dealt = deal(*seats, rules=rules.to_dict(), skip=seed % 2 == 1)["game"]
    game = Game(rules, seed=seed)
    first = call("resume", game=dealt | game.record() | {"proof": None})
    public, held = set(), {seat: set() for seat in [None, *range(rules.players)]}
    for holder, update in played(first, random.Random(seed)):
        frame = update["frame"]
        for move in update["game"]["moves"][len(game.history) :]:
            game.play(move)
        hands = game.snapshot()["hands"]
        for seat, hand in enumerate(hands):
            held[seat] |= set(hand)
        for step in frame["steps"]:
            public |= {card for _, card in cards_shown(step["event"])}
            public |= {step["board"]["trump_card"]}
        assert frame["seat"] == holder
        assert set(frame["board"]["hand"]) == set([] if holder is None else hands[holder])
        assert cards_in(frame) <= public | held[holder]
        assert cards_in(update["handover"]) <= public
    assert frame["outcome"]
    assert update["game"]["family"]["losers"] == frame["outcome"]["losers"]


def test_a_stored_game_opens_behind_the_curtain():
    looking = call("look", game=scene(["6S 7D", "7S 8D", "9C 10C"]), seat=0)
    assert looking["frame"]["board"]["hand"] == ["6S", "7D"]
    reopened = call("resume", game=looking["game"])
    assert (reopened["frame"]["board"]["hand"], reopened["frame"]["choices"]) == ([], None)
    assert reopened["handover"] == {"seat": 0, "news": []}


@pytest.mark.parametrize("command", ["look", "pass_bout", "resign"])
@pytest.mark.parametrize("seat", [1, 2, None, 9])
def test_only_the_awaited_person_may_act(command, seat):
    game = scene(["6S 7D", "7S 8D", "9C 10C"], (ANYA, BORYA, BOT))
    assert ask(f"family.{command}", game=game, seat=seat)["error"]["key"] == "refusal.not_your_turn"


def test_no_move_is_made_for_a_person_who_has_a_choice():
    game = scene(["6S 7D", "7S 8D", "9C 10C"], skip=True)
    assert ask("family.advance", game=game, holder=0)["error"]["key"] == "refusal.not_your_turn"
    assert "still in the game" in ask("family.finish", game=game)["error"]["message"]


def test_the_news_is_what_each_person_has_missed():
    game = scene(["6S 7D KD", "7S 8D QD", "9C 10C"])
    assert kinds(after(game, (0, "attack 6S"))) == ["deal", "first", "attack"]
    assert kinds(after(game, (0, "attack 6S"), (1, "beat 6S 7S"))) == ["beat"]
    update = after(game, (0, "attack 6S"), (1, "beat 6S 7S"), (0, "done"), (2, "done"))
    assert (update["handover"]["seat"], kinds(update)) == (1, ["done", "done", "discard"])
    assert call("resume", game=update["game"])["handover"] == update["handover"]


def test_the_device_stays_with_someone_who_plays_again_after_a_bot():
    update = after(scene(["6S 7D", "7S 8D", "9C 10C"], (ANYA, BOT, VIKA)), (0, "attack 6S"))
    assert update["handover"] is None
    assert list(update["frame"]["choices"]["plays"]) == ["7D"]


@pytest.mark.parametrize(("skip", "awaited"), [(False, 0), (True, 2)])
def test_whoever_can_only_pass_is_asked_unless_the_table_skips_them(skip, awaited):
    game = scene(["6S KD", "7S 8D", "7C 10C"], skip=skip)
    assert after(game, (0, "attack 6S"), (1, "beat 6S 7S"))["handover"]["seat"] == awaited


def test_a_defender_who_can_only_take_is_never_skipped():
    update = after(scene(["AS KD", "7S 8D", "7C 10C"], skip=True), (0, "attack AS"))
    assert update["handover"]["seat"] == 1


def test_passing_for_the_bout_lasts_until_its_end():
    game = scene(["6S 8C KD", "7S 8D QD JD", "7D 10C AC"])
    bout = [(0, "attack 6S"), (1, "beat 6S 7S"), (0, "pass_bout"), (2, "attack 7D")]
    bout += [(1, "beat 7D 8D")]
    assert after(game, *bout)["handover"]["seat"] == 2
    following = after(game, *bout, (2, "done"), (1, "attack JD"), (2, "take"), (1, "done"))
    assert following["handover"]["seat"] == 0


def test_a_bot_plays_on_for_whoever_resigns():
    update = call("resign", game=scene(["6S 7D", "7S 8D", "9C 10C"]), seat=0)
    assert (update["frame"]["board"]["hand"], update["goes_on"]) == ([], True)
    assert "person" in ask("family.advance", game=update["game"], holder=0)["error"]["message"]
    update = call("advance", game=update["game"], holder=None)
    assert kinds(update)[-2:] == ["resign", "attack"]


def test_bots_finish_a_game_that_the_people_have_left():
    game = scene(["6S", "7S", "9C 10C", "JD QD"], (ANYA, BORYA, BOT, BOT))
    game = call("resume", game=game | {"moves": ["attack 6S", "beat 6S 7S"]})["game"]
    assert call("finish", game=game)["frame"]["outcome"]["places"][0] == [0, 1]


@pytest.mark.parametrize(("rule", "leader"), [("left", 0), ("right", 1)])
def test_a_rematch_keeps_the_seats_the_choices_and_the_score(rule, leader):
    goal = {"kind": "losses", "count": 2}
    game = scene(["6S", "7S", "9C 10C"], skip=True, next_leader=rule, goal=goal)
    assert "finished game" in ask("family.rematch", game=game, now=6)["error"]["message"]
    ended = after(game, (0, "attack 6S"), (1, "beat 6S 7S"))["game"]
    update = call("rematch", game=ended, now=6)
    frame, notes = update["frame"], update["game"]["family"]
    assert frame["players"] == ended["players"]
    assert (frame["score"]["marks"], frame["score"]["goal"]) == (["-", "-", "0"], goal)
    assert (update["handover"]["seat"], notes["skip"], notes["next_leader"]) == (leader, True, rule)
    assert (frame["steps"][0]["event"]["kind"], frame["board"]["hand"]) == ("deal", [])


def test_after_a_draw_the_durak_before_it_still_counts():
    drawn = deal(ANYA, BORYA)["game"] | drawn_duel().record() | {"proof": None}
    update = call("rematch", game=drawn, now=6)
    assert update["frame"]["score"]["marks"] == ["=", "="]
    assert update["game"]["first"] == update["handover"]["seat"] == 1


def test_bots_in_any_seats_get_faces_of_their_own():
    game = deal(BOT, ANYA, BOT | {"avatar": "olga"}, BORYA, BOT)["game"]
    assert len({player["avatar"] for player in game["players"] if player["bot"]} - {""}) == 3
    assert game["seat"] == 1


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ([ANYA, BOT], "at least 2 people"),
        ([ANYA, {"name": " аня"}], "a name of their own"),
        ([ANYA, {"name": " "}], "a name of their own"),
        ([ANYA, BORYA, {"bot": "oracle"}], "no bot named 'oracle'"),
    ],
)
def test_a_table_that_cannot_play_is_refused(players, cause):
    reply = ask("family.deal", rules={"players": len(players)}, players=players, now=5)
    assert cause in reply["error"]["message"]


def test_a_game_of_format_1_opens_and_plays_to_its_end():
    update = call("resume", game=FIXTURE)
    assert update["game"] == FIXTURE
    assert update["handover"]["news"]
    *_, (_, last) = played(update, random.Random(1))
    assert last["frame"]["score"]["games"] == 2


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"format": 2}, "file.newer"),
        ({"watched": [0]}, "file.damaged"),
        ({"resting": None}, "file.damaged"),
        ({"skip": "yes"}, "file.damaged"),
        ({"next_leader": "me"}, "file.damaged"),
    ],
)
def test_bad_notes_are_refused(change, key):
    game = FIXTURE | {"family": FIXTURE["family"] | change}
    assert ask("family.resume", game=game)["error"]["key"] == key


def test_a_replay_takes_nobodys_side():
    frames = ask("profile.replay", game=FIXTURE)["value"]["frames"]
    assert {frame["seat"] for frame in frames} == {None}
