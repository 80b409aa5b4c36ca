"""One node on SQLite: killed, stopped, and unable to write."""

import asyncio
import contextlib
import json
import random
import signal
import sqlite3
import sys

import pytest

from durak.server.store import connect, sqlite

from .faults import Duels
from .peers import dealt, eventually, first_choice, to_act


async def test_kill_9_at_random_moments_loses_no_acknowledged_move(spawn, sqlite_file):
    server, rng = await spawn(sqlite_file), random.Random(0)
    async with Duels().running([(server.url, server.url)] * 4) as duels:
        for _ in range(4):
            await duels.more_moves(rng.randrange(5, 90))
            await server.kill()
            await server.start()
    duels.check()
    assert "exception" not in server.log.read_text()


async def test_clocks_stand_still_during_an_outage(serve, sqlite_file):
    server = await serve(sqlite_file)
    both = await server.guests(2)
    code = await dealt(both)
    await server.skip(20)
    await server.stop()
    assert await both[0].hung_up() == 1012
    with connect(sqlite_file) as sql:
        sql.run("UPDATE pulse SET last_beat = last_beat - 3600000")

    server = await serve(sqlite_file)
    await server.skip(0)
    back = await server.guest(token=both[0].token)
    await back.do("join", code=code)
    after = back.last("frame")["clock"]
    assert (back.frame["seq"], after["reserve"]) == (0, 60_000)
    assert 0 < after["move"] <= 10_000
    assert [seat["here"] for seat in back.table["seats"]] == [True, False]


async def test_a_locked_database_refuses_the_move(serve, sqlite_file, http, monkeypatch):
    monkeypatch.setattr(sqlite, "_BUSY_SECONDS", 0.05)
    server = await serve(sqlite_file)
    both = await server.guests(2)
    await dealt(both)
    leader = await to_act(both)
    move = first_choice(leader.frame)

    async def health():
        return (await http.get(f"{server.url}/healthz")).status_code

    async def unhealthy():
        return await health() == 503

    with contextlib.closing(sqlite3.connect(sqlite_file, check_same_thread=False)) as other:
        await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
        assert await leader.refusal("play", move=move, id="again") == "unavailable"
        assert (await leader.do("sync"))["view"]["history"] == []
        await eventually(unhealthy)
        assert [len(peer.all("frame")) for peer in both] == [1, 1]

    await leader.until(lambda: len(leader.all("frame")) > 1)
    assert (leader.frame["seq"], await health()) == (0, 200)
    await leader.do("play", move=move, id="again")
    assert leader.frame["seq"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
async def test_a_full_disk_refuses_the_move(spawn, sqlite_file, peers):
    import resource

    server = await spawn(sqlite_file)
    both = [await peers(server.url) for _ in range(2)]
    for peer in both:
        await peer.hello()
    await dealt(both)
    leader = await to_act(both)

    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
    assert await leader.refusal("play", move=first_choice(leader.frame)) == "unavailable"
    assert (await leader.do("sync"))["view"]["history"] == []
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    await leader.move()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_stops_the_server_gracefully(spawn, sqlite_file, peers, stop):
    server = await spawn(sqlite_file)
    peer = await peers(server.url)
    await peer.hello()
    server.process.send_signal(stop)

    assert await peer.hung_up() == 1012
    assert await server.process.wait() == 0
    log = server.log.read_text()
    events = [json.loads(line)["event"] for line in log.splitlines()]
    # The sweep at the start has work only if the guest came first.
    assert events in (["started", "stopped"], ["started", "swept", "stopped"])
    assert [file.name for file in sqlite_file.parent.glob("durak*")] == [sqlite_file.name]
    assert peer.token.encode() not in sqlite_file.read_bytes()
