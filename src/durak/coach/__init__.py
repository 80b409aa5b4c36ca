"""Hints, reviews and puzzles. Like a bot, the coach sees a `View` and nothing more."""

from .analysing import RankedMove, analyse
from .grading import Grade, grade
from .hints import Hint, hint
from .reviews import Review, review

__all__ = ["Grade", "Hint", "RankedMove", "Review", "analyse", "grade", "hint", "review"]
