"""Running a tournament: seating its tables, counting their games, and finishing it.

Each step is one transaction under the tournament's lock. So a kill leaves it done or undone, and a
second node finds it done.
"""

import dataclasses
import random
from collections.abc import Sequence
from typing import Literal, TypedDict

from .. import codes
from ..live.storing import row_for
from ..settings import DAY
from ..store import Sql, guests, notices, tables
from ..store.games import FinishedGame
from ..store.guests import Guest
from ..table.events import Arranged, LogEntry
from ..table.room import Person, Room
from ..table.table import Table
from . import pairing, scoring, store
from .pairing import Company, Meetings, Round
from .scoring import Pairing
from .store import Tournament

FEWEST_ENTRANTS = 3
#: In milliseconds: how long a tournament that is due waits for enough players, before it begins
#: and between rounds.
START_AWAITED = 15 * 60_000
RETURN_AWAITED = 60_000
#: How long an arena lets a player wait for a full table, or for other company than the last.
BETTER_TABLE_AWAITED = 20_000
_ARENA_TICK = 2_000
_UNBEGUN_KEPT, _FINISHED_KEPT = 30 * DAY, 366 * DAY

_CHANCE = random.SystemRandom()


class TableCall(TypedDict):
    """A tournament has a seat for the guest."""

    tournament: str
    #: The table's.
    code: str


class PairedMessage(TableCall):
    type: Literal["paired"]


def due(sql: Sql) -> list[str]:
    """The tournaments for which `advance` may have something to do."""
    return sql.column(
        "SELECT code FROM tournaments"
        " WHERE (phase = 'running' AND due <= ?) OR (phase = 'open' AND starts <= ?)",
        *(store.play_time(sql), sql.now()),
    )


def advance(sql: Sql, code: str) -> None:
    tournament, now = store.locked(sql, code), store.play_time(sql)
    if tournament.phase == "open" and tournament.starts and tournament.starts <= sql.now():
        if sql.now() > tournament.starts + START_AWAITED:
            finish(sql, tournament)
        elif not lacking(sql, tournament):
            begin(sql, tournament)
    elif tournament.phase == "running" and tournament.due is not None and tournament.due <= now:
        carry_on(sql, tournament)


def fewest(tournament: Tournament) -> int:
    """The entrants that it needs to begin or, once begun, to go on."""
    one_table = pairing.smallest_table(tournament.terms.rules)
    return one_table if tournament.round else max(FEWEST_ENTRANTS, one_table)


def lacking(sql: Sql, tournament: Tournament) -> int:
    """How many more must enter before it can begin."""
    entered = sum(entrant.state == "in" for entrant in store.entrants(sql, tournament.code))
    return max(0, fewest(tournament) - entered)


def begin(sql: Sql, tournament: Tournament) -> None:
    now, minutes = store.play_time(sql), tournament.terms.minutes
    tournament.phase, tournament.starts, tournament.due = "running", sql.now(), now
    tournament.ends = now + 60_000 * minutes if minutes else None
    carry_on(sql, tournament)


def carry_on(sql: Sql, tournament: Tournament) -> None:
    """Seat whoever can be seated, or finish."""
    now = store.play_time(sql)
    if tournament.is_closing(now):
        wind_down(sql, tournament)
    elif tournament.terms.rounds:
        _next_round(sql, tournament, now)
    else:
        _fill_arena(sql, tournament, now)


def wind_down(sql: Sql, tournament: Tournament) -> None:
    """Seat nobody more. The games in play still count."""
    if tournament.phase == "finished":
        return
    if store.has_games_on(sql, tournament.code):
        tournament.due, tournament.ends = None, store.play_time(sql)
        store.save(sql, tournament)
    else:
        finish(sql, tournament)


def _next_round(sql: Sql, tournament: Tournament, now: int) -> None:
    rules, field = tournament.terms.rules, store.entrants(sql, tournament.code)
    ready = {entrant.guest for entrant in field if entrant.state == "in"}
    if len(ready) < pairing.smallest_table(rules):
        if now >= (tournament.due or 0) + RETURN_AWAITED:
            finish(sql, tournament)
        return
    played = store.pairings(sql, tournament.code)
    ranked = [tally for tally in store.standings(tournament, field, played) if tally.guest in ready]
    tournament.due = None
    last = tournament.round + 1 == tournament.terms.rounds
    _seat(sql, tournament, pairing.pair_round(ranked, Meetings(played), rules, last=last), now)


def _fill_arena(sql: Sql, tournament: Tournament, now: int) -> None:
    tournament.due = now + _ARENA_TICK
    if companies := _arena_tables(sql, tournament, now):
        _seat(sql, tournament, Round(companies, []), now)
    else:
        sql.run("UPDATE tournaments SET due = ? WHERE code = ?", tournament.due, tournament.code)


def _arena_tables(sql: Sql, tournament: Tournament, now: int) -> list[Company]:
    rules, field = tournament.terms.rules, store.entrants(sql, tournament.code)
    rested = now - 1000 * tournament.terms.pause if tournament.round else now
    playing = [entrant for entrant in field if entrant.state == "in"]
    waited = {e.guest: rested - e.free for e in playing if e.free is not None and e.free <= rested}
    if len(waited) < pairing.smallest_table(rules):
        return []
    played = store.pairings(sql, tournament.code)
    ranked = [
        tally for tally in store.standings(tournament, field, played) if tally.guest in waited
    ]
    more_coming = len(waited) < len(playing)
    patient = more_coming and max(waited.values()) < BETTER_TABLE_AWAITED
    return pairing.pair_arena(ranked, waited, Meetings(played), rules, patient=patient)


def _seat(sql: Sql, tournament: Tournament, paired: Round, now: int) -> None:
    tournament.round += 1
    rows = [Pairing(tournament.round, guest, None, result="bye") for guest in paired.byes]
    for number, company in enumerate(paired.tables, 1):
        teams = tournament.terms.rules.teams
        seats = pairing.in_team_seats(company) if teams else _CHANCE.sample(company, len(company))
        code = _make_table(sql, tournament, seats, now)
        call = PairedMessage(type="paired", tournament=tournament.code, code=code)
        for seat, guest in enumerate(seats):
            rows.append(Pairing(tournament.round, guest, code, number, seat))
            _set_free(sql, tournament, guest, None)
            notices.push(sql, guest, call)
    columns = ("tournament", *Pairing._fields)
    sql.insert_many("pairings", columns, [(tournament.code, *row) for row in rows])
    store.save(sql, tournament)


def _make_table(sql: Sql, tournament: Tournament, seats: Sequence[str], now: int) -> str:
    terms = tournament.terms
    known = guests.by_ids(sql, seats)
    people = tuple(_expected(known.get(guest) or Guest(guest, "")) for guest in seats)
    rules = dataclasses.replace(terms.rules, players=len(people))
    room = Room(
        rules,
        terms.clock,
        terms.reserve,
        people,
        since=now,
        hostless=True,
        tournament=tournament.code,
    )
    entry = LogEntry.stamped(Arranged(room.with_new_secret()), now)
    while True:
        code = codes.table_code()
        if tables.create(sql, row_for(Table(code, 1, entry), entry, None, summarised=True)):
            return code


def _expected(guest: Guest) -> Person:
    return Person(
        *(guest.id, guest.name, guest.avatar, guest.rank),
        hidden_name=guest.hidden_name,
        program=guest.bot,
        expected=True,
    )


def _set_free(sql: Sql, tournament: Tournament, guest: str, since: int | None) -> None:
    query = "UPDATE entrants SET free = ? WHERE tournament = ? AND guest = ?"
    sql.run(query, since, tournament.code, guest)


def count_game(sql: Sql, game: FinishedGame) -> None:
    """Score a game in the transaction of its last move."""
    if game.tournament is None:
        return
    tournament, now = store.locked(sql, game.tournament), store.play_time(sql)
    scores = scoring.score_game(game.outcome, game.absent, teams=game.rules.teams)
    for guest, seat in sql.rows("SELECT guest, seat FROM pairings WHERE code = ?", game.table):
        sql.run(
            "UPDATE pairings SET result = ?, score = ? WHERE code = ? AND seat = ?",
            *(*scores[seat], game.table, seat),
        )
        _set_free(sql, tournament, guest, now)
        if seat in game.absent:
            query = "UPDATE entrants SET state = 'absent' WHERE tournament = ? AND guest = ?"
            sql.run(f"{query} AND state = 'in'", tournament.code, guest)
    if not store.has_games_on(sql, tournament.code):
        if tournament.is_closing(now):
            finish(sql, tournament)
        elif tournament.terms.rounds:
            tournament.due = now + 1000 * tournament.terms.pause
    store.save(sql, tournament)


def finish(sql: Sql, tournament: Tournament) -> None:
    """Fix the places, and end the season that holds the prizes. Its close then gives them."""
    code = tournament.code
    field = store.entrants(sql, code)
    ranked = store.standings(tournament, field, store.pairings(sql, code))
    for place, tally in enumerate((tally for tally in ranked if tally.games), 1):
        query = "UPDATE entrants SET place = ? WHERE tournament = ? AND guest = ?"
        sql.run(query, place, code, tally.guest)
    tournament.phase, tournament.finished, tournament.due = "finished", sql.now(), None
    store.save(sql, tournament)
    if tournament.round:
        query = "UPDATE seasons SET starts = ?, ends = ? WHERE id = ? AND tournament = 1"
        sql.run(query, tournament.starts, tournament.finished, code)
    else:
        sql.run("DELETE FROM seasons WHERE id = ? AND tournament = 1", code)


def delete_old(sql: Sql) -> None:
    """A tournament that gave prizes is kept, since its trophies lead to it."""
    now = sql.now()
    sql.run(
        "DELETE FROM tournaments WHERE code NOT IN (SELECT id FROM seasons) AND (finished < ?"
        " OR (round = 0 AND coalesce(starts, created) < ?))",
        *(now - _FINISHED_KEPT, now - _UNBEGUN_KEPT),
    )
