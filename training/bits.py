"""Sets of bits in compiled code, where Python's `int` methods are missing."""

from typing import Any

from numba import njit
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic


@intrinsic
def _population(_context: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, words: builder.ctpop(words[0])


@njit(cache=True)
def count(word: int) -> int:
    return int(_population(word))  # type: ignore[call-arg]  # Numba passes the context.


@njit(cache=True)
def lowest(word: int) -> int:
    return int(trailing_zeros(word))


@njit(cache=True)
def highest(word: int) -> int:
    return 63 - int(leading_zeros(word))
