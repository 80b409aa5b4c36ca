import asyncio
import os
import queue
import socket
import sys
import webbrowser

import httpx
import pytest

from durak.cli import main
from durak.client import Client
from durak.server import lan, run
from durak.server.settings import Settings


@pytest.fixture(autouse=True)
def _own_settings(tmp_path, monkeypatch):
    for name in os.environ:
        if name.startswith("DURAK_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("DURAK_DATA", str(tmp_path))


@pytest.fixture
def started(monkeypatch):
    """The settings that the command gives to the server, which here reports ready and stops."""
    given = []

    def instead(settings, on_ready):
        given.append(settings)
        on_ready(settings)

    monkeypatch.setattr(run, "run", instead)
    return given


def test_durak_alone_serves_on_the_fixed_port_and_opens_a_browser(started, monkeypatch, tmp_path):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    assert main([]) == 0
    assert started == [Settings(tmp_path / "durak.sqlite3", "127.0.0.1", 8736)]
    assert opened.get(timeout=30) == "http://127.0.0.1:8736"


def test_settings_come_from_the_environment_and_flags_win(started, monkeypatch):
    monkeypatch.setenv("DURAK_PORT", "1")
    monkeypatch.setenv("DURAK_DATABASE", "postgresql:///durak")
    monkeypatch.setenv("DURAK_ALLOW_ORIGIN", "https://Club.example:443/durak/ http://a.example:81")
    monkeypatch.setenv("DURAK_METRICS", "9100")
    assert main(["serve", "--port", "2", "--trust-proxy", "10.0.0.0/8"]) == 0
    [settings] = started
    assert (settings.port, settings.location) == (2, "postgresql:///durak")
    assert settings.origins == ("https://club.example", "http://a.example:81")
    assert (settings.proxies, settings.metrics) == (("10.0.0.0/8",), ("127.0.0.1", 9100))


def test_on_a_network_it_prints_the_address_and_its_qr_code(started, monkeypatch, capsys):
    addresses = [lan.ifaddr.IP(ip, 24, "net") for ip in ("192.168.56.1", "172.20.10.2")]
    adapter = lan.ifaddr.Adapter("net", "net", addresses)
    monkeypatch.setattr(lan, "_routing_table", lambda: "default via 172.20.10.1 dev wlan0")
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: [adapter])
    assert main(["serve", "--host", "0.0.0.0"]) == 0
    own, likeliest, *code, others = capsys.readouterr().out.strip().splitlines()
    assert [line.split()[-1] for line in (own, likeliest, others)] == [
        "http://127.0.0.1:8736",
        "http://172.20.10.2:8736",
        "http://192.168.56.1:8736",
    ]
    assert len(code) > 12
    assert set("".join(code)) == set(" ▀▄█")


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--port {taken}", "is in use"),
        ("--port 70000", "--port"),
        ("--data {folder}/file", "is a file"),
        ("--data {folder}/file/below", "cannot use"),
        ("--database sqlite:///{folder}/file", "not a database"),
        ("--database mysql://nowhere", "postgresql://"),
        ("--database postgresql://me:hunter2@/x?host={folder}", "PostgreSQL"),
        ("--database postgresql://me:hunter2@[oops", "PostgreSQL"),
        ("--allow-origin example.org", "https://example.org"),
        ("--trust-proxy nginx", "address or a network"),
        ("--keep-history 0", "7 to 10000 days, or forever"),
        ("--keep-idle-guests 6m", "7 to 10000 days, or forever"),
        (f"--operator {'x' * 201}", "200 characters"),
        ("--metrics yes", "HOST:PORT"),
        ("--metrics {taken}", "cannot serve metrics"),
    ],
)
def test_what_cannot_be_served_is_one_clear_line(flags, cause, tmp_path, taken_port, capsys):
    (tmp_path / "file").write_text("Just some text, and no database at all. " * 10)
    given = [flag.format(folder=tmp_path, taken=taken_port) for flag in flags.split()]
    assert main(["serve", "--port", "0", *given]) != 0
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert "hunter2" not in line


async def test_it_serves_from_its_data_folder_with_metrics_on_their_own_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        metrics = free.getsockname()[1]
    flags = ["--port", "0", "--data", str(tmp_path / "new"), "--metrics", str(metrics)]
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "durak", "serve", *flags, stdout=asyncio.subprocess.PIPE
    )
    try:
        url = (await process.stdout.readline()).decode().split()[-1]
        async with Client(url), httpx.AsyncClient(trust_env=False) as http:
            assert (await http.get(f"{url}/healthz")).status_code == 200
            assert (
                "durak_guests 1.0" in (await http.get(f"http://127.0.0.1:{metrics}/metrics")).text
            )
    finally:
        process.kill()
        await process.communicate()
    assert (tmp_path / "new/durak.sqlite3").stat().st_mode & 0o077 == 0
