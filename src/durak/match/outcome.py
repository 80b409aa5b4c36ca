"""How a match ended: the game's result, with resignations taken into account."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NotRequired, TypeAlias, TypedDict, get_args

from ..engine import Position, Seat
from ..engine.cards import Card, CardName, names_of
from ..engine.position import DrawReason
from ..engine.results import SeatResult, result_for
from .players import Player

#: Who leads a rematch: the player to the durak's left or right, or whoever has the lowest trump.
NextLeader: TypeAlias = Literal["left", "right", "lowest_trump"]
NEXT_LEADERS: tuple[NextLeader, ...] = get_args(NextLeader)


def leader_after(durak: Seat | None, players: int, rule: NextLeader) -> Seat | None:
    """The seat that leads after this durak, or None if the lowest trump decides."""
    if durak is None or rule == "lowest_trump":
        return None
    return (durak + (1 if rule == "left" else -1)) % players


def read_next_leader(rule: object) -> NextLeader:
    if rule not in NEXT_LEADERS:
        raise ValueError(f"next_leader must be one of {', '.join(NEXT_LEADERS)}")
    return rule


class OutcomeDict(TypedDict):
    #: Nobody in a draw; a whole team in a team game; and whoever resigned.
    losers: list[Seat]
    #: The cards hung on the durak's shoulders: two at most.
    epaulettes: list[CardName]
    #: Who was left holding cards, and so wears the epaulettes. Without draws, the last defender.
    holders: list[Seat]
    #: Finishing order, best first. Seats that went out together share an entry.
    places: list[list[Seat]]
    resigned: list[Seat]
    draw: DrawReason | None
    #: For each seat. A server of release 1 leaves it out.
    results: NotRequired[list[SeatResult]]


@dataclass(frozen=True, slots=True)
class Outcome:
    losers: tuple[Seat, ...]
    epaulettes: tuple[Card, ...]
    #: The losers who were left holding cards or, if nobody was, the last defender.
    holders: tuple[Seat, ...]
    #: Best first. Seats that went out together share an entry, and resigning comes last.
    places: tuple[tuple[Seat, ...], ...]
    resigned: tuple[Seat, ...]
    draw: DrawReason | None
    #: For each seat. This alone says who won.
    results: tuple[SeatResult, ...] = ()

    @property
    def durak(self) -> Seat | None:
        """The loser whom a rematch goes by. Of a team, it is the one who defended last."""
        return next(iter(self.holders or self.losers), None)

    def next_leader(self, players: int, rule: NextLeader = "left") -> Seat | None:
        """Who leads a rematch. None after a draw, when a table goes by the durak before it."""
        return leader_after(self.durak, players, rule)

    def to_dict(self) -> OutcomeDict:
        return {
            "losers": list(self.losers),
            "epaulettes": names_of(self.epaulettes),
            "holders": list(self.holders),
            "places": [list(seats) for seats in self.places],
            "resigned": list(self.resigned),
            "draw": self.draw,
            "results": list(self.results),
        }


def outcome_of(
    position: Position, players: Sequence[Player], resigned: Sequence[Seat]
) -> Outcome | None:
    """None while play goes on. `resigned` is in the order of resigning."""
    result = position.result
    if result is None and not _ended_by_resigning(position, players, resigned):
        return None

    # A game without teams has one durak, and whoever resigns has taken that place.
    stands = result if position.rules.teams or not resigned else None
    beaten = stands.losers if stands else ()
    in_game = position.seating.in_game
    order = [*position.finished, in_game]
    if beaten and not in_game:
        # Without draws, the losers are among those who ran out of cards together.
        last = position.finished[-1]
        order[-2:] = [tuple(s for s in last if (s in beaten) == lost) for lost in (False, True)]
    staying = [tuple(seat for seat in seats if seat not in resigned) for seats in order]
    return Outcome(
        losers=tuple(sorted({*beaten, *resigned})),
        epaulettes=stands.epaulette_cards if stands else (),
        holders=_taker_first(position) if beaten else (),
        places=(*filter(None, staying), *((seat,) for seat in reversed(resigned))),
        resigned=tuple(resigned),
        draw=result.draw if result and not resigned else None,
        results=tuple(_result_for(position, players, resigned, s) for s in range(len(players))),
    )


def _result_for(
    position: Position, players: Sequence[Player], resigned: Sequence[Seat], seat: Seat
) -> SeatResult:
    if seat in resigned:
        return "lost"
    by_cards = result_for(position, seat)
    side = [s for s in range(len(players)) if not position.seating.are_opponents(seat, s)]
    people = [s for s in side if not players[s].bot]
    given_up = by_cards is None and bool(people) and set(people) <= set(resigned)
    if position.rules.teams and (by_cards == "lost" or given_up):
        return "lost"
    return "won" if set(resigned) - set(side) else by_cards or "lost"


def _taker_first(position: Position) -> tuple[Seat, ...]:
    holders = position.seating.in_game or (position.defender,)
    return tuple(sorted(holders, key=lambda seat: seat != position.defender))


def _ended_by_resigning(
    position: Position, players: Sequence[Player], resigned: Sequence[Seat]
) -> bool:
    """Whether every person has resigned, or those who stay have nobody left to play against."""
    if not resigned:
        return False
    staying = [seat for seat in range(len(players)) if seat not in resigned]
    if all(players[seat].bot for seat in staying):
        return True
    # A partner who is already out still has a stake in the resigned seat's cards.
    rivals = (
        staying if position.rules.teams else [s for s in staying if s in position.seating.in_game]
    )
    return not any(position.seating.are_opponents(seat, rivals[0]) for seat in rivals)
