"""Serving the built page."""

import os
from pathlib import Path

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import ASGIApp, Scope

from ...site_files import built_site, page_at

# `mimetypes` asks the operating system, and Windows may answer that a script is plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_COMPRESSED = {"br": ".br", "gzip": ".gz"}
#: The build gives a file in these folders a new name whenever its content changes.
_VERSIONED = ("/assets/", "/python/")


class Site(StaticFiles):
    """Static files, in the best of the build's compressed copies that a browser accepts."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        path, asked = Path(full_path), Headers(scope=scope)
        media_type = _TYPES.get(path.suffix, "application/octet-stream")
        versioned = scope["path"].startswith(_VERSIONED)
        headers = {
            "cache-control": "public, max-age=31536000, immutable" if versioned else "no-cache",
            "vary": "Accept-Encoding",
        }
        if path.name == "index.html":
            address = str(Request(scope).base_url)
            return HTMLResponse(page_at(path.parent, address), status_code, headers)
        accepted = _accepted_encodings(asked.get("accept-encoding", ""))
        for encoding, suffix in _COMPRESSED.items():
            if encoding in accepted and (copy := path.with_name(path.name + suffix)).is_file():
                path, stat_result, headers["content-encoding"] = copy, copy.stat(), encoding
                break
        response = FileResponse(path, status_code, headers, media_type, stat_result=stat_result)
        if self.is_not_modified(response.headers, asked):
            return NotModifiedResponse(response.headers)
        return response


def _accepted_encodings(header: str) -> set[str]:
    offers = (offer.partition(";q=") for offer in header.lower().replace(" ", "").split(","))
    return {name for name, _, weight in offers if not weight or weight.strip("0.")}


def page() -> ASGIApp:
    """The page or, in a checkout where it is not built, a note that says so."""
    try:
        return Site(built_site())
    except FileNotFoundError as error:
        return PlainTextResponse(f"Durak: {error}\n", 404)
