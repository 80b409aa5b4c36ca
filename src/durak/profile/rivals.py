"""The player's score against each character, and the ladder of beating them in turn."""

from typing import TypedDict

from ..bots.cast import CAST, CastFace, character_of
from .entry import HistoryEntry, Opponent
from .played import Played


class Rivalry(TypedDict):
    """How often the player finished ahead of a character, and how often behind."""

    won: int
    lost: int


class Meeting(Rivalry):
    """A character who was at the table, with the score after that game."""

    face: CastFace
    #: Whether it lost this game, and whether the player climbed past it on the ladder.
    durak: bool
    climbed: bool


def _characters(entry: HistoryEntry) -> list[Opponent]:
    return [each for each in entry.opponents if character_of(each["avatar"], each["bot"])]


def count_rivals(rivals: dict[str, Rivalry], entry: HistoryEntry) -> None:
    """Help spoils a win here as it does for points."""
    for opponent in [] if entry.unscored else _characters(entry):
        score = rivals.setdefault(opponent["avatar"], {"won": 0, "lost": 0})
        score["won"] += opponent["outplayed"]
        score["lost"] += opponent["ahead"]


def climbed(rung: int, entry: HistoryEntry) -> int:
    """How many characters have been beaten in turn after this game, if `rung` had been before."""
    beaten = {each["avatar"] for each in _characters(entry) if each["outplayed"]}
    while not entry.assisted and rung < len(CAST) and CAST[rung].face in beaten:
        rung += 1
    return rung


def meetings(game: Played, rivals: dict[str, Rivalry], rungs: range) -> list[Meeting]:
    """`rungs` are those that this game has climbed."""
    passed = {CAST[rung].face for rung in rungs}
    return [
        {
            **rivals.get(character.face, Rivalry(won=0, lost=0)),
            "face": character.face,
            "durak": seat in game.outcome.losers,
            "climbed": character.face in passed,
        }
        for seat in game.opponents
        if (character := character_of(game.players[seat].avatar, game.players[seat].bot))
    ]
