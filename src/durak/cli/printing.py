"""Which of a user's characters may reach a terminal."""

import unicodedata

#: A no-break space, the joiners of Persian, emoji and Mongolian, and the tags of Scotland's flag.
_SPELLING = {*"\u00a0\u200c\u200d\u180e", *map(chr, range(0xE0061, 0xE0080))}


def is_harmless(char: str) -> bool:
    """Whether it can neither move the cursor nor turn the text round."""
    # An emoji that is newer than this Python is unassigned here, and so not "printable".
    return char.isprintable() or char in _SPELLING or unicodedata.category(char) == "Cn"
