"""The game in progress, which is stored after every move."""

import itertools
import json
from pathlib import Path

from ...engine.document import DocumentError
from ...engine.record import MAX_RECORD_BYTES, load_record
from ...match import solo
from ...profile.unfinished import resume_checked
from . import folder
from .screen import Screen


class ChangedElsewhere(Exception):
    """Another terminal has moved in the saved game, or finished it."""


class SavedGame:
    def __init__(self, data: Path, screen: Screen) -> None:
        self._path, self._screen = data / "game.json", screen
        #: The file as this terminal last read or wrote it.
        self._known: bytes | None = None
        self._may_write = True
        #: Whether the latest move is lost on leaving.
        self.unsaved = False

    def load(self) -> solo.Update | None:
        try:
            self._known = folder.read(self._path, MAX_RECORD_BYTES)
            return None if self._known is None else resume_checked(load_record(self._known))
        except (DocumentError, OSError) as error:
            self._make_way(error)
            return None

    def store(self, save: solo.Save | None) -> None:
        """None clears the game away. Raises `ChangedElsewhere`, and then changes nothing."""
        try:
            if self._may_write:
                self._replace(None if save is None else json.dumps(save).encode())
            self.unsaved = not self._may_write
        except OSError as error:
            if not self.unsaved:
                self._screen.report_trouble("terminal.game_unwritable", self._path.parent, error)
            self.unsaved = True

    def adopt(self, save: solo.Save) -> bool:
        """Store a game from elsewhere, unless there is a saved game already."""
        try:
            self.store(save)
        except ChangedElsewhere:
            return False
        return not self.unsaved

    def _replace(self, content: bytes | None) -> None:
        with folder.locked(self._path):
            if folder.read(self._path, MAX_RECORD_BYTES) != self._known:
                raise ChangedElsewhere
            if content is None:
                self._path.unlink(missing_ok=True)
            else:
                folder.write(self._path, content)
            self._known = content

    def _make_way(self, error: DocumentError | OSError) -> None:
        """Set a damaged file aside. One that may yet be opened stays, and nothing replaces it."""
        if isinstance(error, DocumentError) and error.cause != "newer":
            names = (self._path.with_stem(f"game-damaged-{n}") for n in itertools.count(1))
            aside = next(name for name in names if not name.exists())
            try:
                self._path.rename(aside)
            except OSError:
                pass
            else:
                self._known = None
                return self._screen.report_trouble("terminal.game_set_aside", aside, error)
        self._may_write = False
        return self._screen.report_trouble("terminal.game_unreadable", self._path, error)
