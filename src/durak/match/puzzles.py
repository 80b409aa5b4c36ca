"""Puzzles at the table, with both hands face up, against an opponent who defends perfectly.

Nothing is stored. The page says which puzzle it shows and which moves have been made.
"""

from collections.abc import Sequence
from datetime import date
from typing import Literal, TypedDict

from ..bots.cast import faces_of
from ..coach.puzzles import RIVAL, SEAT, Prover, Puzzle, daily, find, shelves
from ..coach.puzzles.collection import PuzzleGrade, PuzzleVariant
from ..engine.cards import CardName, SuitName
from ..engine.moves import Notation
from .choices import choices_in
from .match import Frame, Match
from .players import Player, PlayerDict
from .steps import Step


class PuzzleDict(TypedDict):
    id: str
    variant: PuzzleVariant
    grade: PuzzleGrade
    depth: int
    trump: SuitName
    #: Its place on its shelf, from 1.
    number: int
    hand: list[CardName]


class Shelf(TypedDict):
    variant: PuzzleVariant
    grade: PuzzleGrade
    ids: list[str]


class PuzzleCatalogue(TypedDict):
    shelves: list[Shelf]
    daily: PuzzleDict


class PuzzleTurn(TypedDict):
    """Where things stand once the opponent has answered."""

    frame: Frame
    #: Both sides' moves so far.
    moves: list[Notation]
    #: While the player is winning: the quickest way on, and how many bouts it takes.
    best: Notation | None
    depth: int | None
    #: With best play from here. Only "won" says that the game is over.
    verdict: Literal["winning", "won", "drawn", "lost"]


class PuzzleOpening(PuzzleTurn):
    puzzle: PuzzleDict
    daily: bool
    #: The hands before the opponent's lead.
    position: Frame


def catalogue(today: str) -> PuzzleCatalogue:
    """The `shelves` of puzzles, and the `daily` one of the ISO date `today`."""
    return {
        "shelves": [
            {"variant": variant, "grade": grade, "ids": [puzzle.id for puzzle in shelf]}
            for (variant, grade), shelf in shelves().items()
        ],
        "daily": _describe(daily(date.fromisoformat(today))),
    }


def following(puzzle: str, solved: Sequence[str]) -> str | None:
    """The next unsolved puzzle: on the same shelf, or else in the same variant, or else any."""
    last, done = find(puzzle), set(solved)
    in_order = [each for shelf in shelves().values() for each in shelf]
    place = in_order.index(last)
    others = [each for each in in_order[place + 1 :] + in_order[:place] if each.id not in done]

    def distance(other: Puzzle) -> tuple[bool, bool]:
        return other.variant != last.variant, other.grade != last.grade

    return min(others, key=distance).id if others else None


def start(puzzle: str, player: PlayerDict, today: str) -> PuzzleOpening:
    """The `puzzle`, its `position`, and what happens up to the player's first turn."""
    chosen = find(puzzle)
    match = _seated(chosen, player)
    position = _frame(match, [])
    steps = match.play(RIVAL, chosen.lead) if chosen.lead else []
    return {
        "puzzle": _describe(chosen),
        "daily": chosen == daily(date.fromisoformat(today)),
        "position": position,
        **_play_on(match, steps),
    }


def play(puzzle: str, player: PlayerDict, moves: Sequence[Notation], move: Notation) -> PuzzleTurn:
    """The player's `move` after everyone's `moves`, and the answer to it.

    An illegal move raises `IllegalMove`.
    """
    match = _seated(find(puzzle), player)
    for made in moves:
        match.play(SEAT if match.turn is None else match.turn, made)
    return _play_on(match, match.play(SEAT, move))


def _describe(puzzle: Puzzle) -> PuzzleDict:
    return {
        "id": puzzle.id,
        "variant": puzzle.variant,
        "grade": puzzle.grade,
        "depth": puzzle.depth,
        "trump": puzzle.trump,
        "number": shelves()[puzzle.variant, puzzle.grade].index(puzzle) + 1,
        "hand": puzzle.hand.split(),
    }


def _seated(puzzle: Puzzle, player: PlayerDict) -> Match:
    masters = faces_of("master")
    rival = Player(avatar=masters[int(puzzle.id, 16) % len(masters)], bot="master")
    return Match(f"puzzle-{puzzle.id}", puzzle.game(), [Player.from_dict(player), rival])


def _frame(match: Match, steps: list[Step]) -> Frame:
    frame = match.frame(SEAT, steps, open_hands=True)
    return frame | {"choices": choices_in(match.game.position()) if match.turn == SEAT else None}


def _play_on(match: Match, steps: list[Step]) -> PuzzleTurn:
    """Let the opponent move. `best` is the player's quickest way on, while there is a win."""
    prover = Prover(match.game.position())
    while match.turn == RIVAL:
        steps += match.play(RIVAL, prover.best_move(match.game.position()))
    position = match.game.position()
    frame, moves = _frame(match, steps), [str(move) for _, move in match.game.history]
    turn = PuzzleTurn(frame=frame, moves=moves, best=None, depth=None, verdict="won")
    if not prover.wins(position):
        return turn | {"verdict": "lost" if prover.wins(position, RIVAL) else "drawn"}
    if position.result:
        return turn
    best, depth = str(prover.best_move(position)), prover.depth(position)
    return turn | {"verdict": "winning", "best": best, "depth": depth}
