"""Starting and stopping the server."""

import asyncio
import contextlib
import dataclasses
import errno
import gc
import signal
import socket
import sys
from collections.abc import Callable

import prometheus_client
import uvicorn

from . import extensions
from .logs import set_up_logs
from .node import Node
from .settings import Settings, StartupError
from .store import Unavailable, connect
from .web.app import create_app
from .web.headers import SECURITY_HEADERS
from .web.transport import LARGEST_FRAME, BoundedWebSocket

_BACKLOG = 4096
_STOPPING_SECONDS = 5


def run(settings: Settings, on_ready: Callable[[Settings], None]) -> None:
    """Serve until SIGINT or SIGTERM. `on_ready` is given the settings with the real port."""
    server = Server(settings, on_ready)
    set_up_logs()
    _collect_garbage_seldom(server.node)
    _allow_many_sockets()
    # uvicorn stops on a signal and then raises it again, which must not cut our own stop short.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    with contextlib.suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(server.serve())


class Server(uvicorn.Server):
    """A node behind its port. Making one takes the port and readies the database."""

    def __init__(self, settings: Settings, on_ready: Callable[[Settings], None]) -> None:
        self._listener, self._on_ready = _listen(settings.host, settings.port), on_ready
        try:
            with connect(settings.location):
                self.node = Node(
                    dataclasses.replace(settings, port=self._listener.getsockname()[1])
                )
            _serve_metrics(self.node)
            super().__init__(_config(self.node))
        except StartupError:
            self._listener.close()
            raise

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await self.node.start()
        except Unavailable as error:
            raise StartupError(f"cannot write to the database: {error}") from None
        await super().startup([self._listener])
        self._on_ready(self.node.settings)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First the timers, so that no clock runs out on the players about to be disconnected.
        await self.node.tasks.stop()
        await super().shutdown([self._listener])
        await self.node.stop()


def _config(node: Node) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(node, extensions.install(node)),
        lifespan="off",
        backlog=_BACKLOG,
        ws=BoundedWebSocket,
        ws_max_size=LARGEST_FRAME,
        # Compression would double what an idle connection costs in memory.
        ws_per_message_deflate=False,
        forwarded_allow_ips=list(node.settings.proxies),
        headers=SECURITY_HEADERS,
        server_header=False,
        access_log=False,
        log_config=None,
        timeout_graceful_shutdown=_STOPPING_SECONDS,
    )


def _listen(host: str, port: int) -> socket.socket:
    six = ":" in host
    try:
        return socket.create_server(
            (host, port),
            family=socket.AF_INET6 if six else socket.AF_INET,
            backlog=_BACKLOG,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise StartupError(
                f"port {port} is in use: stop what is using it, or run `durak serve --port N`"
            ) from None
        raise StartupError(f"cannot listen on {host} port {port}: {error}") from None


def _serve_metrics(node: Node) -> None:
    if node.settings.metrics:
        host, port = node.settings.metrics
        try:
            prometheus_client.start_http_server(port, host, node.metrics.registry)
        except (OSError, UnicodeError) as error:
            raise StartupError(f"cannot serve metrics on {host} port {port}: {error}") from None


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # The default loop there closes the listener when one client aborts its connection:
        # https://github.com/python/cpython/issues/93821
        return asyncio.SelectorEventLoop()
    import uvloop

    return uvloop.new_event_loop()


def _collect_garbage_seldom(node: Node) -> None:
    """Each collection stops every table, and finds only what uvicorn leaves of a connection.

    The number of objects swings with the crowd, so the growth that starts one does so too.
    """

    async def fit_the_crowd() -> None:
        gc.set_threshold(1_000 + 50 * len(node.online), 10, 100)

    gc.freeze()
    node.jobs.append((1, fit_the_crowd))


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, 10_240):  # macOS refuses its own "unlimited".
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, wanted), most))
                break
