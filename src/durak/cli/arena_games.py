"""The games and the arithmetic behind `durak arena`."""

import importlib
import json
import math
import signal
import statistics
import sys
import time
from array import array
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Self

from .. import bots
from ..bots.scoring import score
from ..engine import Game, Rules
from .errors import CliError

Z_95 = 1.96


@dataclass
class Tally:
    """How one entrant fared in one deal, averaged over its seats and the games."""

    score: float = 0
    durak: float = 0
    seconds: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Deal:
    """The games of one deal."""

    tallies: list[Tally]
    #: Each game's record as a line of JSON, if they were asked for.
    lines: list[str]


@dataclass(frozen=True)
class Standing:
    name: str
    seats: int
    score: float
    interval: tuple[float, float]
    durak: float
    median_ms: float
    p99_ms: float
    longest_ms: float


@dataclass(frozen=True)
class Arena:
    names: tuple[str, ...]
    #: Which of `names` has each seat in a deal's first game. They move up a seat for each next.
    lineup: tuple[int, ...]
    rules: Rules
    seed: int

    @classmethod
    def of(cls, names: list[str], rules: Rules, seed: int) -> Self:
        if not 2 <= len(names) <= rules.players:
            raise CliError(f"name from two bots to one for each seat, not {len(names)}")
        for name in names:
            _maker(name)
        two_teams = rules.teams and len(names) == 2
        lineup = [s % 2 if two_teams else min(s, len(names) - 1) for s in range(rules.players)]
        return cls(tuple(names), tuple(lineup), rules, seed)

    def play(self, deals: int, jobs: int, *, records: bool = False) -> Iterator[Deal]:
        play_deal = partial(self._play_deal, records=records)
        if min(jobs, deals) == 1:
            yield from map(play_deal, range(deals))
            return
        # Only this process answers Ctrl-C, or every worker would print a traceback.
        ignore_interrupts = signal.SIGINT, signal.SIG_IGN
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, ignore_interrupts)
        try:
            yield from pool.map(play_deal, range(deals), chunksize=1 + min(deals // 200, 7))
        except BrokenExecutor:
            raise CliError("a bot's process ended unexpectedly") from None
        finally:
            pool.shutdown(cancel_futures=True)

    def _play_deal(self, deal: int, *, records: bool) -> Deal:
        tallies, players = [Tally() for _ in self.names], self.rules.players
        seeds = Random(f"{self.seed} {deal}")
        shuffle, lines = seeds.getrandbits(64), []
        for shift in range(players):
            entrants = self.lineup[shift:] + self.lineup[:shift]
            game = Game(self.rules, seed=shuffle)
            self._play_game(game, entrants, seeds, tallies)
            for seat, entrant in enumerate(entrants):
                points, games = score(game.position(), seat), players * entrants.count(entrant)
                tallies[entrant].score += points / games
                tallies[entrant].durak += (points == 0) / games
            if records:
                lines.append(self._line(game, entrants, deal))
        return Deal(tallies, lines)

    def _line(self, game: Game, entrants: tuple[int, ...], deal: int) -> str:
        names = [self.names[entrant] for entrant in entrants]
        players = [{"name": n, "avatar": "", "bot": n if n in bots.NAMES else None} for n in names]
        notes = {"seed": self.seed, "deal": deal, "result": game.snapshot()["result"]}
        return json.dumps({**game.record(), "players": players, "arena": notes}) + "\n"

    def _play_game(
        self, game: Game, entrants: tuple[int, ...], seeds: Random, tallies: list[Tally]
    ) -> None:
        seated = []
        try:
            for entrant in entrants:
                seated.append(_maker(self.names[entrant])(seeds.getrandbits(32)))
            while (seat := game.turn) is not None:
                entrant, view = entrants[seat], game.view(seat)
                started = time.process_time()
                move = seated[seat].choose(view)
                tallies[entrant].seconds.append(time.process_time() - started)
                game.play(move)
        except Exception as error:
            name, cause = self.names[entrant], f"{type(error).__name__}: {error}"
            raise CliError(f"{name} failed at move {len(game.history) + 1}: {cause}") from None

    def standings(self, deals: Iterable[Deal]) -> list[Standing]:
        columns = [(array("d"), array("d"), array("f")) for _ in self.names]
        for deal in deals:
            for (scores, duraks, seconds), tally in zip(columns, deal.tallies, strict=True):
                scores.append(tally.score)
                duraks.append(tally.durak)
                seconds.extend(tally.seconds)
        return [
            Standing(
                self.names[entrant],
                self.lineup.count(entrant),
                statistics.fmean(scores),
                interval(list(scores)),
                statistics.fmean(duraks),
                *_milliseconds(seconds),
            )
            for entrant, (scores, duraks, seconds) in enumerate(columns)
        ]


def interval(scores: list[float]) -> tuple[float, float]:
    """The 95% interval of the mean. Deals are the samples, as the games of one are not independent.

    Two deals won and two lost are added (Agresti and Coull), so a short match claims no certainty.
    """
    padded = [*scores, 0, 0, 1, 1]
    middle = statistics.fmean(padded)
    margin = Z_95 * statistics.pstdev(padded) / math.sqrt(len(padded))
    mean = statistics.fmean(scores)
    return max(0, min(mean, middle - margin)), min(1, max(mean, middle + margin))


def _milliseconds(seconds: Iterable[float]) -> tuple[float, float, float]:
    ordered = sorted(seconds) or [0]
    median, p99 = ordered[len(ordered) // 2], ordered[len(ordered) * 99 // 100]
    return 1000 * median, 1000 * p99, 1000 * ordered[-1]


def _maker(name: str) -> Callable[[int], bots.Bot]:
    """What makes the bot of this name from a seed."""
    if name in bots.NAMES:
        return partial(bots.create, name)
    module, _, attribute = name.partition(":")
    if not attribute:
        raise CliError(
            f"there is no bot named {name!r}: choose from {', '.join(bots.NAMES)}, or module:Class"
        )
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        maker: Callable[[int], bots.Bot] = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise CliError(f"cannot load {name}: {type(error).__name__}: {error}") from None
    return maker
