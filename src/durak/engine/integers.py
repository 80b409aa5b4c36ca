"""Integers as callers bring them."""

import operator
from typing import TypeVar

T = TypeVar("T")


def plain_int(value: T) -> T | int:
    """An `int` for whatever is an integer to Python, such as NumPy's. Anything else stays as it is.

    So does a `bool`, because a record's `true` must not pass for seat 1.
    """
    if value is None or type(value) in (int, bool, str):
        return value
    try:
        return operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return value
