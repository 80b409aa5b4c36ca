"""A `Table` driven by hand, so that no time passes."""

import random

from durak import Rules, bots
from durak.server import commands
from durak.server.table import duties, frames, playing, showing
from durak.server.table.events import Dealt, LogEntry
from durak.server.table.room import Person, Room
from durak.server.table.table import Change, Table

SECOND = 1000


class Scene:
    """A dealt table whose guests are called by their seats. Seat 0 leads."""

    def __init__(
        self, players=2, *, seed=0, clock=30, reserve=60, auto_move=False, knows=(), **rules
    ):
        seats = tuple(
            Person(str(seat), "Guest", nodes=("node",), auto_move=auto_move, knows=knows)
            for seat in range(players)
        )
        secret = random.Random(seed).randbytes(32)
        room = Room(
            Rules(players=players, **rules), clock, reserve, seats, "dealt", secret=secret, first=0
        )
        self.now, self.log = 0, [LogEntry(0, 0, Dealt(room))]
        self.table = Table("CODE", 1, self.log[0])
        self.game, self.match = self.table.game, self.table.game.match
        self.change = Change(False, None)

    def apply(self, event):
        self.log.append(LogEntry(self.now, self.now, event))
        self.change = self.table.apply(self.log[-1])
        return event

    def command(self, seat, command):
        return self.apply(playing.decide(self.table, str(seat), command))

    def play(self, move=None):
        move = move or self.match.game.legal_moves()[0]
        return self.command(self.match.turn, commands.Play("id", str(move)))

    def wait(self):
        """Until the server acts."""
        self.now = max(self.now, self.duty.due)
        if asked := duties.bot_turn(self.table):
            move = bots.create("greedy").choose(asked.view)
            return self.apply(duties.bot_move(self.table, self.now, asked, move))
        assert duties.perform(self.table, self.duty.due - 1) is None
        return self.apply(duties.perform(self.table, self.now))

    def play_without(self, absent, until, pace=SECOND):
        while not (until() or self.table.finished):
            if self.match.turn == absent or self.duty.due <= self.now:
                self.wait()
            else:
                self.now += pace
                self.play()

    @property
    def duty(self):
        return duties.next_duty(self.table)

    def shown_to(self, seat):
        guest = str(seat)
        frame = frames.frame_message(self.game, guest, self.change.steps or (), self.now)
        return frame, showing.table_message(self.table, guest, self.now)
