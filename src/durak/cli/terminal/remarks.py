"""What the characters say during a game."""

from ...match.match import Frame
from .screen import Screen


class Remarks:
    """Nobody says a line twice in a game."""

    def __init__(self, screen: Screen, *, silent: bool) -> None:
        self._screen, self._silent = screen, silent
        self._said: set[tuple[str, str]] = set()

    def say(self, frame: Frame) -> None:
        words = self._screen.words
        for remark in (step["remark"] for step in frame["steps"] if "remark" in step):
            speaker = frame["players"][remark["seat"]]
            key = f"remarks.{speaker['avatar']}.{remark['line']}"
            if not self._silent and (frame["game"], key) not in self._said:
                self._said.add((frame["game"], key))
                self._screen.say(f"{words.player(speaker)}: {words(key)}", "italic")
