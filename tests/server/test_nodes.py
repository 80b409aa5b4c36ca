"""Two nodes on one PostgreSQL."""

import asyncio

import pytest

from durak.server import node as node_module
from durak.server.live.registry import Registry
from durak.server.store import connect, heartbeat, tables

from .faults import Duels
from .peers import contributed, dealt, eventually, first_choice, played_out, seated, to_act


@pytest.fixture
async def nodes(serve, postgres):
    url = postgres.new_database()
    one, other = await serve(url), await serve(url)
    await one.node.cluster.beat(0)
    return one, other


@pytest.fixture
def no_poll(monkeypatch):
    """Name it before `nodes`."""
    monkeypatch.setattr(node_module, "_POLL", 3600)


def lose_notifications(*servers):
    for server in servers:
        server.node.bus.publish = lambda nodes, hint: None


def count(server, metric):
    return server.node.metrics.registry.get_sample_value(f"durak_{metric}_total")


async def test_players_on_different_nodes_share_a_table(no_poll, nodes):
    anna, boris = both = [await server.guest() for server in nodes]
    code = await seated([anna], rules={"players": 2}, listed=True, start_when_full=True)
    assert [table["code"] for table in (await boris.do("lobby"))["open"]] == [code]
    await boris.do("join", code=code)
    await contributed(both)

    await anna.do("say", kind="phrase", item="hello")
    assert (await boris.next("said"))["item"] == "hello"
    ends = await played_out(both)
    assert ends[0] == ends[1] | {"seat": 0}
    for peer in both:
        seqs = [message["frame"]["seq"] for message in peer.all("frame")]
        assert seqs == list(range(len(ends[0]["record"]["moves"]) + 1))


async def test_a_move_is_passed_on_whole_and_only_to_its_viewers(
    no_poll, nodes, serve, monkeypatch
):
    heard, hear = [], Registry.hear
    monkeypatch.setattr(Registry, "hear", lambda *call: (heard.append(call[0]), hear(*call)))
    bystander = await serve(nodes[0].node.settings.location)
    watcher, both = await bystander.guest(), [await server.guest() for server in nodes]
    code = await dealt(both)
    await (await to_act(both)).move()
    defender = await to_act(both)

    with monkeypatch.context() as patch:
        patch.setattr(tables, "read", None)
        await defender.do("play", move="take")
        for peer in both:
            await peer.until(lambda peer=peer: peer.frame["seq"] == 2)
    assert not heard

    await watcher.do("watch", code=code)
    await (await to_act(both)).move()
    await watcher.until(lambda: watcher.frame["seq"] == 3)
    assert heard[0] is bystander.node.registry


async def test_a_hint_that_skips_an_entry_has_the_log_read(no_poll, nodes):
    both, watcher = await nodes[0].guests(2), await nodes[1].guest()
    await watcher.do("watch", code=await dealt(both))
    lose_notifications(nodes[0])
    await (await to_act(both)).move()
    del nodes[0].node.bus.publish
    await (await to_act(both)).move()
    await watcher.until(lambda: watcher.frame["seq"] == 2)
    assert [message["frame"]["seq"] for message in watcher.all("frame")] == [0, 1, 2]


async def test_hints_flow_again_after_their_connection_is_cut(no_poll, nodes):
    anna, boris = both = [await server.guest() for server in nodes]
    await dealt(both)
    listeners = "FROM pg_stat_activity WHERE query LIKE 'NOTIFY%' OR query LIKE 'LISTEN%'"
    with connect(nodes[0].node.settings.location) as sql:
        cut = set(sql.column(f"SELECT pid, pg_terminate_backend(pid) {listeners}"))
        assert len(cut) == 2
        await eventually(lambda: len(set(sql.column(f"SELECT pid {listeners}")) - cut) == 2)
    await anna.do("say", kind="phrase", item="hello")
    assert (await boris.next("said"))["item"] == "hello"


async def test_seekers_on_different_nodes_meet(nodes):
    seekers = [await server.guest() for server in nodes * 6]
    await asyncio.gather(*(peer.do("quick", variant="podkidnoy", players=3) for peer in seekers))
    for peer in seekers:
        await peer.until(lambda peer=peer: peer.table["phase"] != "waiting")
    assert len({peer.table["code"] for peer in seekers}) == 4


async def test_when_both_nodes_append_at_once_one_wins(no_poll, nodes):
    both, endings = await nodes[0].guests(2), []
    for server in nodes:
        server.node.finish_hooks.append(lambda sql, game: endings.append(game.id))
    code = await dealt(both)
    twins = {peer: await nodes[1].guest(token=peer.token) for peer in both}
    for twin in twins.values():
        await twin.do("join", code=code)

    acknowledged = []
    while not both[0].frame["outcome"]:
        peer = await to_act(both)
        seq, move = peer.frame["seq"], first_choice(peer.frame)
        # At even moves it is one command sent twice, and at odd ones two rival commands.
        ids = [f"{seq}", f"{seq}" + "'" * (seq % 2)]
        tries = zip((peer, twins[peer]), ids, strict=True)
        replies = await asyncio.gather(
            *(who.ask("play", move=move, seq=seq, id=id) for who, id in tries)
        )
        assert sorted(reply.get("code", "ok") for reply in replies) == [
            "ok",
            "stale" if seq % 2 else "ok",
        ]
        acknowledged.append(move)
        for player in both:
            await player.until(lambda player=player, seq=seq: player.frame["seq"] > seq)

    assert (await both[0].next("finished"))["record"]["moves"] == acknowledged
    assert len(endings) == 1
    assert sum(count(server, "conflicts") for server in nodes) > 0


async def test_a_poll_makes_up_for_a_lost_notification(nodes):
    both = [await server.guest() for server in nodes]
    await dealt(both)
    lose_notifications(*nodes)
    await (await to_act(both)).move()
    defender = await to_act(both)
    assert [step["event"]["kind"] for step in defender.frame["steps"]] == ["attack"]


async def test_a_node_that_is_behind_refuses_no_legal_move(no_poll, nodes):
    both = [await server.guest() for server in nodes]
    await dealt(both)
    lose_notifications(*nodes)
    leader = await to_act(both)
    [defender] = set(both) - {leader}
    await leader.move()
    await defender.do("play", move="take")
    assert len((await leader.do("sync"))["view"]["history"]) == 2


async def test_a_killed_nodes_clocks_bots_and_players_carry_on(serve, spawn, postgres, peers):
    url = postgres.new_database()
    doomed, survivor = await spawn(url), await serve(url)
    anna, watcher = await peers(doomed.url), await survivor.guest()
    await anna.hello()
    code = await seated([anna], rules={"players": 2}, clock=1, reserve=0)
    await watcher.do("watch", code=code)
    await anna.do("fill", level="novice")
    await anna.contribute()
    await anna.do("start")
    await doomed.kill()

    def movers():
        steps = [step for message in watcher.all("frame") for step in message["frame"]["steps"]]
        return {step["event"]["seat"] for step in steps[2:] if "seat" in step["event"]}

    with connect(url) as sql:
        sql.run("UPDATE pulse SET play_time = play_time + ?", heartbeat.NODE_TIMEOUT)
    await watcher.until(lambda: movers() == {0, 1} and not watcher.table["seats"][0]["here"])
    assert count(survivor, "moves") >= 1
    back = await survivor.guest(token=anna.token)
    await back.do("join", code=code)
    assert back.frame["seat"] == 0


async def test_no_move_is_lost_or_doubled_when_a_node_or_postgresql_dies(spawn, postgres):
    url = postgres.new_database()
    one, other = await asyncio.gather(spawn(url), spawn(url))
    async with Duels().running([(one.url, other.url), (other.url, one.url)] * 2) as duels:
        await duels.more_moves(30)
        await one.kill()
        await one.start()
        await duels.more_moves(30)
        await asyncio.to_thread(postgres.crash)
        await asyncio.to_thread(postgres.start)
        await duels.more_moves(30)
    duels.check()
    assert "exception" not in one.log.read_text()
    with connect(url) as sql:
        assert sorted(sql.column("SELECT id FROM games")) == sorted(duels.records)
