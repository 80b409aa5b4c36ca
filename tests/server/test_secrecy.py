"""Everything that each client is sent over whole games, held against what it may know."""

import asyncio
import json
import random
import re

import pytest

from durak import Game
from durak.engine.cards import names_in
from durak.match.fairness import check_deal
from durak.server.table import duties

from .peers import contributed, seated

CARD = re.compile(r"\b(?:10|[2-9JQKA])[SCDH]\b")


def knowledge(record, seat):
    """After each number of moves, the cards that `seat` has seen. This does not use `View`."""
    game = Game.from_record(record | {"moves": []})
    seen = {record["deck"][-1]}
    if shown := game.start.lowest_trump:
        seen |= set(names_in(1 << shown[1]))
    for move in (*record["moves"], None):
        if seat is not None:
            seen |= set(game.snapshot()["hands"][seat])
        yield set(seen)
        if move:
            seen |= set(CARD.findall(move))
            game.play(move)


def leaks(heard, record, seat):
    """The cards and secrets in what was heard before the `finished` message."""
    known, seq, found = list(knowledge(record, seat)), None, set()
    for message in heard:
        if message["type"] == "finished":
            assert seq == len(record["moves"])
            break
        text = json.dumps(message)
        if message["type"] == "frame":
            seq = message["frame"]["seq"]
        # A token is random text, which now and then spells a card.
        named = set(CARD.findall(text.replace(message.get("token", "\0"), "")))
        found |= named - (set() if seq is None else known[seq])
        found |= {secret for secret in [record["proof"]["secret"]] if secret in text}
    return found


async def play_and_pry(peer, rng):
    while await peer.until(lambda: peer.frame["choices"] or peer.frame["outcome"]):
        if peer.frame["outcome"]:
            break
        pry, fields = rng.choice(
            [("sync", {}), ("lobby", {}), ("games", {}), ("join", {"code": peer.table["code"]})]
        )
        await peer.do(pry, **fields)
        await peer.refusal("play", move="transfer " + " ".join(peer.frame["board"]["hand"][:1] * 2))
        choices = peer.frame["choices"]
        moves = [play["move"] for plays in choices["plays"].values() for play in plays]
        await peer.do("play", move=rng.choice(moves or [choices["action"]]))
    return await peer.next("finished")


@pytest.mark.parametrize(
    ("people", "rules"),
    [
        (2, {"players": 2}),
        (3, {"players": 4, "variant": "perevodnoy", "teams": True}),
        (6, {"players": 6}),
    ],
)
async def test_nobody_is_sent_what_they_may_not_know(server, people, rules, monkeypatch, caplog):
    caplog.set_level("DEBUG", "durak")
    monkeypatch.setattr(duties.BotTurn, "answer_at", lambda question, move: question.since)
    *players, watcher = everyone = await server.guests(people + 1)
    code = await seated(players, rules=rules, listed=True)
    await watcher.do("watch", code=code)
    await players[0].do("fill", level="novice")
    await players[0].do("start")
    await contributed(players)

    ends = await asyncio.gather(*(play_and_pry(peer, random.Random(1)) for peer in players))
    record = (await watcher.next("finished"))["record"]

    assert all(end["record"] == record for end in ends)
    assert all(check_deal(record, *peer.evidence) == "fair" for peer in players)
    for peer in everyone:
        assert leaks(peer.heard, record, peer.frame["seat"]) == set()
        for other in set(everyone) - {peer}:
            assert other.token not in json.dumps(peer.heard) + caplog.text
    assert leaks(players[0].heard, record, 1), "the check must see another seat's hand as a leak"
