"""A guest who speaks the release's protocol word for word, whatever today's client does."""

import json
import secrets
import time

import httpx
from websockets.sync.client import connect

from .versions import PATIENCE


class Guest:
    """`stack` closes the connection. The rest goes into `hello`."""

    def __init__(self, stack, url, **hello):
        address = f"{url.replace('http', 'ws', 1)}/api/v1/socket"
        socket = connect(address, proxy=None, max_queue=None, open_timeout=PATIENCE)
        self._socket = stack.enter_context(socket)
        self._http = stack.enter_context(
            httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, verify=False)
        )
        #: The latest message of each type, and the latest reply to each command.
        self.heard, self.replies = {}, {}
        #: By game: the commitment that was shown, and the bytes that were added.
        self.evidence = {}
        self.hello = self.ask("hello", **hello)
        self.token = self.hello.get("token") or hello["token"]

    def send(self, type, **fields):
        """The reply, which may be a refusal."""
        command = {"type": type, "id": secrets.token_hex(8), **fields}
        while True:
            self._socket.send(json.dumps(command))
            while (reply := self._hear()).get("id") != command["id"]:
                pass
            if reply.get("code") != "rate_limited":
                self.replies[type] = reply
                return reply
            time.sleep(reply["retry_in"] / 1000)

    def ask(self, type, **fields):
        reply = self.send(type, **fields)
        assert reply["type"] == "ok", (type, reply)
        return reply

    def wait_for(self, type, **fields):
        """The latest message of this type, once it has these fields."""
        self.ask("ping")
        while type not in self.heard or not self.heard[type].items() >= fields.items():
            self._hear()
        return self.heard[type]

    def _hear(self):
        message = json.loads(self._socket.recv(PATIENCE))
        self.heard[message["type"]] = message
        return message

    def fetch(self, route, body=None):
        """The answer to a route such as "GET /healthz"."""
        headers = {"Authorization": f"Bearer {self.token}"}
        answer = self._http.request(*route.split(), headers=headers, json=body)
        assert answer.is_success, (route, answer.text)
        return answer.json() if "json" in answer.headers.get("content-type", "") else answer.text

    def contribute(self):
        """Add to the shuffle, if the table asks for that."""
        deal = self.wait_for("table")["deal"]
        if deal and not deal["contributed"]:
            commitment, part = self.evidence[deal["game"]] = deal["commitment"], secrets.token_hex()
            # A table that has waited long enough deals without it.
            if self.send("contribute", commitment=commitment, bytes=part)["type"] != "ok":
                del self.evidence[deal["game"]]


def deal(guests):
    """Contribute at a full table, and return the game's id once it is dealt."""
    for guest in guests:
        guest.contribute()
    for guest in guests:
        guest.wait_for("table", phase="playing")
    return guests[0].wait_for("frame")["frame"]["game"]


def quick_game(guests, variant="podkidnoy"):
    for guest in guests:
        guest.ask("quick", variant=variant, players=len(guests))
    return deal(guests)


def play(guests, moves=None):
    """Make so many moves, or play to the end. Each lays a card whenever it can."""
    seated = {guest.wait_for("table")["seat"]: guest for guest in guests}
    mover = guests[0]
    while moves != 0 and (view := mover.ask("sync")["view"])["turn"] is not None:
        if view["legal"]:
            mover.ask("play", move=view["legal"][0])
            moves = moves and moves - 1
        mover = seated.get(mover.heard["frame"]["frame"]["board"]["turn"], mover)
