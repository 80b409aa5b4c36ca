"""The web application."""

import asyncio
import importlib.metadata
from collections.abc import Sequence
from typing import Literal, TypedDict

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket

from ...engine.data import Fields, fields_of
from ..commands import PROTOCOL
from ..errors import Error, Refused
from ..lan import lan_urls
from ..node import Node
from ..settings import Operator, Retention
from .api import PREFIX, refusal_response, route
from .callers import address_of
from .connection import serve_socket
from .site import page

_VERSION = importlib.metadata.version("durak2")


class ServerInfo(TypedDict):
    server: Literal["durak"]
    protocol: int
    #: The address for others on the same network. Only the machine itself is told.
    lan: str | None
    version: str
    operator: Fields[Operator]
    retention: Fields[Retention]


def create_app(node: Node, more_routes: Sequence[BaseRoute]) -> Starlette:
    routes = [
        WebSocketRoute(f"{PREFIX}/socket", serve_socket),
        WebSocketRoute("/{other:path}", WebSocket.close),
        Route("/healthz", _health),
        route("/info", _info),
        *more_routes,
        Mount("/api", refusal_response(Refused(Error.NOT_FOUND))),
        Mount("/", page()),
    ]
    cors = Middleware(
        CORSMiddleware,
        allow_origins=node.settings.origins,
        allow_methods=["*"],
        allow_headers=["authorization"],
    )
    app = Starlette(routes=routes, middleware=[cors] if node.settings.origins else [])
    app.state.node = node
    return app


async def _health(request: Request) -> Response:
    node: Node = request.app.state.node
    if node.cluster.in_touch:
        return PlainTextResponse("ok\n")
    return PlainTextResponse("the database is out of reach\n", 503)


async def _info(node: Node, request: Request) -> ServerInfo:
    urls = await asyncio.to_thread(lan_urls, node.settings) if address_of(request).local else []
    return {
        "server": "durak",
        "protocol": PROTOCOL,
        "lan": urls[0] if urls else None,
        "version": _VERSION,
        "operator": fields_of(node.settings.operator),
        "retention": fields_of(node.settings.retention),
    }
