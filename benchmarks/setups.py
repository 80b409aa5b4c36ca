"""Servers to measure, each with a database of its own, and what their processes use. Linux only."""

import asyncio
import contextlib
import os
import resource
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tests.server.postgres import Postgres, find_binaries
from tests.server.process import ServerProcess

from .released import RELEASE, ROOT, check_out


class Setup(NamedTuple):
    title: str
    #: On PostgreSQL. With none, there is one node on SQLite.
    nodes: int = 0
    behind_caddy: bool = False
    released: bool = False
    #: In `move_cost`, it has one in so many of the players and the moves.
    share: int = 1


SETUPS = {
    "release": Setup(f"SQLite, {RELEASE}", released=True),
    "sqlite": Setup("SQLite"),
    "postgres": Setup("PostgreSQL, one node", 1),
    "two-nodes": Setup("Two nodes, every table split", 2),
    "six-nodes": Setup("Six nodes, every table split", 6),
    "six-routed": Setup("Six nodes behind Caddy", 6, behind_caddy=True),
    "sixth": Setup("PostgreSQL, one node with a sixth of the load", 1, share=6),
}


@dataclass
class Cluster:
    nodes: list[ServerProcess]
    #: Where players connect.
    urls: list[str]
    #: Process ids.
    postmaster: int | None = None
    proxy: list[int] = field(default_factory=list)

    def processor_seconds(self) -> tuple[float, float, float]:
        """Used so far by the nodes, the database and the proxy."""
        nodes = [node.process.pid for node in self.nodes]
        return _seconds(nodes), _seconds(_family(self.postmaster)), _seconds(self.proxy)

    def megabytes(self, measure: str) -> float:
        """Of the nodes together: "VmRSS" is their memory now, and "VmHWM" at its peak."""
        statuses = [Path(f"/proc/{node.process.pid}/status").read_text() for node in self.nodes]
        return sum(int(status.split(f"{measure}:")[1].split()[0]) for status in statuses) * 1024e-6


@contextlib.asynccontextmanager
async def running(setup: Setup, *, metrics: Sequence[int] = ()) -> AsyncIterator[Cluster]:
    """`metrics` has a port for each node, if they are wanted."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        location, postmaster = _database(setup, folder, stack)
        if setup.released:
            check_out(folder)
        source = (folder if setup.released else ROOT) / "src"
        nodes = []
        for number in range(setup.nodes or 1):
            flags = ["--metrics", str(metrics[number])] if metrics else []
            nodes.append(node := ServerProcess(location, folder / "log", *flags))
            await node.start(os.environ | {"PYTHONPATH": str(source)})
            stack.push_async_callback(node.kill)
        cluster = Cluster(nodes, [node.url for node in nodes], postmaster)
        if setup.behind_caddy:
            await _put_behind_caddy(cluster, folder, stack)
        yield cluster
        log = (folder / "log").read_text().splitlines()
        for line in [line for line in log if '"level": "info"' not in line][:10]:
            print(line)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _database(
    setup: Setup, folder: Path, stack: contextlib.AsyncExitStack
) -> tuple[Path | str, int | None]:
    if not setup.nodes:
        return folder / "durak.sqlite3", None
    binaries = find_binaries()
    if binaries is None:
        raise SystemExit("PostgreSQL is not installed")
    postgres = Postgres(binaries, fsync=True)
    stack.callback(postgres.remove)
    postmaster = int((postgres.folder / "data/postmaster.pid").read_text().split()[0])
    return postgres.new_database(), postmaster


async def _put_behind_caddy(
    cluster: Cluster, folder: Path, stack: contextlib.AsyncExitStack
) -> None:
    if not shutil.which("caddy"):
        raise SystemExit("Caddy is not installed")
    port = free_port()
    (folder / "Caddyfile").write_text(_documented_caddyfile(port, cluster.urls))
    env = os.environ | {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    caddy = await asyncio.create_subprocess_exec(
        "caddy", "run", cwd=folder, env=env, stderr=subprocess.PIPE
    )
    stack.push_async_callback(caddy.communicate)
    stack.callback(caddy.kill)
    assert caddy.stderr
    while b"serving initial configuration" not in (line := await caddy.stderr.readline()):
        assert line, "Caddy did not start"
    cluster.urls, cluster.proxy = [f"http://127.0.0.1:{port}"], [caddy.pid]


def _documented_caddyfile(port: int, nodes: Sequence[str]) -> str:
    """The recipe for several nodes as the manual gives it, with only its addresses changed."""
    blocks = (ROOT / "docs/hosting.md").read_text().split("```")
    [recipe] = [block for block in blocks if "lb_policy" in block]
    recipe = recipe.replace("10.0.0.2:8736 10.0.0.3:8736", " ".join(nodes))
    site = recipe.replace("durak.example.org", f"http://127.0.0.1:{port}")
    return "{\n\tadmin off\n\tdefault_bind 127.0.0.1\n}\n" + site


def _family(parent: int | None) -> list[int]:
    if parent is None:
        return []
    return [parent, *map(int, Path(f"/proc/{parent}/task/{parent}/children").read_text().split())]


def _seconds(processes: Iterable[int]) -> float:
    total = 0.0
    for process in processes:
        # The id that clock_getcpuclockid gives. A worker of PostgreSQL's may just have ended.
        with contextlib.suppress(OSError):
            total += time.clock_gettime(~process << 3 | 2)
    return total
