"""Asking to be friends, agreeing, and parting."""

from typing import Literal, TypeAlias, TypedDict

from ..errors import Error, Refused
from ..ranking.locks import lock_caller, lock_guests
from ..settings import DAY
from ..store import Sql, blocks, guests, notices
from ..store.guests import Guest

#: Friends and unanswered requests together.
MOST_FRIENDS = 300
#: In milliseconds: how long a request that was declined cannot be made again.
DECLINED_FOR = 7 * DAY

#: `asked` is by the guest whose relation it is, and `asking` by the other.
Relation: TypeAlias = Literal["none", "asked", "asking", "friends"]


class FriendsMessage(TypedDict):
    """Something that `friends` answers has changed."""

    type: Literal["friends"]


def tell(sql: Sql, *concerned: str) -> None:
    for guest in concerned:
        notices.push(sql, guest, FriendsMessage(type="friends"))


def approach(sql: Sql, guest: str, other: str) -> Guest:
    """The other guest, who may be asked or challenged. Both are locked against changes."""
    lock_caller(sql, guest, other)
    found = guests.by_id(sql, other)
    if found is None or found.banned or other == guest:
        raise Refused(Error.NO_PLAYER)
    return found


def relation(sql: Sql, guest: str, other: str) -> Relation:
    own, theirs = _state(sql, guest, other), _state(sql, other, guest)
    if own == "friends":
        return "friends"
    return "asked" if own == "asked" else "asking" if theirs == "asked" else "none"


def befriend(sql: Sql, guest: str, other: str) -> Relation:
    """Ask, or agree if the other has asked."""
    approach(sql, guest, other)
    before = relation(sql, guest, other)
    if before in ("friends", "asked"):
        return before
    declined = "SELECT 1 FROM friendships WHERE guest = ? AND friend = ? AND since > ?"
    lately = before == "none" and sql.row(declined, guest, other, sql.now() - DECLINED_FOR)
    # One answer for both, so that a block does not show.
    if lately or blocks.between(sql, guest, [other]):
        raise Refused(Error.NOT_ACCEPTING)
    held = "SELECT count(*) FROM friendships WHERE guest = ? AND state <> 'declined'"
    if sql.value(held, guest) >= MOST_FRIENDS:
        raise Refused(Error.TOO_MANY_FRIENDS, f"a guest has up to {MOST_FRIENDS} friends")
    after: Relation = "friends" if before == "asking" else "asked"
    _set(sql, guest, other, after)
    if after == "friends":
        _set(sql, other, guest, after)
        _show_names_anew(sql, guest, other)
    tell(sql, guest, other)
    return after


def unfriend(sql: Sql, guest: str, other: str) -> None:
    """Decline the other's request, withdraw one's own, or end the friendship and its challenges."""
    lock_guests(sql, [guest, other])
    before = relation(sql, guest, other)
    either_way = "(guest = ? AND {0} = ? OR guest = ? AND {0} = ?)".format
    both = (guest, other, other, guest)
    if before == "asking":
        _set(sql, other, guest, "declined")
    else:
        kept = "state <> 'declined'"
        sql.run(f"DELETE FROM friendships WHERE {kept} AND {either_way('friend')}", *both)
    challenged = sql.run(f"DELETE FROM challenges WHERE {either_way('rival')}", *both)
    if before == "friends":
        _show_names_anew(sql, guest, other)
    if challenged or before != "none":
        tell(sql, guest, other)


def relations(sql: Sql, guest: str) -> dict[str, Relation]:
    """Everyone with whom the guest has one, the latest first."""
    own = "SELECT friend, state FROM friendships WHERE guest = ? AND state <> 'declined'"
    theirs = "SELECT guest, 'asking' FROM friendships WHERE friend = ? AND state = 'asked'"
    order = f" ORDER BY since DESC LIMIT {MOST_FRIENDS}"
    return dict(sql.rows(theirs + order, guest) + sql.rows(own + order, guest))


def friends_of(sql: Sql, guest: str) -> list[str]:
    return sql.column("SELECT friend FROM friendships WHERE guest = ? AND state = 'friends'", guest)


def delete_old(sql: Sql) -> None:
    before = sql.now() - DECLINED_FOR
    sql.run("DELETE FROM friendships WHERE state = 'declined' AND since < ?", before)


def _show_names_anew(sql: Sql, *both: str) -> None:
    """Friends see a name that is kept from strangers."""
    for guest in both:
        notices.recheck(sql, guest)


def _state(sql: Sql, guest: str, other: str) -> str | None:
    query = "SELECT state FROM friendships WHERE guest = ? AND friend = ?"
    state: str | None = sql.value(query, guest, other)
    return state


def _set(sql: Sql, guest: str, other: str, state: str) -> None:
    sql.run(
        "INSERT INTO friendships (guest, friend, state, since) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (guest, friend) DO UPDATE SET state = excluded.state, since = excluded.since",
        *(guest, other, state, sql.now()),
    )
