"""An error beside its alternatives, and each of them played on until it shows what it is worth."""

from copy import copy
from itertools import chain, islice
from typing import Literal, TypeAlias, TypedDict

from ..bots import analysis
from ..bots.endgame import without_repeats
from ..engine import Game, Move, Position, Seat, View
from ..engine.cards import SUITS, names_in, names_of
from ..engine.moves import Notation, parse_move
from ..engine.results import result_for
from ..engine.start import SetPosition, Start
from .analysing import RankedMove, analyse
from .counting import is_counted
from .drawbacks import drawbacks
from .grading import Grade, as_estimate
from .hints import NEGLIGIBLE, advise, explained, whole_defence
from .proofs import Proofs
from .reasons import Reason, reasons_for
from .reviews import result_of
from .trials import deals_for, try_out

BEST_MOVES = 3
#: How many other deals are tried when the real cards forgive an error.
_OTHER_DEALS = 8
#: Two perfect players may take from each other for long, and nobody watches more than this.
_LONGEST_LINE = 60

#: `counted`: the player could know every card. `real`: the cards as they lay, which is hindsight.
#: `possible`: cards that fit what the player knew, as the real ones did not punish the error.
LineCards: TypeAlias = Literal["counted", "real", "possible"]


class Alternative(TypedDict):
    move: Notation
    chance: float
    proven: bool
    why: Reason | None


def alternatives(view: View, error: Grade) -> list[Alternative]:
    """The best three moves, best first, and then the error unless it is one of them.

    The better move and the error keep the chances that the grade gave them. Only a move that is
    proved can come before the better one.
    """
    assert error.better is not None
    assert error.chance is not None
    played, better = parse_move(error.move), parse_move(error.better)
    left = error.chance - error.loss
    best = Alternative(move=error.better, chance=error.chance, proven=error.proven, why=error.why)
    own = Alternative(
        move=error.move,
        chance=left if error.proven else as_estimate(left),
        proven=error.proven,
        why=error.drawback,
    )
    others = [
        Alternative(
            move=str(each.move),
            chance=each.chance if each.proven else min(each.chance, error.chance),
            proven=each.proven,
            why=_about(view, each, better, error.chance),
        )
        for each in analyse(view)
        if len(without_repeats([played, better, each.move])) == 3
        if each.proven or not _is_begun_by(view, better, each.move)
    ]
    ranked = sorted([best, *others, own], key=lambda each: -each["chance"])[:BEST_MOVES]
    return ranked if own in ranked else [*ranked, own]


def _is_begun_by(view: View, better: Move, move: Move) -> bool:
    """One card of a pair, or another cover of the same defence, is no other plan."""
    if move.kind == better.kind == "attack":
        return not move.laid & ~better.laid
    return move in whole_defence(view, better)


def _about(view: View, other: RankedMove, better: Move, best_chance: float) -> Reason | None:
    move, chance = other.move, other.chance
    if not other.proven:
        is_worse = chance < best_chance - NEGLIGIBLE
        against = drawbacks(view, move, better) if is_worse else ()
        return next(chain(against, reasons_for(view, move)), None)
    if chance == 1:
        return explained(view, move, chance).why
    return Reason(key=f"coach.drawback.{'only_draws' if chance else 'loses'}", values={})


def telling_deal(game: Game, error: Grade) -> tuple[Game, LineCards]:
    """The game before an error, with cards on which the error does worse than the better move."""
    assert game.turn is not None
    assert error.better is not None
    view, moves = game.view(game.turn), (parse_move(error.better), parse_move(error.move))
    if is_counted(view):
        return game, "counted"

    def gap(deal: Game) -> float:
        high, low = (chance_at(played_on(deal, move), view.seat) for move in moves)
        return high - low

    widest, telling = gap(game), game
    for deal in islice(deals_for(view), _OTHER_DEALS):
        if widest >= error.loss / 2:
            break
        other = _with_cards(game, deal)
        if (width := gap(other)) > widest:
            widest, telling = width, other
    return telling, "real" if telling is game else "possible"


def played_on(game: Game, move: Move) -> Game:
    """A copy, after `move` and good play by all: to the end if that is proved, or for two bouts."""
    assert game.turn is not None
    line = copy(game)
    line.play(move)
    if line.turn is None:
        return line
    is_known = is_counted(game.view(game.turn))
    if not is_known or Proofs(line.view(line.turn), thorough=True).result is None:
        for _, made in try_out(game.position(), move).moves[1:]:
            line.play(made)
        return line
    while line.turn is not None and len(line.history) < len(game.history) + _LONGEST_LINE:
        view = line.view(line.turn)
        line.play(advise(view, Proofs(view, thorough=True)).move)
    return line


def chance_at(game: Game, seat: Seat) -> float:
    result = result_of(game, seat)
    return as_estimate(analysis.chance(game.view(seat))) if result is None else result


def ending_of(line: Game, seat: Seat) -> Reason:
    """How the seat stands where a line ends."""
    if result := result_for(line.position(), seat):
        return Reason(key=f"coach.line.{result}", values={})
    return Reason(key="coach.line.chance", values={"chance": round(100 * chance_at(line, seat))})


def beside_the_better(game: Game, error: Grade, line: Game) -> Reason | None:
    """How the better move fares on the cards of the error's `line`. A proof needs no such check.

    The cards drawn can outweigh an error, so a line's own ending may mislead.
    """
    assert game.turn is not None
    assert error.better is not None
    if error.proven:
        return None
    lines = line, played_on(game, parse_move(error.better))
    own, better = (round(100 * chance_at(each, game.turn)) for each in lines)
    if own >= better:
        return Reason(key="coach.line.unpunished", values={})
    return Reason(key="coach.line.beside", values={"chance": better})


class _FromBout(Game):
    """A game that starts at a later bout of another, and remembers what was seen before it."""

    def __init__(self, position: Position) -> None:
        cards = SetPosition(
            hands=[names_in(hand) for hand in position.hands],
            stock=names_of(position.stock),
            trump=SUITS[position.trump],
            attacker=position.attacker,
            defender=position.defender,
        )
        # A start tells who is out by the empty hands.
        position.finished = ()
        self._begin(Start(position, position.trump_card, None, {"position": cards}))


def _with_cards(game: Game, deal: Position) -> Game:
    """The game's present bout, played again with the hidden cards of `deal`."""
    now = game.start.position.copy()
    start, bout = now.copy(), []
    for _, move in game.history:
        now.apply(move)
        bout.append(move)
        if not now.table:
            start, bout = now.copy(), []
    hands = zip(start.hands, now.hands, deal.hands, strict=True)
    start.hands, start.stock = [then & ~real | other for then, real, other in hands], deal.stock
    twin = _FromBout(start)
    for move in bout:
        twin.play(move)
    return twin
