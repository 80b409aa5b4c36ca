"""Frames of a position that has no record: it may begin in the middle of a bout."""

from collections.abc import Callable, Sequence

from ...bots.cast import EXTRAS, faces_of
from ...engine import Position, Seat
from ...engine.cards import SUITS, names_in, names_of
from ...engine.start import SetPosition, Start
from ..choices import choices_in
from ..match import Frame
from ..outcome import outcome_of
from ..players import Player
from ..steps import Board, Moment, Narrator, Step


def start_at(position: Position) -> Start:
    """Enough of a start for a view or a narrator. Its record lacks the table."""
    record: SetPosition = {
        "hands": [names_in(hand) for hand in position.hands],
        "stock": names_of(position.stock),
        "trump": SUITS[position.trump],
        "attacker": position.attacker,
        "defender": position.defender,
    }
    return Start(position.copy(), position.trump_card, None, {"position": record})


def narrator_of(position: Position) -> Narrator:
    return Narrator(start_at(position))


def seated(players: int, seat: Seat, level: str) -> list[Player]:
    """A nameless person at `seat`, among bots whose faces are the same every time."""
    faces = [*faces_of(level), *EXTRAS[level]]
    table = [Player(avatar=face, bot=level) for face in faces[: players - 1]]
    table.insert(seat, Player())
    return table


def frame_of(
    game: str,
    seq: int,
    seat: Seat,
    position: Position,
    players: Sequence[Player],
    steps: Sequence[Step],
    show: Callable[[Moment], Board],
) -> Frame:
    """`steps` have led to `position`, and `show` gives what the seat may see of each moment."""
    outcome = outcome_of(position, players, [])
    return {
        "game": game,
        "seq": seq,
        "seat": seat,
        "rules": position.rules.to_dict(),
        "players": [player.to_dict() for player in players],
        "commitment": None,
        "steps": [{"event": step.event, "board": show(step.board)} for step in steps],
        "board": show(narrator_of(position).board()),
        "choices": choices_in(position) if position.turn == seat else None,
        "outcome": outcome.to_dict() if outcome else None,
    }
