"""A game against bots from a position of the board. It has no record, and is never counted."""

from collections.abc import Sequence
from random import Random
from typing import TypedDict

from ... import bots
from ...engine import View, position_text, referee
from ...engine.moves import Notation
from ..match import Frame
from .commands import LONGEST_LINE
from .frames import frame_of, narrator_of, seated, start_at


class PlayOn(TypedDict):
    #: Its steps are those of the last move.
    frame: Frame
    #: The move of the bot whose turn it is.
    reply: Notation | None
    #: How many moves had been made before the player's last real choice.
    undo: int | None


def play_on(text: str, level: bots.BotLevel, seed: int, moves: Sequence[Notation]) -> PlayOn:
    """`seed` deals, once for the whole game, all that the position leaves open."""
    if level not in bots.LEVELS or len(moves) > LONGEST_LINE:
        raise ValueError("there is no such level, or the game is too long")
    sketch = position_text.read(text)
    seat, position = sketch.view.seat, sketch.deal(Random(seed))
    narrator, start, steps, undo = narrator_of(position), start_at(position), [], None
    for index, move in enumerate(moves):
        if position.turn == seat and len(referee.legal_moves(position)) > 1:
            undo = index
        steps = narrator.tell(position, referee.checked(position, move))
    reply = None
    if position.turn is not None and position.turn != seat:
        view = View.of(position.turn, position, start, ())
        reply = str(bots.create(level, seed + len(moves)).choose(view))
    players = seated(position.rules.players, seat, level)
    frame = frame_of(
        f"board-{seed}", len(moves), seat, position, players, steps, lambda at: at.seen_by(seat)
    )
    return {"frame": frame, "reply": reply, "undo": undo}
