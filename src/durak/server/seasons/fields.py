"""Reading the values of a TOML table, so that each mistake names its key."""

import contextlib
import difflib
import unicodedata
from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ...engine.data import Unchecked
from ...translations import LANGUAGES
from .calendar import milliseconds
from .season import SeasonError, Words

_YEARS = range(2000, 3000)


class Fields:
    """One TOML table. No error quotes a value, since a voucher may be under any key."""

    def __init__(self, table: Unchecked, known: Collection[str], path: str = "") -> None:
        self._table, self._path = table, path
        for key in table:
            if key not in known:
                raise self.mistake(key[:40], f"there is no such key{_instead(key, known)}")

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def __getitem__(self, key: str) -> Any:
        if key not in self._table:
            raise self.mistake(key, "this key is missing")
        return self._table[key]

    def name(self, key: str) -> str:
        return self._path + key

    def mistake(self, key: str, problem: str) -> SeasonError:
        return SeasonError(f"{self.name(key)}: {problem}")

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self[key]
        chosen = value.strip().lower() if isinstance(value, str) else None
        if chosen is None or chosen not in choices:
            raise self.mistake(key, f"must be one of {', '.join(choices)}")
        return chosen

    def number(self, key: str, allowed: range) -> int:
        value = self[key]
        if type(value) is not int or value not in allowed:
            limits = f"from {allowed[0]} to {allowed[-1]}"
            raise self.mistake(key, f"must be a whole number {limits}, without quotes")
        return value

    def text(self, key: str, longest: int, value: object = None) -> str:
        """The key's text, checked. Pass `value` to check one item of the key's list."""
        value = self[key] if value is None else value
        if not isinstance(value, str) or not 0 < len(value.strip()) <= longest:
            raise self.mistake(key, f"must be text in quotes, of 1 to {longest} characters")
        if any(unicodedata.category(char) == "Cc" and char not in "\n\t" for char in value):
            raise self.mistake(key, "holds a control character")
        return value.strip()

    def words(self, key: str, longest: int) -> Words:
        value = self[key]
        if not isinstance(value, dict) or not value:
            return self.text(key, longest)
        translations = Fields(value, LANGUAGES, f"{self.name(key)}.")
        return {language: translations.text(language, longest) for language in value}

    def zone(self, key: str) -> ZoneInfo:
        try:
            return ZoneInfo(self.text(key, 64))
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise self.mistake(key, 'must be a zone such as "Europe/Moscow" or "UTC"') from None

    def moment(self, key: str, zone: ZoneInfo | None, *, end_of_day: bool = False) -> int:
        """In milliseconds since 1970. A date alone means the start of that day, or its end."""
        value = _parsed(self[key])
        if not isinstance(value, date) or value.year not in _YEARS:
            raise self.mistake(
                key, "must be a date such as 2027-01-31, or a time such as 2027-01-31T18:00:00"
            )
        if not isinstance(value, datetime):
            value = datetime.combine(value + timedelta(days=end_of_day), time())
        elif value.tzinfo is None and zone and _clocks_change_at(value, zone):
            raise self.mistake(key, "the clocks change at that time: add its offset, as in +02:00")
        if value.tzinfo is None and zone is None:
            raise self.mistake(
                key,
                'has no time zone: add time_zone = "Europe/Moscow" (or yours) at the top,'
                " or write it like 2027-01-31T18:00:00+03:00",
            )
        return milliseconds(value.replace(tzinfo=value.tzinfo or zone))


def _parsed(value: object) -> object:
    """The date or time that a quoted value spells, or else the value unchanged."""
    if isinstance(value, str):
        for kind in (date, datetime):
            with contextlib.suppress(ValueError):
                return kind.fromisoformat(value.strip())
    return value


def _clocks_change_at(local: datetime, zone: ZoneInfo) -> bool:
    return zone.utcoffset(local) != zone.utcoffset(local.replace(fold=1))


def _instead(key: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(key.lower(), known, 1)
    return f": did you mean {close[0]}?" if close else f" here, only {', '.join(known)}"
