"""Which names are kept from strangers: the obscene ones, and those that sound official."""

import functools
from collections.abc import Iterable

import regex
from glin_profanity.data.dictionary import dictionary

from ..store import Sql, name_words
from . import vocabulary
from .spelling import folded, in_any_spelling, readings, words_in

#: Shorter words of the lists turn up by chance across a gap: Ana L.
_SHORTEST_JOINED = 5
_ORDINARY = frozenset(vocabulary.ORDINARY.split())
_TITLES = frozenset(vocabulary.OFFICIAL_ALONE.split())


def is_fit(sql: Sql, name: str) -> bool:
    """Whether strangers may be shown this name of a club or a tournament."""
    forbidden, allowed = name_words.listed(sql)
    plain = [word for word in vocabulary.PLAIN_IN_EVENTS.split() if word not in forbidden]
    return _with_words(forbidden, (*allowed, *plain)).passes(name)


def current(sql: Sql) -> "NameFilter":
    """The filter with the operator's words as they are now."""
    return _with_words(*name_words.listed(sql))


class NameFilter:
    def __init__(self, forbidden: Iterable[str] = (), allowed: Iterable[str] = ()) -> None:
        own = [regex.sub(r"[^\w*]", "", folded(word)) for word in forbidden]
        self._stems = [_built_in(), *([_Stems(map(in_any_spelling, own))] if own else [])]
        self._allowed, self._ordinary = set(map(folded, allowed)), _ORDINARY - set(own)
        self.passes = functools.lru_cache(maxsize=20_000)(self._passes)

    def _passes(self, name: str) -> bool:
        whole, joined = (words - self._ordinary for words in words_in(name, self._allowed))
        listed = whole | {word for word in joined if len(word) >= _SHORTEST_JOINED}
        return not (
            any(readings(word) & _listed_words() for word in listed)
            or _is_only_a_title(whole)
            or any(stems.inside.fullmatch(word) for stems in self._stems for word in whole)
            or any(stems.leading.fullmatch(word) for stems in self._stems for word in joined)
        )


class _Stems:
    def __init__(self, patterns: Iterable[str]) -> None:
        patterns = list(patterns)
        self.inside = _any_of(patterns)
        #: For pieces put together, where a stem in the middle would be chance: Max Uy.
        self.leading = _any_of(pattern.removeprefix("*") for pattern in patterns)


def _any_of(patterns: Iterable[str]) -> regex.Pattern[str]:
    return regex.compile("|".join(patterns).replace("*", ".*"))


@functools.lru_cache(maxsize=4)
def _with_words(forbidden: tuple[str, ...], allowed: tuple[str, ...]) -> NameFilter:
    return NameFilter(forbidden, allowed)


@functools.cache
def _built_in() -> _Stems:
    disguisable = map(in_any_spelling, (vocabulary.OBSCENE + vocabulary.OFFICIAL).split())
    return _Stems([*disguisable, *vocabulary.OBSCENE_AS_TYPED.split()])


def _is_only_a_title(words: set[str]) -> bool:
    bare = {word.strip("0123456789") for word in words}
    return bool(bare) and all(readings(word) & _TITLES for word in bare)


@functools.cache
def _listed_words() -> frozenset[str]:
    entries = (*dictionary.get_words("english"), *dictionary.get_words("russian"))
    return frozenset(regex.sub(r"[ '`-]", "", folded(e)) for e in entries) - _ORDINARY
