"""The suggestions that players send from the game."""

from typing import Annotated, NamedTuple

import msgspec

from .store import Sql

LONGEST_TEXT = 2000


class Letter(msgspec.Struct, frozen=True):
    id: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{16,40}\Z")]
    text: Annotated[str, msgspec.Meta(pattern=r"[^\s\x00]", max_length=LONGEST_TEXT)]
    language: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z-]{0,12}\Z")] = ""


class Received(NamedTuple):
    sent: int
    #: None for someone who has never been online.
    guest: str | None
    name: str | None
    language: str
    text: str


def receive(sql: Sql, letter: Letter, guest: str | None) -> None:
    """Store a letter, unless one with its id is stored already."""
    # PostgreSQL cannot store NUL.
    text = letter.text.replace("\0", "").strip()
    sql.run(
        "INSERT INTO feedback (id, sent, guest, language, text) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        *(letter.id, sql.now(), guest, letter.language, text),
    )


def since(sql: Sql, time: int) -> list[Received]:
    rows = sql.rows(
        "SELECT sent, guest, name, language, text FROM feedback"
        " LEFT JOIN guests ON guests.id = guest WHERE sent >= ? ORDER BY sent, feedback.id",
        time,
    )
    return [Received(*row) for row in rows]
