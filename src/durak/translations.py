"""The game's words. A language is a folder of message files, named by its two-letter code."""

import json
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
#: The build copies the folders into the wheel. A checkout has them beside the page's code.
FOLDER = _HERE / "i18n" if (_HERE / "i18n").is_dir() else _HERE.parents[1] / "web/src/i18n"
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/language.json")))
#: For a system whose language the game lacks, and a terminal that cannot show its letters.
FALLBACK = "en"


@cache
def messages(language: str, area: str) -> dict[str, str]:
    """The entries of one file, such as `table.json`, in ICU message syntax."""
    found: dict[str, str] = json.loads((FOLDER / language / f"{area}.json").read_bytes())
    return found
