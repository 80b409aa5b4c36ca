"""Lessons in strategy: small positions in which one idea wins, and nothing else does."""

from .collection import LESSONS, Exercise, Topic
from .search import Search

__all__ = ["LESSONS", "Exercise", "Search", "Topic"]
