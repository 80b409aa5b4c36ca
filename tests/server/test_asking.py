"""Asking all throwers at once."""

import asyncio
import json
import random

import pytest

from durak import Game, IllegalMove, Rules, bots
from durak.client import Client
from durak.match import Match
from durak.server import commands
from durak.server.errors import Refused
from durak.server.table import frames, playing, showing, timed_game
from durak.server.table.events import LogEntry, Moved
from durak.server.table.table import Table

from .peers import dealt, eventually, to_act
from .scene import SECOND, Scene

#: Hearts are trumps. Seat 0 leads a seven at seat 1.
HANDS = [
    ["7S", "7C", "AS"],
    ["8S", "9C", "KD", "KH", "QH"],
    ["7D", "8D", "AD"],
    ["7H", "8H", "9H"],
    ["10S", "JS"],
    ["10C", "JC"],
]


class Throwing(Scene):
    def __init__(self, hands=HANDS, *, stock=(), knows=("hold",), auto_move=False, **rules):
        super().__init__(len(hands), knows=knows, auto_move=auto_move)
        rules = Rules(players=len(hands), **rules)
        game = Game.from_position(rules, hands, stock, trump="H")
        self.game.match = self.match = Match("", game, self.match.players)

    def after(self, *moves):
        for move in moves:
            self.play(move)
        return self

    def hold(self, seat, *cards, done=False, seq=None):
        seq = self.match.seq if seq is None else seq
        command = commands.Hold("id", self.match.id, seq, list(cards), done)
        if event := playing.decide(self.table, str(seat), command):
            self.apply(event)

    def held(self, seat):
        return frames.held_message(self.game, str(seat))["held"]

    def settle(self):
        """Let the server make the moves that are held, which takes no time."""
        made = []
        while not self.table.finished and self.duty.kind == "held":
            assert self.duty.due <= self.now
            made.append((self.match.turn, self.wait().move))
        return made


def asked(hands=HANDS, reply="beat 7S 8S", **options):
    return Throwing(hands, **options).after("attack 7S", reply)


def test_five_people_who_each_take_a_second_and_a_half_cost_a_second_and_a_half():
    scene = asked()
    scene.now = 1500
    for seat in (5, 3, 4, 2, 0):
        scene.hold(seat, done=True)
    assert scene.settle() == [(seat, "done") for seat in (0, 2, 3, 4, 5)]
    assert (scene.now, scene.match.game.view(0).table) == (1500, ())


def test_every_thrower_is_asked_on_one_clock():
    scene = asked()
    scene.now = 4 * SECOND
    message = scene.shown_to(3)[0]
    asking = message["frame"]["asking"]
    assert (asking["seats"], message["frame"]["choices"]) == ([0, 2, 3, 4, 5], None)
    assert sorted(asking["choices"]["plays"]) == ["7H", "8H"]
    assert [clock["move"] for clock in (message["clock"], *message["also_timed"])] == [26_000] * 5
    assert scene.shown_to(1)[0]["frame"]["asking"]["choices"] is None

    assert [scene.wait() for _ in range(5)] == [Moved("done", "timeout")] * 5
    assert scene.now == 90 * SECOND


def test_a_client_that_cannot_answer_early_is_timed_from_its_turn():
    scene = asked(knows=())
    assert scene.shown_to(3)[0]["also_timed"] == []
    scene.wait()
    assert scene.duty == (180 * SECOND, "timeout", 2)


def test_a_held_answer_is_charged_for_its_own_time_alone():
    scene = asked()
    scene.now = 5 * SECOND
    scene.hold(2, done=True)
    scene.now = 40 * SECOND
    scene.hold(3, done=True)
    scene.now = 80 * SECOND
    scene.after("done").settle()
    assert scene.game.reserves[:4] == [10 * SECOND, 60 * SECOND, 60 * SECOND, 50 * SECOND]


def test_the_fastest_finger_wins_nothing():
    hands = [["7S", "AS"], ["8S", "KD"], *HANDS[2:]]
    scene = asked(hands, "beat 7S 8S")
    scene.hold(3, "7H")
    scene.hold(2, "7D")
    assert scene.settle() == []
    assert scene.after("done").settle() == [(2, "attack 7D")]
    assert scene.held(3)["cards"] == [], "the defender's last card is spoken for"


def test_a_held_card_waits_through_the_defence_and_a_pass_does_not():
    scene = asked()
    scene.hold(2, done=True)
    scene.hold(3, "7H")
    scene.hold(4, done=True)
    scene.after("attack 7C", "beat 7C 9C")
    assert [scene.held(seat)["done"] for seat in (2, 4)] == [False, False]
    assert scene.after("done").settle() == []
    assert scene.after("done").settle() == [(3, "attack 7H")]


def test_an_answer_that_crosses_a_move_keeps_its_cards_and_loses_its_pass():
    scene = asked().after("attack 7C")
    scene.hold(3, "7H", done=True, seq=2)
    scene.after("beat 7C 9C").hold(2, done=True, seq=2)
    assert scene.held(3) == {"cards": ["7H"], "done": False}
    assert scene.held(2) == {"cards": [], "done": False}


def test_of_held_cards_those_named_first_go_in_while_there_is_room():
    scene = asked([HANDS[0], ["8S", "9C", "KD"], *HANDS[2:]])
    scene.hold(2, "8D", "7D")
    scene.after("attack 7C", "beat 7C 9C", "done")
    assert scene.settle() == [(2, "attack 8D")]


def test_cards_and_a_pass_are_one_answer_to_a_take():
    scene = asked(reply="take")
    scene.hold(2, "7D", done=True)
    scene.hold(3, "7H")
    assert scene.after("attack 7C", "done").settle() == [
        (2, "attack 7D"),
        (2, "done"),
        (3, "attack 7H"),
    ]
    assert scene.shown_to(3)[0]["frame"]["choices"]["action"] == "done"


def test_a_held_answer_can_be_changed_or_taken_back_until_it_is_made():
    scene = asked()
    scene.hold(2, "7D")
    scene.hold(2, done=True)
    scene.hold(3, done=True)
    scene.hold(3)
    assert scene.after("done").settle() == [(2, "done")]
    with pytest.raises(Refused, match="not being asked"):
        scene.hold(2, "7D")


def test_nothing_held_outlives_its_bout():
    scene = asked(reply="take", hands=[HANDS[0], ["8S", "9C"], *HANDS[2:]])
    scene.hold(2, "7D")
    scene.play("attack 7C")
    assert (scene.match.game.view(0).table, scene.game.asking.held) == ((), {})
    with pytest.raises(Refused, match="that bout is over"):
        scene.hold(3, "7H", seq=2)


@pytest.mark.parametrize(
    ("seat", "cards", "why"),
    [
        (2, ["AD"], "only ranks already on the table"),
        (2, ["7H"], "not in the player's hand"),
        (2, ["7D", "7D"], "named twice"),
        (2, ["seven"], "is not a card"),
        (1, [], "not being asked"),
    ],
)
def test_a_bad_answer_is_refused_at_once(seat, cards, why):
    with pytest.raises(Refused, match=why):
        asked().hold(seat, *cards, done=True)


def test_an_answer_takes_a_minded_seat_back_and_resigning_drops_it():
    scene = asked()
    scene.game.silences[2] = timed_game.Silence(0, 2, 0)
    scene.hold(2, "7D")
    assert scene.game.minded == []
    scene.command(2, commands.Resign("id"))
    assert scene.after("done").duty.kind == "bot"


RICH, POOR = HANDS[3], ["6C", "6D", "6S"]


def heard_by(viewer, hand, answers, monkeypatch, **options):
    """All that a viewer is sent, and when, as seat 3 thinks it over and in the end passes."""
    monkeypatch.setattr(timed_game, "_CHANCE", random.Random(1))
    stock = [*(POOR if hand == RICH else RICH), "AH"]
    scene, heard = asked([*HANDS[:3], hand, *HANDS[4:]], stock=stock, **options), []

    def apply(event, apply=scene.apply):
        before = frames.held_message(scene.game, viewer)
        apply(event)
        if scene.change.table or scene.change.steps is not None:
            heard.append((scene.now, scene.shown_to(viewer)))
        elif frames.held_message(scene.game, viewer) != before:
            heard.append((scene.now, "held"))
        return event

    scene.apply = apply
    for cards, done in answers:
        scene.now += 100
        scene.hold(3, *cards, done=done)
    scene.now = 3 * SECOND
    # What a reload or a `sync` would show just now.
    scene.change = scene.change._replace(steps=[])
    heard += [scene.shown_to(viewer), frames.sync_reply(scene.game, viewer)]
    heard.append(showing.summary(scene.table))
    scene.after("done", "done").wait()
    assert scene.match.game.history[-1] == (3, "done")
    return [*heard, scene.match.record()["moves"]]


@pytest.mark.parametrize("viewer", ["0", "1", "2", "4", "a spectator"])
def test_nobody_can_tell_a_hand_with_cards_to_throw_from_one_without(viewer, monkeypatch):
    dithers = [(["7H"], False), (["7H", "8H"], True), ([], False), ([], True)]
    with_cards = heard_by(viewer, RICH, dithers, monkeypatch)
    assert with_cards == heard_by(viewer, POOR, [([], True)], monkeypatch)
    assert with_cards == heard_by(viewer, POOR, [], monkeypatch, auto_move=True)
    own = [heard_by("3", hand, [([], True)], monkeypatch) for hand in (RICH, POOR)]
    assert own[0] != own[1], "the check must see a difference where there is one"


def test_an_automatic_pass_is_never_quicker_than_its_owner_could_be():
    for knows, least in ((("hold",), 0), ((), 150)):
        scene = asked(knows=knows, auto_move=True)
        assert scene.after("done", "done", "done").duty.due >= 600
        scene = asked(knows=knows, auto_move=True)
        scene.now = 5 * SECOND
        assert least <= scene.after("done", "done", "done").duty.due - scene.now <= 3 * least


@pytest.mark.parametrize(
    "rules",
    [
        {"players": 6},
        {"players": 4, "variant": "perevodnoy", "teams": True},
        {"players": 5, "throwers": "neighbours", "multi_card": False},
    ],
)
def test_whatever_is_held_the_game_is_legal_and_its_log_replays(rules):
    for seed in range(3):
        rng, scene = random.Random(seed), Scene(seed=seed, knows=("hold",), **rules)
        while not scene.table.finished:
            for seat in rng.sample(range(rules["players"]), 2):
                asking = scene.shown_to(seat)[0]["frame"].get("asking")
                if asking and asking["choices"]:
                    cards = [card for card in asking["choices"]["plays"] if rng.random() < 0.6]
                    Throwing.hold(scene, seat, *cards, done=rng.random() < 0.7)
            if scene.duty.kind == "held":
                scene.wait()
            else:
                scene.play(rng.choice(scene.match.game.legal_moves()))
        assert any(getattr(entry.event, "by", "") == "held" for entry in scene.log)
        first, *rest = [LogEntry.from_json(entry.to_json()) for entry in scene.log]
        table = Table("CODE", 1, first)
        for entry in rest:
            table.apply(entry)
        assert table.finished.record == scene.match.record()
        assert Game.from_record(table.finished.record).result


async def at_a_take(peers):
    """The defender has taken the lead. Returns the throwers in the rules' order."""
    code = await dealt(peers)
    await (await to_act(peers)).move()
    await (await to_act(peers)).do("play", move="take")
    await to_act(peers)
    return code, [peers[seat] for seat in peers[0].frame["asking"]["seats"]]


async def hold_done(peer):
    await peer.do("hold", game=peer.frame["game"], seq=peer.frame["seq"], done=True)


async def test_a_held_answer_is_its_owners_secret_and_survives_a_restart(serve, sqlite_file):
    server = await serve(sqlite_file)
    *players, watcher = await server.guests(5)
    code, (first, second, third) = await at_a_take(players)
    await watcher.do("watch", code=code)
    await asyncio.gather(*(peer.until(lambda p=peer: p.table["watchers"]) for peer in players))
    others = [peer for peer in (*players, watcher) if peer is not second]
    before = [len(peer.heard) for peer in others]
    await hold_done(second)
    assert second.last("held")["held"] == {"cards": [], "done": True}
    for peer, count in zip(others, before, strict=True):
        await peer.do("ping")
        assert len(peer.heard) == count + 1, json.dumps(peer.heard[count:])

    async with Client(server.url, third.token) as script:
        await script.join(code)
        assert (await script.sync()).legal_moves() == ()
        assert "done" in (await script.wait_asked()).legal_moves()
        with pytest.raises(IllegalMove, match="another player's turn"):
            await script.play("done")

    await server.stop()
    server = await serve(sqlite_file)
    back = [await server.guest(token=peer.token) for peer in (first, second, third)]
    for peer in back:
        await peer.do("join", code=code)
    assert [peer.last("frame")["held"]["done"] for peer in back] == [False, True, False]
    await back[0].do("play", move="done")
    await back[2].until(lambda: back[2].frame["choices"])


async def test_answers_held_on_two_nodes_are_made_in_order(serve, postgres):
    url = postgres.new_database()
    nodes = [await serve(url), await serve(url)]
    players = [await nodes[seat % 2].guest(name="Guest", knows=["hold"]) for seat in range(4)]
    _, throwers = await at_a_take(players)
    await asyncio.gather(*map(hold_done, reversed(throwers)))
    await players[0].until(lambda: players[0].frame["seq"] == 5)
    events = [step["event"] for m in players[0].all("frame") for step in m["frame"]["steps"]]
    passes = [event["seat"] for event in events if event["kind"] == "done"]
    assert passes == [peer.frame["seat"] for peer in throwers]


async def test_scripts_that_answer_early_share_a_table_with_ones_that_wait(server):
    bot, early = bots.create("greedy"), []

    async def answering(client):
        while view := await client.wait_asked():
            if (await client.sync()).turn != view.seat:
                early.append(view)
            await client.answer(bot.choose(view))

    async def waiting(client):
        while view := await client.wait_turn():
            await client.play(bot.choose(view))

    async with (
        Client(server.url, name="A") as a,
        Client(server.url, name="B") as b,
        Client(server.url, name="C") as c,
        Client(server.url, name="D") as d,
    ):
        code = await a.create_table(Rules(players=4, deck=24))
        for client in (b, c, d):
            await client.join(code)
        await asyncio.gather(answering(a), answering(b), answering(c), waiting(d))
        await eventually(lambda: a.finished)
    assert early
    assert Game.from_record(a.finished["record"]).result
