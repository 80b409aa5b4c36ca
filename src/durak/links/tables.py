"""A game with its table: who sat where, who resigned, and what makes its bots play as they did."""

import re

from .. import bots
from ..engine.data import Unchecked
from ..match import Match
from ..match.solo import MANNERS
from .code import LinkError, Reader, Writer
from .games import read_game, write_game

#: In code points. A name of 24 letters or emoji is shorter.
LONGEST_TEXT = 200
_SEEDS = 2**32
#: Line breaks, and the marks that would turn the text around a name backwards.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def write_table(out: Writer, record: Unchecked, *, names: bool) -> None:
    match = Match.from_record(record)
    write_game(out, match.game)
    seats = range(len(match.players))
    for player in match.players:
        out.text(_plain(player.name) if names else "")
        out.text(_plain(player.avatar))
        out.text(player.bot if player.bot and player.bot in bots.NAMES else "")
    out.one_of(owner_of(record, match), [None, *seats])
    out.count(len(match.resigned))
    for seat, moves in match.resigned.items():
        out.one_of(seat, seats)
        out.count(moves)
    seed = record.get("bot_seed")
    out.number(seed % _SEEDS if type(seed) is int else 0, _SEEDS)
    out.count(MANNERS if record.get("manners") == MANNERS else 0)
    out.flag(record.get("assisted") is True)


def read_table(source: Reader) -> Unchecked:
    """A record, whose moves are not yet checked. Its key `shared` says that it came in a link."""
    record = {**read_game(source), "shared": True}
    seats = range(record["rules"]["players"])
    record["players"] = [_read_player(source) for _ in seats]
    if (owner := source.one_of([None, *seats])) is not None:
        record["seat"] = owner
    record["resigned"] = [[source.one_of(seats), source.count()] for _ in range(source.count())]
    record["bot_seed"] = source.number(_SEEDS)
    if manners := source.listed((0, MANNERS)):
        record["manners"] = manners
    record["assisted"] = source.flag()
    return record


def owner_of(record: Unchecked, match: Match) -> int | None:
    """The seat of the person whose game it is. One on a shared device is nobody's."""
    seat = record.get("seat")
    is_seat = type(seat) is int and 0 <= seat < len(match.players)
    return seat if is_seat and "family" not in record else None


def _read_player(source: Reader) -> dict[str, str | None]:
    name, avatar, bot = _plain(source.text()), _plain(source.text()), source.text()
    if bot and bot not in bots.NAMES:
        raise LinkError("newer")
    return {"name": name, "avatar": avatar, "bot": bot or None}


def _plain(text: str) -> str:
    return _CONTROLS.sub("", text)[:LONGEST_TEXT]
