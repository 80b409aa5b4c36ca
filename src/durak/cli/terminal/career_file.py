"""The career, kept as a profile file: the one that the page exports and imports."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ...engine.data import Unchecked
from ...engine.document import DocumentError
from ...profile import Career
from ...profile.career import Report
from . import folder
from .profile_file import ProfileFile
from .screen import Screen


class CareerFile:
    """While `career.json` cannot be read it is left alone, and results wait in `waiting.json`."""

    def __init__(self, data: Path, screen: Screen) -> None:
        self._screen = screen
        self._career = ProfileFile(data / "career.json", self._announce_a_wait)
        self._waiting = ProfileFile(data / "waiting.json")
        self.path = self._career.path
        self.readable = True

    @property
    def career(self) -> Career:
        return self._career.career

    @property
    def settings(self) -> Mapping[str, object]:
        return self._career.settings

    def open(self, *, with_games: bool = False) -> None:
        """Read the file, if it has changed."""
        try:
            self._career.read()
            if with_games:
                self._career.read_games()
        except (DocumentError, OSError) as error:
            if self.readable:
                self._screen.report_trouble("terminal.career_unreadable", self.path, error)
            self.readable = False
        else:
            self.readable = True
            self._take_in_waiting()

    def count(self, game: Unchecked) -> tuple[Report, bool]:
        """Count a finished game unless it is there already. Gives its report, and if it is kept."""
        self.open(with_games=True)
        file = self._career if self.readable else self._waiting
        report = file.record(game)
        try:
            file.write()
        except (DocumentError, OSError) as error:
            self._screen.report_trouble("terminal.career_unwritable", file.path, error)
            return report, False
        return report, True

    def _announce_a_wait(self) -> None:
        if self.readable:
            self._screen.say(self._screen.words("career.counting"), "dim")

    def _take_in_waiting(self) -> None:
        # Whatever goes wrong, the results go on waiting.
        with suppress(DocumentError, OSError):
            if self._waiting.path.exists():
                with folder.locked(self._waiting.path):
                    self._career.merge(self._waiting.path.read_bytes())
                    self._career.write()
                    self._waiting.path.unlink()
                    self._waiting.summary_path.unlink(missing_ok=True)
