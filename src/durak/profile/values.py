"""The plain values of a profile file, which may hold anything in their place."""

import json
import reprlib

from ..engine.data import Unchecked
from ..engine.document import DamagedPart, DocumentError, damaged

LONGEST_NAME = 100
#: The year 10000 in milliseconds since 1970. Calendars cannot show a later date.
END_OF_TIME = 253_402_300_800_000


def wrong(what: str, expected: str, value: object, part: DamagedPart = "other") -> DocumentError:
    return damaged(f"{what} must be {expected}, not {reprlib.repr(value)}", part)


def read_name(what: str, value: object) -> str:
    if not (isinstance(value, str) and 0 < len(value) <= LONGEST_NAME and value.isprintable()):
        raise wrong(what, f"text of 1 to {LONGEST_NAME} characters", value)
    return value


def read_time(what: str, value: object) -> int:
    # Some JSON tools write every large number as a float.
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or not 0 <= value < END_OF_TIME
    ):
        raise wrong(what, "milliseconds since 1970", value, "date")
    return int(value)


def read_flag(what: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong(what, "true or false", value)
    return value


def read_object(what: str, value: object) -> Unchecked:
    if not isinstance(value, dict):
        raise wrong(what, "an object", value)
    return value


def refuse_infinities(document: Unchecked) -> None:
    # Python reads NaN and 1e999, but no browser could read them back.
    try:
        json.dumps(document, allow_nan=False)
    except ValueError:
        raise damaged("a number in the file is not finite") from None
