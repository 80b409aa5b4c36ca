"""A link's code: a row of small numbers, written in letters and digits with a check around it.

docs/formats.md specifies every character. Links that people have sent depend on them.
"""

import hashlib
import re
import string
from collections.abc import Sequence
from typing import Literal, TypeAlias, TypeVar

T = TypeVar("T")

VERSION = 1
#: A messenger's message holds 4,096 characters, and the site's address takes some.
LONGEST_CODE = 3800
#: Messengers read `_` and `*` as markup, and leave a `-` out of a link that ends in one.
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LENGTH_DIGITS, _CHECK_DIGITS = 2, 5
_CODE = re.compile(r"[0-9A-Za-z]*")

LinkFault: TypeAlias = Literal["cut_short", "damaged", "too_long", "newer"]
_MESSAGES: dict[LinkFault, str] = {
    "cut_short": "the link is cut short",
    "damaged": "the link is damaged",
    "too_long": f"the link is too long: the limit is {LONGEST_CODE} characters",
    "newer": "the link comes from a newer release: update Durak",
}


class LinkError(ValueError):
    """A link that cannot be read or made. `cause` says the same as the message, for a page."""

    def __init__(self, cause: LinkFault) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return _MESSAGES[self.cause]


class Writer:
    """Packs numbers into one integer. Each takes only the room of its number of choices."""

    def __init__(self) -> None:
        self._packed, self._scale = 0, 1
        self.number(VERSION, len(_DIGITS))

    def number(self, value: int, choices: int) -> None:
        if not 0 <= value < choices or self._scale.bit_length() > 6 * LONGEST_CODE:
            raise LinkError("too_long")
        self._packed += value * self._scale
        self._scale *= choices

    def flag(self, value: bool) -> None:
        self.number(value, 2)

    def one_of(self, value: T, options: Sequence[T]) -> None:
        self.number(options.index(value), len(options))

    def count(self, value: int) -> None:
        """A number of any size: its digits in base 16, each with whether another follows."""
        while value >= 16:
            self.number(16 + value % 16, 32)
            value //= 16
        self.number(value, 32)

    def text(self, value: str) -> None:
        content = value.encode(errors="replace")
        self.count(len(content))
        for byte in content:
            self.number(byte, 256)

    def code(self) -> str:
        # A last digit of 1 marks the end, or zeros at the end would be lost.
        body = _written(self._packed + self._scale)
        length = _LENGTH_DIGITS + len(body) + _CHECK_DIGITS
        if length > LONGEST_CODE:
            raise LinkError("too_long")
        checked = _written(length, _LENGTH_DIGITS) + body
        return checked + _check(checked)


class Reader:
    """Unpacks what a `Writer` packed, when asked for the same things in the same order."""

    def __init__(self, text: str) -> None:
        """`text` starts with a code. What follows it, such as a full stop, is passed over."""
        found = _CODE.match(text, endpos=LONGEST_CODE + 1)
        given = found[0] if found else ""
        if len(given) > LONGEST_CODE:
            raise LinkError("too_long")
        length = _value(given[:_LENGTH_DIGITS])
        if len(given) < max(length, _LENGTH_DIGITS):
            raise LinkError("cut_short")
        checked, check = given[:length][:-_CHECK_DIGITS], given[:length][-_CHECK_DIGITS:]
        if check != _check(checked):
            raise LinkError("damaged")
        self._packed = _value(checked[_LENGTH_DIGITS:])
        if self.number(len(_DIGITS)) != VERSION:
            raise LinkError("newer")

    def number(self, choices: int) -> int:
        self._packed, value = divmod(self._packed, choices)
        if not self._packed:
            raise LinkError("damaged")
        return value

    def flag(self) -> bool:
        return bool(self.number(2))

    def one_of(self, options: Sequence[T]) -> T:
        return options[self.number(len(options))]

    def listed(self, options: Sequence[T]) -> T:
        """From a list that later releases may lengthen. Its place was written as a count."""
        place = self.count()
        if place >= len(options):
            raise LinkError("newer")
        return options[place]

    def count(self) -> int:
        value, scale = 0, 1
        while (digit := self.number(32)) >= 16:
            value, scale = value + (digit - 16) * scale, scale * 16
        return value + digit * scale

    def text(self) -> str:
        return bytes(self.number(256) for _ in range(self.count())).decode(errors="replace")

    def finish(self) -> None:
        if self._packed != 1:
            raise LinkError("damaged")


def _written(value: int, width: int = 0) -> str:
    """In base 62, the lowest digit first."""
    digits = []
    while value:
        value, digit = divmod(value, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(digits).ljust(width, _DIGITS[0])


def _value(digits: str) -> int:
    value = 0
    for digit in reversed(digits):
        value = value * len(_DIGITS) + _DIGITS.index(digit)
    return value


def _check(text: str) -> str:
    digest = int.from_bytes(hashlib.sha256(text.encode()).digest())
    return _written(digest % len(_DIGITS) ** _CHECK_DIGITS, _CHECK_DIGITS)
