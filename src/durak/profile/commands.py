"""What the page asks about profiles. The page stores everything, so nothing is kept here."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from ..engine import Seat
from ..engine.data import Fields, Unchecked, fields_of
from ..engine.record import load_record
from ..match import Match
from ..match.match import Frame
from .career import Career, Report
from .entry import HistoryEntry
from .file import ProfileParts, StoredGame, read_games, read_profile
from .milestones import Milestones, merge_milestones
from .proof import Proof, check_proof
from .summary import Summary
from .values import refuse_infinities


class CareerDict(TypedDict):
    summary: Fields[Summary]
    milestones: Milestones


class RecordedDict(CareerDict):
    """The career after a game, and what to store of that game."""

    game: StoredGame
    entry: Fields[HistoryEntry]
    report: Report


class Recount(CareerDict):
    #: What each game brought, in the order of the entries given.
    points: list[int]


class Replay(TypedDict):
    #: The deal's, and one for each move or resignation.
    frames: Annotated[list[Frame], tuple[Frame, *tuple[Frame, ...]]]
    proof: Proof
    #: The seat at the bottom of the table: its owner's, also in a game that is only watched.
    near: Seat


def record(game: Unchecked, summary: Fields[Summary], milestones: Milestones) -> RecordedDict:
    career = Career(Summary(**summary), milestones)
    kept, entry, report = career.record(game)
    return {**_state(career), "game": kept, "entry": fields_of(entry), "report": report}


def recall(game: Unchecked, summary: Fields[Summary], milestones: Milestones) -> Report:
    return Career(Summary(**summary), milestones).recall(game)


def open_file(content: bytes) -> ProfileParts:
    return read_profile(content)


def entries(games: Sequence[object], first: int) -> list[Fields[HistoryEntry]]:
    """Check some of a profile's games. A page sends a few at a time, to show its progress."""
    return [fields_of(entry) for entry in read_games(games, first)]


def recount(entries: Sequence[Fields[HistoryEntry]], milestones: Sequence[Milestones]) -> Recount:
    career, points = Career.of((HistoryEntry(**e) for e in entries), merge_milestones(*milestones))
    return {**_state(career), "points": [points[entry["id"]] for entry in entries]}


def open_record(content: bytes) -> Unchecked:
    """The record in a file, if it replays."""
    game = load_record(content)
    refuse_infinities(game)
    Match.from_record(game)
    check_proof(game)
    return game


def replay(game: Unchecked) -> Replay:
    """A frame with every hand open for the deal and for each move, and the deal's proof."""
    seat, near, frames = game.get("seat"), 0, []
    for match, steps in Match.replay(game):
        near = seat if type(seat) is int and 0 <= seat < len(match.players) else 0
        # A game on one device is nobody's own, and one from a link is somebody else's.
        watched = "family" in game or "shared" in game
        frames.append(match.frame(None if watched else near, steps, open_hands=True))
    return {"frames": frames, "proof": check_proof(game), "near": near}


def _state(career: Career) -> CareerDict:
    return {"summary": fields_of(career.summary), "milestones": career.milestones}
