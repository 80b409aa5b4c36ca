"""What a game tells each viewer. Every message is built up from what the viewer may know."""

import dataclasses
from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from ...engine import Result, Seat
from ...engine.cards import CardName, names_of
from ...engine.view import ViewDict
from ...match import Step
from ...match.choices import choices_in
from ...match.match import Frame, Question
from .asking import once_others_pass
from .timed_game import TO_BEGIN, TimedGame


class MoveClock(TypedDict):
    """The milliseconds left to a seat that is being asked."""

    seat: Seat
    move: int
    reserve: int


class HeldAnswer(TypedDict):
    """What the viewer will throw in when its turn comes, and whether it then says "done"."""

    cards: list[CardName]
    done: bool


class FrameMessage(TypedDict):
    type: Literal["frame"]
    frame: Frame
    #: Whether the viewer has asked to pass for the rest of the bout.
    passing: bool
    #: Of whoever is to move.
    clock: MoveClock | None
    #: Of the other throwers whose time runs. A server of release 1 sends neither this nor `held`.
    also_timed: NotRequired[list[MoveClock]]
    held: NotRequired[HeldAnswer]


class HeldMessage(TypedDict):
    """For one seat alone, when what is held for it changes between two frames."""

    type: Literal["held"]
    game: str
    held: HeldAnswer
    passing: bool


class SyncReply(TypedDict):
    #: None for a spectator, and until the deal.
    view: ViewDict | None
    game: str | None
    #: While the seat is asked before its turn and has no answer held: its view as it will be if
    #: all before it say "done". A server of release 1 leaves it out.
    asked: NotRequired[ViewDict | None]


def frame_message(game: TimedGame, guest: str, steps: Sequence[Step], now: int) -> FrameMessage:
    seat, turn = game.seat_of(guest), game.match.turn
    frame, also_timed = game.match.frame(seat, steps), []
    if game.held_move:
        frame["choices"] = None
    if question := _question(game, seat):
        frame["asking"] = question
        others = (other for other in question["seats"][1:] if other in game.holders)
        also_timed = [clock for other in others if (clock := _clock(game, other, now))]
    return {
        "type": "frame",
        "frame": frame,
        "passing": seat in game.passing,
        "clock": None if turn is None else _clock(game, turn, now),
        "also_timed": also_timed,
        "held": _held(game, seat),
    }


def held_message(game: TimedGame, guest: str) -> HeldMessage:
    seat = game.seat_of(guest)
    held = _held(game, seat)
    return {"type": "held", "game": game.match.id, "held": held, "passing": seat in game.passing}


def _held(game: TimedGame, seat: Seat | None) -> HeldAnswer:
    answer = None if seat is None else game.asking.held.get(seat)
    if answer is None:
        return {"cards": [], "done": False}
    return {"cards": names_of(answer.cards), "done": answer.done}


def _question(game: TimedGame, seat: Seat | None) -> Question | None:
    asking, match = game.asking, game.match
    if asking.seq is None or not asking.since or match.outcome or len(match.players) == 2:
        return None
    choices = None
    if seat is not None and _is_asked_early(game, seat):
        choices = choices_in(once_others_pass(match.game, seat).position())
    return {"seq": asking.seq, "seats": list(asking.since), "choices": choices}


def _is_asked_early(game: TimedGame, seat: Seat) -> bool:
    return seat in game.asking.since and seat != game.match.turn and game.match.may_resign(seat)


def _clock(game: TimedGame, seat: Seat, now: int) -> MoveClock | None:
    """The same whether or not the seat has answered, or is about to move by itself."""
    if game.is_played_by_bot(seat) or not game.has_clock(seat):
        return None
    move, reserve = game.time_left(seat, now)
    if seat == game.match.turn and seat in game.yet_to_begin:
        to_begin = max(0, TO_BEGIN - max(0, now - game.turn_since))
        move, reserve = min(to_begin, max(0, game.deadline(seat) - now)), 0
    return {"seat": seat, "move": move, "reserve": reserve}


def sync_reply(game: TimedGame | None, guest: str) -> SyncReply:
    seat = game.seat_of(guest) if game else None
    if game is None or seat is None:
        return {"view": None, "game": game.match.id if game else None, "asked": None}
    asked = None
    if _is_asked_early(game, seat) and seat not in game.asking.held:
        asked = once_others_pass(game.match.game, seat).view(seat).to_dict()
    return {"view": _view(game, seat), "game": game.match.id, "asked": asked}


def _view(game: TimedGame, seat: Seat) -> ViewDict:
    """The engine's view, told of the resignations and held moves that it knows nothing about."""
    match = game.match
    view, outcome = match.game.view(seat), match.outcome
    if outcome and outcome.resigned:
        result = Result(outcome.losers, outcome.epaulettes)
        view = dataclasses.replace(view, turn=None, legal=(), result=result)
    elif seat in match.resigned or game.held_move:
        view = dataclasses.replace(view, legal=())
    return view.to_dict()
