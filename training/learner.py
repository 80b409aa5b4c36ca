"""Proximal policy optimisation in self-play: one network plays every seat."""

import random
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from .batch import Batch
from .model import Model
from .muon import Muon
from .tables import MOST_PLAYERS, Tables

TABLES = 2048
STEPS_A_ROUND = 48
STEPS_AN_UPDATE = 4

RATE = 1.5e-3
ENTROPY_FIRST, ENTROPY_LAST = 0.05, 0.01
#: How far credit for a result reaches back (the lambda of generalised advantage estimation).
REACH = 0.65
CLIP = 0.2
VALUE_WEIGHT, BELIEF_WEIGHT = 4.0, 0.5
#: Muon trains these layers' weights, and Adam everything else.
_INNER_LAYERS = (
    *("trump", "plain", "first", "second", "third"),
    *("situation", "option_trump", "option_plain"),
)


@dataclass
class Step:
    """One decision at every table, and what came of it."""

    batch: Batch
    seats: NDArray[np.uint8]
    chosen: Tensor
    log_chances: Tensor
    values: NDArray[np.float32]
    scores: dict[int, list[float]]
    advantages: Tensor = field(init=False)
    #: False for a seat's last decision of the round, whose outcome is still open.
    judged: Tensor = field(init=False)


class Learner:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self.model = model = Model()
        model.compile(dynamic=True)
        self.rounds = self.games = 0
        self._seed = seed
        inner = [getattr(model, name).weight for name in _INNER_LAYERS]
        rest = [p for p in model.parameters() if all(p is not weight for weight in inner)]
        self._optimisers = (
            Muon(inner),
            torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True),
        )
        self._sit_down()

    def _sit_down(self) -> None:
        self._random = random.Random(f"{self._seed} {self.rounds}")
        self._tables = Tables(TABLES, self._random)

    def state(self) -> dict[str, Any]:
        return {
            "model": self.model.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self._optimisers],
            "rounds": self.rounds,
            "games": self.games,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.model.load_state_dict(state["model"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self.rounds, self.games = state["rounds"], state["games"]
        self._sit_down()

    def learn(self, progress: float) -> None:
        """Play a round and learn from it. `progress` runs from 0 to 1 over the whole training."""
        steps = [self._play_step() for _ in range(STEPS_A_ROUND)]
        _judge(steps)
        spread = float(torch.cat([step.advantages[step.judged] for step in steps]).std())
        entropy_weight = ENTROPY_FIRST + (ENTROPY_LAST - ENTROPY_FIRST) * progress
        self._random.shuffle(steps)
        for number, step in enumerate(steps, start=1):
            torch.autograd.backward(self._loss(step, spread, entropy_weight))
            if number % STEPS_AN_UPDATE == 0:
                self._update(RATE * (1 - progress))
        self.rounds += 1
        self.games += sum(len(step.scores) for step in steps)

    def _play_step(self) -> Step:
        report = self._tables.report()
        batch = Batch.of(report)
        with torch.no_grad():
            log_chances, value, _ = self.model(batch)
        # The chances of each table's options add up to one, so table n owns the stretch n to n + 1.
        ends = log_chances.exp().double().cumsum(0)
        lasts = torch.bincount(batch.option_tables).cumsum(0) - 1
        starts = torch.cat([ends.new_zeros(1), ends[lasts[:-1]]])
        darts = torch.lerp(starts, ends[lasts], torch.rand(TABLES).double().clamp(min=1e-7))
        chosen = torch.searchsorted(ends, darts)
        scores = self._tables.play(batch.options[chosen.numpy()].tolist())
        values = value.sigmoid().numpy()
        return Step(batch, report["seat"], chosen, log_chances[chosen], values, scores)

    def _loss(self, step: Step, spread: float, entropy_weight: float) -> Tensor:
        batch = step.batch
        log_chances, value, belief = self.model(batch)
        ratio = (log_chances.index_select(0, step.chosen) - step.log_chances).exp()
        gain = step.advantages / spread
        policy = torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain).mean()
        entropy = -(log_chances.exp() * log_chances).sum() / TABLES
        outcomes = (torch.from_numpy(step.values) + step.advantages).clamp(0, 1)
        value_loss = cross_entropy(value, outcomes, weight=step.judged.float())
        unseen, held = _by_rank(batch.unseen), _by_rank(batch.unseen & batch.rival)
        belief_loss = cross_entropy(belief, held / unseen.clamp(min=1), weight=unseen)
        return (
            VALUE_WEIGHT * value_loss
            + BELIEF_WEIGHT * belief_loss
            - policy
            - entropy_weight * entropy
        )

    def _update(self, rate: float) -> None:
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 2.0)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()


def _by_rank(cards: Tensor) -> Tensor:
    """How many of the cards there are of each rank: the trumps, then the plain suits together."""
    return torch.cat([cards[:, 0::4], cards[:, 1::4] + cards[:, 2::4] + cards[:, 3::4]], 1).float()


def _judge(steps: list[Step]) -> None:
    """Work back from each result, holding each decision against the same seat's next one."""
    tables = np.arange(TABLES)
    outlook = np.full((TABLES, MOST_PLAYERS), np.nan, np.float32)
    for step in reversed(steps):
        for table, scores in step.scores.items():
            outlook[table, : len(scores)] = scores
        surprise = outlook[tables, step.seats] - step.values
        advantages = np.nan_to_num(surprise)
        step.advantages = torch.from_numpy(advantages)
        step.judged = torch.from_numpy(~np.isnan(surprise))
        outlook[tables, step.seats] = step.values + REACH * advantages
