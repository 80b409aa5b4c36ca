"""The built page inside the package."""

import html
from pathlib import Path

SITE = Path(__file__).parent / "site"


def built_site() -> Path:
    if not (SITE / "index.html").is_file():
        raise FileNotFoundError("the page is not built: run `make page` in the checkout")
    return SITE


def page_at(site: Path, address: str) -> str:
    """`index.html` as published at `address`. A messenger wants its picture's address in full."""
    picture = '<meta property="og:image" content="'
    page = (site / "index.html").read_text(encoding="utf-8")
    return page.replace(f"{picture}./", f"{picture}{html.escape(address)}")
