"""Making and reading links. A link is a site's address and a fragment, which carries it all."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..engine import Game, View, position_text
from ..engine.data import Unchecked
from ..match import Match
from .code import LinkError, Reader, Writer
from .deals import can_be_dealt
from .games import read_game, write_game
from .tables import read_table, write_table

LinkKind: TypeAlias = Literal["game", "deal", "position", "puzzle"]
#: Part of the format. A new kind goes at the end.
KINDS: tuple[LinkKind, ...] = ("game", "deal", "position", "puzzle")
PREFIX = "#/s/"
#: Some messengers escape the `#`, and people paste a link with the words around it.
_BEFORE_CODE = re.compile(r"(?:#|%23)/s\b/?")


@dataclass(frozen=True, slots=True)
class Link:
    kind: LinkKind
    #: The game or, of a puzzle, its position and the opponent's lead. Empty for a position.
    record: Unchecked
    #: A position, as `View.to_text` gives it.
    text: str = ""


def game_link(record: Unchecked, *, names: bool = False) -> str:
    """The fragment that shows a game. It holds the players' names only if asked to."""
    out = _begin("game")
    write_table(out, record, names=names)
    return PREFIX + out.code()


def deal_link(record: Unchecked, *, names: bool = False) -> str:
    """The fragment that deals a game's cards to a friend, and then compares the two games."""
    if not can_be_dealt(record, Match.from_record(record)):
        raise ValueError("only one person's finished game against bots can be sent as a deal")
    out = _begin("deal")
    write_table(out, record, names=names)
    return PREFIX + out.code()


def position_link(position: View | str) -> str:
    """The fragment that opens a position on the analysis board. Its text may leave things out."""
    text = position.to_text() if isinstance(position, View) else position
    out = _begin("position")
    out.text(position_text.write(position_text.read(text)))
    return PREFIX + out.code()


def puzzle_link(game: Game) -> str:
    """The fragment that sets a puzzle: `game` stands at the solver's first move."""
    out = _begin("puzzle")
    write_game(out, game)
    return PREFIX + out.code()


def read_link(text: str) -> Link:
    """What a link carries, or a `LinkError`. `text` holds the link, or starts with its code."""
    source = Reader(_BEFORE_CODE.split(text, maxsplit=1)[-1].lstrip())
    try:
        link = _read(source.listed(KINDS), source)
    except LinkError:
        raise
    except ValueError:
        raise LinkError("damaged") from None
    source.finish()
    return link


def _begin(kind: LinkKind) -> Writer:
    out = Writer()
    out.count(KINDS.index(kind))
    return out


def _read(kind: LinkKind, source: Reader) -> Link:
    if kind == "position":
        return Link(kind, {}, source.text())
    record = read_game(source) if kind == "puzzle" else read_table(source)
    match = Match.from_record(record)
    if (kind == "deal" and not can_be_dealt(record, match)) or (kind == "puzzle" and match.outcome):
        raise LinkError("damaged")
    return Link(kind, record)
