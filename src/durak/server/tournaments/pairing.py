"""Who sits with whom: neighbours in the standings, who have not met yet."""

import copy
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from ...engine import Rules
from .scoring import Pairing, Tally, by_table

#: A table's players, best first.
Company: TypeAlias = list[str]

#: How many players the search for a round without repeats may try, before it settles for few.
_SEARCH_STEPS = 30_000
#: How many players who are equally owed a bye are tried for it.
_BYES_TRIED = 7
#: Up to this many duellists may play all against all, where a round can leave no next one.
_LOOKED_AHEAD = 12
#: Strongest with weakest: even seats are one team.
_TEAM_SEATS = (0, 1, 3, 2, 4, 5)


class Round(NamedTuple):
    tables: list[Company]
    byes: list[str]


class Meetings:
    """How often each two entrants have shared a table, and who shared their latest."""

    def __init__(self, pairings: Iterable[Pairing]) -> None:
        self.counts = defaultdict[str, Counter[str]](Counter)
        self._latest: dict[str, str | None] = {}
        for table in by_table(pairings):
            for one, other in itertools.permutations(table, 2):
                self.counts[one.guest][other.guest] += 1
                self._latest[one.guest] = one.code

    def after(self, tables: Iterable[Company]) -> "Meetings":
        """With these tables counted too."""
        later = copy.deepcopy(self)
        for table in tables:
            for one, other in itertools.permutations(table, 2):
                later.counts[one][other] += 1
        return later

    def just_met(self, one: str, other: str) -> bool:
        return one in self._latest and self._latest[one] == self._latest.get(other)

    def cost(self, guest: str, company: Iterable[str]) -> int:
        """Each earlier meeting counts for two, and one in the game just before for three."""
        met = self.counts[guest]
        return sum(
            2 * met[other] + self.just_met(guest, other) for other in company if other in met
        )

    def total(self, tables: Iterable[Company]) -> int:
        return sum(self.cost(guest, table) for table in tables for guest in table)


def smallest_table(rules: Rules) -> int:
    return 4 if rules.teams else 2


def table_sizes(players: int, rules: Rules) -> list[int]:
    """As few tables as seat them, and as even as can be. Whoever is left over has a bye."""
    size = rules.players
    if players < smallest_table(rules):
        return []
    if size == smallest_table(rules):
        return [size] * (players // size)
    step = 2 if rules.teams else 1
    count = math.ceil(players // step * step / size)
    each, larger = divmod(players // step, count)
    return [step * (each + (number < larger)) for number in range(count)]


def pair_round(
    standings: Sequence[Tally], meetings: Meetings, rules: Rules, *, last: bool = True
) -> Round:
    """The round nearest to the standings with no repeats, or else one with few."""
    sizes = table_sizes(len(standings), rules)
    if not last and rules.players == 2 and len(standings) <= _LOOKED_AHEAD:
        for found in _without_repeats(standings, meetings, sizes):
            after = [_after(tally, found) for tally in standings]
            if any(_without_repeats(after, meetings.after(found.tables), sizes)):
                return found
    rounds = []
    for playing, byes in _bye_choices(standings, sizes):
        rounds.append(Round(seat(playing, sizes, meetings), byes))
        if not meetings.total(rounds[-1].tables):
            break
    return min(rounds, key=lambda found: meetings.total(found.tables))


def _bye_choices(
    standings: Sequence[Tally], sizes: Sequence[int]
) -> Iterator[tuple[list[str], list[str]]]:
    """Who plays and who rests: the lowest of those with the fewest byes and the most games."""

    def claim(tally: Tally) -> tuple[int, int]:
        return tally.byes, -tally.games

    lowest_first, spare = standings[::-1], len(standings) - sum(sizes)
    queue = sorted(lowest_first, key=claim)
    choices = [queue[:spare]]
    if spare == 1:
        choices = [[tally] for tally in queue[:_BYES_TRIED] if claim(tally) == claim(queue[0])]
    for resting in choices:
        byes = [tally.guest for tally in resting]
        yield [tally.guest for tally in standings if tally.guest not in byes], byes


def _without_repeats(
    standings: Sequence[Tally], meetings: Meetings, sizes: Sequence[int]
) -> Iterator[Round]:
    for playing, byes in _bye_choices(standings, sizes):
        for tables in _Search(meetings).seatings(playing, sizes):
            yield Round(tables, byes)


def _after(tally: Tally, played: Round) -> Tally:
    rested = tally.guest in played.byes
    return replace(tally, byes=tally.byes + rested, games=tally.games + (not rested))


def pair_arena(
    standings: Sequence[Tally],
    waited: Mapping[str, int],
    meetings: Meetings,
    rules: Rules,
    *,
    patient: bool,
) -> list[Company]:
    """Tables for those who wait, longest first. If `patient`, only full ones with no rematch."""
    count = len(standings)
    sizes = [rules.players] * (count // rules.players) if patient else table_sizes(count, rules)
    queue = sorted(standings, key=lambda tally: (-waited[tally.guest], tally.games))
    chosen = {tally.guest for tally in queue[: sum(sizes)]}
    tables = seat([tally.guest for tally in standings if tally.guest in chosen], sizes, meetings)
    rematches = [t for t in tables if all(meetings.just_met(t[0], guest) for guest in t)]
    return [table for table in tables if not (patient and table in rematches)]


def seat(ranked: Sequence[str], sizes: Sequence[int], meetings: Meetings) -> list[Company]:
    """Tables of these sizes with no repeats if the search finds such, and else with few."""
    found = next(_Search(meetings).seatings(list(ranked), sizes), None)
    return found or _improved(ranked, sizes, meetings)


def in_team_seats(company: Company) -> Company:
    return [company[index] for index in _TEAM_SEATS[: len(company)]]


class _Search:
    """Gives the best player left the nearest strangers, and goes back when that leads nowhere."""

    def __init__(self, meetings: Meetings) -> None:
        self._met, self._steps = meetings.counts, _SEARCH_STEPS

    def seatings(self, left: Company, sizes: Sequence[int]) -> Iterator[list[Company]]:
        if not sizes:
            yield []
            return
        for table in self._completed(left[:1], left, 1, sizes[0]):
            for rest in self.seatings([guest for guest in left if guest not in table], sizes[1:]):
                yield [table, *rest]

    def _completed(self, table: Company, left: Company, start: int, size: int) -> Iterator[Company]:
        if len(table) == size:
            yield table
            return
        for index in range(start, len(left)):
            if self._steps == 0:
                return
            self._steps -= 1
            if self._met[left[index]].keys().isdisjoint(table):
                yield from self._completed([*table, left[index]], left, index + 1, size)


def _improved(ranked: Sequence[str], sizes: Sequence[int], meetings: Meetings) -> list[Company]:
    """Cut the standings into tables, and swap players for as long as that saves repeats."""
    players = iter(ranked)
    tables = [list(itertools.islice(players, size)) for size in sizes]
    while sum(_swap_out(tables, number, meetings) for number in range(len(tables))):
        pass
    place = {guest: index for index, guest in enumerate(ranked)}
    return [sorted(table, key=place.__getitem__) for table in tables]


def _swap_out(tables: list[Company], number: int, meetings: Meetings) -> bool:
    """Make one swap that saves a repeat at this table, with the nearest table that has one."""
    here, cost = tables[number], meetings.cost
    clashing = [guest for guest in reversed(here) if cost(guest, here)]
    for other in sorted(range(len(tables)), key=lambda other: abs(other - number))[1:]:
        there = tables[other]
        for one, another in itertools.product(clashing, there):
            after = cost(one, there) + cost(another, here) - 2 * cost(one, [another])
            if after < cost(one, here) + cost(another, there):
                here[here.index(one)], there[there.index(another)] = another, one
                return True
    return False
