"""Calling a friend, or a declared bot, to a table at which the caller waits."""

from typing import Literal, NamedTuple, TypeAlias

import msgspec

from ...engine import Rules
from ..errors import Error, Refused
from ..ranking.locks import lock_guests
from ..store import Sql, blocks, tables
from ..store.tables import Append
from . import friendships

#: In milliseconds of play time: how long a challenge waits, and then how long its answer is told.
LASTS = 120_000

ChallengeState: TypeAlias = Literal["open", "accepted", "declined"]

#: A challenge stands only while its maker still has a seat at a table that has not dealt.
_STANDING = (
    "SELECT challenges.guest, rival, challenges.code, rules, state, expires FROM challenges"
    " JOIN seats ON seats.code = challenges.code AND seats.guest = challenges.guest"
    " JOIN tables ON tables.code = challenges.code WHERE phase = 'waiting' AND expires > ?"
)
_RIVAL_SITS = (
    "EXISTS (SELECT 1 FROM seats AS own WHERE own.code = challenges.code AND own.guest = rival)"
)


class Challenge(NamedTuple):
    guest: str
    rival: str
    code: str
    #: As JSON.
    rules: str
    state: ChallengeState
    expires: int


def to_new_table(sql: Sql, guest: str, rival: str, rules: Rules, first: Append, now: int) -> str:
    """Make a table with the challenge, and return the code at which the two will meet.

    If either is already waiting for the other, that table is the one.
    """
    _check_may_challenge(sql, guest, rival)
    if (theirs := _between(sql, rival, guest, now)) and theirs.state != "declined":
        return accept(sql, guest, rival, now)
    if own := _between(sql, guest, rival, now):
        return _send(sql, guest, rival, own.code, own.rules, now)
    if not tables.create(sql, first):
        # The command has come again, after its table has dealt or its challenge has ended.
        return first.code
    return _send(sql, guest, rival, first.code, _json(rules), now)


def to_table(sql: Sql, guest: str, rival: str, rules: Rules, code: str, now: int) -> str:
    _check_may_challenge(sql, guest, rival)
    return _send(sql, guest, rival, code, _json(rules), now)


def _check_may_challenge(sql: Sql, guest: str, rival: str) -> None:
    is_bot = friendships.approach(sql, guest, rival).bot
    may = is_bot or friendships.relation(sql, guest, rival) == "friends"
    if not may or blocks.between(sql, guest, [rival]):
        raise Refused(Error.NOT_FRIENDS)


def _send(sql: Sql, guest: str, rival: str, code: str, rules: str, now: int) -> str:
    before = _between(sql, guest, rival, now)
    if before is None or before.code != code or before.state == "declined":
        _store(sql, Challenge(guest, rival, code, rules, "open", now + LASTS))
    return code


def accept(sql: Sql, guest: str, challenger: str, now: int) -> str:
    lock_guests(sql, [guest, challenger])
    challenge = _between(sql, challenger, guest, now)
    if challenge is None or challenge.state == "declined":
        raise Refused(Error.NO_CHALLENGE)
    if challenge.state == "open":
        _store(sql, challenge._replace(state="accepted", expires=now + LASTS))
    return challenge.code


def decline(sql: Sql, guest: str, challenger: str, now: int) -> None:
    lock_guests(sql, [guest, challenger])
    if (challenge := _between(sql, challenger, guest, now)) and challenge.state == "open":
        _store(sql, challenge._replace(state="declined", expires=now + LASTS))


def withdraw(sql: Sql, guest: str, rival: str) -> None:
    lock_guests(sql, [guest, rival])
    if sql.run("DELETE FROM challenges WHERE guest = ? AND rival = ?", guest, rival):
        friendships.tell(sql, guest, rival)


def made_by(sql: Sql, guest: str, now: int) -> list[Challenge]:
    return _standing(sql, now, "challenges.guest = ?", guest)


def waiting_for(sql: Sql, guest: str, now: int) -> list[Challenge]:
    """Those that the guest has neither answered nor met by sitting down there."""
    return _standing(sql, now, f"rival = ? AND state = 'open' AND NOT {_RIVAL_SITS}", guest)


def met_by(sql: Sql, guest: str, now: int) -> list[Challenge]:
    return _standing(sql, now, f"rival = ? AND {_RIVAL_SITS}", guest)


def delete_expired(sql: Sql, now: int) -> None:
    sql.run("DELETE FROM challenges WHERE expires < ?", now)


def _between(sql: Sql, guest: str, rival: str, now: int) -> Challenge | None:
    return next(iter(_standing(sql, now, "challenges.guest = ? AND rival = ?", guest, rival)), None)


def _standing(sql: Sql, now: int, condition: str, *values: str) -> list[Challenge]:
    rows = sql.rows(f"{_STANDING} AND {condition} ORDER BY expires LIMIT 50", now, *values)
    return [Challenge(*row) for row in rows]


def _store(sql: Sql, challenge: Challenge) -> None:
    sql.run("DELETE FROM challenges WHERE guest = ? AND rival = ?", *challenge[:2])
    sql.run(
        "INSERT INTO challenges (guest, rival, code, rules, state, expires)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        *challenge,
    )
    friendships.tell(sql, challenge.guest, challenge.rival)


def _json(rules: Rules) -> str:
    return msgspec.json.encode(rules.to_dict()).decode()
