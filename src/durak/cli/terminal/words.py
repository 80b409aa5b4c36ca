"""The game in words, for the terminal: cards, players, typed commands and failures."""

import errno
import locale
import os
from collections.abc import Iterable, Mapping

from ...coach.reasons import Reason
from ...engine.cards import NAMES, RANKS, SUITS
from ...engine.document import DocumentError
from ...match.players import BOT_AVATARS, PlayerDict
from ...translations import FALLBACK, LANGUAGES, messages
from .icu import format_message

SUIT_SIGNS = "♠♣♦♥"

_DISK: dict[int | None, str] = {
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "forbidden"),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "full"),
    **dict.fromkeys((errno.EISDIR, errno.ENOTDIR, errno.EEXIST), "misplaced"),
}


def system_language() -> str:
    """By the variables that gettext reads, in its order. Windows has its locale's name."""
    settings = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    wanted = next(filter(None, settings), locale.getlocale()[0] or "").lower().split(":")
    return next((known for name in wanted for known in LANGUAGES if name[:2] == known), FALLBACK)


def meaning_of(word: str) -> str | None:
    """The command or kind of move that a typed word stands for, in whichever language."""
    for language in LANGUAGES:
        for key, spellings in messages(language, "terminal").items():
            if key.startswith("typed.") and word.lower() in spellings.split():
                return key.removeprefix("typed.")
    return None


class Words:
    """`words("table.take", count=2)` is the entry "take" of `table.json`, filled in."""

    def __init__(self, language: str, *, suit_signs: bool = True) -> None:
        self.language = language
        suits = SUIT_SIGNS if suit_signs else self("terminal.suits").split()
        self.ranks = dict(zip(RANKS, self("terminal.ranks").split(), strict=True))
        self.suits = dict(zip(SUITS, suits, strict=True))
        #: How each card is shown: "10♠", or "10S" where there are no suit signs.
        self.labels = {name: self.ranks[name[:-1]] + self.suits[name[-1]] for name in NAMES}

    def __call__(self, key: str, /, **values: object) -> str:
        area, _, entry = key.partition(".")
        return format_message(messages(self.language, area)[entry], self.language, values)

    def cards(self, cards: Iterable[str]) -> str:
        return " ".join(self.labels[card] for card in cards)

    def card_name(self, card: str) -> str:
        return self(f"cards.of.{card[-1]}", rank=self(f"cards.rank.{card[:-1]}"))

    def about_cards(self, key: str, values: Mapping[str, object]) -> str:
        """A message whose values `card` and `suit` come in the engine's notation."""
        named = dict(values)
        if "card" in values:
            named["card"] = self.card_name(str(values["card"]))
        if "suit" in values:
            named["suit"] = self(f"cards.suit.{values['suit']}")
        return self(key, **named)

    def reason(self, reason: Reason) -> str:
        answer = self.about_cards(reason["key"], reason["values"])
        return f"{self(reason['question'])} {answer}" if "question" in reason else answer

    def player(self, player: PlayerDict) -> str:
        if not player["bot"]:
            return self("table.you")
        return self(f"avatars.{player['avatar'] if player['avatar'] in BOT_AVATARS else 'bot'}")

    def listed(self, items: Iterable[str]) -> str:
        *others, last = items
        return self("terminal.and", others=", ".join(others), last=last) if others else last

    def cause(self, error: DocumentError | OSError) -> str:
        """Why a file cannot be used, as a sentence."""
        if isinstance(error, DocumentError):
            return self(f"file.{error.cause}", **error.values)
        trouble = "locked" if isinstance(error, TimeoutError) else _DISK.get(error.errno, "other")
        return self(f"terminal.disk.{trouble}")
