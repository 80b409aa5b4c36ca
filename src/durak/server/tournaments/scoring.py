"""What a game is worth, and how the games add up to standings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from ...engine import Seat
from ...engine.seating import are_opponents
from ...match import Outcome

#: Scores count in parts of a point, so fine that every place at every table is a whole number,
#: and so is the average of any opponents. No rounding can then break a tie.
POINT = 7200

PairingResult: TypeAlias = Literal["won", "placed", "lost", "absent", "bye"]
#: In the order in which they are asked.
TieBreak: TypeAlias = Literal["opposition", "wins", "lot"]


class Pairing(NamedTuple):
    """An entrant's part in one round."""

    round: int
    guest: str
    #: The table's code, or None for a bye.
    code: str | None
    #: The table's, from 1.
    number: int = 0
    seat: Seat = 0
    #: None until the game ends.
    result: PairingResult | None = None
    score: int = 0


@dataclass(slots=True)
class Tally:
    guest: str
    lot: int
    score: int = 0
    #: For each game, the average score that its opponents now have.
    opposition: int = 0
    games: int = 0
    wins: int = 0
    byes: int = 0
    missed: int = 0

    def order(self) -> tuple[int, int, int, int, str]:
        return -self.score, -self.opposition, -self.wins, self.lot, self.guest

    def tie_break_over(self, below: "Tally") -> TieBreak | None:
        """What puts it above the next, if their points do not."""
        if self.score != below.score:
            return None
        if self.opposition != below.opposition:
            return "opposition"
        return "wins" if self.wins != below.wins else "lot"


def score_game(
    outcome: Outcome, absent: Set[Seat], *, teams: bool
) -> list[tuple[PairingResult, int]]:
    """By seat. A game is worth the share of the others that the seat finished ahead of."""
    place = {seat: index for index, seats in enumerate(outcome.places) for seat in seats}
    place |= dict.fromkeys(absent, len(outcome.places))

    def score(seat: Seat) -> int:
        if seat in absent or seat in outcome.resigned:
            return 0
        if teams:
            return {"won": POINT, "drawn": POINT // 2, "lost": 0}[outcome.results[seat]]
        others = [place[other] for other in place if other != seat]
        halves = sum((place[seat] < other) + (place[seat] <= other) for other in others)
        return halves * POINT // (2 * len(others))

    named: dict[int, PairingResult] = {POINT: "won", 0: "lost"}
    return [
        ("absent" if seat in absent else named.get(score(seat), "placed"), score(seat))
        for seat in sorted(place)
    ]


def standings(
    lots: Mapping[str, int], pairings: Sequence[Pairing], gone: Set[str], *, teams: bool
) -> list[Tally]:
    """Best first. `pairings` are in the order of their rounds. `gone` have left the tournament."""
    tallies = {guest: Tally(guest, lot) for guest, lot in lots.items()}
    #: Each entrant's byes since their last game. Missing the next one forfeits them.
    resting, counted = defaultdict[str, int](int), defaultdict[str, int](int)
    for pairing in pairings:
        tally = tallies[pairing.guest]
        if pairing.result == "bye":
            tally.byes += 1
            resting[tally.guest] += 1
        elif pairing.result == "absent":
            tally.missed += 1
            resting[tally.guest] = 0
        elif pairing.result:
            tally.games += 1
            tally.wins += pairing.result == "won"
            tally.score += pairing.score
            counted[tally.guest] += resting.pop(tally.guest, 0)
    for guest, tally in tallies.items():
        if tally.games or not (tally.missed or guest in gone):
            counted[guest] += resting[guest]
        tally.score += counted[guest] * POINT
    for guest, byes in counted.items():
        # A bye alone must not put a player above someone who won their game.
        if tallies[guest].games:
            tallies[guest].opposition += byes * tallies[guest].score
    for table in by_table(p for p in pairings if p.result):
        _add_opposition(table, tallies, teams=teams)
    return sorted(tallies.values(), key=Tally.order)


def _add_opposition(table: Sequence[Pairing], tallies: Mapping[str, Tally], *, teams: bool) -> None:
    for own in table:
        rivals = opponents(own, table, teams=teams)
        if own.result != "absent":
            total = sum(tallies[rival.guest].score for rival in rivals)
            tallies[own.guest].opposition += total // len(rivals)


def opponents(own: Pairing, table: Sequence[Pairing], *, teams: bool) -> list[Pairing]:
    return [p for p in table if are_opponents(p.seat, own.seat, teams=teams)]


def by_table(pairings: Iterable[Pairing]) -> list[list[Pairing]]:
    tables = defaultdict[str, list[Pairing]](list)
    for pairing in pairings:
        if pairing.code:
            tables[pairing.code].append(pairing)
    return list(tables.values())


def points(score: int) -> float:
    return round(score / POINT, 2)
