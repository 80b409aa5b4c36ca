"""A tournament as it is stored. Whoever changes one takes it with `locked` first."""

from dataclasses import astuple, dataclass, fields
from typing import Literal, NamedTuple, TypeAlias

import msgspec

from ...engine import Rules
from ..errors import Error, Refused
from ..seasons.season import Words
from ..store import Sql
from ..store.sql import marks
from . import scoring
from .scoring import Pairing, Tally

TournamentPhase: TypeAlias = Literal["open", "running", "finished"]
#: Only those who are `in` are paired. Whoever is `absent` or has `left` may enter again.
EntrantState: TypeAlias = Literal["in", "absent", "left", "removed"]


class Terms(msgspec.Struct, frozen=True):
    rules: Rules
    #: One of the two is None. An arena has minutes.
    rounds: int | None
    minutes: int | None
    #: In seconds: between rounds or an arena's games, for each move, and in reserve for a game.
    pause: int
    clock: int
    reserve: int


@dataclass(slots=True)
class Tournament:
    """A row of `tournaments`, where the schema says what its times mean."""

    code: str
    name: Words
    terms: Terms
    created: int
    organiser: str | None = None
    schedule: str | None = None
    phase: TournamentPhase = "open"
    round: int = 0
    starts: int | None = None
    finished: int | None = None
    due: int | None = None
    ends: int | None = None
    version: int = 0

    @property
    def is_between_rounds(self) -> bool:
        return self.terms.rounds is not None and self.due is not None

    def is_closing(self, now: int) -> bool:
        """Whether it will seat no more tables. `now` is the play time."""
        return self.round == self.terms.rounds or (self.ends is not None and now >= self.ends)


class Entrant(NamedTuple):
    guest: str
    lot: int
    state: EntrantState
    #: The play time since which they have had no table, or None while they have one.
    free: int | None


_COLUMNS = [field.name for field in fields(Tournament)]
_TERMS = msgspec.json.Decoder(Terms)


def play_time(sql: Sql) -> int:
    """As of the last heartbeat, which is up to a second ago."""
    return int(sql.value("SELECT play_time FROM pulse"))


def where(sql: Sql, condition: str, *values: object) -> list[Tournament]:
    rows = sql.rows(f"SELECT {', '.join(_COLUMNS)} FROM tournaments WHERE {condition}", *values)
    return [
        Tournament(code, msgspec.json.decode(name), _TERMS.decode(terms), *rest)
        for code, name, terms, *rest in rows
    ]


def require(sql: Sql, code: str) -> Tournament:
    for found in where(sql, "code = ?", code):
        return found
    raise Refused(Error.NO_TOURNAMENT)


def locked(sql: Sql, code: str) -> Tournament:
    """The tournament, which no other transaction on any node changes until this one ends.

    Take it after any table's row and any rating's lock, as a game's last move does.
    """
    sql.lock(f"tournament {code}")
    return require(sql, code)


def save(sql: Sql, tournament: Tournament) -> None:
    """Call this after any change to it, its entrants or its pairings."""
    tournament.version += 1
    code, name, terms, *rest = astuple(tournament)
    row = (code, msgspec.json.encode(name).decode(), msgspec.json.encode(terms).decode(), *rest)
    changes = ", ".join(f"{column} = excluded.{column}" for column in _COLUMNS[1:])
    sql.run(
        f"INSERT INTO tournaments ({', '.join(_COLUMNS)}) VALUES ({marks(row)})"
        f" ON CONFLICT (code) DO UPDATE SET {changes}",
        *row,
    )


def entrants(sql: Sql, code: str, guest: str | None = None) -> list[Entrant]:
    """In the order of entering, or just this guest. The banned and disqualified are removed."""
    rows = sql.rows(
        "SELECT guest, lot, CASE WHEN banned = 1 OR guest IN"
        " (SELECT guest FROM disqualifications WHERE season = tournament)"
        " THEN 'removed' ELSE state END, free"
        " FROM entrants LEFT JOIN guests ON id = guest"
        " WHERE tournament = ? AND guest = coalesce(?, guest) ORDER BY entered, guest",
        *(code, guest),
    )
    return [Entrant(*row) for row in rows]


def set_state(sql: Sql, code: str, guest: str, state: EntrantState) -> None:
    sql.run("UPDATE entrants SET state = ? WHERE tournament = ? AND guest = ?", state, code, guest)


def pairings(sql: Sql, code: str) -> list[Pairing]:
    rows = sql.rows(
        f"SELECT {', '.join(Pairing._fields)} FROM pairings WHERE tournament = ?"
        " ORDER BY round, number, seat",
        code,
    )
    return [Pairing(*row) for row in rows]


def has_games_on(sql: Sql, code: str) -> bool:
    return bool(
        sql.row("SELECT 1 FROM entrants WHERE tournament = ? AND free IS NULL LIMIT 1", code)
    )


def standings(tournament: Tournament, field: list[Entrant], played: list[Pairing]) -> list[Tally]:
    """Best first, with those who were removed last."""
    lots = {entrant.guest: entrant.lot for entrant in field}
    gone = {entrant.guest for entrant in field if entrant.state != "in"}
    removed = {entrant.guest for entrant in field if entrant.state == "removed"}
    tallies = scoring.standings(lots, played, gone, teams=tournament.terms.rules.teams)
    return sorted(tallies, key=lambda t: (t.guest in removed, not (t.games or t.score)))
