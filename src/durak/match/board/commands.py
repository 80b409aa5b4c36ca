"""What the page asks of the board while it analyses."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TypedDict

from ...bots import analysis
from ...coach.analysing import GUESSES, RankedMove, RankedMoveDict, analyse_sketch
from ...coach.counting import must_hold
from ...coach.grading import as_estimate
from ...coach.puzzles import SEAT, find
from ...engine import Seat, View, position_text
from ...engine.cards import CardName, CardSet, names_in
from ...engine.data import Unchecked
from ...engine.moves import Notation
from ...engine.results import result_for
from ..match import Frame, Match
from ..steps import Board, Moment
from .drafts import Gaps, Oddity, gaps_of, oddities_of
from .frames import frame_of, narrator_of, seated
from .line import Node

#: Several times the longest game. Every command replays its line.
LONGEST_LINE = 2000


class MadeMove(TypedDict):
    move: Notation
    #: The one that it was made on.
    board: Board


class BoardPosition(TypedDict):
    text: str
    line: list[MadeMove]
    #: Its steps are those of the last move. It shows only the other hands' known cards.
    frame: Frame
    gaps: Gaps
    #: Of the position as it was set up, and empty after a move.
    oddities: list[Oddity]
    #: Whether any card has been drawn by lot in this line, and those of them that are in the hand.
    by_lot: bool
    drawn: list[CardName]
    #: What another seat may play, if it is to act: any card that it could hold.
    possible: list[Notation]
    #: Another seat's last move, each with one more card that it may have laid at once.
    longer: list[Notation]


class BoardRanking(TypedDict):
    #: For the seat to act, with its own chances.
    moves: list[RankedMoveDict]
    #: The viewer's, where there are no moves to rank and their game is still open.
    chance: float | None


def position(text: str, moves: Sequence[Notation]) -> BoardPosition:
    """Where `moves` lead from the position `text`."""
    node = _node(text, moves)
    sketch, view = node.sketch, node.sketch.view
    before = node.parent.sketch.view if node.parent else view
    known = _known(view) | _known(before)
    show = partial(_board, view, known | before.on_table if known else 0)
    players = seated(view.rules.players, view.seat, "master")
    deal = sketch.deal(Random(0))
    return {
        "text": position_text.write(sketch),
        "line": _line(node),
        "frame": frame_of("board", node.depth, view.seat, deal, players, node.steps, show),
        "gaps": gaps_of(sketch),
        "oddities": [] if node.parent else oddities_of(sketch),
        "by_lot": node.by_lot,
        "drawn": names_in(node.drawn & view.hand),
        "possible": [] if view.legal else list(map(str, node.possible_moves())),
        "longer": list(map(str, node.longer_moves())),
    }


def rank(text: str, moves: Sequence[Notation]) -> BoardRanking:
    """Once a card has been drawn by lot, nothing more is called proven."""
    node = _node(text, moves)
    if sketch := node.movers_sketch():
        ranked = analyse_sketch(sketch)
        if node.by_lot:
            ranked = [RankedMove(each.move, as_estimate(each.chance)) for each in ranked]
        return {"moves": [each.to_dict() for each in ranked], "chance": None}
    random = Random(0)
    views = [node.sketch.guess(random) for _ in range(1 if node.sketch.is_whole else GUESSES)]
    if result_for(views[0].imagine(), views[0].seat):
        return {"moves": [], "chance": None}
    return {"moves": [], "chance": as_estimate(math.fsum(map(analysis.chance, views)) / len(views))}


def of_game(record: Unchecked, moves: int, seat: Seat | None) -> str:
    """What `seat` knew after so many moves. For a spectator, or one who is out, the seat to act."""
    game = Match.from_record(record).game.rewound(moves)
    if seat is None or (game.turn is not None and seat not in game.view(seat).in_game):
        seat = game.turn or 0
    return game.view(seat).to_text()


def of_puzzle(puzzle: str, moves: Sequence[Notation]) -> str:
    """`moves` are both sides', from before the opponent's lead."""
    game = find(puzzle).game().rewound()
    for move in moves:
        game.play(move)
    return game.view(SEAT).to_text()


def _node(text: str, moves: Sequence[Notation]) -> Node:
    if len(moves) > LONGEST_LINE:
        raise ValueError(f"a line may have {LONGEST_LINE} moves at most")
    node = Node(position_text.read(text))
    for move in moves:
        node = node.after(move)
    return node


def _line(node: Node) -> list[MadeMove]:
    line: list[MadeMove] = []
    while node.parent:
        before = node.parent.sketch
        moment = narrator_of(before.deal(Random(0))).board()
        line.append({"move": str(node.move), "board": _board(before.view, 0, moment)})
        node = node.parent
    return line[::-1]


def _known(view: View) -> CardSet:
    return sum(must_hold(view, seat) for seat in view.in_game if seat != view.seat)


def _board(view: View, known: CardSet, moment: Moment) -> Board:
    """A moment of some deal that fits `view`, less the cards that only that deal has placed."""
    board = moment.seen_by(view.seat)
    if view.trump_card is None:
        board["trump_card"] = None
    if names := names_in(known):
        board["hands"] = [[card for card in hand if card in names] for hand in moment.hands]
    return board
