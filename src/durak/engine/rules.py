"""The options that a table plays by."""

# ruff: noqa: RUF009 (`_option` is `dataclasses.field` under another name)

import reprlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from types import MappingProxyType
from typing import Literal, Self, TypeAlias, TypeVar, cast, get_args

from .cards import BEATERS, BEATERS_SPADES_ONLY, OF_RANK, Card, CardSet, Suit, deck_of, rank_of
from .data import Fields
from .integers import plain_int

HAND_SIZE = 6
#: This many bouts in a row ending in a take are a draw, since cards can circle for ever.
ENDLESS_TAKES = 50
MOST_EPAULETTES = 2
#: With `redeal`, no first hand holds more cards of one suit.
MOST_OF_A_SUIT = 4

Variant: TypeAlias = Literal["podkidnoy", "perevodnoy"]
Throwers: TypeAlias = Literal["all", "neighbours", "nobody"]
#: The value of an option.
Option: TypeAlias = str | int | bool
T = TypeVar("T")

_ON_OR_OFF = (True, False)
#: All that release 1 can read. It refuses any other option or value, so this never changes.
_RELEASE_1: Mapping[str, tuple[object, ...]] = {
    "variant": ("podkidnoy", "perevodnoy"),
    "players": (2, 3, 4, 5, 6, 7),
    "deck": (24, 36, 52),
    "limit_six": _ON_OR_OFF,
    "first_discard_five": _ON_OR_OFF,
    "throwers": ("all", "neighbours"),
    "throw_after_take": _ON_OR_OFF,
    "multi_card": _ON_OR_OFF,
    "first_bout_transfer": _ON_OR_OFF,
    "teams": _ON_OR_OFF,
}


class RulesError(ValueError):
    """An option, or a combination of options, that cannot be played."""


class UnknownRule(RulesError):
    """An option or a value that this release lacks, and a later one may have."""


def _option(default: T, about: str, choices: tuple[T, ...] = ()) -> T:
    """A field of `Rules`. One without `choices` is on or off."""
    return field(default=default, metadata={"about": about, "choices": choices})


@dataclass(frozen=True, slots=True)
class Rules:
    variant: Variant = _option(
        "podkidnoy", "podkidnoy (classic) or perevodnoy (with transfers).", get_args(Variant)
    )
    players: int = _option(2, "From 2 to 7.", (2, 3, 4, 5, 6, 7))
    deck: int = _option(36, "24, 36 or 52 cards.", (24, 36, 52))
    limit_six: bool = _option(True, "At most six attack cards in a bout.")
    first_discard_five: bool = _option(True, "At most five attack cards until the first discard.")
    throwers: Throwers = _option(
        "all", "Who may throw in: all, the defender's neighbours, or nobody.", get_args(Throwers)
    )
    throw_after_take: bool = _option(True, "Attackers may add cards after a take.")
    multi_card: bool = _option(True, "One move may lay several cards.")
    first_bout_transfer: bool = _option(True, "Transfers are allowed in the first bout.")
    teams: bool = _option(False, "Even seats against odd, for 4 or 6 players.")
    show_trump: bool = _option(False, "Showing the trump of the attack's rank transfers it.")
    swap_trump: bool = _option(False, "The lowest trump is exchanged for the shown card.")
    spades_only: bool = _option(False, "Only a higher spade beats a spade.")
    draws: bool = _option(True, "If nobody has cards it is a draw. Off, the last defender loses.")
    redeal: bool = _option(False, "A deal that gives anyone five of a suit is made again.")

    def __post_init__(self) -> None:
        for name in self.defaults():
            value = plain_int(getattr(self, name))
            _check_option(name, value)
            object.__setattr__(self, name, value)
        if self.players * HAND_SIZE > self.deck:
            raise RulesError(
                f"players must be at most {self.deck // HAND_SIZE} with a deck of {self.deck};"
                f" {self.players} players need a deck of {36 if self.players < 7 else 52}"
            )
        if self.teams and self.players not in (4, 6):
            raise RulesError(f"teams needs 4 or 6 players, not {self.players}")
        if self.teams and self.throwers != "all":
            raise RulesError(f"teams needs throwers='all', not {self.throwers!r}")

    def attack_limit(self, anything_discarded: bool) -> int:
        """The most attack cards that a bout may hold, the defender's hand aside."""
        if self.first_discard_five and not anything_discarded:
            return 5
        return 6 if self.limit_six else self.deck

    def beaters(self, trump: Suit) -> tuple[CardSet, ...]:
        """For each card, the cards that beat it."""
        return (BEATERS_SPADES_ONLY if self.spades_only else BEATERS)[trump]

    def lowest_trump(self, trump: Suit) -> Card:
        return deck_of(self.deck)[trump]

    @property
    def adds_to_take(self) -> bool:
        """Whether anyone may throw in once the defender has said "take"."""
        return self.throw_after_take and self.throwers != "nobody"

    @property
    def lowest_rank(self) -> CardSet:
        """The four lowest cards of the deck, which epaulettes are made of."""
        return OF_RANK[rank_of(deck_of(self.deck)[0])]

    @classmethod
    @cache
    def defaults(cls) -> Mapping[str, object]:
        """Every option, with its default."""
        return MappingProxyType({option.name: option.default for option in fields(cls)})

    def changes(self) -> dict[str, Option]:
        """The options that are not at their default."""
        options = ((name, getattr(self, name), usual) for name, usual in self.defaults().items())
        return {name: value for name, value, usual in options if value != usual}

    def needs(self) -> frozenset[str]:
        """What a reader must know beyond release 1: "option", or "option=value" of an old one."""
        return _beyond_release_1(self.changes().items())

    def to_dict(self) -> Fields["Rules"]:
        """The options of release 1, and any later one that is not at its default."""
        released = {name: getattr(self, name) for name in _RELEASE_1}
        return cast(Fields[Rules], released | self.changes())

    @classmethod
    def from_dict(cls, options: object) -> Self:
        """Rules from JSON data. Options left out take their defaults."""
        if not isinstance(options, Mapping):
            raise RulesError('rules must be an object of options, such as {"players": 2}')
        for name in options:
            if name not in cls.defaults():
                known = ", ".join(cls.defaults())
                raise UnknownRule(f"{reprlib.repr(name)} is no rule: use {known}")
        return cls(**options)


#: Each option in one line of English.
ABOUT: Mapping[str, str] = {option.name: option.metadata["about"] for option in fields(Rules)}
#: The values of each option that is not simply on or off.
CHOICES: Mapping[str, tuple[object, ...]] = {
    option.name: option.metadata["choices"]
    for option in fields(Rules)
    if option.metadata["choices"]
}


def later_rules(rules: type[Rules]) -> frozenset[str]:
    """Everything that `needs` can name."""
    return _beyond_release_1(
        (name, value) for name in rules.defaults() for value in CHOICES.get(name, _ON_OR_OFF)
    )


def _beyond_release_1(options: Iterable[tuple[str, object]]) -> frozenset[str]:
    return frozenset(
        f"{name}={value}" if name in _RELEASE_1 else name
        for name, value in options
        if value not in _RELEASE_1.get(name, ())
    )


#: What this release knows beyond the first. It can play any rules whose `needs` are all in here.
LATER_RULES = later_rules(Rules)


def _check_option(name: str, value: object) -> None:
    accepted = CHOICES.get(name, _ON_OR_OFF)
    # Types are compared too, because Python holds 1, 1.0 and True to be equal.
    right_type = type(value) is type(accepted[0])
    if not right_type or value not in accepted:
        *others, last = map(repr, accepted)
        error = UnknownRule if right_type else RulesError
        raise error(f"{name} must be {', '.join(others)} or {last}, not {reprlib.repr(value)}")
