import asyncio
import runpy
import socket
from pathlib import Path

import pytest

from durak import Game, IllegalMove, Rules, bots
from durak.client import Client, Refused
from durak.server import limits
from durak.server.store import Unavailable
from durak.server.web import connection

from .peers import eventually

EXAMPLE = Path(__file__).parents[2] / "examples/seat_a_bot.py"


async def play_out(player):
    while view := await player.wait_turn():
        await player.play(bots.create("greedy").choose(view))


async def test_a_table_deals_when_full_and_its_views_are_the_engines(serve, location):
    house = {"show_trump": True, "swap_trump": True, "spades_only": True, "redeal": True}
    url, rules = (await serve(location)).url, Rules("perevodnoy", players=3, **house)
    async with Client(url) as anna, Client(url) as boris, Client(url + "/") as vera:
        players, views = [anna, boris, vera], []
        assert await anna.sync() is None
        code = await anna.create_table(rules)
        await boris.join(code)
        assert await anna.sync() is None
        await vera.join(code)

        while (turn := (await anna.sync()).turn) is not None:
            views.append(await players[turn].sync())
            await players[turn].play(bots.create("greedy").choose(views[-1]))
        assert (await anna.sync()).result
        for player in players:
            await eventually(lambda player=player: player.finished)
            assert player.check_deal() == "fair"

    assert len(anna.finished["record"]["proof"]["contributions"]) == 3
    game = Game.from_record(anna.finished["record"])
    assert views == [game.rewound(made).view(view.seat) for made, view in enumerate(views)]


async def test_what_cannot_be_played_raises_illegal_move(server):
    async with Client(server.url) as anna, Client(server.url) as boris:
        code = await anna.create_table(Rules())
        with pytest.raises(IllegalMove, match="not dealt"):
            await anna.play("attack 6S")
        await boris.join(code)
        leader, other = (anna, boris) if (await anna.sync()).turn == 0 else (boris, anna)
        for player, move, why in [
            (other, "take", "another player's turn"),
            (leader, "take", "must lead"),
            (leader, "x" * 100_000, "not a move"),
            (leader, None, "not a move"),
        ]:
            with pytest.raises(IllegalMove, match=why):
                await player.play(move)
        await leader.play(" " + str((await leader.sync()).legal_moves()[0]).lower())

        await other.resign()
        view = await leader.sync()
        assert (view.turn, view.legal_moves(), view.result.losers) == (None, (), (1 - view.seat,))


async def test_a_token_returns_to_its_seat_and_a_table_deals_without_its_absent_host(server):
    async with Client(server.url) as host:
        code = await host.create_table(Rules())
    async with Client(server.url) as guest, Client(server.url, host.token) as again:
        await guest.join(code)
        assert (await guest.sync()).seat == 1
        await again.join(code)
        assert (await again.sync()).seat == 0
    with pytest.raises(ConnectionError, match="closed"):
        await again.sync()


async def test_failures_are_quick_and_clear(server):
    with pytest.raises(ValueError, match="not a server's address"):
        Client("localhost:8736")
    with socket.socket() as reserved, pytest.raises(ConnectionError, match="no Durak server"):  # noqa: PT012
        reserved.bind(("127.0.0.1", 0))
        await Client(f"http://127.0.0.1:{reserved.getsockname()[1]}").__aenter__()
    with pytest.raises(Refused, match="token is unknown"):
        await Client(server.url, "made-up").__aenter__()
    async with Client(server.url) as player:
        with pytest.raises(Refused) as refusal:
            await player.join("NOSUCH00")
        assert refusal.value.code == "no_table"

        await server.stop()
        player.patience = 0.2
        with pytest.raises(ConnectionError, match="no answer"):
            await player.sync()


async def test_the_client_waits_when_it_is_told_to(server, monkeypatch):
    monkeypatch.setattr(connection, "COMMANDS", limits.Rate(0.01, 0.5))
    async with Client(server.url) as player:
        await asyncio.gather(*(player.request("ping") for _ in range(10)))
    assert server.node.metrics.registry.get_sample_value(
        "durak_refusals_total", {"code": "rate_limited"}
    )


async def test_the_example_plays_a_whole_game(server, capsys):
    example = runpy.run_path(str(EXAMPLE))["main"]
    async with Client(server.url) as player:
        await asyncio.gather(example(server.url, await player.create_table()), play_out(player))
    assert "The deal was fair." in capsys.readouterr().out


async def test_a_move_is_made_only_in_the_turn_that_it_was_chosen_for(server):
    async with Client(server.url) as anna, Client(server.url) as boris:
        await boris.join(await anna.create_table(Rules(), clock=30, reserve=0))
        leader, slow = (anna, boris) if (await anna.sync()).turn == 0 else (boris, anna)
        await leader.play((await leader.sync()).legal_moves()[0])
        await slow.wait_turn()
        await server.skip(31)
        await leader.wait_turn()
        await leader.play("done")
        await leader.play((await leader.sync()).legal_moves()[0])

        for _ in range(2):
            with pytest.raises(IllegalMove, match="moved on"):
                await slow.play("take")
        assert len((await slow.sync()).history) == 4
        await slow.play("take")
        await leader.play("done")


async def test_what_no_server_can_read_is_refused_at_once(server):
    with pytest.raises(Refused, match="half of a character"):
        await Client(server.url, name="Anna \ud83d").__aenter__()
    async with Client(server.url) as player:
        for fields, code in [
            ({"name": "x" * 70_000}, "too_large"),
            ({"name": "x" * 5_000}, "too_large"),
            ({"name": "\ud83d"}, "bad_message"),
            ({"id": "too long" * 10}, "bad_message"),
        ]:
            with pytest.raises(Refused) as refusal:
                await player.request("profile", **fields)
            assert refusal.value.code == code
    assert await (await server.guest()).refusal("profile", name="\ud83d") == "bad_message"


async def test_an_outage_is_waited_out_for_the_clients_patience(server, monkeypatch):
    failures, lobby = iter(range(5)), server.node.lobby.tables

    async def flaky(viewer, **options):
        if next(failures, None) is None:
            return await lobby(viewer, **options)
        raise Unavailable

    monkeypatch.setattr(server.node.lobby, "tables", flaky)
    async with Client(server.url) as player:
        assert (await player.request("lobby"))["open"] == []
        failures, player.patience = iter(range(100)), 1
        with pytest.raises(Refused, match="database"):
            await player.request("lobby")
