"""The running score of a table, and its matches."""

import json
from pathlib import Path

import pytest

from durak.match import Goal, Score
from durak.server.table.events import LogEntry
from durak.server.table.table import Table

from .peers import contributed, dealt, seated

THREE_GAMES = {"kind": "games", "count": 3}


def marks(peer):
    return peer.frame["score"]["marks"]


async def lose(everyone, *losers):
    for loser in losers:
        await loser.do("resign")
    for peer in everyone:
        await peer.until(lambda peer=peer: peer.frame["outcome"])


async def again(everyone):
    for peer in everyone:
        await peer.do("rematch")
    await contributed(everyone[::-1])


async def start(host, *others):
    await host.do("start")
    await contributed([host, *others])


async def test_rematches_keep_a_score_for_players_spectators_and_records(server):
    anna, boris, watcher = await server.guests(3)
    code = await dealt(both := [anna, boris])
    first = anna.frame["game"]
    await lose(both, boris)
    assert "score" not in anna.frame
    await again(both)
    await watcher.do("watch", code=code)
    await watcher.next("frame")
    assert marks(anna) == marks(watcher) == ["-", "0"]
    await lose(both, anna)
    assert marks(boris) == ["-0", "0-"]
    stored = (await anna.do("games"))["games"][-1]["record"]["score"]
    assert stored == {"id": first, "goal": None, "marks": ["-", "0"]}


async def test_a_match_ends_and_the_next_begins_from_nothing(server):
    goal = {"kind": "losses", "count": 2}
    await dealt(both := await server.guests(2), goal=goal)
    ends = []
    for loser in (1, 0, 1):
        await lose(both, both[loser])
        ends.append(both[0].frame["score"])
        await again(both)
    assert [score["over"] for score in ends] == [False, False, True]
    assert (ends[-1]["best"], ends[-1]["worst"]) == ([0], [1])
    new = both[0].frame["score"]
    assert (new["id"], new["goal"], new["games"]) == (both[0].frame["game"], goal, 0)


async def test_the_score_follows_players_who_swap_seats_and_change_the_rules(server):
    anna, boris = both = await server.guests(2)
    await seated(both, rules={"players": 3}, goal=THREE_GAMES)
    await anna.do("fill", level="novice")
    await start(anna, boris)
    await lose(both, anna, boris)
    await anna.do("reopen")
    await anna.do("swap", seat=0, other=2)
    # A client of release 1 configures without naming the goal.
    await anna.do("configure", rules={"players": 3, "deck": 24})
    assert anna.table["score"]["marks"] == ["-", "0", "0"]
    await start(anna, boris)
    assert (marks(boris), boris.table["goal"]) == (["-", "0", "0"], THREE_GAMES)


@pytest.mark.parametrize(("returns", "expected"), [(True, ["-", "0"]), (False, ["", ""])])
async def test_the_score_waits_for_a_player_who_left_and_is_not_given_to_another(
    server, returns, expected
):
    anna, boris, vera = await server.guests(3)
    code = await dealt([anna, boris], goal=THREE_GAMES)
    await lose([anna, boris], boris)
    await boris.do("leave")
    await anna.do("reopen")
    assert (anna.table["score"], anna.table["scored_games"]) == (None, 1)
    rival = boris if returns else vera
    await rival.do("join", code=code)
    await start(anna, rival)
    assert marks(rival) == expected


@pytest.mark.parametrize("goal", [None, {"kind": "games", "count": 5}])
async def test_another_goal_begins_another_score(server, goal):
    anna, boris = both = await server.guests(2)
    await dealt(both, goal=THREE_GAMES)
    await lose(both, boris)
    await anna.do("reopen")
    await anna.do("configure", goal=goal)
    assert (anna.table["goal"], anna.table["score"]) == (goal, None)


async def test_a_bad_goal_is_refused_with_its_limits(server):
    reply = await (await server.guest()).ask("create", goal={"kind": "games", "count": 0})
    assert reply["code"] == "bad_message"
    assert "from 1 to 99" in reply["message"]


@pytest.mark.parametrize("stopped", ["in a game", "after it", "while waiting"])
async def test_a_match_outlasts_a_restart(serve, sqlite_file, stopped):
    server = await serve(sqlite_file)
    code = await dealt(both := await server.guests(2), goal=THREE_GAMES)
    await lose(both, both[1])
    await again(both)
    if stopped != "in a game":
        await lose(both, both[0])
    if stopped == "while waiting":
        await both[0].do("reopen")
    await server.stop()

    server = await serve(sqlite_file)
    both = [await server.guest(token=peer.token) for peer in both]
    for peer in both:
        await peer.do("join", code=code)
    if stopped == "while waiting":
        await start(*both)
    else:
        for peer in both:
            await peer.next("frame")
        await lose(both, *both[: stopped == "in a game"])
        await again(both)
    assert marks(both[1]) == ["-0", "0-"]


def test_a_stored_deal_of_a_match_has_its_score_by_the_players_present_seats():
    stored = (Path(__file__).parents[1] / "fixtures/match-deal-2.json").read_text("utf-8")
    table = Table("CODE", 1, LogEntry.from_json(stored))
    assert table.game.match.score == Score("first", ("2=", "-="), Goal("games", 3))


async def test_a_deleted_guest_leaves_their_marks_and_no_name(server, http):
    anna, boris = both = await server.guests(2)
    await dealt(both, goal=THREE_GAMES)
    await lose(both, boris)
    await again(both)
    await lose(both, boris)
    await anna.do("reopen")
    headers = {"Authorization": f"Bearer {boris.token}"}
    assert (await http.delete(f"{server.url}/api/v1/me", headers=headers)).is_success

    games = (await anna.do("games"))["games"]
    assert games[-1]["record"]["score"]["marks"] == ["-", "0"]
    log = await server.node.database.read(lambda sql: sql.column("SELECT body FROM entries"))
    assert "Guest 1" not in json.dumps([games, log])
    await anna.do("fill", level="novice")
    await start(anna)
    assert marks(anna) == ["", ""]
