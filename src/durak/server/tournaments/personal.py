"""A guest's part in tournaments, for their download and their deletion."""

import secrets

from ..store import Sql
from . import store
from .scoring import points
from .showing import name_for_strangers

_AT_ONCE = 20


def export(sql: Sql, guest: str) -> dict[str, object]:
    def part(tournament: store.Tournament) -> dict[str, object]:
        own = "WHERE tournament = ? AND guest = ?"
        entry = sql.row(f"SELECT entered, state, place FROM entrants {own}", tournament.code, guest)
        rounds = sql.rows(
            f"SELECT round, code, seat, result, score FROM pairings {own} ORDER BY round",
            *(tournament.code, guest),
        )
        organised = tournament.organiser == guest
        return {
            "code": tournament.code,
            "name": tournament.name if organised else name_for_strangers(sql, tournament),
            "terms": tournament.terms,
            "organiser": organised,
            **dict(zip(("entered", "state", "place"), entry or (None,) * 3, strict=True)),
            "rounds": [
                {"round": n, "table": code, "seat": seat, "result": result, "points": points(score)}
                for n, code, seat, result, score in rounds
            ],
        }

    return {"tournaments": [part(tournament) for tournament in _of_guest(sql, guest)]}


def erase_some(sql: Sql, guest: str) -> bool:
    """Their results stay, as nobody's, for others' tie-breaks. False if no tournament was left."""
    some = _of_guest(sql, guest)[:_AT_ONCE]
    for code in [tournament.code for tournament in some]:
        tournament, nobody = store.locked(sql, code), f"deleted-{secrets.token_hex(8)}"
        own = "WHERE tournament = ? AND guest = ?"
        if sql.run(f"UPDATE pairings SET guest = ? {own}", nobody, code, guest):
            # A ban or a disqualification goes with the guest, and must not give the place back.
            [entrant] = store.entrants(sql, code, guest)
            state = "removed" if entrant.state == "removed" else "left"
            sql.run(f"UPDATE entrants SET guest = ?, state = ? {own}", nobody, state, code, guest)
        else:
            sql.run(f"DELETE FROM entrants {own}", code, guest)
        if tournament.organiser == guest:
            tournament.organiser, tournament.name = None, ""
        store.save(sql, tournament)
    return bool(some)


def _of_guest(sql: Sql, guest: str) -> list[store.Tournament]:
    entered = "code IN (SELECT tournament FROM entrants WHERE guest = ?)"
    return store.where(sql, f"organiser = ? OR {entered} ORDER BY code", guest, guest)
