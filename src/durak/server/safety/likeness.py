"""How closely a guest's choices follow Master's, and how closely each level's would."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from ... import bots
from ...engine import Game, Move, Seat, View
from ...match.match import MatchRecord
from ..ranking.leaderboards import Leaderboard
from ..store import Sql

#: Master draws lots, so the yardstick and the level that is held against it draw different ones.
_YARDSTICK_SEED, _LEVEL_SEED = 0, 1


class Likeness(NamedTuple):
    games: int
    #: The turns with more than one legal move.
    choices: int
    #: In how many of them the guest did as Master would, and in how many each level would have.
    own: int
    levels: dict[str, int]


def latest_games(
    sql: Sql, board: Leaderboard, guest: str, count: int
) -> list[tuple[MatchRecord, Seat]]:
    """Rated games on a board, except those that the guest left for a bot to finish."""
    rows = sql.rows(
        "SELECT record, seat FROM rating_changes JOIN game_players USING (guest, game)"
        " JOIN games ON id = game WHERE guest = ? AND season = ? AND ladder = ?"
        " AND result <> 'left' ORDER BY number DESC LIMIT ?",
        *(guest, *board, count),
    )
    return [(msgspec.json.decode(record), seat) for record, seat in rows]


def measure(games: list[tuple[MatchRecord, Seat]]) -> Likeness:
    """Every level is asked in the guest's own positions, so all figures are of the same turns."""
    master = bots.create("master", seed=_YARDSTICK_SEED)
    levels = {level: bots.create(level, seed=_LEVEL_SEED) for level in bots.LEVELS}
    choices, own, agreed = 0, 0, Counter[str]()
    for record, seat in games:
        for view, made in _choices(record, seat):
            best = master.choose(view)
            choices += 1
            own += _alike(made, best)
            agreed.update(name for name, bot in levels.items() if _alike(bot.choose(view), best))
    return Likeness(len(games), choices, own, {level: agreed[level] for level in levels})


def _choices(record: MatchRecord, seat: Seat) -> Iterator[tuple[View, Move]]:
    played = Game.from_record(record)
    game = played.rewound()
    for mover, move in played.history:
        if mover == seat and len(game.legal_moves()) > 1:
            yield game.view(seat), move
        game.play(move)


def _alike(move: Move, best: Move) -> bool:
    """People lay a pair one card at a time, so a part of Master's move counts as that move."""
    if move.kind == best.kind and move.form.several:
        return set(move.cards) <= set(best.cards)
    return move == best
