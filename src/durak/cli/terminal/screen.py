"""Lines out and lines in, for whatever is at the other end: a terminal, a pipe or a file."""

import contextlib
import io
import re
import sys
import time
from pathlib import Path

from rich.console import Console
from rich.text import Text

from ...engine.document import DocumentError
from ...printing import is_harmless
from ...translations import FALLBACK
from .words import SUIT_SIGNS, Words, meaning_of

#: Far longer than any move. The rest of a longer line is dropped.
LONGEST_LINE = 1000
#: What stands in for a character that the terminal's encoding lacks.
_PLAIN = {"·": "-", "─": "-", "—": "-", "−": "-", "’": "'", "▮": "|", "›": ">", "…": "..."}
_PLAIN |= dict.fromkeys("“”«»", '"') | {"–": "-"}


class Screen:
    def __init__(self, language: str) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        console = Console(markup=False, emoji=False, highlight=False)
        self.coloured = console.color_system is not None and not console.no_color
        self._console = console if self.coloured else Console(color_system=None)
        self.at_keyboard = sys.stdin is not None and sys.stdin.isatty() and console.is_terminal
        if self.at_keyboard:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (gives `input` its line editing and history)

        self._plain = str.maketrans({c: p for c, p in _PLAIN.items() if not self._can_show(c)})
        readable = self._can_show(Words(language)("table.you"))
        self.words = Words(
            language if readable else FALLBACK, suit_signs=self._can_show(SUIT_SIGNS)
        )
        if not readable:
            self.note(self.words("terminal.encoding", encoding=self._console.encoding))

    @property
    def width(self) -> int:
        return min(self._console.width, 80)

    def say(self, line: str | Text = "", style: str = "") -> None:
        text = self.styled(line, style) if isinstance(line, str) else line
        if not self.coloured:
            text.rstrip()
        self._console.print(text, soft_wrap=not self._console.is_terminal)

    def note(self, line: str, style: str = "yellow") -> None:
        """One line however long, so that a path in it can be copied."""
        self._console.print(self.styled(line, style), soft_wrap=True)

    def report_trouble(self, key: str, path: Path, error: DocumentError | OSError) -> None:
        self.note(self.words(key, path=path, cause=self.words.cause(error)))

    def styled(self, line: str, style: str = "") -> Text:
        """Text that this terminal can show, with its cards in their colours."""
        # A file's text may reach a message, and must not pass for the terminal's control codes.
        safe = "".join(c if is_harmless(c) else " " for c in line.translate(self._plain))
        text = Text(safe, style)
        for found in re.finditer(rf"\b({'|'.join(self.words.labels.values())})(?!\w)", safe):
            is_red = found[0][-1] in (self.words.suits["D"], self.words.suits["H"])
            text.stylize("bold not dim red" if is_red else "bold not dim", *found.span())
        return text

    def ask(self, question: str) -> str:
        """The player's next line. Raises `EOFError` when there are no more."""
        prompt = self.styled(f"{question} › ").plain
        if self.at_keyboard:
            return input(prompt)[:LONGEST_LINE].strip()
        self._console.print(Text(prompt), end="", soft_wrap=True)
        line = _read_line()
        # Nothing echoes what comes from a pipe, and a transcript needs it.
        self.say(line)
        return line

    def confirm(self, question: str) -> bool:
        """Anything but a clear yes is a no."""
        answer = self.ask(f"{question} {self.words('terminal.yes_or_no')}")
        return meaning_of(answer) == "yes"

    def pause_until(self, moment: float) -> None:
        """Only a person needs time to follow the game. `moment` is by `time.monotonic`."""
        if self.at_keyboard:
            time.sleep(max(0, moment - time.monotonic()))

    def _can_show(self, text: str) -> bool:
        return text.encode(self._console.encoding, "replace").decode(self._console.encoding) == text


def _read_line() -> str:
    line = rest = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_LINE)
    return line.strip()
