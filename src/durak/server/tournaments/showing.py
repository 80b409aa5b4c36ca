"""What anyone may see of a tournament, and what a guest is told of their own part."""

import itertools
from collections import defaultdict
from dataclasses import dataclass
from typing import TypedDict

from ...engine import Rules
from ...engine.data import Fields
from ..errors import Error, Refused
from ..safety import name_filter
from ..safety.lens import Lens
from ..seasons import season as seasons
from ..seasons.season import Offer, Words
from ..store import Sql, guests
from ..store.guests import Guest, GuestDict
from ..table.namesakes import numbered
from . import directing, entering, store
from .directing import TableCall
from .scoring import Pairing, PairingResult, Tally, TieBreak, by_table, opponents, points
from .store import EntrantState, Tournament, TournamentPhase

#: A guest's list has this many tournaments of their own, and as many of the operator's.
_LISTED = 20


class TournamentHeading(TypedDict):
    code: str
    #: Empty if it is not for strangers' eyes, or its organiser is deleted.
    name: Words
    phase: TournamentPhase
    #: `players` is the size of a full table.
    rules: Fields[Rules]
    #: One of the two is None. An arena has minutes.
    rounds: int | None
    minutes: int | None
    #: The latest that has been seated. 0 at the finish means that it was called off.
    round: int
    #: When it is to begin by itself, and then when it began.
    starts: int | None
    #: The operator's.
    scheduled: bool
    entrants: int


class TournamentRow(TypedDict):
    place: int
    #: None for someone who has since deleted their profile.
    player: GuestDict | None
    state: EntrantState
    points: float
    opposition: float
    games: int
    wins: int
    byes: int
    missed: int
    #: What puts it above the next row, which has the same points.
    tie_break: TieBreak | None
    #: The code of the table where they play now.
    table: str | None


class TournamentTable(TypedDict):
    code: str
    number: int
    #: By seat, as are `names` and `points`. There are no points until the game ends.
    guests: list[str]
    names: list[str]
    points: list[float] | None


class RoundResult(TypedDict):
    round: int
    result: PairingResult
    points: float


class RoundPlayed(RoundResult):
    #: The others at the table, without any partners.
    opponents: list[TournamentRow]


class EntrantResults(TypedDict):
    results: list[RoundPlayed]


class OwnRow(TournamentRow):
    results: list[RoundResult]


class TournamentPage(TournamentHeading):
    #: In seconds.
    pause: int
    clock: int
    reserve: int
    #: In milliseconds: until the next round, and until an arena seats no more tables.
    next_in: int | None
    ends_in: int | None
    #: No more tables will be seated.
    closing: bool
    #: How many more must enter before it can begin, or before its next round can.
    lacking: int
    #: Those of the current round, or those in play in an arena. `playing` counts the unfinished.
    tables: list[TournamentTable]
    playing: int
    standings: list[TournamentRow]
    prizes: tuple[Offer, ...]
    #: Of whoever asks.
    me: OwnRow | None
    organising: bool
    #: For the organiser: others are not shown its name.
    name_hidden: bool
    may_begin: bool


class TournamentList(TypedDict):
    #: The guest's own, and the operator's that have not finished.
    tournaments: list[TournamentHeading]


class TableCalls(TypedDict):
    #: Where the guest has a game to play.
    calls: list[TableCall]
    #: The tournaments that have stopped seating the guest for a missed game, and would again.
    missed: list[str]


@dataclass(frozen=True, slots=True)
class Snapshot:
    """All that is the same for every viewer."""

    tournament: Tournament
    #: As strangers see it.
    name: Words
    #: Those who have not been deleted.
    people: dict[str, Guest]
    #: For whoever entered after others of the same name: which of them they are, from 2.
    namesakes: dict[str, int]
    #: By guest, best first.
    rows: dict[str, TournamentRow]
    results: dict[str, list[RoundResult]]
    played: list[Pairing]
    tables: list[TournamentTable]
    prizes: tuple[Offer, ...]

    def page(
        self, guest: str | None, lens: Lens, top: int | None, play_time: int
    ) -> TournamentPage:
        tournament, terms, own = self.tournament, self.tournament.terms, self.rows.get(guest or "")
        running, entered = tournament.phase == "running", bool(own and own["state"] == "in")
        due = tournament.due if tournament.is_between_rounds else None
        ends = tournament.ends if running and terms.minutes else None
        ready = sum(row["state"] == "in" for row in self.rows.values())
        awaits_players = tournament.phase == "open" or due is not None
        return {
            **_heading(tournament, guest, self.name, len(self.rows)),
            "pause": terms.pause,
            "clock": terms.clock,
            "reserve": terms.reserve,
            "next_in": None if due is None else max(0, due - play_time),
            "ends_in": None if ends is None else max(0, ends - play_time),
            "closing": running and tournament.is_closing(play_time),
            "lacking": max(0, directing.fewest(tournament) - ready) if awaits_players else 0,
            "tables": [self._table_through(lens, table) for table in self.tables[:top]],
            "playing": sum(table["points"] is None for table in self.tables),
            "standings": [self._row_through(lens, it) for it in itertools.islice(self.rows, top)],
            "prizes": self.prizes,
            "me": self._own_row(lens, guest) if own and guest else None,
            "organising": guest is not None and guest == tournament.organiser,
            "name_hidden": bool(guest and guest == tournament.organiser and not self.name),
            "may_begin": guest is not None
            and entering.may_begin(tournament, guest, entered=entered),
        }

    def results_of(self, guest: str, lens: Lens) -> EntrantResults:
        """With each opponent as they stand now, which is what the opposition adds up."""
        if guest not in self.rows:
            raise Refused(Error.NOT_FOUND, "no such guest has entered")
        teams, met = self.tournament.terms.rules.teams, defaultdict[int, list[TournamentRow]](list)
        for table in by_table(self.played):
            for own in (seat for seat in table if seat.guest == guest):
                rivals = opponents(own, table, teams=teams)
                met[own.round] = [self._row_through(lens, rival.guest) for rival in rivals]
        results = self.results.get(guest, [])
        return {"results": [{**each, "opponents": met[each["round"]]} for each in results]}

    def _own_row(self, lens: Lens, guest: str) -> OwnRow:
        return {**self._row_through(lens, guest), "results": self.results.get(guest, [])}

    def player(self, lens: Lens, guest: str) -> GuestDict | None:
        if (person := self.people.get(guest)) is None:
            return None
        player, number = lens.player(person), self.namesakes.get(guest)
        is_numbered = number and player["name"] == person.name
        return player | {"name": f"{person.name} ({number})"} if is_numbered else player

    def _row_through(self, lens: Lens, guest: str) -> TournamentRow:
        return {**self.rows[guest], "player": self.player(lens, guest)}

    def _table_through(self, lens: Lens, table: TournamentTable) -> TournamentTable:
        seated = (self.player(lens, guest) for guest in table["guests"])
        return {**table, "names": [who["name"] if who else "" for who in seated]}


def snapshot(sql: Sql, code: str) -> Snapshot:
    """Call it inside `sql.snapshot()`."""
    tournament, field = store.require(sql, code), store.entrants(sql, code)
    played, season = store.pairings(sql, code), seasons.find(sql, code)
    states = {entrant.guest: entrant.state for entrant in field}
    people = guests.by_ids(sql, list(states))
    if tournament.round:
        ranked = store.standings(tournament, field, played)
    else:
        ranked = [Tally(entrant.guest, 0) for entrant in field if entrant.state != "removed"]
    seated = {pairing.guest: pairing.code for pairing in played if pairing.result is None}

    def row(place: int, tally: Tally, below: Tally | None) -> TournamentRow:
        contested = below and tally.games and states[below.guest] != "removed"
        return {
            "place": place,
            "player": people[tally.guest].to_dict() if tally.guest in people else None,
            "state": states[tally.guest],
            "points": points(tally.score),
            "opposition": points(tally.opposition),
            "games": tally.games,
            "wins": tally.wins,
            "byes": tally.byes,
            "missed": tally.missed,
            "tie_break": tally.tie_break_over(below) if below and contested else None,
            "table": seated.get(tally.guest),
        }

    neighbours = enumerate(zip(ranked, [*ranked[1:], None], strict=False), 1)
    rows = {tally.guest: row(place, tally, below) for place, (tally, below) in neighbours}
    results = defaultdict[str, list[RoundResult]](list)
    for number, guest, *_, result, score in played:
        if result:
            results[guest].append({"round": number, "result": result, "points": points(score)})
    if tournament.terms.rounds:
        current = [pairing for pairing in played if pairing.round == tournament.round]
    else:
        current = [pairing for pairing in played if pairing.result is None]
    tables = [_table(*found) for found in enumerate(by_table(current), 1)]
    prizes = season.offers if season else ()
    name = name_for_strangers(sql, tournament)
    namesakes = numbered({guest: people[guest].name for guest in states if guest in people})
    return Snapshot(tournament, name, people, namesakes, rows, results, played, tables, prizes)


def name_for_strangers(sql: Sql, tournament: Tournament) -> Words:
    name = tournament.name
    typed_by_a_guest = isinstance(name, str) and tournament.schedule is None
    return "" if typed_by_a_guest and not name_filter.is_fit(sql, str(name)) else name


def _table(number: int, seats: list[Pairing]) -> TournamentTable:
    """Its names depend on the viewer."""
    return {
        "code": seats[0].code or "",
        "number": number,
        "guests": [seat.guest for seat in seats],
        "names": [],
        "points": [points(seat.score) for seat in seats] if seats[0].result else None,
    }


def _heading(
    tournament: Tournament, guest: str | None, shown_name: Words, entrants: int
) -> TournamentHeading:
    return {
        "code": tournament.code,
        "name": tournament.name if guest and guest == tournament.organiser else shown_name,
        "phase": tournament.phase,
        "rules": tournament.terms.rules.to_dict(),
        "rounds": tournament.terms.rounds,
        "minutes": tournament.terms.minutes,
        "round": tournament.round,
        "starts": tournament.starts,
        "scheduled": tournament.schedule is not None,
        "entrants": entrants,
    }


def list_for(sql: Sql, guest: str) -> TournamentList:
    own = store.where(
        sql,
        "code IN (SELECT tournament FROM entrants WHERE guest = ?"
        " UNION SELECT code FROM tournaments WHERE organiser = ?)"
        " AND (phase <> 'finished' OR round > 0)"
        " ORDER BY phase = 'finished', coalesce(finished, created) DESC LIMIT ?",
        *(guest, guest, _LISTED),
    )
    coming = "schedule IS NOT NULL AND phase IN ('open', 'running') ORDER BY starts LIMIT ?"
    listed = {each.code: each for each in (*own, *store.where(sql, coming, _LISTED))}
    count = "SELECT count(*) FROM entrants WHERE tournament = ? AND state <> 'removed'"
    return {
        "tournaments": [
            _heading(each, guest, name_for_strangers(sql, each), sql.value(count, code))
            for code, each in listed.items()
        ],
    }


def calls_and_misses(sql: Sql, guest: str) -> TableCalls:
    absent = "code IN (SELECT tournament FROM entrants WHERE guest = ? AND state = 'absent')"
    running, now = store.where(sql, f"phase = 'running' AND {absent}", guest), store.play_time(sql)
    missed = [tournament.code for tournament in running if not tournament.is_closing(now)]
    return {"calls": calls_for(sql, guest), "missed": missed}


def calls_for(sql: Sql, guest: str) -> list[TableCall]:
    rows = sql.rows(
        "SELECT tournament, code FROM entrants JOIN pairings USING (tournament, guest)"
        " WHERE guest = ? AND free IS NULL AND result IS NULL",
        guest,
    )
    return [TableCall(tournament=tournament, code=code) for tournament, code in rows]
