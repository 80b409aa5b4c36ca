"""What a guest may be called.

The `regex` package brings its own tables of Unicode, which are newer than most Pythons'.
"""

import secrets
import unicodedata
import zlib

import regex

from .errors import Error, Refused

#: In graphemes, which are what a reader counts: a flag or a family of four is one.
LONGEST_NAME = 24
#: In code points. The longest emoji has ten.
_LONGEST_GRAPHEME = 12
_LONGEST_INPUT = 1000

#: What is drawn as nothing, hides text or turns it round. The last five are blank symbols.
_INVISIBLE = (
    r"[\p{Control}\p{Format}\p{Surrogate}\p{Private_Use}\p{Default_Ignorable_Code_Point}"
    r"\p{Noncharacter_Code_Point}\u2800\ufffc\U0001d159\U00013441\U00013442]"
)
#: The places where an invisible character is part of the spelling.
_SPELLING = (
    # Joiners in emoji, in Persian and in the scripts of India.
    r"(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})",
    r"(?<=[\p{Joining_Type=D}\p{Joining_Type=R}]\p{Mark}*|\p{ccc=Virama})[\u200c\u200d]",
    r"(?<=\p{Letter})\u200d(?=\p{ccc=Virama})",
    # The chosen form of an emoji, a Chinese character or a Mongolian letter.
    r"(?<=[\p{Extended_Pictographic}\p{Han}\p{Mongolian}])(?<!\p{Mark})\p{Variation_Selector}",
    r"(?<=[0-9#*])\ufe0f(?=\u20e3)",
    r"(?<=\p{Mongolian})\u180e(?=\p{Letter})",
    # The flags of England, Scotland and Wales.
    r"(?<=\U0001f3f4)[\U000e0061-\U000e007a]{5}\U000e007f",
)
_HIDDEN = regex.compile(f"(?P<kept>{'|'.join(_SPELLING)})|{_INVISIBLE}")
_STACK = regex.compile(r"(\P{Mark}?)(\p{Mark}[\p{Mark}\u200c\u200d]*)")
#: Alphabets, symbols and all-purpose accents. Thai, Burmese and Tibetan stack higher.
_STACKS_LOW = regex.compile(
    r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{Common}"
    r"\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]"
)
_NONSPACING = regex.compile(r"[\p{Nonspacing_Mark}\p{Enclosing_Mark}]")
_VISIBLE = regex.compile(r"[\p{Letter}\p{Number}\p{Punct}\p{Symbol}\p{Extended_Pictographic}]")


def clean_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """The name on one line, without characters that hide text or spill out of that line."""
    if len(typed) > _LONGEST_INPUT:
        raise Refused(Error.BAD_NAME)
    shown = _HIDDEN.sub(lambda found: found["kept"] or "", " ".join(typed.split()))
    name = " ".join(_STACK.sub(_lowered, unicodedata.normalize("NFC", shown)).split())
    graphemes = regex.findall(r"\X", name)
    fits = len(graphemes) <= longest and all(len(g) <= _LONGEST_GRAPHEME for g in graphemes)
    if not fits or not _VISIBLE.search(name):
        raise Refused(Error.BAD_NAME)
    return name


def default_name() -> str:
    return f"Guest {1000 + secrets.randbelow(9000)}"


def stand_in_name(guest: str) -> str:
    """What a guest is called, always alike, for those from whom the real name is kept."""
    return f"Guest {1000 + zlib.crc32(guest.encode()) % 9000}"


def _lowered(stack: regex.Match[str]) -> str:
    """A character with no more marks on it than a language would put there, and none twice."""
    base, marks = stack[1], dict.fromkeys(stack[2])
    if not base.strip():
        return base
    most = 2 if _STACKS_LOW.search(stack[0]) else 4
    surplus = _NONSPACING.findall("".join(marks))[most:]
    return base + "".join(mark for mark in marks if mark not in surplus)
