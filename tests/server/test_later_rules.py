"""Clients that do not know a table's rules. A deck of 24 stands in for a rule of the future."""

import pytest

from durak import Rules
from durak.server.web import session

from .peers import dealt, seated

LATER = {"deck": 24}


@pytest.fixture(autouse=True)
def _a_later_rule(monkeypatch):
    monkeypatch.setattr(session, "LATER_RULES", frozenset({"short"}))
    monkeypatch.setattr(Rules, "needs", lambda rules: frozenset(["short"][: rules.deck == 24]))


async def test_an_older_client_is_told_to_update_before_it_sits_down(server):
    host, older, newer = (
        await server.guest(),
        await server.guest(),
        await server.guest(knows=["short"]),
    )
    code = await seated([host], rules=LATER | {"players": 2})
    for command in ("join", "watch"):
        reply = await older.ask(command, code=code)
        assert (reply["reason"], "update" in reply["message"]) == ("update_needed", True)
    assert (older.table, host.table["seats"][1]) == (None, None)
    await newer.do("join", code=code)


async def test_the_rules_do_not_change_under_an_older_client(server):
    host, older, watcher = await server.guests(3)
    await watcher.do("watch", code=await seated([host, older]))
    assert await host.refusal("configure", rules=LATER) == "guest_outdated"
    await older.do("leave")
    await host.do("configure", rules=LATER)
    assert (await watcher.next("closed"))["why"] == "update_needed"


async def test_a_game_waits_on_the_server_until_the_client_can_read_it(server):
    both = [await server.guest(knows=["short"]) for _ in range(2)]
    for rules in ({}, LATER, {}):
        await dealt(both, rules=rules)
        await both[0].do("resign")
    page = await (await server.guest(token=both[0].token)).do("games")
    assert (len(page["games"]), page["more"], page["update_needed"]) == (1, False, True)
    rest = await both[0].do("games", after=page["games"][0]["finished"])
    assert page["games"] + rest["games"] == both[0].all("finished")
