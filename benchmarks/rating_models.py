"""Which OpenSkill model, and which way of counting places, sorts players of known strength best.

python -m benchmarks.rating_models [--games N] [--clubs N]

A player is the casual bot, who now and then slips and makes a random move. Real games among such
players are played once. Each club is then drawn from them, and every method rates the same clubs.
"""

import argparse
import functools
import itertools
import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from openskill.models import MODELS

from durak import Game, Rules, bots
from durak.match import Player
from durak.match.outcome import outcome_of
from durak.server.ranking import model
from durak.server.ranking.model import Entrant, Skill

#: For each level of player, strongest first: the share of moves that are random.
SLIPS = (0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5)
PLAYERS_OF_A_LEVEL = 10
SIZES = {"duels": (2,), "tables": (3, 4, 5, 6)}
#: After how many games for each player, on average, the ratings are judged.
CHECKPOINTS = (10, 30, 100)
#: The models read beta differently, so each is shown with its best.
BETAS = (125, 250, 500)


class Played(NamedTuple):
    """By seat. `players` are levels, until a club puts its members there."""

    players: tuple[int, ...]
    places: tuple[int, ...]
    results: tuple[model.RatedResult, ...]

    @property
    def lost(self) -> tuple[bool, ...]:
        return tuple(result == "lost" for result in self.results)


Method: TypeAlias = Callable[[Sequence[Skill], Played], list[Skill]]


def play(number: int, sizes: Sequence[int]) -> Played:
    chance = random.Random(number)
    levels = chance.choices(range(len(SLIPS)), k=chance.choice(sizes))
    rules = Rules(variant=chance.choice(["podkidnoy", "perevodnoy"]), players=len(levels))
    game, bot = Game(rules, seed=number), bots.create("casual", seed=number)
    while game.turn is not None:
        view = game.view(game.turn)
        slips = chance.random() < SLIPS[levels[game.turn]]
        game.play(chance.choice(view.legal) if slips else bot.choose(view))
    outcome = outcome_of(game.position(), [Player()] * len(levels), [])
    assert outcome
    places = {seat: place for place, seats in enumerate(outcome.places) for seat in seats}
    seats = range(len(levels))
    results = tuple(model.RESULTS[result] for result in outcome.results)
    return Played(tuple(levels), tuple(places[s] for s in seats), results)


def club(number: int, games: Sequence[Played]) -> list[Played]:
    """Enough games for the last checkpoint. A lower member's number is never a weaker level."""
    chance = random.Random(f"club {number}")
    seats = statistics.fmean(len(game.players) for game in games)
    count = round(CHECKPOINTS[-1] * len(SLIPS) * PLAYERS_OF_A_LEVEL / seats)

    def seated(game: Played) -> Played:
        which = chance.sample(range(PLAYERS_OF_A_LEVEL), len(game.players))
        members = (
            level * PLAYERS_OF_A_LEVEL + n for level, n in zip(game.players, which, strict=True)
        )
        return game._replace(players=tuple(members))

    return [seated(game) for game in chance.sample(games, min(count, len(games)))]


def _ranked(system: Any, skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    teams = system.rate([[system.rating(*skill)] for skill in skills], ranks=list(ranks))
    return [Skill(player.mu, player.sigma) for [player] in teams]


def by_order(system: Any, skills: Sequence[Skill], game: Played) -> list[Skill]:
    return _ranked(system, skills, game.places)


def durak_last(system: Any, skills: Sequence[Skill], game: Played) -> list[Skill]:
    return _ranked(system, skills, [int(lost) for lost in game.lost])


def as_the_server_does(skills: Sequence[Skill], game: Played) -> list[Skill]:
    """Among strangers: no meeting is remembered."""
    table = [
        Entrant(str(seat), game.results[seat], skill, place=game.places[seat])
        for seat, skill in enumerate(skills)
    ]
    return [model.rate(entrant, table, {}, 0).skill for entrant in table]


class Score(NamedTuple):
    #: For each checkpoint and club: the share of pairs of unequal players in the right order.
    right: list[tuple[float, ...]]
    #: How often a player who was not the durak lost points.
    wronged: float
    #: How far the club's mean rating has moved by the end.
    drift: float

    @property
    def overall(self) -> float:
        return statistics.fmean(map(statistics.fmean, self.right))


def judge(method: Method, clubs: Sequence[Sequence[Played]]) -> Score:
    right, wronged, drift = [], [], []
    for games in clubs:
        skills = [Skill()] * (len(SLIPS) * PLAYERS_OF_A_LEVEL)
        looks = [len(games) * checkpoint // CHECKPOINTS[-1] for checkpoint in CHECKPOINTS]
        shares = []
        for number, game in enumerate(games, 1):
            rated = method([skills[player] for player in game.players], game)
            for player, lost, skill in zip(game.players, game.lost, rated, strict=True):
                if not lost:
                    wronged.append(skill.rating < skills[player].rating - 0.5)
                skills[player] = skill
            if number in looks:
                shares.append(_in_order(skills))
        right.append(shares)
        drift += [skill.rating - Skill().rating for skill in skills]
    return Score(list(zip(*right, strict=True)), statistics.fmean(wronged), statistics.fmean(drift))


def _in_order(skills: Sequence[Skill]) -> float:
    return statistics.fmean(
        skills[stronger].rating > skills[weaker].rating
        for stronger, weaker in itertools.combinations(range(len(skills)), 2)
        if stronger // PLAYERS_OF_A_LEVEL != weaker // PLAYERS_OF_A_LEVEL
    )


def scores(clubs: Sequence[Sequence[Played]], duels: bool) -> Iterator[tuple[str, Score]]:
    ours = model.MODEL
    yield f"the server | | {ours.beta:g}", judge(as_the_server_does, clubs)
    countings = {"finishing order": by_order, "durak last, the rest equal": durak_last}
    for (counting, rate), kind in itertools.product(countings.items(), MODELS):
        # In a duel the countings are the same, and so are a model's full and partial pairings.
        if duels and (rate is durak_last or kind.__name__.endswith("Part")):
            continue
        systems = {beta: kind(ours.mu, ours.sigma, beta, tau=ours.tau) for beta in BETAS}
        found = {beta: judge(functools.partial(rate, it), clubs) for beta, it in systems.items()}
        beta = max(found, key=lambda beta: found[beta].overall)
        yield f"{kind.__name__} | {counting} | {beta}", found[beta]


def durak_shares(games: Sequence[Played]) -> list[float]:
    seats = [seat for game in games for seat in zip(game.players, game.lost, strict=True)]
    return [statistics.fmean(lost for it, lost in seats if it == n) for n in range(len(SLIPS))]


def _mean(shares: Sequence[float]) -> str:
    """With its standard error."""
    return f"{statistics.fmean(shares):.1%} ± {statistics.stdev(shares) / len(shares) ** 0.5:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12_000, help="to play for each ladder")
    parser.add_argument("--clubs", type=int, default=16)
    options = parser.parse_args()
    for ladder, sizes in SIZES.items():
        games = [play(number, sizes) for number in range(options.games)]
        clubs = [club(number, games) for number in range(options.clubs)]
        print(f"\n{ladder}: each level is the durak in", *map("{:.0%}".format, durak_shares(games)))
        headings = [*(f"{n} games" for n in CHECKPOINTS), "wronged", "drift"]
        print("model | places | beta", *headings, sep=" | ")
        for name, score in scores(clubs, duels=ladder == "duels"):
            figures = [*map(_mean, score.right), f"{score.wronged:.0%}", f"{score.drift:+.0f}"]
            print(name, *figures, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
