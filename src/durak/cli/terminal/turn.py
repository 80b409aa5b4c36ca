"""The player's turn: the table is drawn, and lines are read until one changes the game."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine import Move
from ...engine.moves import parse_move
from ...match import coaching, solo
from ...translations import messages
from . import report, story
from .career_file import CareerFile
from .drawing import draw_menu, draw_table, move_text, sorted_hand
from .saved_game import SavedGame
from .screen import Screen
from .typed import Unclear, menu_of, numbers_of, read_moves
from .words import meaning_of


class Leaving(Exception):
    """The player has asked to stop."""


@dataclass
class Preferences:
    auto_move: bool


class Turn:
    def __init__(
        self,
        screen: Screen,
        update: solo.Update,
        saved: SavedGame,
        career: CareerFile,
        preferences: Preferences,
    ) -> None:
        self._screen, self._words = screen, screen.words
        self._update, self._career, self._preferences = update, career, preferences
        self._saved, self._save, self._frame = saved, update["save"], update["frame"]
        self._view = solo.view_of(self._save)
        self._menu = menu_of(self._view, sorted_hand(self._frame["board"]))

    def take(self) -> list[solo.Update]:
        """The game after each move that the player makes."""
        commands: dict[str | None, Callable[[], list[solo.Update] | None]] = {
            "help": self._help,
            "table": self._draw,
            "career": self._show_career,
            "auto": self._switch_auto_move,
            "hint": self._hint,
            "undo": self._undo,
            "resign": self._resign,
            "quit": self._quit,
        }
        self._draw()
        while True:
            line = self._screen.ask(story.request(self._words, self._frame))
            command = commands.get(meaning_of(line))
            if updates := command() if command else self._move(line):
                return updates

    def _move(self, line: str) -> list[solo.Update] | None:
        if not line:
            choices = self._frame["choices"]
            return self._play(self._menu) if choices and choices["forced"] else None
        try:
            return self._play(read_moves(line, self._view, self._menu))
        except Unclear as unclear:
            self._screen.say(self._words(unclear.key, **unclear.values), "yellow")
            if unclear.options:
                draw_menu(self._screen, self._frame, self._menu, only=unclear.options)
            return None

    def _play(self, moves: list[Move]) -> list[solo.Update]:
        updates = [self._update]
        for move in moves:
            updates.append(solo.play(updates[-1]["save"], move))
        return updates[1:]

    def _draw(self) -> None:
        draw_table(self._screen, self._frame)
        draw_menu(self._screen, self._frame, self._menu)

    def _help(self) -> None:
        for key, line in messages(self._words.language, "terminal").items():
            if key.startswith("help."):
                typed, _, meaning = line.partition(": ")
                self._screen.say(f"  {typed:18} {meaning}")

    def _show_career(self) -> None:
        self._career.open()
        if self._career.readable:
            self._screen.say(report.standing(self._words, self._career.career))
            self._screen.say(report.next_rank(self._words, self._career.career))
        self._screen.note(self._words("terminal.career_file", path=self._career.path), "dim")

    def _switch_auto_move(self) -> None:
        self._preferences.auto_move = not self._preferences.auto_move
        self._screen.say(self._words("terminal.auto_move", on=self._preferences.auto_move))

    def _hint(self) -> None:
        if not self._accepts_help("coach.hint.title"):
            return
        self._update = hinted = coaching.hint(self._save)
        self._save, hint = hinted["save"], hinted["hint"]
        self._saved.store(self._save)
        move = parse_move(hint["move"])
        numbers = " ".join(map(str, numbers_of(move, self._menu)))
        board, teams = self._frame["board"], self._frame["rules"]["teams"]
        label = f"{numbers}) {move_text(self._words, board, move, teams=teams)}"
        self._screen.say(f"{self._words('coach.hint')}: {label}", "bold green")
        self._screen.say(self._words.reason(hint["why"]))

    def _undo(self) -> list[solo.Update] | None:
        if not self._update["can_undo"]:
            self._screen.say(self._words("terminal.nothing_to_undo"), "yellow")
        elif self._accepts_help("game.undo.title"):
            return [solo.undo(self._save)]
        return None

    def _accepts_help(self, question: str) -> bool:
        if self._save["assisted"]:
            return True
        self._screen.say(self._words("game.assisted.text"))
        return self._screen.confirm(self._words(question))

    def _resign(self) -> list[solo.Update] | None:
        question = f"{self._words('game.resign.title')} {self._words('game.resign.text')}"
        return [solo.finish(self._save)] if self._screen.confirm(question) else None

    def _quit(self) -> None:
        raise Leaving
