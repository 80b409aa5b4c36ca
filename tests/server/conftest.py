"""Real servers on real databases. Nothing here is a mock."""

import asyncio
import logging
import socket

import httpx
import pytest

from durak.server.run import Server
from durak.server.settings import Settings

from .peers import PATIENCE, Peer
from .process import ServerProcess


class Running:
    """A server in the test's own event loop."""

    def __init__(self, server, peers):
        self.node, self._server, self._peers = server.node, server, peers
        self.url = f"http://127.0.0.1:{server.node.settings.port}"
        self.task = asyncio.create_task(server.serve())

    async def connect(self, **options):
        return await self._peers(self.url, **options)

    async def guest(self, **hello):
        peer = await self.connect()
        await peer.hello(**hello)
        return peer

    async def guests(self, count):
        return [await self.guest(name=f"Guest {number}") for number in range(count)]

    async def skip(self, seconds):
        """Move play time on, and have the node see to whatever has come due."""
        node, query = self.node, "UPDATE pulse SET play_time = play_time + ?"
        await node.database.write(lambda sql: sql.run(query, int(seconds * 1000)))
        await node.cluster.beat(len(node.online))
        for code in await node.database.read(lambda sql: sql.column("SELECT code FROM tables")):
            await node.registry.table(code).take_over()

    async def fall_silent(self):
        """As in a kill, the heartbeat ends and the node's rows stay."""
        await self.node.tasks.stop()
        # A beat that has reached its thread cannot be cancelled. This queues behind it.
        await self.node.database.write_urgently(lambda _: None)

    def sockets(self):
        return list(self._server.server_state.connections)

    def shrink_send_buffers(self):
        """So that a backlog reaches the server's memory before the kernel has taken megabytes."""
        for connection in self.sockets():
            raw = connection.transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)

    async def stop(self):
        self._server.should_exit = True
        await self.task


@pytest.fixture
async def peers():
    """Opens connections, and closes them after the test."""
    opened = []

    async def connect(url, **options):
        opened.append(await Peer.connect(url, **options))
        return opened[-1]

    yield connect
    await asyncio.gather(*(peer.close() for peer in opened))


@pytest.fixture
async def serve(peers, caplog):
    """Starts servers. One that logs an exception fails the test, unless that clears `caplog`."""
    running = []

    async def start(location, **settings):
        ready = asyncio.Event()
        server = Server(Settings(location, **{"port": 0} | settings), lambda _: ready.set())
        running.append(Running(server, peers))
        await asyncio.wait_for(ready.wait(), PATIENCE)
        return running[-1]

    yield start
    await asyncio.gather(*(server.stop() for server in running))
    records = caplog.get_records("call") + caplog.get_records("teardown")
    assert not [r for r in records if r.exc_info and r.levelno >= logging.ERROR]


@pytest.fixture
async def server(serve, sqlite_file):
    return await serve(sqlite_file)


@pytest.fixture
async def http():
    async with httpx.AsyncClient(trust_env=False, timeout=PATIENCE) as client:
        yield client


@pytest.fixture
async def spawn(tmp_path):
    """Starts `durak serve` processes, and kills them after the test."""
    processes = []

    async def start(location, *flags):
        processes.append(process := ServerProcess(location, tmp_path / "server.log", *flags))
        await process.start()
        return process

    yield start
    for process in processes:
        await process.kill()
