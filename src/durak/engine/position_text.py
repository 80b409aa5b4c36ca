"""A position on one line, written and read. docs/analysis.md describes the format.

variant=perevodnoy; trump 6H; stock 22; hand 7S 7C 9D JH QS AC; others 5; attacker 1; table 7D
"""

import re
import reprlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from .cards import (
    NAMES,
    SUITS,
    Card,
    CardSet,
    Suit,
    names_in,
    names_of,
    parse_card,
    parse_suit,
    set_of,
    suit_of,
)
from .faults import Fault, PositionError
from .position import Result
from .rules import CHOICES, HAND_SIZE, Option, Rules, RulesError
from .seating import Seat, Seating, seating_of
from .sketch import Sketch, check_distinct
from .view import View

POSITION_FORMAT = 1
#: The longest that `write` gives is under 700.
LONGEST_POSITION = 2000

#: The word that begins each part, and an example of the part.
_PARTS = {
    "format": "format 1",
    "trump": "trump 6H",
    "stock": "stock 12",
    "seat": "seat 1",
    "hand": "hand 6S 10D AH",
    "exposed": "exposed 6S",
    "others": "others 6 / 9D +5",
    "attacker": "attacker 0",
    "defender": "defender 1",
    "leader": "leader 0",
    "table": "table 7D/9D 7C",
    "taking": "taking",
    "passed": "passed 0 2",
    "shown": "shown 7H",
    "takes": "takes 2",
    "lowest": "lowest 0 7H",
    "in_stock": "in_stock 6H",
    "finished": "finished 2 / 0 3",
    "over": "over",
    "epaulettes": "epaulettes 6S 6D",
    "discard": "discard 8C 9C",
    "unseen": "unseen KS AS",
}
_SWITCHES = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}
_SUIT_WORDS = {"spades": "S", "clubs": "C", "diamonds": "D", "hearts": "H"}
_RANK_BEFORE_SIGN = re.compile(r"\b(10|\w)\s+(?=[♠♤♣♧♦♢♥♡❤])")
_TOKEN = re.compile(r"/|\+\s*\d+|[^\s.,;:=/+\"'`«»“”\ufeff\u200b]+|\+")
_NUMBER = re.compile(r"[0-9]{1,3}")


def write(sketch: Sketch) -> str:
    view = sketch.view
    rules, seat, card = view.rules, view.seat, view.trump_card
    others = [(seat + step) % rules.players for step in range(1, rules.players)]
    parts: dict[str, object] = {
        "trump": SUITS[view.trump] if card is None else NAMES[card],
        "stock": view.stock_count,
        "seat": seat or "",
        "hand": _hand_text(view, seat, view.hand),
        "exposed": _set_text(view.known[seat]),
        "others": " / ".join(_hand_text(view, other, view.known[other]) for other in others),
        "attacker": view.attacker,
        "defender": view.defender if rules.teams or view.result else "",
        "leader": "" if view.leader == view.attacker else view.leader,
        "table": table_text(view.table),
        "taking": view.taking,
        "passed": _numbers_text(view.passed),
        "shown": "" if view.shown is None else NAMES[view.shown],
        "takes": view.takes_in_a_row or "",
        "lowest": f"{low[0]} {NAMES[low[1]]}" if (low := view.lowest_trump) else "",
        "in_stock": "" if view.in_stock is None else NAMES[view.in_stock],
        "finished": " / ".join(map(_numbers_text, view.finished)),
        "over": view.result is not None,
        "epaulettes": " ".join(names_of(view.result.epaulette_cards if view.result else ())),
    }
    # Either list gives the other, so the shorter will do.
    if not sketch.forgotten and view.unseen.bit_count() < view.discard.bit_count():
        parts["unseen"] = _set_text(view.unseen)
    else:
        parts |= {"discard": _set_text(view.discard), "unseen": _set_text(sketch.in_play)}
    return joined(rules, parts)


def joined(rules: Rules, parts: Mapping[str, object]) -> str:
    """A part that is True is its name alone, and one that is False, None or empty is left out."""
    written = [
        name if value is True else f"{name} {value}"
        for name, value in parts.items()
        if value is not False and value not in (None, "")
    ]
    return "; ".join(filter(None, [rules_text(rules), *written]))


def rules_text(rules: Rules) -> str:
    return " ".join(
        f"{name}={value if name in CHOICES else 'on' if value else 'off'}"
        for name, value in rules.changes().items()
    )


def table_text(table: Iterable[tuple[Card, Card | None]]) -> str:
    return " ".join("/".join(NAMES[card] for card in pair if card is not None) for pair in table)


def hand_text(named: Sequence[str], hidden: int) -> str:
    if not named:
        return str(hidden)
    return " ".join([*named, f"+{hidden}"] if hidden else named)


def _hand_text(view: View, seat: Seat, named: CardSet) -> str:
    hidden = view.counts[seat] - named.bit_count()
    return hand_text(names_in(named), hidden) if seat in view.in_game else "out"


def _set_text(cards: CardSet) -> str:
    return " ".join(names_in(cards))


def _numbers_text(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


class _Hand(NamedTuple):
    named: list[Card]
    hidden: int
    out: bool = False


def read(text: object) -> Sketch:
    """Read a position as people type it, or raise `PositionError`."""
    sketch = parse(text)
    return Sketch.checked(sketch.view, sketch.in_play)


def parse(text: object) -> Sketch:
    """What a text says, with each card in one place. It is not yet known that this can be."""
    parts = _Parts(text)
    if parts.number("format", POSITION_FORMAT) > POSITION_FORMAT:
        raise PositionError(Fault.NEWER)
    parts.require("trump", "stock", "hand")
    rules = parts.rules()
    seat, hands = parts.seat("seat", rules) or 0, parts.hands(rules)
    hands = hands[-seat:] + hands[:-seat]
    trump, trump_card = parts.trump()
    stock, table = parts.number("stock", 0), parts.table()
    discard, unseen, exposed = map(parts.cards, ("discard", "unseen", "exposed"))

    placed = [card for hand in hands for card in hand.named] + discard + unseen
    placed += [card for pair in table for card in pair if card is not None]
    if trump_card is not None:
        # Once the stock is gone, the card that lay under it is somewhere else.
        check_distinct(rules.deck, [trump_card, *(placed if stock else ())])
    check_distinct(rules.deck, placed)
    if stray := [card for card in exposed if card not in hands[seat].named]:
        raise PositionError(Fault.NOT_EXPOSED, card=NAMES[stray[0]])

    counts = tuple(len(hand.named) + hand.hidden for hand in hands)
    # Who has just laid their last card is in the game until the bout ends.
    in_game = tuple(s for s, hand in enumerate(hands) if counts[s] or (table and not hand.out))
    taking = parts.flag("taking")
    attacker, defender = _roles(
        seating_of(rules.players, rules.teams, rules.throwers, in_game),
        parts.seat("attacker", rules),
        parts.seat("defender", rules),
        seat,
        defends=not taking and any(cover is None for _, cover in table),
    )
    if not parts.has("others"):
        laid = {attacker: len(table), defender: sum(cover is not None for _, cover in table)}
        counts = tuple(n if s == seat else max(n - laid.get(s, 0), 0) for s, n in enumerate(counts))
    leader, worn = parts.seat("leader", rules), tuple(sorted(parts.cards("epaulettes")))
    view = View(
        rules=rules,
        seat=seat,
        hand=set_of(hands[seat].named),
        counts=counts,
        known=tuple(set_of(exposed if s == seat else hand.named) for s, hand in enumerate(hands)),
        stock_count=stock,
        trump=trump,
        trump_card=trump_card,
        lowest_trump=parts.lowest_trump(rules),
        discard=set_of(discard),
        table=table,
        leader=attacker if leader is None else leader,
        attacker=attacker,
        defender=defender,
        taking=taking,
        passed=parts.seats("passed", rules),
        in_game=in_game,
        finished=parts.finished(rules),
        takes_in_a_row=parts.number("takes", 0),
        shown=parts.card("shown"),
        in_stock=parts.card("in_stock"),
        history=(),
        # `Sketch.checked` works these out.
        result=Result((), worn) if parts.flag("over") or worn else None,
        turn=None,
        first_bout=False,
        legal=(),
    )
    return Sketch(view, set_of(unseen))


def _roles(
    seating: Seating, attacker: Seat | None, defender: Seat | None, seat: Seat, *, defends: bool
) -> tuple[Seat, Seat]:
    """Each role follows from the other. With neither named, it is the turn of `seat`."""
    if attacker is None and defender is None:
        attacker, defender = (None, seat) if defends else (seat, None)
    if attacker is not None:
        return attacker, seating.next[attacker] if defender is None else defender
    assert defender is not None
    return seating.previous(defender), defender


class _Parts:
    """The words of a text, grouped under the word that begins each part."""

    def __init__(self, text: object) -> None:
        if isinstance(text, str) and len(text) > LONGEST_POSITION:
            raise PositionError(Fault.TOO_LONG, limit=LONGEST_POSITION)
        tokens = _TOKEN.findall(_RANK_BEFORE_SIGN.sub(r"\1", text)) if isinstance(text, str) else []
        if not tokens:
            raise PositionError(Fault.EMPTY)
        self._words: dict[str, list[str]] = {}
        name = ""
        for token in tokens:
            word = token.lower().replace("-", "_")
            if word in CHOICES["variant"] and (name != "variant" or self._words[name]):
                name = self._begin("variant")
            if word in _PARTS or word in Rules.defaults():
                name = self._begin(word)
            elif name:
                self._words[name].append(token)
            else:
                detail = "a position begins with a rule, or as in 'trump 6H; stock 24; hand 6S'"
                raise PositionError(Fault.UNREADABLE, part=reprlib.repr(token), detail=detail)

    def _begin(self, name: str) -> str:
        if name in self._words:
            raise PositionError(Fault.REPEATED, part=name)
        self._words[name] = []
        return name

    @contextmanager
    def _reading(self, name: str) -> Iterator[list[str]]:
        """The part's words. A `ValueError` within is reported as a fault of that part."""
        words = self._words.get(name, [])
        try:
            yield words
        except PositionError:
            raise
        except ValueError as error:
            detail = str(error) or f"write it as in '{_PARTS[name]}'"
            part = reprlib.repr(" ".join([name, *words]))
            raise PositionError(Fault.UNREADABLE, part=part, detail=detail) from None

    def require(self, *names: str) -> None:
        for name in names:
            if not self._words.get(name):
                raise PositionError(Fault.MISSING, part=name, example=_PARTS[name])

    def has(self, name: str) -> bool:
        return name in self._words

    def flag(self, name: str) -> bool:
        with self._reading(name) as words:
            if words:
                raise ValueError
        return name in self._words

    def number(self, name: str, usual: int) -> int:
        with self._reading(name) as words:
            return _number(_only(words)) if name in self._words else usual

    def seat(self, name: str, rules: Rules) -> Seat | None:
        with self._reading(name) as words:
            return _seat(_only(words), rules) if name in self._words else None

    def seats(self, name: str, rules: Rules) -> tuple[Seat, ...]:
        with self._reading(name) as words:
            return tuple(_seat(word, rules) for word in words)

    def card(self, name: str) -> Card | None:
        with self._reading(name) as words:
            return parse_card(_only(words)) if name in self._words else None

    def cards(self, name: str) -> list[Card]:
        with self._reading(name) as words:
            return [parse_card(word) for word in words]

    def rules(self) -> Rules:
        options: dict[str, Option] = {}
        if "others" in self._words:
            options["players"] = min(len(_groups(self._words["others"])) + 1, 7)
        for name in self._words.keys() & Rules.defaults().keys():
            word = " ".join(self._words[name]).lower() or "on"
            options[name] = int(word) if _NUMBER.fullmatch(word) else _SWITCHES.get(word, word)
        try:
            return Rules.from_dict(options)
        except RulesError as error:
            raise PositionError(Fault.RULES, detail=str(error)) from None

    def trump(self) -> tuple[Suit, Card | None]:
        with self._reading("trump") as words:
            word = _only(words)
            word = _SUIT_WORDS.get(word.lower(), word)
            if len(word.rstrip("\ufe0e\ufe0f")) == 1:
                return parse_suit(word), None
            card = parse_card(word)
            return suit_of(card), card

    def hands(self, rules: Rules) -> list[_Hand]:
        """The seat's own, and then the others clockwise."""
        with self._reading("hand") as words:
            own = _hand(words)
            if own.hidden:
                raise ValueError("name every card of your own hand")
        with self._reading("others") as words:
            if "others" not in self._words:
                return [own, *[_Hand([], HAND_SIZE)] * (rules.players - 1)]
            others = [_hand(group) for group in _groups(words)]
        if len(others) != rules.players - 1:
            raise PositionError(
                Fault.HANDS, players=rules.players, others=rules.players - 1, given=len(others)
            )
        return [own, *others]

    def table(self) -> tuple[tuple[Card, Card | None], ...]:
        with self._reading("table") as words:
            pairs = [pair.split("/") for pair in " ".join(words).replace(" / ", "/").split()]
            if any(len(pair) > 2 or not all(pair) for pair in pairs):
                raise ValueError
            return tuple(
                (parse_card(attack), parse_card(cover[0]) if cover else None)
                for attack, *cover in pairs
            )

    def lowest_trump(self, rules: Rules) -> tuple[Seat, Card] | None:
        with self._reading("lowest") as words:
            if "lowest" not in self._words:
                return None
            return _seat(_only(words[:1]), rules), parse_card(_only(words[1:]))

    def finished(self, rules: Rules) -> tuple[tuple[Seat, ...], ...]:
        with self._reading("finished") as words:
            groups = _groups(words) if words else []
            if not all(groups):
                raise ValueError
            return tuple(tuple(_seat(word, rules) for word in group) for group in groups)


def _only(words: Sequence[str]) -> str:
    if len(words) != 1:
        raise ValueError
    return words[0]


def _groups(words: Sequence[str]) -> list[list[str]]:
    groups: list[list[str]] = [[]]
    for word in words:
        if word == "/":
            groups.append([])
        else:
            groups[-1].append(word)
    return groups


def _number(word: str) -> int:
    if not _NUMBER.fullmatch(word):
        raise ValueError
    return int(word)


def _seat(word: str, rules: Rules) -> Seat:
    if (seat := _number(word)) >= rules.players:
        raise PositionError(Fault.NO_SEAT, seat=seat, last=rules.players - 1)
    return seat


def _hand(words: Sequence[str]) -> _Hand:
    """`out`, a number of cards, or cards by name with perhaps `+N` more."""
    if not words:
        raise ValueError
    *named, last = words
    if not named and last.lower() == "out":
        return _Hand([], 0, out=True)
    if last.startswith("+") or (not named and last.isdigit()):
        return _Hand(list(map(parse_card, named)), _number(last.lstrip("+").strip()))
    return _Hand(list(map(parse_card, words)), 0)
