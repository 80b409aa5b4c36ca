"""Play in the terminal: game after game, until the player leaves."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from ...engine import Rules
from ...engine.rules import Option
from ...match import Match, Player, solo
from ...match.coaching import own_game
from ...match.match import Frame
from ...match.outcome import NextLeader
from ...match.players import PlayerDict
from . import report, story
from .career_file import CareerFile
from .remarks import Remarks
from .saved_game import ChangedElsewhere, SavedGame
from .scoreboard import score_lines
from .screen import Screen
from .turn import Leaving, Preferences, Turn
from .verdicts import show_review
from .words import meaning_of

DEFAULT_LEVEL = "casual"
#: Seconds between moves that the player did not type, so that they can be followed.
PACE = 0.45
_RESULT_STYLES = {"win": "bold green", "draw": "bold", "loss": "bold red"}


class Session:
    def __init__(
        self,
        screen: Screen,
        data: Path,
        *,
        auto_move: bool,
        next_leader: NextLeader = "left",
        remarks: bool = True,
    ) -> None:
        self._screen, self._words = screen, screen.words
        self._saved, self._career = SavedGame(data, screen), CareerFile(data, screen)
        self._preferences = Preferences(auto_move)
        self._next_leader = next_leader
        self._remarks = Remarks(screen, silent=not remarks)
        self._in_progress = False

    def run(
        self, options: Mapping[str, Option], level: str | None, faces: Sequence[str] = ()
    ) -> None:
        """`options` are the rules that were asked for by name, and `faces` the characters."""
        try:
            self._greet()
            self._play_on(self._first_game(options, level, faces))
        except (EOFError, KeyboardInterrupt, Leaving) as reason:
            if not isinstance(reason, Leaving):
                self._screen.say()
            if self._in_progress:
                self._screen.say(self._words("terminal.left", saved=not self._saved.unsaved))

    def _greet(self) -> None:
        self._career.open()
        if self._career.career.summary.games:
            self._screen.say(report.standing(self._words, self._career.career))
        self._screen.say(self._words("terminal.welcome"), "dim")

    def _first_game(
        self, options: Mapping[str, Option], level: str | None, faces: Sequence[str]
    ) -> solo.Update:
        saved = self._saved.load()
        self._in_progress = saved is not None
        if saved and not saved["frame"]["outcome"]:
            as_asked = _is_as_asked(saved["frame"], options, level, faces)
            if as_asked or not self._abandons(saved["frame"]):
                self._screen.say(self._words("terminal.resumed"))
                return saved
            saved = solo.finish(saved["save"])
        if saved:
            try:
                self._saved.store(saved["save"])
                self._conclude(saved)
            except ChangedElsewhere:
                return self._first_game(options, level, faces)
        rules = Rules.from_dict(options)
        levels = [level or DEFAULT_LEVEL] * (rules.players - 1)
        return solo.deal(
            rules.to_dict(), levels, self._player(), _now(), self._next_leader, faces=faces
        )

    def _abandons(self, frame: Frame) -> bool:
        # A player who is out has nothing to lose, and the bots play the game to its end.
        if frame["seat"] in frame["board"]["out"]:
            return True
        self._screen.say(self._words("game.abandon.text"))
        self._screen.say(story.describe_game(self._words, frame), "bold")
        return self._screen.confirm(self._words("game.abandon.title"))

    def _play_on(self, update: solo.Update | None) -> None:
        while update:
            try:
                update = self._play_game(update)
                self._conclude(update)
            except ChangedElsewhere:
                update = self._saved.load()
                self._in_progress = update is not None
                self._screen.say(self._words("terminal.elsewhere", over=not update), "yellow")
                continue
            again = self._wants_rematch(update["save"])
            update = solo.rematch(update["save"], self._player(), _now()) if again else None

    def _wants_rematch(self, save: solo.Save) -> bool:
        screen, words = self._screen, self._words
        screen.say(words("terminal.offer_review"), "dim")
        question = f"{words('game.rematch')}? {words('terminal.yes_or_no')}"
        while (answer := meaning_of(screen.ask(question))) == "review":
            seat = solo.seat_of(save)
            show_review(screen, own_game(Match.from_record(save), seat), seat)
            screen.say()
        return answer == "yes"

    def _play_game(self, update: solo.Update) -> solo.Update:
        self._screen.say()
        self._screen.say(story.describe_game(self._words, update["frame"]), "bold")
        self._follow(update)
        while not update["frame"]["outcome"]:
            choices = update["frame"]["choices"]
            if choices and not (choices["forced"] and self._preferences.auto_move):
                turn = Turn(self._screen, update, self._saved, self._career, self._preferences)
                updates = turn.take()
            else:
                updates = [self._move_by_itself(update)]
            for update in updates:
                self._follow(update)
        return update

    def _move_by_itself(self, update: solo.Update) -> solo.Update:
        """A bot's move, or the player's only one."""
        frame, since = update["frame"], time.monotonic()
        action = frame["choices"]["action"] if frame["choices"] else None
        moved = solo.play(update["save"], action) if action else solo.advance(update["save"])
        if any(story.tell(self._words, moved["frame"])) and frame["board"]["hand"]:
            self._screen.pause_until(since + PACE * moved["frame"]["steps"][0].get("thought", 1))
        if action == "take":
            self._screen.say(f"{story.request(self._words, frame)}.", "dim")
        return moved

    def _follow(self, update: solo.Update) -> None:
        """A move is stored before it is told, so that leaving can take nothing back."""
        self._in_progress = True
        self._saved.store(update["save"])
        for line, style in story.tell(self._words, update["frame"]):
            self._screen.say(line, style)
        self._remarks.say(update["frame"])

    def _conclude(self, update: solo.Update) -> None:
        """Count a finished game and show its result. Until it is counted it stays saved."""
        screen, words = self._screen, self._words
        gains, kept = self._career.count(update["save"] | {"finished": _now()})
        self._in_progress = False
        headline, details = story.verdict(words, update["frame"])
        screen.say()
        screen.say(headline, _RESULT_STYLES[gains["result"]])
        for line in (*details, *score_lines(words, update["frame"]), ""):
            screen.say(line)
        if self._career.readable:
            report.show_gains(screen, gains, self._career.career)
            screen.say()
        screen.say(report.fun_fact(words, gains["fact"]), "cyan")
        screen.say(report.fair_deal(words, gains["deal"]), "dim")
        screen.say()
        if kept:
            self._saved.store(None)

    def _player(self) -> PlayerDict:
        """The name and face that the page will show in the history, if a profile brought them."""
        name, avatar = (self._career.settings.get(key) for key in ("name", "avatar"))
        return Player(*(text if isinstance(text, str) else "" for text in (name, avatar))).to_dict()


def _is_as_asked(
    frame: Frame, options: Mapping[str, Option], level: str | None, faces: Sequence[str]
) -> bool:
    bots = [player for player in frame["players"] if player["bot"]]
    if [bot["avatar"] for bot in bots[: len(faces)]] != list(faces):
        return False
    levels = {bot["bot"] for bot in bots[len(faces) :]}
    rules = {**Rules.defaults(), **frame["rules"]}
    return options.items() <= rules.items() and (level is None or levels <= {level})


def _now() -> int:
    return time.time_ns() // 1_000_000
