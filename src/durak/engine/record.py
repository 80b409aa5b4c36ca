"""A game's record, and reading one. docs/formats.md describes the format."""

from collections.abc import Mapping, Sequence
from typing import Any

from .data import Fields, Unchecked
from .document import DocumentError, check_format, damaged, load_document
from .moves import Notation
from .referee import IllegalMove
from .rules import Rules, UnknownRule
from .start import Start, StartRecord, deal, read_deck, set_up

RECORD_FORMAT = 1
#: A long game of seven takes about 20 kB.
MAX_RECORD_BYTES = 2**20


class GameRecord(StartRecord):
    format: int
    rules: Fields[Rules]
    moves: list[Notation]


def load_record(content: bytes) -> Unchecked:
    """The data in a record file, to pass to `Game.from_record`."""
    return load_document(content, MAX_RECORD_BYTES)


def read_record(data: object) -> tuple[Start, Sequence[Any]]:
    """How the game started, and its moves, which are not yet checked."""
    if not isinstance(data, Mapping) or not data.keys() & {"format", "deck", "position", "moves"}:
        raise DocumentError("foreign", "this is not a record of a Durak game")
    check_format(data, RECORD_FORMAT)
    if not data.keys() & {"deck", "position"}:
        raise DocumentError("foreign", 'this is not a record of a game: it has no "deck"')
    moves = data.get("moves")
    if not isinstance(moves, list | tuple):
        raise damaged('"moves" must be a list of moves', "moves")
    try:
        return _read_start(data), moves
    except UnknownRule as error:
        message = f"the rules may be from a newer release, so update Durak; in this one, {error}"
        raise DocumentError("newer", message) from None
    except ValueError as error:
        raise damaged(str(error), "deal") from None


def _read_start(data: Unchecked) -> Start:
    rules = Rules.from_dict(data.get("rules", {}))
    if "position" not in data:
        return deal(rules, read_deck(rules, data["deck"]), data.get("first"))
    position = data["position"]
    if "deck" in data or not isinstance(position, Mapping):
        raise ValueError('"position" must be an object, and stands in place of "deck"')
    return set_up(
        rules,
        position.get("hands"),
        position.get("stock", ()),
        position.get("trump"),
        position.get("attacker", 0),
        position.get("defender"),
    )


def illegal_move_in_record(number: int, error: IllegalMove) -> DocumentError:
    message = f"move {number} is illegal: {error}"
    return DocumentError("illegal_move", message, number=number, reason=error.reason.key)
