"""Bad messages, floods and guessing get clear errors, while other tables carry on."""

import asyncio
import contextlib
import json
import socket

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from durak.server import limits
from durak.server.errors import Refused
from durak.server.limits import Address
from durak.server.web import connection, transport

from .peers import dealt, eventually, played_out, seated, socket_url, to_act


def through_proxy(address):
    """The header that a proxy on the server's machine adds. Nothing is sent to `address`."""
    return {"additional_headers": {"X-Forwarded-For": address}}


async def remote_guest(server, address="192.0.2.1", **hello):
    peer = await server.connect(**through_proxy(address))
    await peer.hello(**hello)
    return peer


MALFORMED = [
    ("", None, "bad_message"),
    ("{", None, "bad_message"),
    ("[]", None, "bad_message"),
    (b'{"type": "ping", "id": "a"}', None, "bad_message"),
    ("[" * 4000, None, "bad_message"),
    ('{"type": "ping", "x": ' + "[" * 4000, None, "bad_message"),
    ('{"type": "ping"}', None, "bad_message"),
    ('{"type": "ping", "id": "\\u0000"}', None, "bad_message"),
    ('{"type": "profile", "id": "a", "name": "\\ud800"}', "a", "bad_message"),
    ('{"type": "dance", "id": "a"}', "a", "bad_message"),
    ('{"type": "play", "id": "a", "move": 5}', "a", "bad_message"),
    ('{"type": "games", "id": "a", "after": 1' + "0" * 30 + "}", "a", "bad_message"),
    ('{"type": "create", "id": "a", "rules": {"deck": [36]}}', "a", "bad_message"),
    ('{"type": "create", "id": "a", "rules": {"jokers": true}}', "a", "bad_rules"),
    ('{"type": "join", "id": "a", "code": "\\u0000\'; --"}', "a", "no_table"),
    ('{"type": "hello", "id": "a"}', "a", "hello_first"),
    (json.dumps({"type": "play", "id": "a", "move": "x" * 5000}), "a", "too_large"),
]


async def test_malformed_messages_get_an_error_each(serve, location):
    peer = await (await serve(location)).guest()
    for text, command_id, code in MALFORMED:
        peer.heard.clear()
        await peer.socket.send(text)
        error = await peer.next("error")
        assert (error["code"], error["id"]) == (code, command_id), text[:60]
    await peer.do("ping", a_field_from_a_later_release=1)


async def test_a_huge_message_closes_the_connection(server):
    peer = await server.guest()
    await peer.socket.send("x" * (transport.LARGEST_FRAME + 1))
    assert await peer.hung_up() == 1009


async def test_endless_fragments_close_the_connection(server):
    peer = await server.guest()
    with contextlib.suppress(ConnectionClosed):
        await peer.socket.send(iter(["{", *[""] * 1000, "}"]))
    await peer.hung_up()
    assert not peer.all("error")


async def test_hello_comes_first_and_soon(server, monkeypatch):
    assert await (await server.connect()).refusal("lobby") == "hello_first"
    monkeypatch.setattr(connection, "_HELLO_SECONDS", 0)
    assert await (await server.connect()).hung_up() == 1008


async def test_a_flood_is_told_to_wait_and_then_dropped_while_a_game_goes_on(server):
    both, flooder = await server.guests(2), await remote_guest(server)
    await dealt(both)

    async def flood():
        with contextlib.suppress(ConnectionClosed):
            for number in range(2000):
                await flooder.socket.send(json.dumps({"type": "lobby", "id": str(number)}))

    await asyncio.gather(flood(), played_out(both))
    assert await flooder.hung_up() == 1008
    assert len(flooder.all("ok")) >= limits.COMMANDS.at_once
    assert {error["code"] for error in flooder.all("error")} == {"rate_limited"}
    assert all(error["id"] and 0 < error["retry_in"] <= 50 for error in flooder.all("error"))


async def test_a_household_gets_in_and_an_endless_stream_of_guests_does_not(server):
    for _ in range(limits.NEW_GUESTS.at_once):
        member = await remote_guest(server)
    more = [await server.connect(**through_proxy("192.0.2.1")) for _ in range(10)]
    assert "rate_limited" in [(await peer.ask("hello")).get("code") for peer in more]
    await remote_guest(server, token=member.token)
    await remote_guest(server, "192.0.2.2")
    await server.guest()


async def test_an_address_has_only_so_many_connections(server, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_CONNECTIONS", 1)
    first = await remote_guest(server)
    second = await server.connect(**through_proxy("192.0.2.1"))
    assert await second.hung_up() == 1008
    assert second.heard[0]["code"] == "rate_limited"
    await first.close()
    await eventually(lambda: len(server.node.online) == 0)
    await remote_guest(server)


async def test_guessing_tells_nothing_once_the_guesses_are_spent(server):
    guesser, housemate = await remote_guest(server), await remote_guest(server)
    private = await seated([await server.guest()], rules={"players": 2})
    own = await seated([housemate], rules={"players": 2})
    for _ in range(40):
        await housemate.do("join", code=own)

    answers = [await guesser.refusal("join", code=f"{n:08}") for n in range(40)]
    assert answers[:30] == ["no_table"] * 30
    assert answers[-1] == await guesser.refusal("watch", code=private) == "rate_limited"
    await housemate.do("join", code=own)
    newcomer = await server.connect(**through_proxy("192.0.2.1"))
    assert await newcomer.refusal("hello", recovery="AAAA") == "rate_limited"


async def test_only_a_trusted_proxy_is_believed(serve, sqlite_file, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_CONNECTIONS", 1)
    server = await serve(sqlite_file, proxies=("198.51.100.0/24",))
    await remote_guest(server, "192.0.2.1")
    assert await (await server.connect(**through_proxy("192.0.2.2"))).hung_up() == 1008


def test_addresses_are_counted_by_subscriber():
    def address(host):
        return Address.of(host, forwarded=False)

    assert address("2001:db8::1") == address("2001:db8::ffff:2") != address("2001:db8:0:1::1")
    assert address("::ffff:192.0.2.1") == address("192.0.2.1") != address("::ffff:192.0.2.2")
    assert address("::1").local
    assert not Address.of("127.0.0.1", forwarded=True).local


def test_an_allowance_refills_and_is_forgotten_when_full(monkeypatch):
    class Time:
        now = 0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(limits, "time", time := Time())
    all_limits, rate, address = limits.Limits(), limits.Rate(2, 0.5), Address("somewhere")
    allowance = all_limits.allowance(rate, address)
    allowance.spend()
    allowance.spend()
    with pytest.raises(Refused) as refusal:
        allowance.spend()
    assert refusal.value.details == {"retry_in": 2000}

    for time.now, kept in [(2, True), (100, False)]:
        all_limits.forget_unused()
        assert (all_limits.allowance(rate, address) is allowance) == kept


@pytest.mark.parametrize("bait", ["frames", "pongs"])
async def test_a_client_that_stops_reading_is_dropped(server, bait):
    both = await server.guests(2)
    code = await dealt(both)
    small = socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    small.connect(("127.0.0.1", server.node.settings.port))
    deaf = await connect(socket_url(server.url), sock=small, close_timeout=0)
    await deaf.send(json.dumps({"type": "hello", "id": "1"}))
    await deaf.send(json.dumps({"type": "watch", "id": "2", "code": code}))
    await both[0].until(lambda: both[0].table["watchers"])
    deaf.transport.pause_reading()
    server.shrink_send_buffers()

    # 2 MB of answers at most, of which the server may hold an eighth.
    with contextlib.suppress(ConnectionClosed):
        for _ in range(1000):
            if bait == "frames":
                await deaf.send(json.dumps({"type": "watch", "id": "3", "code": code}))
            else:
                async with deaf.send_context():
                    for _ in range(16):
                        deaf.protocol.send_ping(b"x" * 125)
    await both[0].until(lambda: not both[0].table["watchers"])
    deaf.transport.abort()
    await (await to_act(both)).move()


async def test_a_browser_may_connect_only_from_an_allowed_site(serve, sqlite_file):
    server = await serve(sqlite_file, origins=("https://club.example",))
    for origin in (server.url, "https://club.example"):
        await (await server.connect(origin=origin)).hello()
    for origin in (
        "https://club.example.evil.example",
        "http://club.example",
        "null",
        "http://127.0.0.1:1",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            await server.connect(origin=origin)
