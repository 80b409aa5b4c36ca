"""The bots of release 1, taken from git's history, as rivals for today's.

    durak arena master benchmarks.released:master --games 4000

They know no house rule.
"""

import atexit
import importlib
import shutil
import subprocess
import sys
import tempfile
from functools import cache, partial
from pathlib import Path
from types import ModuleType

from durak.bots import LEVELS
from durak.engine import Move, Rules, View
from durak.engine.moves import parse_move

RELEASE = "9e526b9"
ROOT = Path(__file__).parents[1]


def check_out(folder: Path) -> None:
    """Put the release's `src` into the folder."""
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)


@cache
def _package() -> ModuleType:
    """The release under another name, so that one process can hold both."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    check_out(folder)
    package = (folder / "src/durak").rename(folder / "released_durak")
    network = package / "bots/network.py"
    network.write_bytes(network.read_bytes().replace(b'"durak.bots"', b'"released_durak.bots"'))
    sys.path.append(str(folder))
    return importlib.import_module("released_durak")


class ReleasedBot:
    def __init__(self, level: str, seed: int | None = None) -> None:
        self._bot = _package().bots.create(level, seed)

    def choose(self, view: View) -> Move:
        # Its `View` has the same fields as today's, and it reads no history.
        old = _package()
        same = {name: getattr(view, name) for name in old.View.__slots__}
        own = {
            "rules": _old_rules(view.rules),
            "legal": tuple(_old_move(move) for move in view.legal),
        }
        return parse_move(str(self._bot.choose(old.View(**same | own))))


@cache
def _old_rules(rules: Rules) -> object:
    return _package().Rules.from_dict(rules.to_dict())


@cache
def _old_move(move: Move) -> object:
    return _package().engine.moves.parse_move(str(move))


novice, casual, strong, master = (partial(ReleasedBot, level) for level in LEVELS)
