"""Playing at a table, and what is kept of a finished game."""

import asyncio
from types import SimpleNamespace

import pytest

from durak import Game
from durak.server.live import bot_pool
from durak.server.table import duties, events
from durak.server.web import identity

from .peers import contributed, dealt, first_choice, played_out, seated, to_act


@pytest.fixture
def _hasty_bots(monkeypatch):
    monkeypatch.setattr(duties.BotTurn, "answer_at", lambda turn, move: turn.since)


async def test_a_refused_move_says_why_and_changes_nothing(server):
    both = await server.guests(2)
    await dealt(both)
    leader = await to_act(both)
    [other] = set(both) - {leader}
    move, foreign = first_choice(leader.frame), other.frame["board"]["hand"][0]

    for peer, text, reason in [
        (other, f"attack {foreign}", "not_your_turn"),
        (leader, f"attack {foreign}", "not_in_hand"),
        (leader, "take", "must_lead"),
        (leader, "dance", "unreadable"),
    ]:
        reply = await peer.ask("play", move=text)
        assert (reply["code"], reply["reason"]) == ("illegal_move", reason)
    assert await leader.refusal("play", move=move, seq=1) == "stale"
    assert await leader.refusal("play", move=move, game="another") == "stale"
    assert (await leader.do("sync"))["view"]["history"] == []


async def test_a_dropped_connection_returns_in_mid_bout_and_its_move_counts_once(server):
    both = await server.guests(2)
    code = await dealt(both)
    leader = await to_act(both)
    [other] = set(both) - {leader}
    move = first_choice(leader.frame)
    await leader.do("play", move=move, id="resent")
    leader.socket.transport.abort()
    await other.until(lambda: not other.table["seats"][leader.frame["seat"]]["here"])
    await other.do("play", move="take")

    back = await server.guest(token=leader.token)
    await back.do("join", code=code)
    assert (back.frame["seq"], back.frame["steps"]) == (2, [])
    assert back.frame["board"]["hand"] == leader.frame["board"]["hand"]
    await back.do("play", move=move, id="resent")
    await back.do("play", move="done", id="also resent")
    await back.do("play", move="done", id="also resent")
    assert [move for _, move in (await back.do("sync"))["view"]["history"]] == [
        move,
        "take",
        "done",
    ]


@pytest.mark.usefixtures("_hasty_bots")
async def test_resigning_is_a_loss_for_that_player_alone(server):
    quitter, *others = everyone = await server.guests(3)
    await dealt(everyone)
    await quitter.do("resign")
    assert await quitter.refusal("resign") == "wrong_phase"
    assert (await quitter.ask("play", move="take"))["reason"] == "game_over"
    assert (await quitter.do("leave"))["seated"] is False

    finished, _ = await played_out(others)
    assert others[0].frame["outcome"]["losers"] == [0]
    assert any(seat == 0 for seat, _ in Game.from_record(finished["record"]).history)
    assert others[0].table["seats"][0] is None
    assert (await quitter.next("game_ended"))["game"] == finished["game"]
    assert (await quitter.do("games"))["games"] == [finished | {"seat": 0}]


@pytest.mark.usefixtures("_hasty_bots")
async def test_bots_with_a_network_think_in_another_process(server, monkeypatch):
    monkeypatch.setattr(bot_pool, "bot_for", None)  # Only in this one.
    anna = await server.guest()
    await seated([anna], rules={"players": 3}, start_when_full=True)
    await anna.do("fill", level="strong")
    await contributed([anna])
    record = (await anna.play_to_the_end())["record"]
    assert Game.from_record(record).result


async def test_finished_games_are_fetched_in_pages_by_their_players_only(
    serve, location, monkeypatch
):
    monkeypatch.setattr(identity, "_GAMES_AT_ONCE", 2)
    *both, stranger = await (await serve(location)).guests(3)
    for _ in range(3):
        code = await dealt(both)
        await both[1].do("resign")
    await dealt(both)

    page = await both[1].do("games")
    rest = await both[1].do("games", after=page["games"][-1]["finished"])
    assert (page["more"], rest["more"]) == (True, False)
    assert page["games"] + rest["games"] == both[1].all("finished")
    assert (await stranger.do("games"))["games"] == []
    await both[1].do("join", code=code)
    assert both[1].all("finished")[-2:] == rest["games"] * 2


async def test_a_finish_hook_shares_the_last_moves_fate(serve, location, caplog):
    server = await serve(location)
    both, seen, faults = await server.guests(2), [], [ZeroDivisionError()]

    def hook(sql, game):
        assert sql.column("SELECT id FROM games") == [game.id]
        if faults:
            raise faults.pop()
        seen.append(game)

    server.node.finish_hooks.append(hook)
    await asyncio.gather(*(peer.do("quick", variant="podkidnoy", players=2) for peer in both))
    await contributed(both)
    assert await both[0].refusal("resign") == "internal"
    assert (await both[0].do("sync"))["view"]["result"] is None
    caplog.clear()

    for _ in range(2):
        await both[0].do("resign", id="once")
    [game] = seen
    assert (game.quick, game.rated) == (True, True)
    assert [game.guests[seat] for (seat,) in game.outcome.places] == [both[1].id, both[0].id]


async def test_the_server_keeps_the_clocks(server):
    both = await server.guests(2)
    code = await dealt(both, clock=1, reserve=0)
    sleeper = await to_act(both)
    [other], seat = set(both) - {sleeper}, sleeper.frame["seat"]
    await sleeper.close()

    await other.until(lambda: other.frame["choices"])
    await other.do("play", move="take")
    await other.until(lambda: other.table["seats"][seat]["minded"])
    back = await server.guest(token=sleeper.token)
    await back.do("join", code=code)
    assert not back.table["seats"][seat]["minded"]


async def test_the_server_passes_for_one_who_is_done_for_the_bout(server):
    both = await server.guests(2)
    await dealt(both)
    leader = await to_act(both)
    await leader.move()
    await leader.do("pass_bout", on=True, seq=1)
    defender = await to_act(both)
    await defender.do("play", move="take")

    await leader.until(lambda: leader.frame["seq"] == 3)
    assert [message["passing"] for message in leader.all("frame")[-2:]] == [True, False]


async def test_a_bot_that_fails_does_not_stall_its_table(caplog):
    game, pool = Game(seed=1), bot_pool.BotPool()
    move = await pool.choose("no such level", game.view(game.turn))
    await pool.close()
    assert game.is_legal(move)
    assert "bot failed" in caplog.text


async def fetch_all(peer):
    games, more = [], True
    while more:
        page = await peer.do("games", after=games[-1]["finished"] if games else 0)
        games, more = games + page["games"], page["more"]
    return games


async def test_games_that_end_in_one_millisecond_all_arrive_in_order(serve, location, monkeypatch):
    monkeypatch.setattr(identity, "_GAMES_AT_ONCE", 2)
    monkeypatch.setattr(events, "time", SimpleNamespace(time_ns=lambda: 10**18))
    server = await serve(location)
    both = await server.guests(2)
    for _ in range(5):
        code = await dealt(both)
        await both[1].do("resign")
        # A client that has fetched all so far must still get this one.
        after = [0, *(game["finished"] for game in both[1].all("finished"))][-2]
        assert (await both[1].do("games", after=after))["games"] == [both[1].last("finished")]
    assert await fetch_all(both[1]) == both[1].all("finished")

    later = await (await serve(location)).guest(token=both[1].token)
    await later.do("join", code=code)
    assert later.last("finished") == both[1].last("finished")

    # Release 1 stored such games with one time.
    for change in ("games SET started = finished, finished = 7", "game_players SET finished = 7"):
        await server.node.database.write(lambda sql, change=change: sql.run(f"UPDATE {change}"))
    played = [game["game"] for game in both[1].all("finished")]
    assert [game["game"] for game in await fetch_all(both[1])] == played
