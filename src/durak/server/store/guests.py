"""Guests, and the secrets that they are known by. Only the secrets' hashes are stored."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from ..names import stand_in_name
from ..safety import name_filter
from . import notices
from .sql import Sql, marks

#: What a declared program has where the server's own bots have a level.
PROGRAM = "program"


class GuestDict(TypedDict):
    """What anyone may know of a guest."""

    id: str
    name: str
    avatar: str
    rank: str
    #: "program", and only for a program that has declared itself.
    bot: NotRequired[str]


class OwnGuest(GuestDict):
    """What guests are told of themselves."""

    #: Only while the name is kept from strangers: what they see in its place.
    shown_as: NotRequired[str]
    #: Only while it is true.
    name_locked: NotRequired[bool]


@dataclass(frozen=True, slots=True)
class Guest:
    id: str
    #: What anyone may be shown.
    name: str
    avatar: str = ""
    rank: str = ""
    banned: bool = False
    bot: bool = False
    name_locked: bool = False
    #: The name that the guest chose, if strangers are not shown it.
    hidden_name: str = ""

    @property
    def own_name(self) -> str:
        return self.hidden_name or self.name

    def to_dict(self) -> GuestDict:
        shown = GuestDict(id=self.id, name=self.name, avatar=self.avatar, rank=self.rank)
        return shown | {"bot": PROGRAM} if self.bot else shown

    def to_own_dict(self) -> OwnGuest:
        own = OwnGuest(id=self.id, name=self.own_name, avatar=self.avatar, rank=self.rank)
        if self.bot:
            own["bot"] = PROGRAM
        if self.hidden_name:
            own["shown_as"] = self.name
        if self.name_locked:
            own["name_locked"] = True
        return own


def new_token() -> str:
    return secrets.token_urlsafe(32)


def create(
    sql: Sql, token: str, name: str, avatar: str = "", rank: str = "", bot: bool = False
) -> Guest:
    guest = secrets.token_hex(8)
    sql.run(
        "INSERT INTO guests (id, token_hash, name, avatar, rank, bot, created)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(guest, _hashed(token), name, avatar, rank, int(bot), sql.now()),
    )
    return by_ids(sql, [guest])[guest]


def by_ids(sql: Sql, guests: Sequence[str]) -> dict[str, Guest]:
    """One who was deleted is left out."""
    found = _where(sql, f"id IN ({marks(guests)})", *guests) if guests else []
    return {guest.id: guest for guest in found}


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


def set_name_locked(sql: Sql, guest: str, locked: bool) -> None:
    sql.run("UPDATE guests SET name_locked = ? WHERE id = ?", int(locked), guest)
    notices.recheck(sql, guest)


def set_bot(sql: Sql, guest: str) -> None:
    sql.run("UPDATE guests SET bot = 1 WHERE id = ?", guest)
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
    return next(iter(_where(sql, f"{column} = ?", value)), None)


def _where(sql: Sql, condition: str, *values: str) -> list[Guest]:
    """A name is judged as it is read, so no stored one escapes a word that came later."""
    query = f"SELECT id, name, avatar, rank, banned, bot, name_locked FROM guests WHERE {condition}"
    names, found = name_filter.current(sql), []
    for guest, name, avatar, rank, banned, bot, locked in sql.rows(query, *values):
        shown, hidden = (name, "") if names.passes(name) else (stand_in_name(guest), name)
        flags = bool(banned), bool(bot), bool(locked)
        found.append(Guest(guest, shown, avatar, rank, *flags, hidden))
    return found


def _hashed(secret: str) -> str:
    # These secrets are long and random, so a salted, slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
