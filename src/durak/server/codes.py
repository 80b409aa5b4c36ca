"""Codes that people read out and type."""

import hmac
import secrets

#: Crockford's base 32, which has no two characters that look alike.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OILАВЕКМНОРСТУХЗ", "011ABEKMH0PCTYX3")
TABLE_CODE_LENGTH = 8
_CLAIM_CODE_LENGTH = 10
_RECOVERY_CODE_LENGTH = 16
_CLUB_LINK_LENGTH = 14


def table_code() -> str:
    return _spelt(secrets.token_bytes(TABLE_CODE_LENGTH))


def table_code_for(token: str, command: str) -> str:
    """A new table's code. It cannot be guessed, and a resent command gets the same one."""
    return _spelt(hmac.digest(token.encode(), command.encode(), "sha256")[:TABLE_CODE_LENGTH])


def club_id_for(token: str, command: str) -> str:
    """A resent command gets the same one."""
    return hmac.digest(token.encode(), f"club {command}".encode(), "sha256")[:8].hex()


def club_link() -> str:
    """It lasts for years, so it is too long to be found by guessing."""
    return _spelt(secrets.token_bytes(_CLUB_LINK_LENGTH))


def claim_code() -> str:
    """What a winner quotes to collect a prize."""
    return _spelt(secrets.token_bytes(_CLAIM_CODE_LENGTH))


def recovery_code() -> str:
    code = _spelt(secrets.token_bytes(_RECOVERY_CODE_LENGTH))
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def as_meant(typed: str) -> str:
    """A code as it is stored, whatever its case, its spacing or the keyboard's language."""
    return "".join(char for char in typed.upper().translate(_AS_MEANT) if char.isalnum())


def _spelt(randomness: bytes) -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in randomness)
