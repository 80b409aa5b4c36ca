"""Filling in a message written in ICU syntax, as the page's translations are."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from babel import Locale
from babel.numbers import format_decimal
from pyicumessageformat import Parser  # type: ignore[import-untyped]


def format_message(message: str, language: str, values: Mapping[str, object]) -> str:
    return _fill(_parse(message), language, values)


def format_number(value: float, language: str) -> str:
    return format_decimal(value, locale=language)


@cache
def _parse(message: str) -> Any:
    return Parser().parse(message)


def _fill(parts: list[Any], language: str, values: Mapping[str, Any]) -> str:
    return "".join(p if isinstance(p, str) else _argument(p, language, values) for p in parts)


def _argument(part: dict[str, Any], language: str, values: Mapping[str, Any]) -> str:
    value = values[part["name"]]
    text = str(value).lower() if isinstance(value, bool) else str(value)
    match part.get("type"), part.get("format"):
        case None, None:
            return text
        case "number", None:
            return format_number(value, language)
        case "select", None:
            wanted = [text, "other"]
        case "plural", None:
            wanted = [f"={value}", Locale(language).plural_form(value), "other"]
        case _:
            raise NotImplementedError(f"the terminal cannot format {part}")
    options = part["options"]
    return _fill(next(options[name] for name in wanted if name in options), language, values)
