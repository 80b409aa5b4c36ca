"""Whole tournaments with no server: the real pairing and scoring, and results drawn by chance."""

import random
from typing import NamedTuple

from durak import Rules
from durak.server.tournaments import pairing, scoring
from durak.server.tournaments.scoring import POINT, Pairing, Tally


class Simulated(NamedTuple):
    standings: list[Tally]
    pairings: list[Pairing]
    #: Each entrant's strength, in standard deviations of one game's luck.
    strength: dict[str, float]
    #: For each table after round 1: how many points its best player had over its worst.
    gaps: list[float]

    @property
    def meetings(self) -> list[int]:
        """For each two who met: how often."""
        counts = pairing.Meetings(self.pairings).counts
        return [n for one, met in counts.items() for other, n in met.items() if one < other]

    @property
    def repeats(self) -> int:
        return sum(count - 1 for count in self.meetings)


def simulate(entrants: int, rules: Rules, rounds: int, seed: int) -> Simulated:
    chance = random.Random(seed)
    strength = {f"guest {number}": chance.gauss(0, 0.5) for number in range(entrants)}
    lots = {guest: chance.getrandbits(31) for guest in strength}
    played: list[Pairing] = []
    gaps = []
    for number in range(1, rounds + 1):
        standings = scoring.standings(lots, played, set(), teams=rules.teams)
        before = {tally.guest: tally.score / POINT for tally in standings}
        met = pairing.Meetings(played)
        tables, byes = pairing.pair_round(standings, met, rules, last=number == rounds)
        played += [Pairing(number, guest, None, result="bye") for guest in byes]
        for index, table in enumerate(tables):
            gaps += [before[table[0]] - before[table[-1]]] if number > 1 else []
            seats = pairing.in_team_seats(table) if rules.teams else table
            form = [strength[guest] + chance.gauss(0, 1) for guest in seats]
            for seat, guest in enumerate(seats):
                score = _score(seat, form, teams=rules.teams)
                result: scoring.PairingResult = "won" if score == POINT else "placed"
                played.append(Pairing(number, guest, f"{number} {index}", 0, seat, result, score))
    standings = scoring.standings(lots, played, set(), teams=rules.teams)
    return Simulated(standings, played, strength, gaps)


def _score(seat: int, form: list[float], *, teams: bool) -> int:
    if teams:
        return POINT * (sum(form[seat % 2 :: 2]) > sum(form) / 2)
    return POINT * sum(form[seat] > other for other in form) // (len(form) - 1)
