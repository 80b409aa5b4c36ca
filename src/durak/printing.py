"""Which of a user's characters may reach a terminal or a spreadsheet."""

import unicodedata

#: A no-break space, the joiners of Persian, emoji and Mongolian, and the tags of Scotland's flag.
_SPELLING = {*"\u00a0\u200c\u200d\u180e", *map(chr, range(0xE0061, 0xE0080))}


def is_harmless(char: str) -> bool:
    """Whether it can neither move the cursor nor turn the text round."""
    # An emoji that is newer than this Python is unassigned here, and so not "printable".
    return char.isprintable() or char in _SPELLING or unicodedata.category(char) == "Cn"


def harmless(text: str, keep: str = "") -> str:
    """With any other character as its escape, unless it is one to `keep`."""
    return "".join(c if is_harmless(c) or c in keep else ascii(c)[1:-1] for c in text)
