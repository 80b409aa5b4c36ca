"""What guests do to a tournament. Each command may be sent twice, and then changes nothing."""

import secrets

from .. import codes, commands
from ..errors import Error, Refused
from ..ranking.locks import lock_caller
from ..seasons import season as seasons
from ..settings import DAY
from ..store import Sql
from ..store.guests import Guest
from . import directing, store
from .store import Entrant, Terms, Tournament

MOST_ENTRANTS = 500
#: Unfinished tournaments of one organiser.
MOST_ORGANISED = 10
_FURTHEST_START = 30 * DAY


def create(sql: Sql, code: str, organiser: str, name: str, terms: Terms, starts: int | None) -> str:
    """Returns its code, which is `code` unless that is another organiser's."""
    lock_caller(sql, organiser)
    while taken := store.where(sql, "code = ?", code):
        if taken[0].organiser == organiser:
            return code
        code = codes.table_code()
    now = sql.now()
    if starts is not None and not now < starts <= now + _FURTHEST_START:
        raise Refused(Error.BAD_START)
    if len(store.where(sql, "organiser = ? AND phase <> 'finished'", organiser)) >= MOST_ORGANISED:
        raise Refused(Error.TOO_MANY_TOURNAMENTS)
    store.save(sql, Tournament(code, name, terms, now, organiser, starts=starts))
    return code


def enter(sql: Sql, code: str, guest: Guest, knows: frozenset[str]) -> None:
    """Enter, or return after a pause."""
    lock_caller(sql, guest.id)
    tournament, now = store.locked(sql, code), store.play_time(sql)
    field = store.entrants(sql, code)
    own = next((entrant for entrant in field if entrant.guest == guest.id), None)
    if own and own.state == "in":
        return
    if own and own.state == "removed":
        raise Refused(Error.STRUCK_OFF)
    if tournament.phase == "finished" or tournament.is_closing(now):
        raise Refused(Error.ENTRY_CLOSED)
    if not tournament.terms.rules.needs() <= knows:
        why = "this tournament plays by rules that this client does not know: update Durak"
        raise Refused(Error.BAD_MESSAGE, why, reason="update_needed")
    if guest.bot and seasons.find(sql, code):
        raise Refused(Error.PEOPLE_ONLY)
    if not own and sum(entrant.state != "removed" for entrant in field) >= MOST_ENTRANTS:
        raise Refused(Error.TOURNAMENT_FULL)
    sql.run(
        "INSERT INTO entrants (tournament, guest, entered, lot, state, free)"
        " VALUES (?, ?, ?, ?, 'in', ?) ON CONFLICT (tournament, guest) DO UPDATE SET state = 'in',"
        " free = CASE WHEN entrants.free IS NOT NULL THEN excluded.free END",
        *(code, guest.id, sql.now(), secrets.randbits(31), now),
    )
    store.save(sql, tournament)


def withdraw(sql: Sql, code: str, guest: str) -> None:
    """The guest keeps their points and a game in play, and is not paired again."""
    tournament, own = store.locked(sql, code), _entrant(sql, code, guest)
    if tournament.phase == "finished" or not own or own.state == "removed":
        return
    if tournament.phase == "open":
        sql.run("DELETE FROM entrants WHERE tournament = ? AND guest = ?", code, guest)
    else:
        store.set_state(sql, code, guest, "left")
    store.save(sql, tournament)


def may_begin(tournament: Tournament, guest: str, *, entered: bool) -> bool:
    """A tournament with no set time must not wait for ever for an organiser who is deleted."""
    if guest == tournament.organiser:
        return True
    orphaned = tournament.organiser is None and tournament.starts is None
    return entered and orphaned


def begin(sql: Sql, code: str, guest: str, command: commands.Begin) -> None:
    """Begin the tournament, or cut the break before a later round short."""
    tournament, own = store.locked(sql, code), _entrant(sql, code, guest)
    if not may_begin(tournament, guest, entered=bool(own and own.state == "in")):
        raise Refused(Error.NOT_ORGANISER)
    if tournament.phase == "finished" and not tournament.round:
        raise Refused(Error.WRONG_PHASE, "the tournament was called off")
    if command.round <= tournament.round:
        return
    if tournament.phase == "open" and command.round == 1:
        if lacking := directing.lacking(sql, tournament):
            why = f"it needs {directing.fewest(tournament)} entrants, so {lacking} more"
            raise Refused(Error.TOO_FEW_ENTRANTS, why)
        directing.begin(sql, tournament)
    elif tournament.is_between_rounds and command.round == tournament.round + 1:
        directing.carry_on(sql, tournament)
    else:
        raise Refused(Error.WRONG_PHASE, f"round {command.round} cannot begin now")


def conclude(sql: Sql, code: str, guest: str) -> None:
    directing.wind_down(sql, _organised(sql, code, guest))


def strike(sql: Sql, code: str, organiser: str, guest: str) -> None:
    """Take an entrant out for good."""
    tournament = _organised(sql, code, organiser)
    if tournament.phase == "finished":
        raise Refused(Error.WRONG_PHASE, "the tournament has finished")
    if _entrant(sql, code, guest) is None:
        raise Refused(Error.NOT_FOUND, "no such guest has entered")
    store.set_state(sql, code, guest, "removed")
    store.save(sql, tournament)


def _organised(sql: Sql, code: str, guest: str) -> Tournament:
    tournament = store.locked(sql, code)
    if guest != tournament.organiser:
        raise Refused(Error.NOT_ORGANISER)
    return tournament


def _entrant(sql: Sql, code: str, guest: str) -> Entrant | None:
    return next(iter(store.entrants(sql, code, guest)), None)
