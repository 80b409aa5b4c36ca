"""Versions of Durak, each run in processes of its own: the releases, and this checkout."""

import contextlib
import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAMS = Path(__file__).parent / "programs"
#: Each release's commit, by its number.
RELEASES = {
    1: "9e526b9c92121170a8b2d301b64a998cc78ded92",
    2: "6f173806daf4873b05b8f9b8a6c5102dd4f50cb4",
}
#: In seconds. Only a test that has already failed waits this long.
PATIENCE = 120


class Version:
    def __init__(self, root, number=None):
        self.root, self.number = root, number
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("DURAK_")}
        own = {"PYTHONPATH": str(root / "src"), "PYTHONUTF8": "1", "COLUMNS": "200"}
        # Dozens of processes start, and compiling the source in each would be slow.
        inherited.pop("PYTHONDONTWRITEBYTECODE", None)
        self._options = {"env": inherited | own, "cwd": root, "encoding": "utf-8"}

    def python(self, *arguments, typed=""):
        """What Python prints, with this version as its `durak`."""
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, input=typed, capture_output=True, timeout=PATIENCE, **self._options
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def durak(self, *arguments, typed=""):
        return self.python("-m", "durak", *arguments, typed=typed)

    def program(self, name, *arguments, given=None):
        """Run one of `programs/`. What it is given and what it prints are JSON."""
        return json.loads(self.python(PROGRAMS / name, *arguments, typed=json.dumps(given)))

    @contextlib.contextmanager
    def running(self, *arguments):
        """A process, which is killed at the end."""
        command = [sys.executable, *map(str, arguments)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, **self._options) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextlib.contextmanager
    def serving(self, location):
        """The address of a server, which is killed at the end."""
        with self.running("-m", "durak", "serve", "--port", 0, *database_flag(location)) as server:
            line = server.stdout.readline()
            assert line.startswith("Durak is at ")
            yield line.split()[-1].rstrip("/")


TODAY = Version(ROOT)


def database_flag(location):
    return "--database", location if isinstance(location, str) else f"sqlite:///{location}"


def unpack_release(number, folder):
    """The release as git has it, or None if this checkout lacks that history."""
    parts = ["src", "web/src/i18n", "docs", "examples", "benchmarks", "README.md"]
    try:
        archive = subprocess.run(
            ["git", "archive", RELEASES[number], *parts], cwd=ROOT, capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(folder)
    return Version(folder, number)
