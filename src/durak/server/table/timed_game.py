"""A game at a table: the match, and its clocks. Times are in milliseconds of play time."""

import random
from typing import NamedTuple

from ...engine import IllegalMove, Move, Seat
from ...engine.cards import parse_card
from ...engine.moves import parse_move
from ...match import Match, Player, Step
from ..errors import illegal_move
from .asking import HOLD, Answer, Asking
from .events import Held, Moved
from .namesakes import shown_names
from .room import Bot, Person, Room
from .scoring import coming_score

TIMEOUTS_BEFORE_MINDING = 2
#: A rated game is called off if someone's first move, or absence before it, takes this long.
TO_BEGIN = 25_000
#: In a tournament, a player who has thought for this many whole clocks gets a third of one a move.
CLOCKS_BEFORE_HURRYING = 12

_CHANCE = random.SystemRandom()


class Silence(NamedTuple):
    """A seat's time-outs since it last acted."""

    since: int
    timeouts: int
    last_timeout: int


class TimedGame:
    def __init__(self, room: Room, at: int, time: int) -> None:
        #: As it was at the deal.
        self.room = room
        self.match = Match.dealt(room.deal, players_of(room), room.first, coming_score(room))
        self.guests = tuple(who.guest if isinstance(who, Person) else None for who in room.seats)
        self.started = time
        #: In a rated game, the seats that have not yet made a move of their own.
        self.yet_to_begin = set(range(len(room.seats)) if room.plays_rated else ())
        self.reserves = [room.reserve * 1000] * len(room.seats)
        self.silences: dict[Seat, Silence] = {}
        #: The seats that resigned while a bot minded them.
        self.abandoned: set[Seat] = set()
        #: The time taken so far, by each seat that has made a move of its own.
        self.thought: dict[Seat, int] = {}
        #: Who is done for this bout, and how many moves had been made when the bout began.
        self.passing: set[Seat] = set()
        self.bout_seq = 0
        self.asking = Asking()
        self.holders = holders_in(room)
        self.turn_since = self._last_card_at = at
        #: When an automatic move would be made in this turn.
        self.auto_at = at

    @property
    def minded(self) -> list[Seat]:
        if not self.silences:
            return []
        silent = self.silences.items()
        return [seat for seat, silence in silent if silence.timeouts >= TIMEOUTS_BEFORE_MINDING]

    def seat_of(self, guest: str) -> Seat | None:
        return self.guests.index(guest) if guest in self.guests else None

    def has_clock(self, seat: Seat) -> bool:
        return not self.room.untimed or seat in self.silences

    def is_played_by_bot(self, seat: Seat) -> bool:
        return self.guests[seat] is None or seat in self.match.resigned or seat in self.minded

    def move_time(self, seat: Seat) -> int:
        clock = self.room.clock * 1000
        slow = self.thought.get(seat, 0) >= CLOCKS_BEFORE_HURRYING * clock
        return clock // 3 if slow and self.room.tournament else clock

    @property
    def held_move(self) -> Move | None:
        """The move that the seat to act chose before its turn."""
        if not self.asking.held or (turn := self.match.turn) is None:
            return None
        return self.asking.move_for(turn, several=self.room.rules.multi_card)

    def asked_since(self, seat: Seat) -> int:
        """When the seat's clock started. One that cannot answer early is timed from its turn."""
        asked = self.asking.since if seat in self.holders else {}
        return asked.get(seat, self.turn_since)

    def time_left(self, seat: Seat, now: int) -> tuple[int, int]:
        """For this move, and in reserve, while `seat` is being asked."""
        left = self.move_time(seat) - max(0, now - self.asked_since(seat))
        return max(0, left), max(0, self.reserves[seat] + min(0, left))

    def deadline(self, seat: Seat) -> int:
        return self.asked_since(seat) + self.move_time(seat) + self.reserves[seat]

    def move(self, moved: Moved, at: int) -> list[Step]:
        seat = self.match.turn
        assert seat is not None
        try:
            steps = self.match.play(seat, moved.move)
        except IllegalMove as error:
            raise illegal_move(error) from None
        self._charge(seat, moved, at)
        if moved.move != "done":
            self.passing.discard(seat)
            self._last_card_at = at
        if len(steps) > 1:  # The table was cleared.
            self.passing.clear()
            self.bout_seq = self.match.seq
        position = self.match.game.position()
        self.asking.follow(seat, parse_move(moved.move), position, self.match.seq, at)
        self.turn_since = at
        self.draw_pause(at)
        return steps

    def hold(self, held: Held, at: int) -> None:
        self.asking.hold(held.seat, Answer(tuple(map(parse_card, held.cards)), held.done), at)
        self.silences.pop(held.seat, None)
        if held.cards:
            self.passing.discard(held.seat)

    def pass_bout(self, seat: Seat, *, on: bool) -> None:
        (self.passing.add if on else self.passing.discard)(seat)
        if on and self.asking.held.get(seat, Answer()).cards:
            self.asking.forget(seat)

    def _charge(self, seat: Seat, moved: Moved, at: int) -> None:
        since = self.asked_since(seat)
        if moved.by == "held":
            at = max(since, self.asking.answered[seat])
        else:
            self.asking.forget(seat)
        if moved.by in ("player", "held"):
            self.reserves[seat] = self.time_left(seat, at)[1]
            self.silences.pop(seat, None)
            self.yet_to_begin.discard(seat)
            self.thought[seat] = self.thought.get(seat, 0) + at - since
        elif moved.by == "timeout":
            if seat in self.thought:
                self.thought[seat] += at - since
            self.reserves[seat] = 0
            before = self.silences.get(seat, Silence(since, 0, at))
            self.silences[seat] = Silence(before.since, before.timeouts + 1, at)

    def draw_pause(self, at: int, *, just_back: bool = False) -> None:
        """People make up their minds while they wait, and then need only a moment to tap.

        So several passes in a row are brisk, and no pause depends on anybody's hand.
        """
        turn = self.match.turn
        thinking, tapping = _CHANCE.triangular(600, 2400, 900), _CHANCE.uniform(150, 450)
        if turn in self.asking.since and turn in self.holders and not just_back:
            # A held answer is made at once, so any moment's wait would mark a pass as automatic.
            self.auto_at = round(max(self.asking.since[turn] + thinking, at))
        else:
            self.auto_at = round(max(self._last_card_at + thinking, at + tapping))


def holders_in(room: Room) -> set[Seat]:
    """The seats whose clients can answer before their turn."""
    return set(room.seats_where(lambda person: HOLD in person.knows))


def players_of(room: Room) -> list[Player]:
    """Those at a full table, as its game names them."""
    names = shown_names(room)
    return [
        Player("", who.avatar, who.level)
        if isinstance(who, Bot)
        else Player(names[seat], who.avatar, program=who.program)
        for seat, who in enumerate(room.seats)
        if who
    ]
