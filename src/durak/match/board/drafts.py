"""A position while it is being set up, which need not be possible yet."""

from itertools import chain
from typing import Literal, TypeAlias, TypedDict

from ...coach.counting import must_hold
from ...engine import Rules, Seat, position_text
from ...engine.cards import (
    NAMES,
    SUITS,
    CardName,
    CardPair,
    SuitName,
    names_in,
    names_of_pairs,
    optional_name,
)
from ...engine.data import Fields
from ...engine.faults import FaultKey, PositionError
from ...engine.rules import HAND_SIZE
from ...engine.sketch import Sketch

#: What the engine can play from, though no game that was dealt can come to it.
Oddity: TypeAlias = Literal["odd_discard", "short_hand"]


class Draft(TypedDict):
    """Seats are counted from the viewer's, which is 0."""

    rules: Fields[Rules]
    trump: SuitName
    trump_card: CardName | None
    stock: int
    #: For each seat, the cards that are named, and how many it holds in all.
    hands: list[list[CardName]]
    counts: list[int]
    attacker: Seat
    #: None for the attacker's next opponent.
    defender: Seat | None
    table: list[CardPair]
    taking: bool
    discard: list[CardName]
    #: Remembered to be still in the game, in the stock or in some hand.
    unseen: list[CardName]
    #: The rest is kept from a game's position. See the parts of the text in docs/analysis.md.
    exposed: list[CardName]
    takes: int
    out: list[Seat]
    leader: Seat | None
    passed: list[Seat]
    shown: CardName | None


class Gaps(TypedDict):
    """What a position leaves out."""

    #: How many cards of the discard pile are not named.
    discard: int
    trump_card: bool
    #: How many cards of the other hands are not known.
    hands: int


class PositionFault(TypedDict):
    key: FaultKey
    values: dict[str, str | int]


class DraftCheck(TypedDict):
    #: The draft as it stands, possible or not.
    text: str
    fault: PositionFault | None
    #: These two are of a position that has no fault.
    gaps: Gaps | None
    oddities: list[Oddity]


def gaps_of(sketch: Sketch) -> Gaps:
    view = sketch.view
    others = [seat for seat in view.in_game if seat != view.seat]
    return {
        "discard": sketch.forgotten,
        "trump_card": sketch.lacks_trump_card,
        "hands": sum(view.counts[seat] - must_hold(view, seat).bit_count() for seat in others),
    }


def check(draft: Draft) -> DraftCheck:
    text = _text_of(draft)
    try:
        sketch = position_text.read(text)
    except PositionError as error:
        fault: PositionFault = {"key": error.fault.key, "values": error.values}
        return {"text": text, "fault": fault, "gaps": None, "oddities": []}
    return {"text": text, "fault": None, "gaps": gaps_of(sketch), "oddities": oddities_of(sketch)}


def draft_of(text: str) -> Draft:
    """A text that can be read, possible or not, for editing."""
    sketch = position_text.parse(text)
    view, players = sketch.view, sketch.view.rules.players
    seats = [(view.seat + step) % players for step in range(players)]
    return {
        "rules": view.rules.to_dict(),
        "trump": SUITS[view.trump],
        "trump_card": optional_name(view.trump_card if view.stock_count else None),
        "stock": view.stock_count,
        "hands": [names_in(view.hand), *(names_in(view.known[seat]) for seat in seats[1:])],
        "counts": [view.counts[seat] for seat in seats],
        "attacker": seats.index(view.attacker),
        "defender": seats.index(view.defender) if view.rules.teams else None,
        "table": names_of_pairs(view.table),
        "taking": view.taking,
        "discard": names_in(view.discard),
        "unseen": names_in(sketch.in_play),
        "exposed": names_in(view.known[view.seat]),
        "takes": view.takes_in_a_row,
        "out": [place for place, seat in enumerate(seats) if seat not in view.in_game],
        "leader": None if view.leader == view.attacker else seats.index(view.leader),
        "passed": [seats.index(seat) for seat in view.passed],
        "shown": optional_name(view.shown),
    }


def _text_of(draft: Draft) -> str:
    rules = Rules.from_dict(draft["rules"])
    own, *others = (_hand_text(draft, seat) for seat in range(rules.players))
    return position_text.joined(
        rules,
        {
            "trump": draft["trump_card"] or draft["trump"],
            "stock": draft["stock"],
            "hand": own,
            "exposed": " ".join(card for card in draft["exposed"] if card in draft["hands"][0]),
            "others": " / ".join(others),
            "attacker": draft["attacker"],
            "defender": draft["defender"],
            "leader": draft["leader"],
            "table": " ".join("/".join(filter(None, pair)) for pair in draft["table"]),
            "taking": draft["taking"],
            "passed": " ".join(map(str, draft["passed"])),
            "shown": draft["shown"],
            "takes": draft["takes"] or None,
            "in_stock": _yet_to_exchange(rules, draft),
            "discard": " ".join(draft["discard"]),
            "unseen": " ".join(draft["unseen"]),
        },
    )


def _hand_text(draft: Draft, seat: Seat) -> str:
    named, count = draft["hands"][seat], draft["counts"][seat]
    if not count and not named and seat in draft["out"]:
        return "out"
    return position_text.hand_text(named, max(count - len(named), 0))


def _yet_to_exchange(rules: Rules, draft: Draft) -> CardName | None:
    """Whoever had drawn the lowest trump would have put it under the stock."""
    lowest = NAMES[rules.lowest_trump(SUITS.index(draft["trump"]))]
    placed = chain(*draft["hands"], *draft["table"], draft["discard"], [draft["trump_card"]])
    is_placed = lowest in placed
    waits = rules.swap_trump and draft["trump_card"] and draft["stock"] > 1 and not is_placed
    return lowest if waits else None


def oddities_of(sketch: Sketch) -> list[Oddity]:
    view = sketch.view
    # While there is a stock, a hand is short only by what it has laid in this bout.
    lacking = sum(max(HAND_SIZE - count, 0) for count in view.counts)
    found: dict[Oddity, bool] = {
        "odd_discard": (view.discard.bit_count() + sketch.forgotten) % 2 == 1,
        "short_hand": bool(view.stock_count) and lacking > view.on_table.bit_count(),
    }
    return [oddity for oddity, holds in found.items() if holds]
