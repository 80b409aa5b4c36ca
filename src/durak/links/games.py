"""A game as a row of numbers: its rules, its start and its moves.

A move is written by its own cards, never by its place among the legal ones, so reading a link asks
nothing of the engine. The lists below are part of the format, and their order never changes.
"""

from collections.abc import Iterator, Sequence

from ..engine import Game, Move, Rules
from ..engine.cards import SUITS, Card, deck_of, names_of, parse_card
from ..engine.data import Unchecked
from ..engine.record import RECORD_FORMAT
from ..engine.rules import Option
from ..engine.start import SetPosition, StartRecord
from .code import Reader, Writer

#: Every value of an option but its default. A new one goes at the end.
RULE_CHANGES: tuple[tuple[str, Option], ...] = (
    ("variant", "perevodnoy"),
    ("players", 3), ("players", 4), ("players", 5), ("players", 6), ("players", 7),
    ("deck", 24), ("deck", 52),
    ("limit_six", False),
    ("first_discard_five", False),
    ("throwers", "neighbours"), ("throwers", "nobody"),
    ("throw_after_take", False),
    ("multi_card", False),
    ("first_bout_transfer", False),
    ("teams", True),
    ("show_trump", True),
    ("swap_trump", True),
    ("spades_only", True),
    ("draws", False),
    ("redeal", True),
)  # fmt: skip

#: "beat last" covers the card that the move before it laid last. "and" adds a card to that move.
#: A new kind of move needs a new version of the format.
WORDS = ("end", "done", "take", "attack", "transfer", "show", "beat", "beat last", "and")


def write_game(out: Writer, game: Game) -> None:
    changes = sorted(map(RULE_CHANGES.index, game.rules.changes().items()))
    for number in (len(changes), *changes):
        out.count(number)
    start = game.start.record
    out.flag("position" in start)
    if "position" in start:
        _write_position(out, game.rules, start["position"])
    else:
        _write_cards(out, start["deck"], list(deck_of(game.rules.deck)))
        out.one_of(start.get("first"), _leaders(game.rules))
    _write_moves(out, [move for _, move in game.history], deck_of(game.rules.deck))


def read_game(source: Reader) -> Unchecked:
    """A record, whose moves are not yet checked."""
    rules = Rules.from_dict(dict(source.listed(RULE_CHANGES) for _ in range(source.count())))
    start: StartRecord
    if source.flag():
        start = {"position": _read_position(source, rules)}
    else:
        start = {"deck": _read_cards(source, rules.deck, list(deck_of(rules.deck)))}
        if (first := source.one_of(_leaders(rules))) is not None:
            start["first"] = first
    moves = _read_moves(source, deck_of(rules.deck))
    return {"format": RECORD_FORMAT, "rules": rules.to_dict(), **start, "moves": moves}


def _leaders(rules: Rules) -> list[int | None]:
    return [None, *range(rules.players)]


def _write_cards(out: Writer, names: Sequence[str], left: list[Card]) -> None:
    """Each card is one of those `left`, and is taken from them."""
    for card in map(parse_card, names):
        out.one_of(card, left)
        left.remove(card)


def _read_cards(source: Reader, count: int, left: list[Card]) -> list[str]:
    return names_of(left.pop(source.number(len(left))) for _ in range(count))


def _write_position(out: Writer, rules: Rules, position: SetPosition) -> None:
    left = list(deck_of(rules.deck))
    for names in (*position["hands"], position["stock"]):
        out.number(len(names), len(left) + 1)
        _write_cards(out, names, left)
    out.one_of(position["trump"], SUITS)
    out.number(position["attacker"], rules.players)
    out.number(position["defender"], rules.players)


def _read_position(source: Reader, rules: Rules) -> SetPosition:
    left = list(deck_of(rules.deck))
    *hands, stock = (
        _read_cards(source, source.number(len(left) + 1), left) for _ in range(rules.players + 1)
    )
    return {
        "hands": hands,
        "stock": stock,
        "trump": source.one_of(SUITS),
        "attacker": source.number(rules.players),
        "defender": source.number(rules.players),
    }


def _write_moves(out: Writer, moves: Sequence[Move], deck: range) -> None:
    for word, cards in _spelt(moves):
        out.one_of(word, WORDS)
        for card in cards:
            out.one_of(card, deck)
    out.one_of("end", WORDS)


def _spelt(moves: Sequence[Move]) -> Iterator[tuple[str, Sequence[Card]]]:
    last: tuple[Card, ...] = ()
    for move in moves:
        if move.target is None:
            yield move.kind, move.cards[:1]
            yield from (("and", [card]) for card in move.cards[1:])
        elif last == (move.target,):
            yield "beat last", move.cards
        else:
            yield "beat", (move.target, *move.cards)
        last = move.cards[-1:]


def _read_moves(source: Reader, deck: range) -> list[str]:
    moves: list[list[str]] = [[]]
    while (word := source.one_of(WORDS)) != "end":
        count = {"done": 0, "take": 0, "beat": 2}.get(word, 1)
        cards = names_of(source.one_of(deck) for _ in range(count))
        if word == "and":
            moves[-1] += cards
        elif word == "beat last":
            moves.append(["beat", *moves[-1][-1:], *cards])
        else:
            moves.append([word, *cards])
    return [" ".join(move) for move in moves[1:]]
