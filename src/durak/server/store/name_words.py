"""The words that the operator has forbidden in names, or allowed."""

from .sql import Sql


def listed(sql: Sql) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The forbidden words, and the allowed ones."""
    rows = sorted(sql.rows("SELECT word, allowed FROM name_words"))
    return tuple(w for w, allowed in rows if not allowed), tuple(w for w, ok in rows if ok)


def put(sql: Sql, word: str, *, allowed: bool) -> None:
    sql.run(
        "INSERT INTO name_words (word, allowed) VALUES (?, ?)"
        " ON CONFLICT (word) DO UPDATE SET allowed = excluded.allowed",
        *(word, int(allowed)),
    )


def remove(sql: Sql, word: str) -> bool:
    return bool(sql.run("DELETE FROM name_words WHERE word = ?", word))
