"""The one place where the bytes of a file that people bring become text."""

import json


def text_of(content: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, less byte order marks. Anything else is a `UnicodeDecodeError`."""
    return content.decode(json.detect_encoding(content)).lstrip("\ufeff")
