"""JSON files that people bring, however their editor has saved them."""

import json
import re
import reprlib
from typing import Literal, TypeAlias

from .data import Unchecked
from .integers import plain_int
from .text import text_of

#: The game's own files nest less than ten deep.
MAX_DEPTH = 32

DocumentFault: TypeAlias = Literal[
    "empty", "too_large", "too_deep", "cut_short", "foreign", "newer", "damaged", "illegal_move"
]

#: What is wrong with a damaged file. The message "file.damaged" has a player's words for each.
DamagedPart: TypeAlias = Literal[
    "text", "encoding", "deal", "moves", "players", "date", "not_over", "twins", "picture", "setup",
    "other",
]  # fmt: skip

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")


class DocumentError(ValueError):
    """A file that cannot be used. `cause` and `values` say the same as the message, for a page."""

    def __init__(self, cause: DocumentFault, message: str, **values: str | int) -> None:
        super().__init__(message)
        self.cause = cause
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        # An error comes back from a worker process as a pickle.
        return DocumentError, (self.cause, str(self)), vars(self)


def damaged(detail: str, part: DamagedPart = "other", **values: int) -> DocumentError:
    """`detail` is for a programmer, and `part` picks the words for a player."""
    return DocumentError("damaged", detail, detail=detail, part=part, **values)


def load_document(content: bytes, max_bytes: int) -> Unchecked:
    """The JSON object in a file of UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    if len(content) > max_bytes:
        megabytes = max_bytes // 2**20
        message = f"the file is too large: the limit is {megabytes} MB"
        raise DocumentError("too_large", message, megabytes=megabytes)
    try:
        text = text_of(content)
    except UnicodeDecodeError as error:
        raise _not_text(error) from None
    opening = text.lstrip()[:1]
    if not opening:
        raise DocumentError("empty", "the file is empty")
    unclosed = _unclosed_brackets(text) if opening in "[{" else 0
    if opening != "{":
        raise DocumentError("foreign", "this is not a Durak file: it holds no JSON object")
    try:
        document: Unchecked = json.loads(text, object_pairs_hook=_without_doubles)
    except json.JSONDecodeError as error:
        if unclosed > 0 and not text.rstrip().endswith("\n}"):
            raise DocumentError("cut_short", "the file is cut short") from None
        detail = f"bad JSON at line {error.lineno}, column {error.colno}"
        raise damaged(detail, "text", line=error.lineno) from None
    except DocumentError:
        raise
    except ValueError:
        raise damaged("a number in the file is too long") from None
    return document


def check_format(document: Unchecked, newest: int) -> int:
    """The document's format version, if this release can read it."""
    version = plain_int(document.get("format"))
    if type(version) is not int or version < 1:
        raise damaged(f'"format" must be a version such as {newest}, not {reprlib.repr(version)}')
    if version > newest:
        message = f"format {reprlib.repr(version)} is newer than this release reads: update Durak"
        raise DocumentError("newer", message)
    return version


def _not_text(error: UnicodeDecodeError) -> DocumentError:
    if b"{" not in error.object.lstrip()[:8]:
        return DocumentError("foreign", "this is not a Durak file: it is not text")
    if error.end == len(error.object):
        return DocumentError("cut_short", "the file is cut short")
    return damaged("the text is not Unicode: save the file as UTF-8", "encoding")


def _unclosed_brackets(text: str) -> int:
    # Depth is measured before parsing, because a parser that recurses too far kills Pyodide.
    depth = 0
    for bracket in _BRACKET.findall(_STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            message = f"the file is nested too deeply: the limit is {MAX_DEPTH} levels"
            raise DocumentError("too_deep", message, levels=MAX_DEPTH)
    return depth


def _without_doubles(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise damaged(f"the key {reprlib.repr(key)} appears twice")
        found[key] = value
    return found
