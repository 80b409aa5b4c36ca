"""What differs from one machine to the next: its networks, its proxy and its system."""

import asyncio
import sys

import pytest
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import InvalidHandshake, InvalidStatus

from durak.server import lan, run
from durak.server.settings import Settings
from durak.server.store import connect
from durak.server.web import transport

#: A phone's hotspot and VirtualBox, in the form of each system's listing.
ROUTES = {
    "linux": """\
default via 172.20.10.1 dev wlan0 proto dhcp src 172.20.10.2 metric 600
192.168.56.0/24 dev vboxnet0 proto kernel scope link src 192.168.56.1
""",
    "macos": """\
Destination        Gateway            Flags        Netif Expire
default            link#17            UCSg         utun3
default            172.20.10.1        UGScg          en0
192.168.56         link#12            UC        vboxnet0
default            fe80::%utun0       UGcIg        utun0
""",
    "windows": """\
Network Destination        Netmask          Gateway       Interface  Metric
          0.0.0.0          0.0.0.0      172.20.10.1      172.20.10.2     35
     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281
""",
}


@pytest.fixture
def urls(monkeypatch, sqlite_file):
    def of_a_machine(host, addresses, list_routes=("no-such-program",)):
        ips = [lan.ifaddr.IP(ip, 24, "net") for ip in addresses]
        monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: [lan.ifaddr.Adapter("", "", ips)])
        monkeypatch.setattr(lan, "_LIST_ROUTES", list_routes)
        return lan.lan_urls(Settings(sqlite_file, host, 80))

    return of_a_machine


@pytest.mark.parametrize("routes", ROUTES.values(), ids=ROUTES)
def test_the_address_on_the_default_route_comes_first(urls, routes):
    found = urls(
        "0.0.0.0", ["192.168.56.1", "172.20.10.2"], (sys.executable, "-c", f"print({routes!r})")
    )
    assert found == ["http://172.20.10.2:80", "http://192.168.56.1:80"]


@pytest.mark.parametrize(
    ("host", "addresses", "expected"),
    [
        (
            "0.0.0.0",
            ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.5"],
            ["192.168.1.5", "172.17.0.1"],
        ),
        ("0.0.0.0", ["127.0.0.1", "169.254.3.4"], []),
        ("127.0.0.1", ["192.168.1.5"], []),
        ("10.0.0.7", [], ["10.0.0.7"]),
    ],
)
def test_without_a_route_a_home_network_comes_first(urls, host, addresses, expected):
    assert urls(host, addresses) == [f"http://{address}:80" for address in expected]


async def knock(server, host, origin):
    """Open a WebSocket as a proxy on this machine would, with a `Host` of its choosing."""
    # Only the header is taken from this address. A port is written unless it is 80.
    address = f"ws://{host}/api/v1/socket"
    port = server.node.settings.port
    async with open_socket(address, origin=origin, host="127.0.0.1", port=port, proxy=None):
        pass


async def test_a_proxy_may_add_the_usual_port_to_the_host(server, caplog):
    await knock(server, "durak.example:443", "https://durak.example")
    await knock(server, "durak.example", "https://durak.example")
    await knock(server, "durak.example:8443", "https://durak.example:8443")
    assert not [record for record in caplog.records if record.name.startswith("durak.server.web")]


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("127.0.0.1:8736", "https://durak.example"),
        ("durak.example:443", "https://durak.example:8443"),
        ("durak.example:4443", "https://durak.example"),
    ],
)
async def test_a_refused_site_is_logged_with_the_remedy_and_not_again_at_once(
    server, caplog, host, origin
):
    for _ in range(2):
        with pytest.raises(InvalidStatus, match="403"):
            await knock(server, host, origin)
    [line] = [record for record in caplog.records if hasattr(record, "remedy")]
    assert (line.host, line.origin) == (host, origin)
    assert "Host header" in line.remedy
    assert "--allow-origin" in line.remedy


def test_sqlite_asks_the_drive_itself_to_flush(sqlite_file):
    with connect(sqlite_file) as sql:
        assert (sql.value("PRAGMA fullfsync"), sql.value("PRAGMA synchronous")) == (1, 2)


def test_windows_gets_the_loop_that_survives_an_aborted_connection(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    # On Windows this is the Proactor.
    monkeypatch.delattr(asyncio, "new_event_loop")
    loop = run._new_loop()
    loop.close()
    assert isinstance(loop, asyncio.SelectorEventLoop)


async def test_a_connection_past_the_loops_limit_is_dropped_and_the_rest_go_on(server, monkeypatch):
    monkeypatch.setattr(transport, "MOST_CONNECTIONS", 2)
    anna, _ = await server.guests(2)
    with pytest.raises((InvalidHandshake, OSError)):
        await server.connect()
    assert (await anna.do("profile", name="Anna"))["guest"]["name"] == "Anna"
