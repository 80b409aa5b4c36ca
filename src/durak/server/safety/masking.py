"""The messages that carry names, as one viewer gets them.

Logs, listings and records are written with the names that strangers may see. What is left for here
depends on the viewer, or was stored before the filter knew a word.
"""

from collections.abc import Mapping, Sequence

import msgspec

from ...engine import Seat
from ...match.match import Frame, MatchRecord
from ..store import Sql
from ..store.games import Finished
from ..table.room import Room
from ..table.showing import ListingDict, TableState
from .lens import Lens


def table(lens: Lens, message: TableState, room: Room) -> TableState:
    """The list of a coming deal stays as it is: a device holds the record against it."""
    for seat, person in room.people():
        if occupant := message["seats"][seat]:
            occupant["name"] = lens.name(person.guest, occupant["name"], person.hidden_name)
    return message


def frame(lens: Lens, shown: Frame, guests: Sequence[str | None], room: Room) -> None:
    for player, guest in zip(shown["players"], guests, strict=True):
        if guest:
            found = room.find(guest)
            player["name"] = lens.name(guest, player["name"], found[1].hidden_name if found else "")


def finished(lens: Lens, message: Finished, guests: Sequence[str | None]) -> Finished:
    return message | {"record": record(lens, message["record"], dict(enumerate(guests)))}


def record(lens: Lens, stored: MatchRecord, guests: Mapping[Seat, str | None]) -> MatchRecord:
    """A name that is kept back is left empty, since any other would fail the check of the deal."""
    players = [
        player | {"name": ""} if lens.hides(guests.get(seat), player["name"]) else player
        for seat, player in enumerate(stored["players"])
    ]
    return stored | {"players": players}


def stored_record(sql: Sql, lens: Lens, game: str, stored: MatchRecord) -> MatchRecord:
    seated = sql.rows("SELECT seat, guest FROM game_players WHERE game = ?", game)
    return record(lens, stored, dict(seated))


def listings(lens: Lens, stored: Sequence[msgspec.Raw], *, to_join: bool) -> list[msgspec.Raw]:
    """A table at which the viewer would be refused a seat is left out."""
    shown = []
    for body in stored:
        listing: ListingDict = msgspec.json.decode(body)
        faces = [face for face in listing["seats"] if face]
        if not (to_join and any(face.get("guest") in lens.avoided for face in faces)):
            for face in faces:
                face["name"] = lens.name(face.get("guest"), face["name"])
            shown.append(msgspec.Raw(msgspec.json.encode(listing)))
    return shown
