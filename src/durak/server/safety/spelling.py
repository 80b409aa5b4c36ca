"""The ways in which a word is disguised: look-alike letters, digits, spacing, transliteration."""

import functools
import unicodedata
from collections.abc import Container, Iterator

import regex

from ..table.namesakes import in_ascii

#: What may stand for each letter, by its look or by its sound.
_WRITTEN_AS = {
    row[0]: row.split()
    for row in (
        *("а a @ 4", "б b 6", "в v w", "г g", "д d", "е e ye yo je jo 3 э є", "ж zh", "з z 3"),
        *("и i u ee 1 ! і й", "й y i j u и і", "к k c", "л l", "м m", "н n h", "о o 0", "п p n"),
        *("р r p", "с s c $ 5", "т t 7", "у u y oo", "ф f ph", "х x h kh", "ц c ts tz", "ч ch 4"),
        *("ш sh w", "щ sch shch", "ы y i bi", "э e е", "ю yu ju iu u", "я ya ja ia 9 9i"),
        *("a а @ 4", "b в ь б 8", "c с к", "d д", "e е 3", "f ф ph", "g г 9", "h н", "i и і 1 !"),
        *("j ј", "k к", "l л 1", "m м", "n н п", "o о 0", "p р п", "r р", "s с ѕ $ 5", "t т 7"),
        *("u у v", "v в", "w ш", "x х", "y у", "z з"),
    )
}
_BY_LOOK = (
    str.maketrans("асеорхукмтнвіѕј@4310!$57", "aceopxykmthbisjaaeioisst"),
    str.maketrans("aceopxykmthun@0364", "асеорхукмтнипаозбч"),
)
_SIGNS = "@$!"
#: Signs and digits are tried both as letters and as gaps.
_WORD = regex.compile(rf"[\p{{Letter}}\d{_SIGNS}]+")
_SYLLABLE = regex.compile(r"\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\P{Letter}\p{Lu}]+")
_NAME_LIKE = regex.compile(r"\p{Lu}\p{Ll}{3,}")
_NAMED_LETTER = regex.compile(r".*(?:LATIN|REGIONAL).* (?:LETTER|CAPITAL) ([A-Z])(?: WITH .*)?")
#: A phrase of the lists is no longer.
_MOST_JOINED = 8


def folded(text: str) -> str:
    return _plain(text).casefold()


def in_any_spelling(pattern: str) -> str:
    """A regular expression in which each letter also matches its disguises, and is repeatable."""

    def spellings(letter: regex.Match[str]) -> str:
        if letter[0] in "ьъ":
            return "[ьъb]?"
        return f"(?:{'|'.join(map(regex.escape, _WRITTEN_AS.get(letter[0], letter[0])))})+"

    return regex.sub(r"\p{Letter}", spellings, pattern)


def readings(word: str) -> set[str]:
    """The word as typed and in each alphabet, with letters that are drawn out made short again."""
    spelt = {word, *(word.translate(alphabet) for alphabet in _BY_LOOK)}
    return {regex.sub(r"(.)\1{2,}", short, each) for each in spelt for short in (r"\1", r"\1\1")}


def words_in(name: str, skipped: Container[str]) -> tuple[set[str], set[str]]:
    """The name's words, and the words that its pieces would make if they were put together."""
    plain = _plain(name)
    for cut in (_WORD, _SYLLABLE):
        plain = cut.sub(lambda word: " " if word[0].casefold() in skipped else word[0], plain)
    whole, joined = set[str](), set[str]()
    for cut in (_WORD, _SYLLABLE):
        pieces = cut.findall(plain)
        whole.update(pieces, _spelt_out(pieces))
        joined.update(_joined(pieces))
    return _with_letters(whole), _with_letters(joined)


def _spelt_out(pieces: list[str]) -> list[str]:
    """Each run of single letters, as a word."""
    return "".join(piece if len(piece) == 1 else " " for piece in pieces).split()


def _joined(pieces: list[str]) -> Iterator[str]:
    for start, word in enumerate(pieces):
        for piece in pieces[start + 1 : start + _MOST_JOINED]:
            # An initial and a surname are not one word: Е. Баранов.
            if len(word) <= 2 and _NAME_LIKE.match(piece):
                break
            yield (word := word + piece)


def _with_letters(words: set[str]) -> set[str]:
    return {word.casefold() for word in words if any(map(str.isalpha, word))}


def _plain(text: str) -> str:
    return "".join(map(_plain_letter, text))


@functools.lru_cache(maxsize=4096)
def _plain_letter(char: str) -> str:
    """Without accents or ornament, and in Latin if it only looks like a Latin letter."""
    if char.isascii() or char in "йЙ":
        return char
    if named := _NAMED_LETTER.fullmatch(unicodedata.name(char, "")):
        return named[1] if char.isupper() else named[1].lower()
    bare = regex.sub(r"[\p{Mark}\p{Format}]", "", unicodedata.normalize("NFKD", char))
    return regex.sub(r"[^\p{Cyrillic}\p{ASCII}]", lambda other: in_ascii(other[0]), bare)
