"""`durak export-site`: the offline game as static files."""

import json
import shutil
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from ..site_files import built_site, page_at
from .errors import CliError

#: Tells the page where its server is. In the built page it names the page's own address.
SERVER_FILE = "server.json"
SERVER_FORMAT = 1
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_EXAMPLE = "needs an address such as https://durak.example.org"


def export_site(
    directory: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier export.")],
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The `durak serve` to use for online play."),
    ] = None,
    url: Annotated[
        str | None,
        typer.Option(
            "--url", metavar="URL", help="Where it will be published, for a link's picture."
        ),
    ] = None,
) -> None:
    """Write the offline game as static files for any HTTPS host, at any path."""
    address = None if server is None else _server_address(server)
    published = None if url is None else _address("--url", url)
    try:
        site = built_site()
        _check_destination(directory)
        shutil.copytree(site, directory, dirs_exist_ok=True, copy_function=shutil.copyfile)
        pointer = json.dumps({"format": SERVER_FORMAT, "server": address})
        (directory / SERVER_FILE).write_text(pointer + "\n", encoding="utf-8")
        if published:
            (directory / "index.html").write_text(page_at(site, published), encoding="utf-8")
            for compressed in ("index.html.br", "index.html.gz"):
                (directory / compressed).unlink(missing_ok=True)
    except shutil.Error as error:
        raise CliError(f"cannot write to {directory}: {error.args[0][0][2]}") from None
    except OSError as error:
        raise CliError(f"cannot write to {directory}: {error.strerror or error}") from None
    print(f"Wrote the game to {directory}")
    if address:
        print(f"It plays online at {address}: start that server with --allow-origin SITE")


def _server_address(text: str) -> str:
    address = _address("--server", text)
    url = urlsplit(address)
    if url.scheme == "http" and url.hostname not in _LOOPBACK:
        raise CliError(
            f"--server {_EXAMPLE}: browsers let no HTTPS site talk to a plain HTTP server"
        )
    return address


def _address(option: str, text: str) -> str:
    try:
        url = urlsplit(text)
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable or any(char.isspace() or char in "@?#\\" for char in text):
        raise CliError(f"{option} {_EXAMPLE}, with no user name, query or fragment")
    return url.geturl().removesuffix("/index.html").rstrip("/") + "/"


def _check_destination(directory: Path) -> None:
    if directory.exists() and not directory.is_dir():
        raise CliError(f"{directory} is a file, not a folder")
    if (directory / "index.html").exists() and not (directory / "python").is_dir():
        raise CliError(f"{directory} holds another site's index.html: choose another folder")
