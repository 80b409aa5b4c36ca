"""The rules of `durak.engine.position` and the options of `durak.bots.options`, compiled.

The real engine would take most of training's time. This one plays on records of an array, fifty
times faster. `tests/bots/test_training.py` holds the two to each other, move by move.
"""

from typing import Any, TypeAlias

import numpy as np
from numba import njit

from durak.bots.clues import KINDS, NOT_BEATEN_WITH, NOT_LED, NOT_THROWN, STAGE_BY_AGE
from durak.bots.options import CARD_BITS, PASS, SHOW, TOGETHER
from durak.engine import Rules
from durak.engine.cards import BEATERS, BEATERS_SPADES_ONLY, CARDS, OF_RANK, OF_SUIT
from durak.engine.rules import ENDLESS_TAKES, HAND_SIZE

from .bits import count, highest, lowest

MOST_PLAYERS = 7
AGES = len(STAGE_BY_AGE)
#: How many things `_merits` tells of a card.
MERITS = 5
#: As a seat or a card.
NONE = -1

RULES = (
    *("players", "deck", "limit_six", "first_discard_five", "throw_after_take", "multi_card"),
    *("first_bout_transfer", "teams", "show_trump", "swap_trump", "spades_only", "draws"),
    *("adds_to_take", "transfers", "neighbours", "no_throwers"),
)
#: Fields mean what they do in `Position`. `in_game` and `passed` are sets of seats.
_STATE = (
    *("trump", "discard", "exposed", "in_game", "first_bout", "takes_in_a_row", "stock"),
    *("attacks", "on_table", "unbeaten", "ranks", "taking", "passed", "shown"),
    *("limit", "leader", "attacker", "defender", "turn"),
)
GAME = np.dtype(
    [
        *((name, np.int64) for name in (*RULES, *_STATE)),
        ("hands", np.int64, MOST_PLAYERS),
        # The deck from the bottom up, so that the first `stock` of them are the stock.
        ("cards", np.int64, len(CARDS)),
        ("drawn", np.int64, MOST_PLAYERS),
        ("clues", np.int64, (MOST_PLAYERS, AGES, len(KINDS))),
        # The set of seats that are told the clues.
        ("remembering", np.int64),
        # By how much the cards that a seat drew since its last decision were better than due.
        ("luck", np.float32, (MOST_PLAYERS, MERITS)),
        # Set when the game ends.
        ("scores", np.float32, MOST_PLAYERS),
    ],
    align=True,
)
#: One record of `GAME`.
Game: TypeAlias = Any

SUITS = np.array(OF_SUIT)
_RANKS = np.array(OF_RANK)
_BEATERS = np.array([BEATERS, BEATERS_SPADES_ONLY])


def set_rules(game: Game, rules: Rules) -> None:
    worked_out = {
        "transfers": rules.variant == "perevodnoy",
        "neighbours": rules.throwers == "neighbours",
        "no_throwers": rules.throwers == "nobody",
    }
    for name in RULES:
        game[name] = worked_out[name] if name in worked_out else getattr(rules, name)


@njit(cache=True)
def deal(game: Game, first: int) -> None:
    """Start a game from `game.cards`. The lowest trump leads, if `first` is `NONE`."""
    game.stock, game.trump = game.deck, game.cards[0] % 4
    game.hands[:] = game.drawn[:] = game.clues[:] = game.luck[:] = 0
    for place in range(game.players * HAND_SIZE):
        game.stock -= 1
        game.hands[place % game.players] |= 1 << game.cards[game.stock]
    game.exposed = 1 << game.cards[0]
    trumps = game.hands.sum() & SUITS[game.trump]
    if first == NONE and trumps:
        game.exposed |= trumps & -trumps
        first = _holder(game, lowest(trumps))
    game.in_game = (1 << game.players) - 1
    game.discard = game.takes_in_a_row = 0
    game.limit = 5 if game.first_discard_five else _later_limit(game)
    _clear_table(game)
    game.first_bout = True
    if game.swap_trump:
        _exchange_trump(game)
    game.turn = game.leader = game.attacker = max(first, 0)
    game.defender = next_seat(game, game.attacker, True)


# Seats


@njit(cache=True)
def are_opponents(game: Game, one: int, other: int) -> bool:
    return (one ^ other) & 1 == 1 if game.teams else one != other


@njit(cache=True)
def next_seat(game: Game, seat: int, opponent: bool) -> int:
    """The first opponent in the game, clockwise, or else the first of the seat's own team."""
    other = seat
    for _ in range(game.players):
        other = other + 1 if other + 1 < game.players else 0
        if game.in_game >> other & 1 and are_opponents(game, seat, other) == opponent:
            return other
    return seat


@njit(cache=True)
def may_throw(game: Game, seat: int) -> bool:
    defender = game.defender
    if game.no_throwers or not game.in_game >> seat & 1 or not are_opponents(game, seat, defender):
        return False
    if not game.neighbours:
        return True
    return bool(next_seat(game, seat, True) == defender or next_seat(game, defender, True) == seat)


@njit(cache=True)
def _transfer_target(game: Game) -> int:
    if game.teams:
        return next_seat(game, game.attacker, False)
    return next_seat(game, game.defender, True)


@njit(cache=True)
def _holder(game: Game, card: int) -> int:
    for seat in range(game.players):
        if game.hands[seat] >> card & 1:
            return seat
    return NONE


# A bout


@njit(cache=True)
def room(game: Game, defender: int) -> int:
    return int(min(game.limit - game.attacks, count(game.hands[defender]) - count(game.unbeaten)))


@njit(cache=True)
def may_transfer_now(game: Game) -> bool:
    in_time = game.first_bout_transfer or not game.first_bout
    return bool(game.transfers and in_time and game.unbeaten == game.on_table)


@njit(cache=True)
def options_of(game: Game) -> tuple[int, int, int]:
    """The options below `TRANSFER`, and the cards of those with `TRANSFER` and with `TOGETHER`."""
    hand = game.hands[game.turn]
    if not game.attacks:
        one_by_one = not game.transfers and game.adds_to_take
        return hand, 0, 0 if one_by_one else _groups(game, hand, game.defender)
    fitting = hand & game.ranks
    if game.turn != game.defender:
        groups = 0 if game.throw_after_take else _groups(game, fitting, game.defender)
        return fitting | 1 << PASS, 0, groups
    options = hand & _beaters_of_next(game) | 1 << PASS
    if not fitting or not may_transfer_now(game):
        return options, 0, 0
    target = _transfer_target(game)
    may_show = game.show_trump and fitting & SUITS[game.trump] and not game.shown
    if may_show and room(game, target) >= 0:
        options |= 1 << SHOW
    if room(game, target) < 1:
        return options, 0, 0
    return options, fitting, _groups(game, fitting, target)


@njit(cache=True)
def _beaters_of_next(game: Game) -> int:
    return int(_BEATERS[game.spades_only, game.trump, highest(game.unbeaten)])


@njit(cache=True)
def _groups(game: Game, cards: int, defender: int) -> int:
    if not game.multi_card:
        return 0
    options, space = 0, room(game, defender)
    plain = cards & ~SUITS[game.trump]
    while plain:
        card = highest(plain)
        of_rank = _RANKS[card // 4]
        size = count(plain & of_rank)
        if 1 < size <= space:
            options |= 1 << card
        if size < space:
            options |= cards & of_rank & ~plain
        plain &= ~of_rank
    return options


@njit(cache=True)
def play(game: Game, option: int) -> None:
    """Play an option, and go on to the next bout if it ends this one."""
    seat, card = game.turn, option & CARD_BITS
    defending = seat == game.defender
    laid = 1 << card if card < PASS else 0
    if option >= TOGETHER:
        laid |= game.hands[seat] & _RANKS[card // 4] & ~SUITS[game.trump]
    _note_clues(game, option, laid)
    if laid:
        game.hands[seat] ^= laid
        game.on_table |= laid
        game.ranks |= _RANKS[card // 4]
    if option == SHOW:
        game.shown = True
        game.exposed |= game.ranks & SUITS[game.trump]
    elif defending and option <= PASS:
        game.passed, game.taking = 0, option == PASS
        if laid:
            game.unbeaten ^= 1 << highest(game.unbeaten)
    elif laid:
        game.attacks += count(laid)
        game.unbeaten |= laid
    else:
        game.passed |= 1 << seat
    if defending and option > PASS:
        game.attacker, game.defender = seat, _transfer_target(game)
    game.turn = game.defender if game.unbeaten and not game.taking else _next_thrower(game)
    if game.turn == NONE:
        _end_bout(game)


@njit(cache=True)
def _note_clues(game: Game, option: int, laid: int) -> None:
    fresh, trumps = game.clues[game.turn, 0], SUITS[game.trump]
    lower = (1 << (option & CARD_BITS) // 4 * 4) - 1
    cheaper = lower & ~trumps if laid & ~trumps else lower | ~trumps
    if not game.attacks:
        fresh[NOT_LED] |= cheaper
    elif game.turn != game.defender:
        fresh[NOT_THROWN] |= 0 if laid else game.ranks
    elif option <= PASS:
        fresh[NOT_BEATEN_WITH] |= _beaters_of_next(game) & (cheaper if laid else -1)
        opening = game.transfers and game.unbeaten == game.on_table
        if opening and room(game, _transfer_target(game)) > 0:
            fresh[NOT_THROWN] |= game.ranks


@njit(cache=True)
def _next_thrower(game: Game) -> int:
    if (game.taking and not game.throw_after_take) or room(game, game.defender) < 1:
        return NONE
    for step in range(game.players):
        seat: int = (game.attacker + step) % game.players
        if game.hands[seat] and not game.passed >> seat & 1 and may_throw(game, seat):
            return seat
    return NONE


# After a bout


@njit(cache=True)
def _end_bout(game: Game) -> None:
    taken, stock = game.taking, game.stock
    if taken:
        game.hands[game.defender] |= game.on_table
        game.exposed |= game.on_table
        game.takes_in_a_row += 1
    else:
        game.discard |= game.on_table
        game.limit, game.takes_in_a_row = _later_limit(game), 0
    _clear_table(game)
    for step in range(game.players):
        seat = (game.leader + step) % game.players
        if seat == game.leader or seat != game.defender:
            _refill(game, seat)
    _refill(game, game.defender)
    if game.swap_trump and (game.cards[game.stock : stock] == lowest_trump(game)).any():
        _exchange_trump(game)
    _move_on(game, taken)


@njit(cache=True)
def _later_limit(game: Game) -> int:
    return 6 if game.limit_six else int(game.deck)


@njit(cache=True)
def _clear_table(game: Game) -> None:
    game.attacks = game.on_table = game.unbeaten = game.ranks = game.passed = 0
    game.taking = game.shown = game.first_bout = False


@njit(cache=True)
def _refill(game: Game, seat: int) -> None:
    while game.stock and count(game.hands[seat]) < HAND_SIZE:
        # The bottom card is no surprise.
        for place in range(1, game.stock):
            share = (place == game.stock - 1) - 1 / (game.stock - 1)
            for kind, merit in enumerate(_merits(game, game.hands[seat], game.cards[place])):
                game.luck[seat, kind] += share * merit
        game.stock -= 1
        game.hands[seat] |= 1 << game.cards[game.stock]
        game.drawn[seat] += 1
        for age in range(AGES - 1, -1, -1):
            for kind in range(game.clues.shape[2]):
                game.clues[seat, age, kind] = game.clues[seat, age - 1, kind] if age else 0


@njit(cache=True)
def _merits(game: Game, hand: int, card: int) -> tuple[int, int, int, int, int]:
    """What makes a card a good one to draw."""
    trump, rank = int(card % 4 == game.trump), card // 4 - 8
    twin, new_suit = hand & _RANKS[card // 4] != 0, hand & SUITS[card % 4] == 0
    return trump, trump * rank, (1 - trump) * rank, int(twin), int(new_suit)


@njit(cache=True)
def lowest_trump(game: Game) -> int:
    return int(52 - game.deck + game.trump)


@njit(cache=True)
def _exchange_trump(game: Game) -> None:
    card = lowest_trump(game)
    seat = _holder(game, card)
    if game.stock and seat != NONE:
        both = 1 << card | 1 << game.cards[0]
        game.hands[seat] ^= both
        game.exposed |= both
        game.cards[0] = card


@njit(cache=True)
def _move_on(game: Game, taken: bool) -> None:
    """Start the next bout, or score the game and leave the turn to nobody."""
    before, attacker, defender = game.in_game, game.attacker, game.defender
    for seat in range(game.players):
        if not game.hands[seat]:
            game.in_game &= ~(1 << seat)
    first = lowest(game.in_game) if game.in_game else defender
    if not game.in_game and game.draws:
        _score_draw(game, before)
    elif next_seat(game, first, True) == first:
        for seat in range(game.players):
            game.scores[seat] = are_opponents(game, seat, first)
    elif game.takes_in_a_row >= ENDLESS_TAKES:
        _score_draw(game, game.in_game)
    else:
        defender_leads = not taken and game.hands[defender] != 0
        if not game.teams:
            game.attacker = defender if defender_leads else next_seat(game, defender, True)
            game.defender = next_seat(game, game.attacker, True)
        elif taken:
            game.attacker = next_seat(game, attacker, False)
            game.defender = next_seat(game, defender, False)
        else:
            game.attacker = defender if defender_leads else next_seat(game, defender, False)
            game.defender = next_seat(game, attacker, False)
        game.turn = game.leader = game.attacker


@njit(cache=True)
def _score_draw(game: Game, seats: int) -> None:
    for seat in range(game.players):
        game.scores[seat] = 0.5 if game.teams or seats >> seat & 1 else 1.0
