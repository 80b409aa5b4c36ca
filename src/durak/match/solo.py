"""One person against bots.

Every command takes the saved game and returns the next one with its frame. The page stores
that save, so nothing is lost when the worker that runs this module dies.
"""

import os
from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from .. import bots
from ..bots.cast import CastFace, bot_for
from ..engine import IllegalMove, Refusal, Rules, Seat, View
from ..engine.data import Fields, Unchecked
from ..engine.document import damaged
from ..engine.integers import plain_int
from ..engine.moves import Notation
from ..engine.shuffle import FairDeal
from ..engine.start import check_seat
from .match import Frame, Match, MatchRecord
from .outcome import NextLeader, read_next_leader
from .players import Player, PlayerDict, recast, seat_bots
from .score import Goal, Score, read_goal
from .steps import Step

#: The version of the characters' manners. A game without it is played by the plain levels.
MANNERS = 1


class Save(MatchRecord):
    """A game against bots, as its host stores it."""

    #: The person's.
    seat: Seat
    #: In milliseconds since 1970.
    started: int
    assisted: bool
    bot_seed: int
    manners: NotRequired[int]
    #: The host adds this time when the game ends.
    finished: NotRequired[int]
    #: Left out if it is "left".
    next_leader: NotRequired[NextLeader]


class Update(TypedDict):
    save: Save
    frame: Frame
    can_undo: bool


# The last save given out and its match, which spares replaying the game for every move.
_latest: list[tuple[Save, Match]] = []


def deal(
    rules: Fields[Rules],
    levels: Sequence[str],
    player: PlayerDict,
    now: int,
    next_leader: NextLeader = "left",
    goal: Fields[Goal] | None = None,
    faces: Sequence[CastFace | None] = (),
) -> Update:
    """A new game against a bot of each of `levels`, or the character that `faces` has in its place.

    `now` is in milliseconds since 1970.
    """
    for level in levels:
        bots.create(level)
    person = Player.from_dict(player)
    players = [person, *seat_bots(levels, [person.avatar], faces)]
    score = Score.new("", len(players), read_goal(goal))
    rule = read_next_leader(next_leader)
    return _new_game(Rules.from_dict(rules), players, None, now, rule, score)


def rematch(save: Save, player: PlayerDict, now: int) -> Update:
    match = _open(save)
    if match.outcome is None:
        raise ValueError("a rematch follows a finished game")
    rule = save.get("next_leader", "left")
    first = match.outcome.next_leader(len(match.players), rule)
    if match.outcome.durak is None:
        # After a draw the durak before it still counts, so the same player leads again.
        first = save.get("first")
    seat = seat_of(save)
    others = recast(match.players[seat:] + match.players[:seat])[1:]
    leader = None if first is None else (first - seat) % len(match.players)
    score = match.score.reseated([*range(seat, len(match.players)), *range(seat)])
    players = [Player.from_dict(player), *others]
    return _new_game(match.game.rules, players, leader, now, rule, score)


def resume(save: Unchecked, player: PlayerDict | None = None) -> Update:
    """The game as it stands. `player` is the person's name and avatar, if those have changed."""
    match = _open(save)
    if player is not None:
        players = list(match.players)
        players[seat_of(save)] = Player.from_dict(player)
        match.players = tuple(players)
    return _update(match, save)


def play(save: Save, move: Notation) -> Update:
    match = _open(save)
    return _update(match, save, match.play(seat_of(save), move))


def advance(save: Save) -> Update:
    """The move of the bot whose turn it is."""
    match = _open(save)
    return _update(match, save, _bot_move(match, save))


def finish(save: Save) -> Update:
    """End the game now: by resigning or, for a player who is out, by letting the bots play on."""
    match, seat = _open(save), seat_of(save)
    if match.may_resign(seat):
        return _update(match, save, match.resign(seat))
    while match.turn is not None:
        _bot_move(match, save)
    return _update(match, save)


def undo(save: Save) -> Update:
    """Go back to the player's last real choice, and mark the game as assisted."""
    match = _open(save)
    index = max(_choices_made(match, seat_of(save)), default=None)
    if index is None:
        raise ValueError("there is no move to take back")
    return resume({**save, "moves": save["moves"][:index], "assisted": True})


def view_of(save: Save) -> View:
    """What the person knows."""
    match = _open(save)
    _latest[:] = [(save, match)]
    return match.game.view(seat_of(save))


def seat_of(save: Unchecked) -> Seat:
    """The person sits first, except in a game taken up from another table's record."""
    seat: Seat = save.get("seat", 0)
    return seat


def _new_game(
    rules: Rules,
    players: Sequence[Player],
    first: Seat | None,
    now: int,
    next_leader: NextLeader,
    score: Score,
) -> Update:
    match = Match.dealt(FairDeal.draw(os.urandom(12).hex(), rules), players, first, score)
    # The bots' seed is drawn apart from the deal's secret, so it can tell them nothing.
    notes = {
        "started": plain_int(now),
        "bot_seed": int.from_bytes(os.urandom(4)),
        "manners": MANNERS,
    }
    return _update(match, {**notes, "next_leader": next_leader}, match.opening())


def _bot_move(match: Match, save: Save) -> list[Step]:
    seat = match.turn
    level = None if seat is None else match.players[seat].bot
    if seat is None or level is None:
        raise IllegalMove("it is no bot's turn", Refusal.NOT_YOUR_TURN)
    # A seed for each move makes a resumed game go on exactly as it would have.
    face = match.players[seat].avatar if save.get("manners") == MANNERS else ""
    bot = bot_for(face, level, seed=save.get("bot_seed", 0) + match.seq)
    return match.play(seat, bot.choose(match.game.view(seat)))


def _choices_made(match: Match, own: Seat) -> Iterator[int]:
    """The index of each of the player's moves that was not forced. A finished game stays so."""
    if match.outcome:
        return
    game = match.game.rewound()
    for index, (seat, move) in enumerate(match.game.history):
        if seat == own and len(game.legal_moves()) > 1:
            yield index
        game.play(move)


def _open(save: Unchecked) -> Match:
    # The match is taken out because it is about to change, whether or not the command succeeds.
    known, match = _latest.pop() if _latest else (None, None)
    if not match or known != save:
        match = Match.from_record(save)
        try:
            check_seat(match.game.rules, '"seat"', seat_of(save))
            read_next_leader(save.get("next_leader", "left"))
        except ValueError as error:
            raise damaged(str(error), "players") from None
    return match


def _update(match: Match, notes: Unchecked, steps: Sequence[Step] = ()) -> Update:
    save: Save = {
        **match.record(),  # type: ignore[typeddict-item]  # no "finished"
        "seat": seat_of(notes),
        "started": notes.get("started", 0),
        "assisted": notes.get("assisted", False),
        "bot_seed": notes.get("bot_seed", 0),
    }
    if "manners" in notes:
        save["manners"] = notes["manners"]
    if "finished" in notes:
        save["finished"] = notes["finished"]
    if notes.get("next_leader", "left") != "left":
        save["next_leader"] = notes["next_leader"]
    _latest[:] = [(save, match)]
    # The first choice settles it, so the game is replayed only that far.
    can_undo = next(_choices_made(match, save["seat"]), None) is not None
    return {"save": save, "frame": match.frame(save["seat"], steps), "can_undo": can_undo}
