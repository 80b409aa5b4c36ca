"""The page's files, and the HTTP routes."""

import gzip
import re
import tomllib
from pathlib import Path

import msgspec
import pytest

from durak import site_files
from durak.cli import main
from durak.server import extensions
from durak.server.web import api


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    for name in ("index.html", "app.webmanifest", "assets/a.mjs", "python/p.wasm"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("plain")
    (folder / "assets/a.mjs.br").write_bytes(b"brotli!")
    (folder / "assets/a.mjs.gz").write_bytes(gzip.compress(b"gzipped"))
    (tmp_path / "secret.txt").write_text("secret")
    monkeypatch.setattr(site_files, "SITE", folder)


async def test_files_have_their_types_and_lifetimes(site, server, http):
    for path, kind, cache in [
        ("/", "text/html", "no-cache"),
        ("/app.webmanifest", "application/manifest+json", "no-cache"),
        ("/assets/a.mjs", "text/javascript", "immutable"),
        ("/python/p.wasm", "application/wasm", "immutable"),
    ]:
        headers = (await http.head(server.url + path)).headers
        assert headers["content-type"].startswith(kind)
        assert headers["cache-control"].endswith(cache)
    again = await http.get(server.url + path, headers={"if-none-match": headers["etag"]})
    assert again.status_code == 304
    for path in ("/nothing", "/%2e%2e/secret.txt", "/assets/..%2f..%2fsecret.txt", "/%00"):
        assert (await http.get(server.url + path)).status_code == 404


async def test_the_best_accepted_compression_is_served(site, server, http):
    for accepted, encoding in [
        ("gzip, br", "br"),
        ("br;q=0, gzip;q=0.5", "gzip"),
        ("identity", None),
    ]:
        response = await http.head(
            f"{server.url}/assets/a.mjs", headers={"accept-encoding": accepted}
        )
        assert response.headers.get("content-encoding") == encoding
        assert response.headers["vary"] == "Accept-Encoding"
    response = await http.get(f"{server.url}/assets/a.mjs", headers={"accept-encoding": "gzip"})
    assert response.text == "gzipped"


async def test_a_links_picture_has_the_address_that_the_page_was_asked_at(server, http):
    proxied = {"host": "durak.example.org", "x-forwarded-proto": "https"}
    for headers, site in [({}, server.url), (proxied, "https://durak.example.org")]:
        page = (await http.get(server.url, headers=headers)).text
        assert f'og:image" content="{site}/pictures/preview.jpg"' in page
    picture = await http.get(f"{server.url}/pictures/preview.jpg")
    assert (picture.status_code, picture.headers["content-type"]) == (200, "image/jpeg")


async def test_every_response_has_a_strict_policy(site, server, http):
    for path in ("/", "/healthz", "/api/v1/info", "/nothing"):
        policy = (await http.get(server.url + path)).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert not re.search(r"'unsafe-|\*|http", policy)


async def test_the_server_runs_without_a_built_page(
    serve, sqlite_file, http, monkeypatch, tmp_path
):
    monkeypatch.setattr(site_files, "SITE", tmp_path / "unbuilt")
    server = await serve(sqlite_file)
    assert (await http.get(f"{server.url}/healthz")).status_code == 200
    assert "not built" in (await http.get(server.url)).text


async def test_metrics_are_not_on_the_public_port(site, server, http):
    assert (await http.get(f"{server.url}/metrics")).status_code == 404


async def test_only_allowed_sites_may_read_the_routes(serve, sqlite_file, http):
    url = (await serve(sqlite_file, origins=("https://club.example",))).url + "/api/v1/info"
    allowed = await http.get(url, headers={"origin": "https://club.example"})
    other = await http.get(url, headers={"origin": "https://other.example"})
    assert allowed.json().items() >= {"server": "durak", "protocol": 1, "lan": None}.items()
    assert allowed.headers["access-control-allow-origin"] == "https://club.example"
    assert "access-control-allow-origin" not in other.headers


async def test_a_route_checks_its_guest_and_its_body(serve, sqlite_file, http, monkeypatch):
    class Note(msgspec.Struct):
        text: str

    async def echo(node, request):
        guest = await api.guest_of(node, request)
        return [guest.name, (await api.body_of(request, Note)).text]

    monkeypatch.setattr(extensions, "install", lambda _: [api.route("/echo", echo, "POST")])
    server = await serve(sqlite_file)
    url, token = f"{server.url}/api/v1/echo", (await server.guest(name="Anna")).token

    async def post(body, token=token):
        response = await http.post(url, content=body, headers={"authorization": f"Bearer {token}"})
        return (
            response.json()
            if response.is_success
            else (response.status_code, response.json()["code"])
        )

    assert await post('{"text": "hi"}') == ["Anna", "hi"]
    assert await post('{"text": "hi"}', "wrong") == (401, "bad_token")
    assert await post(b'{"text": "\xff"}') == await post("[" * 9000) == (400, "bad_message")
    assert await post("x" * 20_000) == (413, "too_large")
    assert (await http.get(f"{server.url}/api/v2/info")).json()["code"] == "not_found"


async def test_info_has_the_version_the_operator_and_what_is_kept(spawn, sqlite_file, http, capsys):
    operator = ("--operator", " Клуб  <b>Козырь</b>\n", "--contact", "club@example.org")
    server = await spawn(sqlite_file, *operator, "--keep-history", "365")
    info = (await http.get(f"{server.url}/api/v1/info")).json()
    assert info["operator"] == {"name": "Клуб <b>Козырь</b>", "contact": "club@example.org"}
    assert info["retention"] == {"idle_guests": 180, "history": 365}

    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"durak {info['version']}\n"
    assert info["version"] == project["project"]["version"]
