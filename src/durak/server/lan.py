"""The addresses at which other devices on this network reach the server."""

import re
import subprocess
import sys
from ipaddress import IPv4Address, IPv4Interface, IPv4Network

import ifaddr

from .settings import Settings

#: Home routers hand out the first, and containers' bridges mostly take the last.
_LIKELIEST_FIRST = [*map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"))]
_EVERY_INTERFACE = ("", "0.0.0.0", "::")
_LIST_ROUTES = ("ip", "-4", "route") if sys.platform == "linux" else ("netstat", "-rn")
#: A default route's gateway, as Linux, macOS and Windows list it.
_GATEWAY = re.compile(r"^\s*(?:default(?: via)?|0\.0\.0\.0 +0\.0\.0\.0) +(\d+(?:\.\d+){3})", re.M)


def own_url(settings: Settings) -> str:
    """The server's address for a browser on this machine."""
    loopback = "::1" if settings.host == "::" else "127.0.0.1"
    return _url(loopback if settings.host in _EVERY_INTERFACE else settings.host, settings.port)


def lan_urls(settings: Settings) -> list[str]:
    """The server's addresses for other devices, likeliest first. On loopback there are none."""
    hosts = _own_addresses() if settings.host in _EVERY_INTERFACE else [settings.host]
    return [_url(host, settings.port) for host in hosts if _is_reachable(host)]


def _own_addresses() -> list[str]:
    """This machine's addresses. The default route's is first, ahead of any virtual network's."""
    gateways = [IPv4Address(found) for found in _GATEWAY.findall(_routing_table())]
    addresses = [
        IPv4Interface((address.ip, address.network_prefix))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]

    def unlikeliness(address: IPv4Interface) -> list[bool]:
        off_route = [gateway not in address.network for gateway in gateways]
        return off_route + [address.ip not in network for network in _LIKELIEST_FIRST]

    return [str(address.ip) for address in sorted(addresses, key=unlikeliness)]


def _routing_table() -> str:
    try:
        return subprocess.check_output(
            _LIST_ROUTES, stderr=subprocess.DEVNULL, timeout=3, errors="replace"
        )
    except (OSError, subprocess.SubprocessError):
        return ""


def _is_reachable(host: str) -> bool:
    return host not in ("localhost", "::1") and not host.startswith(("127.", "169.254."))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
