"""A table's running score. It belongs to the players, wherever they sit, and holds no name."""

from msgspec.structs import replace

from ...match import Score
from .room import Person, Room


def keep(room: Room, score: Score, played: Room) -> Room:
    """The room with the score after a game, which was dealt to the room `played`."""
    return replace(room, score=score, scored=_players(played))


def coming_score(room: Room) -> Score:
    """What the coming game starts from. Another player or another goal begins a new score."""
    players = _players(room)
    if room.score and room.score.goal == room.goal and sorted(players) == sorted(room.scored):
        return room.score.reseated([room.scored.index(p) for p in players]).for_game(room.game)
    return Score.new(room.game, len(room.seats), room.goal)


def _players(room: Room) -> tuple[str, ...]:
    return tuple(
        who.guest if isinstance(who, Person) else f"{who.level} {who.avatar}" if who else ""
        for who in room.seats
    )
