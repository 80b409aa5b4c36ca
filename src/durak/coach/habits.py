"""The kind of an error, so that errors can be added up across games."""

from typing import Literal, TypeAlias

from ..engine import Move, View
from ..engine.cards import OF_SUIT

Habit: TypeAlias = Literal[
    "takes_too_soon",
    "defends_too_long",
    "spends_trumps",
    "hoards_trumps",
    "misses_transfers",
    "hasty_transfers",
    "holds_back",
    "throws_too_much",
    "ignores_pairs",
    "wrong_cover",
    "wrong_attack",
]


def habit_of(view: View, move: Move, better: Move) -> Habit:
    """By the plainest way in which the two moves differ."""
    spent, needed = (bool(each.laid & OF_SUIT[view.trump]) for each in (move, better))
    if better.form.passes_on and not move.form.passes_on:
        return "misses_transfers"
    if move.kind == "take":
        return "hoards_trumps" if needed else "takes_too_soon"
    if spent != needed:
        return "spends_trumps" if spent else "hoards_trumps"
    if move.form.passes_on and not better.form.passes_on:
        return "hasty_transfers"
    if better.kind == "take":
        return "defends_too_long"
    if view.seat == view.defender:
        return "wrong_cover"
    if "done" in (move.kind, better.kind):
        return "holds_back" if move.kind == "done" else "throws_too_much"
    held, best_held = ((view.hand & each.ranks).bit_count() for each in (move, better))
    return "ignores_pairs" if not view.table and held == 1 < best_held else "wrong_attack"
