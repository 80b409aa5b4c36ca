"""Facts about one game. Each has a size, and the larger that is, the rarer the fact."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import TypeAlias

from ...engine.cards import (
    NAMES,
    OF_RANK,
    OF_SUIT,
    SUITS,
    Card,
    CardSet,
    cards_in,
    rank_of,
    suit_of,
)
from ..feats import ACES
from ..played import Played
from .fact import Fact

Sized: TypeAlias = tuple[int, Fact]
MOST_CARDS_DRAWN = 6


def facts_of_game(game: Played) -> Iterator[Sized]:
    """Every fact that is true and worth telling. A kind may come more than once."""
    yield from _deal(game) if "deck" in game.start.record else ()
    if game.bouts:
        for finder in (_journeys, _hands, _draws, _bouts, _defence, _attack):
            yield from finder(game)
    if game.end.result:
        yield from _ending(game)


def _count(kind: str, count: int, least: int, cards: CardSet = 0) -> Iterator[Sized]:
    if count >= least:
        yield count, Fact(kind, {"count": count}, cards_in(cards)[-MOST_CARDS_DRAWN:])


def _cards(kind: str, cards: CardSet, least: int) -> Iterator[Sized]:
    return _count(kind, cards.bit_count(), least, cards)


def _card(kind: str, card: Card, count: int = 1, least: int = 1) -> Iterator[Sized]:
    if count >= least:
        yield count, Fact(kind, {"card": NAMES[card], "count": count}, [card])


def _longest_run(flags: Iterable[bool]) -> int:
    return max((len(list(run)) for flag, run in groupby(flags) if flag), default=0)


def _deal(game: Played) -> Iterator[Sized]:
    hand = game.dealt
    yield from _cards("dealt_trumps", hand & game.trumps, 3)
    if not hand & game.trumps:
        yield from _count("dealt_no_trump", 1, 1, hand)
    yield from _cards("dealt_pictures", hand & sum(OF_RANK[-4:]), 5)
    for rank in OF_RANK:
        yield from _cards("dealt_one_rank", hand & rank, 3)
    for suit, cards in zip(SUITS, OF_SUIT, strict=True):
        if (count := (hand & cards).bit_count()) >= 4 and cards != game.trumps:
            yield (
                count,
                Fact("dealt_one_suit", {"count": count, "suit": suit}, cards_in(hand & cards)),
            )
    shown = game.start.trump_card
    drawn_last = game.start.position.stock and not game.rules.swap_trump
    if shown is not None and ACES >> shown & 1 and drawn_last:
        yield from _card("ace_shown", shown)


def _journeys(game: Played) -> Iterator[Sized]:
    """A card changes hands when a taker picks it up, unless it was the taker's own."""
    moved: Counter[Card] = Counter()
    given_away = returned = 0
    for bout in game.bouts:
        if bout.taken:
            moved.update(cards_in(bout.cards & ~bout.laid_by(bout.defender)))
            if bout.defender == game.seat:
                returned |= given_away & bout.cards & ~bout.laid_by(game.seat)
            else:
                given_away |= bout.laid_by(game.seat)
    for card, times in moved.most_common(1):
        yield from _card("traveller", card, times, least=2)
    yield from _cards("boomerang", returned, 1)


def _hands(game: Played) -> Iterator[Sized]:
    yield from _count("big_hand", max(hand.bit_count() for hand in game.hands), 11)
    kept = game.dealt & game.hands[0]
    for bouts, bout in enumerate(game.bouts):
        if kept and not kept & ~bout.cards:
            yield from _card("old_friend", cards_in(kept)[-1], bouts, least=8)
        kept &= ~bout.cards
    for hand in game.hands:
        yield from _cards("trump_hoard", hand & game.trumps, 4)
        for rank in OF_RANK:
            yield from _cards("held_four", hand & rank, 4)
    held = [hand for hand in game.hands[:-1] if hand]
    yield from _count("trump_drought", _longest_run(not h & game.trumps for h in held), 4)


def _draws(game: Played) -> Iterator[Sized]:
    drawn = 0
    for bout, (before, after) in zip(game.bouts, pairwise(game.hands), strict=True):
        drawn |= after & ~before & ~bout.cards
    yield from _cards("drew_trumps", drawn & game.trumps, 4)
    if not drawn & game.trumps:
        yield from _count("drew_no_trump", drawn.bit_count(), 6)


def _bouts(game: Played) -> Iterator[Sized]:
    yield from _count("long_game", len(game.bouts), 16)
    yield from _count("takes_in_a_row", _longest_run(bout.taken for bout in game.bouts), 4)
    yield from _count("no_takes", _longest_run(not bout.taken for bout in game.bouts), 6)
    for bout in game.bouts:
        yield from _count("transfer_chain", len(bout.transfers), 2)
        yield from _cards("trump_battle", bout.cards & game.trumps, 4)
        if bout.cards & ACES == ACES:
            yield from _cards("four_aces", ACES, 4)
        attackers = {seat for seat, move in bout.moves if move.kind == "attack"}
        if bout.defender == game.seat:
            yield from _count("ganged_up", len(attackers - {game.seat}), 3)


def _defence(game: Played) -> Iterator[Sized]:
    yield from _count("held_firm", _longest_run(not bout.taken for bout in game.defences), 4)
    for bout in game.beaten_off:
        yield from _cards("big_defence", bout.laid_by(game.seat), 4)
    for bout in game.defences:
        if bout.taken:
            yield from _count("big_take", bout.cards.bit_count(), 7)
    beats = [(move.target, move.cards[0]) for move in game.moves if move.target is not None]
    yield from _count("close_shaves", sum(card - target == len(SUITS) for target, card in beats), 4)
    for target, card in beats:
        gap = rank_of(target) - rank_of(card)
        if suit_of(card) != suit_of(target) and gap >= 5:
            yield gap, Fact("underdog", {"card": NAMES[card], "count": gap}, [target, card])


def _attack(game: Played) -> Iterator[Sized]:
    yield from _count("forced_takes", len(game.forced_takes), 5)
    for bout in game.forced_takes:
        yield from _count("big_gift", bout.cards.bit_count(), 7)
    for move in game.moves:
        yield from _cards("volley", move.laid, 3)


def _ending(game: Played) -> Iterator[Sized]:
    played = 0
    for bout in game.bouts:
        played |= bout.cards
    trump_ace = game.trumps & ACES
    if trump_ace & sum(game.end.hands) and not trump_ace & played:
        yield from _card("idle_ace", cards_in(trump_ace)[0])
    if "deck" in game.start.record and game.rules.players == 2:
        yield from _short_game(game)
    if len(game.outcome.holders) == 1 and not game.outcome.resigned:
        left = game.end.hands[game.outcome.holders[0]]
        yield from _count("durak_hand", left.bit_count(), 10)
        yield from _cards("durak_trumps", left & game.trumps, 3)
    if game.won_on_cards and game.moves and game.moves[-1].laid & game.rules.lowest_rank:
        yield from _card("small_finish", cards_in(game.moves[-1].laid & game.rules.lowest_rank)[0])


def _short_game(game: Played) -> Iterator[Sized]:
    spare = game.rules.deck // 3 - len(game.bouts)
    if spare > 0:
        yield spare, Fact("short_game", {"count": len(game.bouts)})
