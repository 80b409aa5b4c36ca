"""What a player means by a line: numbers from the menu, a move's notation, or just cards."""

import re
from collections.abc import Iterator, Sequence

from ...engine import Move, Position, Refusal, View
from ...engine.cards import NAMES, Card, CardSet, cards_in, parse_card, set_of
from ...engine.moves import FORMS, Kind, beats_of
from ...engine.referee import refusal
from ...match.choices import choices_in
from .words import meaning_of

#: Пики, трефы or крести, бубны, черви.
_RUSSIAN_SUITS = str.maketrans("пткбч", "sccdh")


class Unclear(Exception):
    """A line that cannot be played. `key` and `values` are the message that says why."""

    def __init__(self, key: str, options: Sequence[Move] = (), **values: object) -> None:
        self.key, self.values = key, values
        #: The moves of the menu that the player may have meant.
        self.options = options


def menu_of(view: View, hand: Sequence[str]) -> list[Move]:
    """The legal moves in the order of `hand`, then cards that go together, then take or done."""
    plays = [move for move in view.legal_moves() if move.cards]
    plays.sort(key=lambda move: hand.index(NAMES[move.cards[0]]))
    if several := choices_in(view.imagine())["several"]:
        groups = [sorted(group, key=hand.index) for group in several["groups"]]
        fitting = [group for group in groups if len(group) <= several["limit"]]
        plays += [Move(several["kind"], map(parse_card, group)) for group in fitting]
    return plays + [move for move in view.legal_moves() if not move.cards]


def numbers_of(move: Move, menu: Sequence[Move]) -> list[int]:
    """What to type for a legal move: its number, or else the number of each of its cards."""
    numbers = {(m.kind, m.laid, m.target): number for number, m in enumerate(menu, start=1)}
    if whole := numbers.get((move.kind, move.laid, move.target)):
        return [whole]
    return [numbers[move.kind, set_of([card]), None] for card in move.cards]


def read_moves(line: str, view: View, menu: Sequence[Move]) -> list[Move]:
    """One legal move, or several beats to make in turn. Raises `Unclear`."""
    tokens = re.sub(r"\s+(?=[♠♤♣♧♦♢♥♡❤])", "", line.lower()).replace(",", " ").split()
    tokens = [token for token in tokens if meaning_of(token) != "with"]
    if tokens and all(token.isdecimal() for token in tokens):
        return _checked(view.imagine(), _picked(tokens, menu))
    word = meaning_of(tokens[0]) if tokens else None
    kind = next((kind for kind in FORMS if kind == word), None)
    cards = [_card(token) for token in tokens[kind is not None or word == "pass" :]]
    if word == "pass":
        # In English one passes an attack on with a card, and passes one's turn without.
        kind = "transfer" if cards else "done"
    if not cards:
        return _checked(view.imagine(), [_without_cards(kind, menu)])
    if kind and not FORMS[kind].covers:
        if len(cards) not in FORMS[kind].cards:
            raise Unclear("refusal.unreadable")
        return _checked(view.imagine(), [Move(kind, cards)])
    return _only_reading(view, kind, cards, menu)


def _card(token: str) -> Card:
    try:
        return parse_card(token[:-1] + token[-1].translate(_RUSSIAN_SUITS))
    except ValueError:
        key = "terminal.ten_or_ace" if re.fullmatch("t[scdh♠♣♦♥]", token) else "terminal.unknown"
        raise Unclear(key, word=token[:20]) from None


def _picked(numbers: Sequence[str], menu: Sequence[Move]) -> list[Move]:
    if not all(1 <= int(number) <= len(menu) for number in numbers):
        raise Unclear("terminal.no_such_number", last=len(menu))
    moves = [menu[int(number) - 1] for number in numbers]
    kinds = {move.kind for move in moves}
    if len(moves) == 1 or kinds == {"beat"}:
        return moves
    if len(kinds) > 1 or not moves[0].form.several:
        raise Unclear("terminal.not_together")
    return [Move(moves[0].kind, [card for move in moves for card in move.cards])]


def _without_cards(kind: Kind | None, menu: Sequence[Move]) -> Move:
    """A move that names no card. "beat" alone will do where there is one way to beat."""
    if kind and 0 in FORMS[kind].cards:
        return Move(kind)
    options = [move for move in menu if move.kind == kind]
    if len(options) != 1:
        raise Unclear("terminal.which" if options else "refusal.unreadable", options)
    return options[0]


def _only_reading(
    view: View, kind: Kind | None, cards: Sequence[Card], menu: Sequence[Move]
) -> list[Move]:
    """Cards that come after "beat", or after no word at all."""
    position, defends = view.imagine(), view.seat == view.defender
    if kind is None and not defends:
        return _checked(position, [Move("attack", cards)])
    if not defends:
        raise _refused(Refusal.NOT_DEFENDER)
    if len(cards) % 2 == 0 and set_of(cards) & view.unbeaten:
        return _checked(position, list(_named_beats(view, cards)))

    readings = _ways_to_beat(position, cards)
    if kind is None:
        passing = [k for k, form in FORMS.items() if form.passes_on and len(cards) in form.cards]
        readings += [[move] for k in passing if view.is_legal(move := Move(k, cards))]
    if not readings:
        raise _why_not(position, cards)
    if len(readings) > 1:
        raise Unclear("terminal.which", [move for move in menu if set(move.cards) & set(cards)])
    return readings[0]


def _named_beats(view: View, cards: Sequence[Card]) -> Iterator[Move]:
    """Pairs of a card on the table and its cover, in either order."""
    for first, second in zip(cards[::2], cards[1::2], strict=True):
        target, cover = (second, first) if view.unbeaten >> second & 1 else (first, second)
        yield beats_of(target)[cover]


def _ways_to_beat(position: Position, cards: Sequence[Card]) -> list[list[Move]]:
    """Ways that leave the same cards unbeaten come to the same thing, and count as one."""
    ways: dict[CardSet, list[Move]] = {position.unbeaten: []}
    for card in cards:
        ways = {
            unbeaten ^ set_of([target]): [*moves, beats_of(target)[card]]
            for unbeaten, moves in ways.items()
            for target in cards_in(unbeaten)
            if not refusal(position, beats_of(target)[card])
        }
    return list(ways.values()) if len(set(cards)) == len(cards) else []


def _why_not(position: Position, cards: Sequence[Card]) -> Unclear:
    if set_of(cards) & ~position.hands[position.defender]:
        return _refused(Refusal.NOT_IN_HAND)
    if len(set(cards)) < len(cards):
        return _refused(Refusal.CARD_TWICE)
    reasons = choices_in(position)["refusals"]
    reason = next((reasons[NAMES[card]] for card in cards if NAMES[card] in reasons), None)
    if reason:
        return Unclear(f"refusal.{reason}")
    return Unclear("table.not_that_card" if len(cards) == 1 else "terminal.not_together")


def _checked(position: Position, moves: list[Move]) -> list[Move]:
    """All of a line is played or none of it, so its moves are tried out first."""
    for number, move in enumerate(moves):
        if number and not position.unbeaten:
            raise _refused(Refusal.NOTHING_TO_BEAT)
        if reason := refusal(position, move):
            raise _refused(reason)
        position.act(move)
    return moves


def _refused(reason: Refusal) -> Unclear:
    return Unclear(f"refusal.{reason.key}")
