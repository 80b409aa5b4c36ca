"""Guests, and the secrets that they are known by. Only the secrets' hashes are stored."""

import hashlib
import secrets
from dataclasses import dataclass
from typing import TypedDict

from . import notices
from .sql import Sql


class GuestDict(TypedDict):
    """What anyone may know of a guest."""

    id: str
    name: str
    avatar: str
    rank: str


@dataclass(frozen=True, slots=True)
class Guest:
    id: str
    name: str
    avatar: str = ""
    rank: str = ""
    banned: bool = False

    def to_dict(self) -> GuestDict:
        return {"id": self.id, "name": self.name, "avatar": self.avatar, "rank": self.rank}


def new_token() -> str:
    return secrets.token_urlsafe(32)


def create(sql: Sql, token: str, name: str, avatar: str = "", rank: str = "") -> Guest:
    guest = Guest(secrets.token_hex(8), name, avatar, rank)
    sql.run(
        "INSERT INTO guests (id, token_hash, name, avatar, rank, created)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        *(guest.id, _hashed(token), name, avatar, rank, sql.now()),
    )
    return guest


def by_id(sql: Sql, guest: str) -> Guest | None:
    return _find(sql, "id", guest)


def by_token(sql: Sql, token: str) -> Guest | None:
    return _find(sql, "token_hash", _hashed(token))


def set_profile(
    sql: Sql,
    guest: str,
    name: str | None = None,
    avatar: str | None = None,
    rank: str | None = None,
) -> None:
    """Change whichever are given."""
    sql.run(
        "UPDATE guests SET name = coalesce(?, name), avatar = coalesce(?, avatar),"
        " rank = coalesce(?, rank) WHERE id = ?",
        *(name, avatar, rank, guest),
    )
    notices.recheck(sql, guest)


def set_banned(sql: Sql, guest: str, banned: bool) -> None:
    sql.run("UPDATE guests SET banned = ? WHERE id = ?", int(banned), guest)
    notices.recheck(sql, guest)


def set_recovery_code(sql: Sql, guest: str, code: str) -> None:
    sql.run("UPDATE guests SET recovery_hash = ? WHERE id = ?", _hashed(code), guest)


def recover(sql: Sql, code: str, token: str) -> Guest | None:
    """Give the owner of a recovery code a new token, which signs the old one out."""
    guest = _find(sql, "recovery_hash", _hashed(code))
    if guest and not guest.banned:
        sql.run("UPDATE guests SET token_hash = ? WHERE id = ?", _hashed(token), guest.id)
        notices.recheck(sql, guest.id)
    return guest


def _find(sql: Sql, column: str, value: str) -> Guest | None:
    row = sql.row(f"SELECT id, name, avatar, rank, banned FROM guests WHERE {column} = ?", value)
    if row is None:
        return None
    guest, name, avatar, rank, banned = row
    return Guest(guest, name, avatar, rank, bool(banned))


def _hashed(secret: str) -> str:
    # These secrets are long and random, so a salted, slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
