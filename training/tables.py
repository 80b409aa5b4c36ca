"""Many games played side by side."""

import random
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from numba import njit
from numpy.typing import NDArray

from durak.engine import Rules, RulesError
from durak.engine.cards import SPADES

from .bits import count, lowest
from .engine import GAME, MOST_PLAYERS, NONE, Game, deal, options_of, play, set_rules
from .observing import REPORT, observe

#: How often the first attacker is named, as in the games after the first.
_NAMED_FIRST = 0.2
_DUELS = 0.62


class Tables:
    """Each table keeps its rules, and deals again as soon as its game is over.

    `remembering` is the chance that a seat is told the clues in a game.
    """

    def __init__(self, rules: Sequence[Rules], seed: int, remembering: float) -> None:
        self._games = np.zeros(len(rules), GAME)
        self._remembering = remembering
        for game, its_rules in zip(self._games, rules, strict=True):
            set_rules(game, its_rules)
        _start(self._games, seed, remembering)

    def report(self) -> NDArray[np.void]:
        reports = np.empty(len(self._games), REPORT)
        _observe_all(self._games, reports)
        return reports

    def play(self, options: NDArray[np.int64]) -> NDArray[np.float32]:
        """Play an option at each table, then any forced moves. Scores are NaN until a game ends."""
        scores = np.full((len(options), MOST_PLAYERS), np.nan, np.float32)
        _play_all(self._games, options, scores, self._remembering)
        return scores


@njit(cache=True)
def _start(games: NDArray[np.void], seed: int, remembering: float) -> None:
    # Compiled code has a generator of its own.
    np.random.seed(seed)
    for game in games:
        _shuffle_and_deal(game, remembering)


@njit(cache=True)
def _observe_all(games: NDArray[np.void], reports: NDArray[np.void]) -> None:
    for table, game in enumerate(games):
        observe(game, reports[table])


@njit(cache=True)
def _play_all(
    games: NDArray[np.void],
    options: NDArray[np.int64],
    scores: NDArray[np.float32],
    remembering: float,
) -> None:
    for table in range(len(games)):
        game: Game = games[table]
        option = options[table]
        while option != NONE:
            play(game, option)
            if game.turn == NONE:
                scores[table, : game.players] = game.scores[: game.players]
                _shuffle_and_deal(game, remembering)
            singles, transfers, groups = options_of(game)
            forced = count(singles) == 1 and not transfers and not groups
            option = lowest(singles) if forced else NONE


@njit(cache=True)
def _shuffle_and_deal(game: Game, remembering: float) -> None:
    cards = game.cards[: game.deck]
    cards[:] = np.arange(52 - game.deck, 52)
    np.random.shuffle(cards)
    while game.spades_only and cards[0] % 4 == SPADES:
        np.random.shuffle(cards)
    game.remembering = 0
    for seat in range(game.players):
        game.remembering |= (np.random.random() < remembering) << seat
    deal(game, np.random.randint(game.players) if np.random.random() < _NAMED_FIRST else NONE)


def popular_rules(rng: random.Random) -> Rules:
    """Any rules at all, but mostly those that people play."""
    duel = rng.random() < _DUELS
    unusual = 0.025 if duel else 0.07

    def seldom() -> bool:
        return rng.random() < unusual

    while True:
        players = 2 if duel else rng.choice((2, 3, 3, 3, 4, 4, 4, 4, 4, 5, 6, 6, 7))
        decks = (24, 52) if players == 2 else (24, 36, 36, 36, 36, 36, 36, 52)
        neighbours = not duel and rng.random() < 0.15
        # Play without throwing in is a game of its own, and little of the rest carries over to it.
        nobody = rng.random() < 0.08
        with suppress(RulesError):
            return Rules(
                variant=rng.choice(("podkidnoy", "perevodnoy")),
                players=players,
                deck=36 if duel else 52 if players == MOST_PLAYERS else rng.choice(decks),
                limit_six=not seldom(),
                first_discard_five=not seldom(),
                throwers="nobody" if nobody else "neighbours" if neighbours else "all",
                throw_after_take=not seldom(),
                multi_card=not seldom(),
                first_bout_transfer=not seldom(),
                teams=players in (4, 6) and rng.random() < 0.4,
                show_trump=seldom() or seldom(),
                swap_trump=seldom(),
                spades_only=seldom(),
                draws=not seldom(),
            )
