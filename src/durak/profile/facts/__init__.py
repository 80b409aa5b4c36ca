"""The fun fact that ends a game: the most unusual one that has not been told lately."""

from bisect import bisect_right
from collections.abc import Iterator

from ..played import Played
from ..summary import Summary
from .fact import Fact
from .lore import facts_of_durak
from .of_game import facts_of_game
from .of_history import facts_of_history
from .rarity import AT_A_DUEL, AT_A_TABLE

__all__ = ["Fact", "choose_fact"]

#: A kind of fact rests for this many games. A fact about Durak rests as long as a summary recalls.
REST = 15
#: A fact about Durak gives way to any about the game, however ordinary.
LORE_SURPRISE = -1


def choose_fact(game: Played, before: Summary) -> Fact:
    told = before.facts_told

    def merit(candidate: tuple[float, Fact]) -> tuple[int, float]:
        surprise, fact = candidate
        lately = told if fact.kind.startswith("lore_") else told[-REST:]
        # Should every fact have been told lately, the one told longest ago comes first.
        age = lately[::-1].index(fact.kind) if fact.kind in lately else len(told)
        return age, surprise

    return max(candidates(game, before), key=merit)[1]


def candidates(game: Played, before: Summary) -> Iterator[tuple[float, Fact]]:
    """Every true fact with its surprise in bits: 3 is for what happens in one game of 2³."""
    rarity = AT_A_DUEL if game.rules.players == 2 else AT_A_TABLE
    # Among facts of one kind and surprise, the largest must be the one that is told.
    for size, fact in sorted(facts_of_game(game), key=lambda sized: -sized[0]):
        yield bisect_right(rarity[fact.kind], size), fact
    yield from facts_of_history(game, before)
    yield from ((LORE_SURPRISE, fact) for fact in facts_of_durak(game.rules))
