"""Clubs, which the page calls rooms: who is in one, and what its owner may do."""

from typing import NamedTuple

from .. import codes
from ..errors import Error, Refused
from ..ranking.locks import lock_caller
from ..store import Sql, blocks

MOST_MEMBERS = 200
#: For each guest.
MOST_CLUBS = 20

_COLUMNS = "id, link, name, setup, owner"


class Club(NamedTuple):
    id: str
    #: The secret part of the link that lets people in.
    link: str
    name: str
    #: A `TableSetup` as JSON.
    setup: str
    owner: str


def create(sql: Sql, club: Club) -> None:
    """Asked again with the same id, this changes nothing."""
    _lock_for_joining(sql, club.owner, club.id)
    if _find(sql, "id", club.id) is None:
        _check_room_for_another(sql, club.owner)
        insert = f"INSERT INTO clubs ({_COLUMNS}, created) VALUES (?, ?, ?, ?, ?, ?)"
        sql.run(insert, *club, sql.now())
        _add_member(sql, club.id, club.owner)


def by_link(sql: Sql, link: str) -> Club:
    if club := _find(sql, "link", link):
        return club
    raise Refused(Error.NO_CLUB)


def of_member(sql: Sql, guest: str, club: str) -> Club:
    """To anyone but its members a club does not exist."""
    found = _find(sql, "id", club)
    if found is None or not is_member(sql, guest, club):
        raise Refused(Error.NO_CLUB)
    return found


def of_guest(sql: Sql, guest: str) -> list[Club]:
    query = f"SELECT {_COLUMNS} FROM clubs JOIN club_members ON club = id"
    rows = sql.rows(f"{query} WHERE guest = ? AND removed = 0 ORDER BY joined, id", guest)
    return [Club(*row) for row in rows]


def is_member(sql: Sql, guest: str, club: str) -> bool:
    query = "SELECT 1 FROM club_members WHERE club = ? AND guest = ? AND removed = 0"
    return sql.row(query, club, guest) is not None


def members(sql: Sql, club: str) -> list[str]:
    """In the order of joining, and without those who are banned."""
    return sql.column(
        "SELECT guest FROM club_members JOIN guests ON id = guest"
        " WHERE club = ? AND removed = 0 AND banned = 0 ORDER BY joined, guest",
        club,
    )


def join(sql: Sql, guest: str, link: str) -> str:
    _lock_for_joining(sql, guest, by_link(sql, link).id)
    club = by_link(sql, link)
    removed = sql.value(
        "SELECT removed FROM club_members WHERE club = ? AND guest = ?", club.id, guest
    )
    if removed == 0:
        return club.id
    if removed or guest in blocks.made_by(sql, club.owner):
        raise Refused(Error.NOT_ADMITTED)
    if len(members(sql, club.id)) >= MOST_MEMBERS:
        raise Refused(Error.CLUB_FULL, f"a club has up to {MOST_MEMBERS} members")
    _check_room_for_another(sql, guest)
    _add_member(sql, club.id, guest)
    find_heir(sql, club.id)
    return club.id


def leave(sql: Sql, guest: str, club: str) -> None:
    """The last to leave closes the club."""
    lock(sql, club)
    sql.run("DELETE FROM club_members WHERE club = ? AND guest = ? AND removed = 0", club, guest)
    find_heir(sql, club)
    sql.run("DELETE FROM clubs WHERE id = ? AND owner = ?", club, guest)


def find_heir(sql: Sql, club: str) -> None:
    """The place of an owner who has left or is banned goes to the oldest member, if any."""
    lock(sql, club)
    found, heirs = _find(sql, "id", club), members(sql, club)
    if found and heirs and found.owner not in heirs:
        sql.run("UPDATE clubs SET owner = ? WHERE id = ?", heirs[0], club)


def export_guest(sql: Sql, guest: str) -> dict[str, object]:
    rows = sql.rows(
        "SELECT id, name, owner, joined, removed FROM club_members JOIN clubs ON id = club"
        " WHERE guest = ? ORDER BY joined",
        guest,
    )
    return {
        "clubs": [
            {"id": club, "name": name, "owner": owner == guest, "joined": at, "removed": bool(out)}
            for club, name, owner, at, out in rows
        ]
    }


def erase_guest(sql: Sql, guest: str) -> None:
    for club in sorted(club.id for club in of_guest(sql, guest)):
        leave(sql, guest, club)
    sql.run("DELETE FROM club_members WHERE guest = ?", guest)


# The owner's commands


def configure(sql: Sql, guest: str, club: str, name: str | None, setup: str | None) -> None:
    _check_owner(sql, guest, club)
    update = "UPDATE clubs SET name = coalesce(?, name), setup = coalesce(?, setup) WHERE id = ?"
    sql.run(update, name, setup, club)


def remove(sql: Sql, guest: str, club: str, member: str) -> None:
    _check_owner(sql, guest, club)
    if member == guest:
        raise Refused(Error.NO_PLAYER, "the owner leaves, and cannot be removed")
    sql.run("UPDATE club_members SET removed = 1 WHERE club = ? AND guest = ?", club, member)


def renew_link(sql: Sql, guest: str, club: str) -> None:
    """The old link stops working, so whoever was removed needs no keeping out."""
    _check_owner(sql, guest, club)
    sql.run("UPDATE clubs SET link = ? WHERE id = ?", codes.club_link(), club)
    sql.run("DELETE FROM club_members WHERE club = ? AND removed = 1", club)


def close(sql: Sql, guest: str, club: str) -> None:
    _check_owner(sql, guest, club)
    sql.run("DELETE FROM clubs WHERE id = ?", club)


def lock(sql: Sql, club: str) -> None:
    """Taken after any guest's lock."""
    sql.lock(f"club {club}")


def _check_owner(sql: Sql, guest: str, club: str) -> None:
    lock(sql, club)
    if of_member(sql, guest, club).owner != guest:
        raise Refused(Error.NOT_OWNER)


def _lock_for_joining(sql: Sql, guest: str, club: str) -> None:
    lock_caller(sql, guest)
    lock(sql, club)


def _check_room_for_another(sql: Sql, guest: str) -> None:
    if len(of_guest(sql, guest)) >= MOST_CLUBS:
        raise Refused(Error.TOO_MANY_CLUBS, f"a guest is in up to {MOST_CLUBS} clubs")


def _add_member(sql: Sql, club: str, guest: str) -> None:
    # Later than all the others, since that order decides who inherits the club.
    last = sql.value("SELECT max(joined) FROM club_members WHERE club = ?", club) or 0
    insert = "INSERT INTO club_members (club, guest, joined) VALUES (?, ?, ?)"
    sql.run(insert, club, guest, max(sql.now(), last + 1))


def _find(sql: Sql, column: str, value: str) -> Club | None:
    row = sql.row(f"SELECT {_COLUMNS} FROM clubs WHERE {column} = ?", value)
    return Club(*row) if row else None
