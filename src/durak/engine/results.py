"""Who has won, by the cards. `match.outcome` adds what resigning does."""

from typing import Literal, TypeAlias

from .position import Position
from .seating import Seat

SeatResult: TypeAlias = Literal["won", "drawn", "lost"]


def result_for(position: Position, seat: Seat) -> SeatResult | None:
    """None while it is open. Without teams, going out before somebody else is a win at once."""
    result = position.result
    if result and result.losers:
        return "lost" if seat in result.losers else "won"
    if position.rules.teams or seat in (position.seating.in_game or position.finished[-1]):
        return "drawn" if result else None
    return "won"
