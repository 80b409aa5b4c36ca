"""What a page or a terminal asks of the coach. Nothing is kept between commands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, TypedDict

from .. import bots, coach
from ..coach import Grade, lines
from ..coach.counting import CardCount, count_cards
from ..coach.lines import Alternative, LineCards
from ..coach.notes import Notes, notes_on
from ..coach.reasons import Reason
from ..coach.reviews import ReviewDict, result_of
from ..engine import Game, Seat, View
from ..engine.data import Fields, Unchecked, fields_of
from ..engine.integers import plain_int
from ..engine.moves import Notation
from ..engine.referee import checked
from ..engine.start import check_seat
from . import solo
from .match import Frame, Match
from .players import Player, PlayerDict


class HintDict(TypedDict):
    move: Notation
    why: Reason


class HintUpdate(solo.Update):
    hint: HintDict


class CountUpdate(solo.Update):
    count: CardCount


class ReviewTurns(TypedDict):
    frames: list[Frame]
    players: list[PlayerDict]


class Line(TypedDict):
    #: With every hand open: the position, and then each move of the line.
    frames: Annotated[list[Frame], tuple[Frame, *tuple[Frame, ...]]]
    cards: LineCards
    ending: Reason
    #: For the error's own line: how the better move fares on the same cards.
    beside: Reason | None


# During a solo game. Help comes only together with the save that records it.


def hint(save: solo.Save) -> HintUpdate:
    update, view = _assist(save)
    advice = coach.hint(view)
    return {**update, "hint": {"move": str(advice.move), "why": advice.why}}


def count(save: solo.Save) -> CountUpdate:
    update, view = _assist(save)
    return {**update, "count": count_cards(view)}


def _assist(save: solo.Save) -> tuple[solo.Update, View]:
    update = solo.resume({**save, "assisted": True})
    if update["frame"]["outcome"]:
        raise ValueError("the game is over")
    return update, solo.view_of(update["save"])


# After any game


def own_game(match: Match, seat: Seat) -> Game:
    """The game as far as `seat` played it: after a resignation a bot has the cards."""
    seat = check_seat(match.game.rules, "the seat to review", seat)
    return match.game.rewound(match.resigned.get(seat, match.seq))


def turns(record: Unchecked, seat: Seat) -> ReviewTurns:
    """The frame before each move of `seat`, with every hand open, and who played."""
    played = Match.from_record(record)
    history = own_game(played, seat).history
    wanted = {index for index, (mover, _) in enumerate(history) if mover == seat}
    frames = {}
    for match, _ in Match.replay(record):
        if match.seq in wanted:
            frames[match.seq] = match.frame(seat, open_hands=True)
    players = [player.to_dict() for player in played.players]
    return {"frames": list(frames.values()), "players": players}


def grade(record: Unchecked, index: int) -> Fields[Grade]:
    """One move's grade. A page asks for them one by one, to show its progress."""
    game, seat = game_before(record, index)
    return fields_of(coach.grade(game.view(seat), record["moves"][index]))


def sum_up(record: Unchecked, seat: Seat, grades: Sequence[Fields[Grade]]) -> ReviewDict:
    result = result_of(own_game(Match.from_record(record), seat), seat)
    return coach.Review([Grade(**grade) for grade in grades], result).to_dict()


def notes(record: Unchecked, seat: Seat, grades: Sequence[Fields[Grade]]) -> Notes:
    """What the profile keeps of a review."""
    game = own_game(Match.from_record(record), seat)
    return notes_on(game, coach.Review([Grade(**grade) for grade in grades], None))


def alternatives(record: Unchecked, error: Fields[Grade]) -> list[Alternative]:
    game, seat = game_before(record, error["index"])
    return lines.alternatives(game.view(seat), _as_error(error))


def line(record: Unchecked, error: Fields[Grade], move: Notation) -> Line:
    """`move` played on in place of an error. Every move at one error meets the same cards."""
    real, seat = game_before(record, error["index"])
    grade = _as_error(error)
    game, cards = lines.telling_deal(real, grade)
    played = lines.played_on(game, checked(game.position(), move))
    match, frames = Match("line", game, Match.from_record(record).players), []
    for mover, made in game.history:
        match.play(mover, made)
    frames.append(match.frame(seat, open_hands=True))
    for mover, made in played.history[match.seq :]:
        frames.append(match.frame(seat, match.play(mover, made), open_hands=True))
    return {
        "frames": frames,
        "cards": cards,
        "ending": lines.ending_of(played, seat),
        "beside": lines.beside_the_better(game, grade, played) if move == grade.move else None,
    }


def _as_error(grade: Fields[Grade]) -> Grade:
    if not grade["better"]:
        raise ValueError(f"move {grade['index']} was no error")
    return Grade(**grade)


def practise(record: Unchecked, index: int) -> solo.Update:
    """A solo game that goes on from before a move. The Master stands in for other people."""
    played = Match.from_record(record)
    game, seat = game_before(record, index)
    players = [
        replace(player, bot=None) if place == seat else _as_bot(player)
        for place, player in enumerate(played.players)
    ]
    save = {**Match("practice", game, players).record(), **game.record()}
    # With their old seed, bots answer the old moves as they did then.
    seed = record["bot_seed"] if type(record.get("bot_seed")) is int else 0
    manners = {"manners": solo.MANNERS} if record.get("manners") == solo.MANNERS else {}
    return solo.resume(save | {"seat": seat, "assisted": True, "bot_seed": seed} | manners)


def game_before(record: Unchecked, index: int) -> tuple[Game, Seat]:
    """The game before a move, and who made that move."""
    index = plain_int(index)
    if type(index) is not int or not 0 <= index < len(record["moves"]):
        raise ValueError(f"the game has no move {index}")
    game = Game.from_record({**record, "moves": record["moves"][:index]})
    assert game.turn is not None
    return game, game.turn


def _as_bot(player: Player) -> Player:
    return player if player.bot in bots.NAMES else replace(player, bot="master")
