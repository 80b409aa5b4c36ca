"""Who follows whom at the table, among the players still in the game."""

from functools import cache
from typing import TypeAlias

from .rules import Throwers

#: Numbered from 0, clockwise.
Seat: TypeAlias = int


def are_opponents(one: Seat, other: Seat, *, teams: bool) -> bool:
    """Partners sit in alternate seats."""
    return (one - other) % 2 == 1 if teams else one != other


class Seating:
    """Turn orders for one set of players. They change only when somebody goes out."""

    __slots__ = ("drawers", "in_game", "next", "players", "successor", "teams", "throwers")

    def __init__(self, players: int, teams: bool, throwers: Throwers, in_game: tuple[Seat, ...]):
        seats = range(players)
        self.players = players
        self.teams = teams
        self.in_game = in_game
        #: `next[seat]`: the first opponent in the game, clockwise.
        self.next = [self._first_after(seat, opponent=True) for seat in seats]
        #: `successor[seat]`: the next member of that seat's team, or the seat itself.
        self.successor = [self._first_after(seat, opponent=False) for seat in seats]
        #: `throwers[attacker][defender]`: who is asked to throw in, in order.
        self.throwers = [[self._throwers(a, d, throwers) for d in seats] for a in seats]
        #: `drawers[leader][defender]`: who refills, in order.
        self.drawers = [[self._drawers(leader, d) for d in seats] for leader in seats]

    def are_opponents(self, one: Seat, other: Seat) -> bool:
        return are_opponents(one, other, teams=self.teams)

    def previous(self, seat: Seat) -> Seat:
        """The first opponent in the game, anticlockwise."""
        others = reversed(self._clockwise(seat))
        return next((other for other in others if self.are_opponents(seat, other)), seat)

    def is_decided(self) -> bool:
        """Whether nobody in the game has an opponent left."""
        return not any(self.are_opponents(seat, self.in_game[0]) for seat in self.in_game)

    def _clockwise(self, start: Seat) -> list[Seat]:
        return sorted(self.in_game, key=lambda seat: (seat - start) % self.players)

    def _first_after(self, seat: Seat, opponent: bool) -> Seat:
        others = self._clockwise(seat + 1)
        return next((s for s in others if self.are_opponents(seat, s) == opponent), seat)

    def _throwers(self, attacker: Seat, defender: Seat, throwers: Throwers) -> tuple[Seat, ...]:
        if throwers == "nobody":
            return ()
        allowed = [s for s in self._clockwise(defender) if self.are_opponents(s, defender)]
        if throwers == "neighbours":
            allowed = allowed[:1] + allowed[-1:]
        return tuple(seat for seat in self._clockwise(attacker) if seat in allowed)

    def _drawers(self, leader: Seat, defender: Seat) -> tuple[Seat, ...]:
        # The defender draws last, unless transfers have brought the attack back to the leader.
        return tuple(sorted(self._clockwise(leader), key=lambda seat: leader != seat == defender))


@cache
def seating_of(players: int, teams: bool, throwers: Throwers, in_game: tuple[Seat, ...]) -> Seating:
    return Seating(players, teams, throwers, in_game)
