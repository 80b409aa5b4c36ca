"""Several people who pass one device round, with bots in any seats.

Every command takes the stored game and returns the next one. The *holder* is the person who has
lifted the curtain. A frame has their hand alone, and none while nobody is the holder. Who the
holder is is never stored, so a game always opens behind the curtain.
"""

import copy
import os
from collections.abc import Sequence
from typing import NotRequired, TypedDict

from .. import bots
from ..bots.cast import bot_for
from ..engine import IllegalMove, Refusal, Rules, Seat
from ..engine.data import Fields, Unchecked
from ..engine.document import check_format, damaged
from ..engine.integers import plain_int
from ..engine.moves import DONE, Notation
from ..engine.shuffle import FairDeal
from .match import Frame, Match, MatchRecord
from .outcome import NextLeader, read_next_leader
from .players import Player, PlayerDict, seat_bots
from .score import Goal, Score, read_goal
from .steps import Step, StepDict

FAMILY_FORMAT = 1
FEWEST_PEOPLE = 2
#: The level that plays the cards of a person who has resigned.
STAND_IN = "casual"


class FamilyNotes(TypedDict):
    """What a game on one device keeps besides its record."""

    format: int
    #: Whoever can only pass does so without being handed the device.
    skip: bool
    next_leader: NextLeader
    #: For each seat, how many moves it has watched. None until its first look.
    watched: list[int | None]
    #: Who has passed for the rest of this bout.
    resting: list[Seat]
    #: Who lost, for a list of games. Empty until the end, and after a draw.
    losers: list[Seat]


class FamilyGame(MatchRecord):
    family: FamilyNotes
    #: The first person's, which a review opens with.
    seat: Seat
    #: In milliseconds since 1970.
    started: int
    bot_seed: int
    #: The host adds this time when the game ends.
    finished: NotRequired[int]


class Handover(TypedDict):
    """Who must have the device next. All of it is public."""

    seat: Seat
    #: What has happened since they last looked.
    news: list[StepDict]


class FamilyUpdate(TypedDict):
    game: FamilyGame
    #: As the holder sees it.
    frame: Frame
    #: The next move is a bot's or a pass that nobody is asked for, so `advance` makes it.
    goes_on: bool
    #: Set when the game waits for someone who is not the holder.
    handover: Handover | None


def deal(
    rules: Fields[Rules],
    players: Sequence[PlayerDict],
    now: int,
    skip: bool = False,
    next_leader: NextLeader = "left",
    goal: Fields[Goal] | None = None,
) -> FamilyUpdate:
    """The first game of a table. A bot that has no face is given one."""
    seated = [Player.from_dict(player) for player in players]
    _check_players(seated)
    levels = [player.bot for player in seated if player.bot and not player.avatar]
    faces = iter(seat_bots(levels, taken=[player.avatar for player in seated]))
    seated = [next(faces) if player.bot and not player.avatar else player for player in seated]
    score = Score.new("", len(seated), read_goal(goal))
    match = _dealt(Rules.from_dict(rules), seated, None, score)
    return _begin(match, now, skip, read_next_leader(next_leader))


def rematch(game: FamilyGame, now: int) -> FamilyUpdate:
    """The same players in the same seats, with their score."""
    table = _open(game)
    match, rule = table.match, table.notes["next_leader"]
    if match.outcome is None:
        raise ValueError("a rematch follows a finished game")
    # After a draw the durak before it still counts, so the same player leads again.
    drawn = match.outcome.durak is None
    first = game.get("first") if drawn else match.outcome.next_leader(len(match.players), rule)
    following = _dealt(match.game.rules, match.players, first, match.score)
    return _begin(following, now, table.notes["skip"], rule)


def resume(game: Unchecked) -> FamilyUpdate:
    """The game as it stands, with no hand shown. One that nobody has looked at shows its deal."""
    table = _open(game)
    update, match = table.update(None), table.match
    if match.seq == 0 and set(table.notes["watched"]) == {None}:
        update["frame"] = match.frame(None, match.opening())
    return update


def look(game: FamilyGame, seat: Seat) -> FamilyUpdate:
    """Lift the curtain for the person whom the game waits for."""
    table = _open(game)
    table.check_awaited(seat)
    return table.update(seat)


def play(game: FamilyGame, seat: Seat, move: Notation) -> FamilyUpdate:
    table = _open(game)
    table.check_awaited(seat)
    return table.update(seat, table.play(seat, move))


def pass_bout(game: FamilyGame, seat: Seat) -> FamilyUpdate:
    """Pass now, and every time until this bout is over. It tells nothing of the hand."""
    table = _open(game)
    table.check_awaited(seat)
    table.notes["resting"].append(seat)
    return table.update(seat, table.play(seat, str(DONE)))


def resign(game: FamilyGame, seat: Seat) -> FamilyUpdate:
    """A bot plays the cards on, so they are no longer shown."""
    table = _open(game)
    table.check_awaited(seat)
    return table.update(None, table.resign(seat))


def advance(game: FamilyGame, holder: Seat | None) -> FamilyUpdate:
    """Make the one move that waits for nobody."""
    table = _open(game)
    if holder is not None and holder not in table.people:
        raise ValueError("only a person in the game can hold the device")
    return table.update(holder, table.move_unasked())


def finish(game: FamilyGame) -> FamilyUpdate:
    """Let the bots play on to the end, once no person is left in the game."""
    table = _open(game)
    if set(table.people) & set(table.match.playing):
        raise ValueError("a person is still in the game")
    while table.match.turn is not None:
        table.move_unasked()
    return table.update(None)


class _Table:
    """A stored game, replayed."""

    def __init__(self, game: Unchecked) -> None:
        self._game = game
        #: Every step so far, with the number of moves made by then.
        self._story: list[tuple[int, Step]] = []
        for match, steps in Match.replay(game):
            self.match = match
            self._note(steps)
        try:
            _check_players(match.players)
        except ValueError as error:
            raise damaged(str(error), "players") from None
        self.notes = _read_notes(game.get("family"), len(match.players))
        if type(game.get("bot_seed")) is not int:
            raise damaged('"bot_seed" must be a whole number')

    @property
    def people(self) -> list[Seat]:
        """Those who play their own cards."""
        players, resigned = self.match.players, self.match.resigned
        return [s for s, player in enumerate(players) if not player.bot and s not in resigned]

    @property
    def awaited(self) -> Seat | None:
        """The person who has to decide now."""
        seat = self.match.turn
        if seat not in self.people:
            return None
        moves = self.match.game.legal_moves()
        rests = seat in self.notes["resting"] and DONE in moves
        return None if rests or (self.notes["skip"] and list(moves) == [DONE]) else seat

    def check_awaited(self, seat: Seat) -> None:
        if seat is None or seat != self.awaited:
            raise IllegalMove(f"the game does not wait for seat {seat}", Refusal.NOT_YOUR_TURN)

    def play(self, seat: Seat, move: Notation) -> list[Step]:
        steps = self._note(self.match.play(seat, move))
        if not self.match.game.position().table:
            self.notes["resting"] = []
        return steps

    def resign(self, seat: Seat) -> list[Step]:
        return self._note(self.match.resign(seat))

    def _note(self, steps: list[Step]) -> list[Step]:
        self._story += [(self.match.seq, step) for step in steps]
        return steps

    def move_unasked(self) -> list[Step]:
        match, seat = self.match, self.match.turn
        if seat is None or self.awaited is not None:
            raise IllegalMove("no move makes itself now", Refusal.NOT_YOUR_TURN)
        if seat in self.people:
            return self.play(seat, str(DONE))
        # A seed for each move makes a resumed game go on exactly as it would have.
        player, seed = match.players[seat], self._game["bot_seed"] + match.seq
        bot = bot_for(player.avatar if player.bot else "", player.bot or STAND_IN, seed)
        return self.play(seat, str(bot.choose(match.game.view(seat))))

    def update(self, holder: Seat | None, steps: Sequence[Step] = ()) -> FamilyUpdate:
        match, awaited = self.match, self.awaited
        if holder is not None:
            self.notes["watched"][holder] = match.seq
        self.notes["losers"] = list(match.outcome.losers) if match.outcome else []
        game: FamilyGame = {
            **match.record(),  # type: ignore[typeddict-item]  # no "finished"
            "family": copy.deepcopy(self.notes),
            "seat": next(seat for seat, player in enumerate(match.players) if not player.bot),
            "started": self._game.get("started", 0),
            "bot_seed": self._game["bot_seed"],
        }
        if match.outcome and "finished" in self._game:
            game["finished"] = self._game["finished"]
        _latest[:] = [(game.copy(), self)]
        frame = match.frame(holder, steps)
        if awaited is None:
            frame["choices"] = None
        return {
            "game": game,
            "frame": frame,
            "goes_on": match.turn is not None and awaited is None,
            "handover": None if awaited in (None, holder) else self._handover(),
        }

    def _handover(self) -> Handover:
        seat = self.match.turn
        assert seat is not None
        watched = self.notes["watched"][seat]
        steps = [step for made, step in self._story if _missed(step, made, watched)]
        return {
            "seat": seat,
            "news": [{"event": step.event, "board": step.board.seen_by(None)} for step in steps],
        }


# The last game given out and its table, which spares replaying the game for every move.
_latest: list[tuple[FamilyGame, _Table]] = []


def _open(game: Unchecked) -> _Table:
    # The table is taken out because it is about to change, whether or not the command succeeds.
    known, table = _latest.pop() if _latest else (None, None)
    return table if table and known == game else _Table(game)


def _missed(step: Step, made: int, watched: int | None) -> bool:
    # A resignation is no move, so it comes after the look that has the same number.
    return watched is None or made > watched or (made == watched and step.event["kind"] == "resign")


def _dealt(rules: Rules, players: Sequence[Player], first: Seat | None, score: Score) -> Match:
    return Match.dealt(FairDeal.draw(os.urandom(12).hex(), rules), players, first, score)


def _begin(match: Match, now: int, skip: bool, next_leader: NextLeader) -> FamilyUpdate:
    notes: FamilyNotes = {
        "format": FAMILY_FORMAT,
        "skip": skip,
        "next_leader": next_leader,
        "watched": [None] * len(match.players),
        "resting": [],
        "losers": [],
    }
    # The bots' seed is drawn apart from the deal's secret, so it can tell them nothing.
    more = {"family": notes, "started": plain_int(now), "bot_seed": int.from_bytes(os.urandom(4))}
    return resume({**match.record(), **more})


def _check_players(players: Sequence[Player]) -> None:
    names = [player.name.strip().lower() for player in players if not player.bot]
    if len(names) < FEWEST_PEOPLE:
        raise ValueError(f"a game on one device takes at least {FEWEST_PEOPLE} people")
    if "" in names or len(set(names)) < len(names):
        raise ValueError("each person needs a name of their own")
    for player in players:
        if player.bot and player.bot not in bots.NAMES:
            raise ValueError(f"there is no bot named {player.bot!r}")


def _read_notes(data: object, players: int) -> FamilyNotes:
    if not isinstance(data, dict):
        raise damaged('it is not a game on one device: "family" must be an object', "players")
    check_format(data, FAMILY_FORMAT)
    skip, watched, resting = data.get("skip"), data.get("watched"), data.get("resting")
    if not (
        isinstance(skip, bool)
        and isinstance(watched, list)
        and len(watched) == players
        and all(made is None or type(made) is int for made in watched)
        and isinstance(resting, list)
        and all(type(seat) is int for seat in resting)
    ):
        raise damaged('"family" needs "skip", "resting", and "watched" for each seat')
    try:
        next_leader = read_next_leader(data.get("next_leader"))
    except ValueError as error:
        raise damaged(str(error)) from None
    return {
        "format": FAMILY_FORMAT,
        "skip": skip,
        "next_leader": next_leader,
        "watched": list(watched),
        "resting": list(resting),
        "losers": [],
    }
