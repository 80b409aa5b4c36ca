"""The state that a table's log adds up to."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from ...engine import Seat
from ...match import Step
from ..store.games import FinishedGame
from .events import (
    Arranged,
    CalledOff,
    Dealt,
    Event,
    Held,
    LogEntry,
    Moved,
    Passing,
    Resigned,
    Returned,
)
from .room import Room
from .timed_game import TimedGame, holders_in

Phase: TypeAlias = Literal["waiting", "starting", "playing", "finished"]


class Change(NamedTuple):
    """What an entry gives the viewers to see."""

    #: Whether anything changed apart from the cards and the clock.
    table: bool
    #: The steps of a new frame, or None when there is no new frame.
    steps: list[Step] | None
    #: The game that this entry ended.
    ended: FinishedGame | None = None
    #: The guests for whose absence this entry called a rated game off.
    no_shows: tuple[str, ...] = ()
    #: The guests who were away when this entry dealt them cards, and have had no other call.
    dealt_away: tuple[str, ...] = ()


class Table:
    room: Room

    def __init__(self, code: str, seq: int, entry: LogEntry) -> None:
        """Start from an entry that was the table's `base`."""
        assert isinstance(entry.event, Arranged | Dealt)
        self.code = code
        self.seq = seq - 1
        #: The last entry that needs none before it.
        self.base = seq
        self.room = entry.event.room
        self.game: TimedGame | None = None
        #: The game as it is stored, once it is over.
        self.finished: FinishedGame | None = None
        self._follow(entry)
        self.seq = seq

    @property
    def phase(self) -> Phase:
        if self.room.stage == "waiting" or self.room.stage == "starting":
            return self.room.stage
        return "playing" if self.game and not self.finished else "finished"

    @property
    def absent(self) -> list[Seat]:
        """The seats whose guests never came, are barred, or fell silent until a bot was needed."""
        silent = [*self.game.minded, *self.game.abandoned] if self.game else []
        missing = self.room.seats_where(lambda p: p.expected or p.guest in self.room.barred)
        return sorted({*silent, *missing})

    def is_newcomer(self, guest: str) -> bool:
        """Whether the guest sat down after the game that has finished, and waits for the next."""
        return bool(self.finished and self.room.find(guest) and guest not in self.finished.guests)

    def apply(self, entry: LogEntry) -> Change:
        """Follow the log's next entry. An illegal move is refused, and changes nothing."""
        before = self._outline()
        steps = self._follow(entry)
        self.seq += 1
        ended = self._end(entry.time) if steps else None
        missed = isinstance(entry.event, CalledOff) and self.room.plays_rated
        no_shows = tuple(self.room.unseated) if missed else ()
        dealt = self.room.people() if isinstance(entry.event, Dealt) else ()
        away = tuple(person.guest for _, person in dealt if not (person.here or person.expected))
        return Change(self._outline() != before, steps, ended, no_shows, away)

    def _outline(self) -> tuple[object, ...]:
        game = self.game
        return self.room, self.phase, game and (game.minded, game.match.playing)

    def _follow(self, entry: LogEntry) -> list[Step] | None:
        match entry.event:
            case Dealt(room):
                self._begin(room, game := TimedGame(room, entry.at, entry.time))
                return game.match.opening()
            case Arranged(room) if room.stage != "dealt":
                self._begin(room, None)
                return None
            case CalledOff(absent):
                room = self.room.without(*absent, why="never_began")
                self.room, self.game = replace(room, stage="called_off"), None
                return None
            case event:
                assert self.game
                return self._follow_in(self.game, event, entry.at)

    def _begin(self, room: Room, game: TimedGame | None) -> None:
        self.room, self.game, self.finished, self.base = room, game, None, self.seq + 1

    def _follow_in(self, game: TimedGame, event: Event, at: int) -> list[Step] | None:
        match event:
            case Moved():
                return game.move(event, at)
            case Resigned(seat):
                game.abandoned |= {seat} & set(game.minded)
                game.silences.pop(seat, None)
                game.yet_to_begin.discard(seat)
                game.asking.forget(seat)
                return game.match.resign(seat)
            case Returned(seat):
                del game.silences[seat]
                return []
            case Passing(seat, on):
                game.pass_bout(seat, on=on)
            case Held():
                game.hold(event, at)
            case Arranged(room):
                turn = game.match.turn
                if turn is not None and room.seats[turn] != self.room.seats[turn]:
                    # A pass in the very instant of coming back could only be automatic.
                    game.draw_pause(at, just_back=True)
                self.room, game.holders = room, holders_in(room)
        return None

    def _end(self, time: int) -> FinishedGame | None:
        assert self.game
        match, room = self.game.match, self.room
        if match.outcome is None:
            return None
        absent = frozenset(self.absent) | (self.game.silences.keys() - self.game.thought.keys())
        self.room = room.without(*(seat for seat, person in room.people() if person.left))
        self.finished = FinishedGame(
            id=match.id,
            rules=room.rules,
            guests=self.game.guests,
            outcome=match.outcome,
            quick=room.quick,
            started=self.game.started,
            finished=time,
            record=match.record(),
            rated=self.game.room.plays_rated,
            table=self.code,
            club=room.club,
            tournament=room.tournament,
            absent=absent,
        )
        return self.finished
