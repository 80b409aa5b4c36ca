"""Proximal policy optimisation: one network plays every seat, or one seat against a frozen one."""

import random
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import softplus

from durak.bots.features import Cards
from durak.engine import Rules

from .batch import Batch, by_suit_and_rank
from .judging import LESSON, Step, judge
from .model import Model, log_softmax
from .muon import Muon
from .playing import choose, side_of
from .tables import Tables, popular_rules

TABLES = 1024
STEPS_A_ROUND = 96
UPDATES_A_ROUND = 6
#: Then every table gets new rules.
ROUNDS_A_SITTING = 40

RATE = 1e-3
ENTROPY_FIRST, ENTROPY_LAST = 0.08, 0.03
CLIP = 0.2
VALUE_WEIGHT, BELIEF_WEIGHT = 0.6, 0.5
#: The share of decisions that are learnt from. Most of the rest were obvious and went as expected.
KEPT = 0.35
#: Samples go through the model in slices that fit the processor's cache.
_SLICE = 1024
#: How often a seat is told the clues. Positions set up by hand, and levels that forget, have none.
REMEMBERING = 0.85
#: Muon trains these layers' weights, and Adam everything else.
_INNER_LAYERS = (
    *("trump", "plain", "facts", "first", "second", "third", "fourth"),
    *("situation", "option_trump", "option_plain"),
)
_UNSEEN = Cards._fields.index("unseen")


class Learner:
    def __init__(
        self,
        model: Model,
        seed: int,
        draw_rules: Callable[[random.Random], Rules] = popular_rules,
        frozen: Model | None = None,
    ) -> None:
        self.model, self._frozen = model, frozen
        self.rounds = self.games = 0
        #: Of processor time.
        self.seconds = 0.0
        self._seed, self._draw_rules = seed, draw_rules
        inner = [next(getattr(model, name).parameters()) for name in _INNER_LAYERS]
        rest = [p for p in model.parameters() if all(p is not weight for weight in inner)]
        self._optimisers = (Muon(inner), torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True))
        self._sit_down()

    def _sit_down(self) -> None:
        rng = random.Random(f"{self._seed} {self.rounds}")
        rules = [self._draw_rules(rng) for _ in range(TABLES)]
        self._tables = Tables(rules, rng.getrandbits(32), 1 if self._frozen else REMEMBERING)
        self._random = np.random.default_rng(rng.getrandbits(32))
        self._sides = np.array(
            [side_of(each, table) if self._frozen else -1 for table, each in enumerate(rules)]
        )

    def state(self) -> dict[str, Any]:
        return {
            "model": self.model.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self._optimisers],
            "rounds": self.rounds,
            "games": self.games,
            "seconds": self.seconds,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.model.load_state_dict(state["model"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self.rounds, self.games, self.seconds = state["rounds"], state["games"], state["seconds"]
        self._sit_down()

    def learn(self, progress: float) -> None:
        """Play a round and learn from it. `progress` runs from 0 to 1 over the whole training."""
        started = time.process_time()
        steps = [self._play_step() for _ in range(STEPS_A_ROUND)]
        reports, lessons = judge(steps)
        entropy_weight = ENTROPY_FIRST + (ENTROPY_LAST - ENTROPY_FIRST) * progress
        for part in np.array_split(self._keep(lessons), UPDATES_A_ROUND):
            for some in np.array_split(part, len(part) // _SLICE + 1):
                loss = self._loss(reports[some], lessons[some], entropy_weight)
                torch.autograd.backward(loss * UPDATES_A_ROUND / len(lessons))
            # The optimisers' first steps are wild, so the rate rises over ten rounds.
            self._update(RATE * min(1 - progress, (self.rounds + 1) / 10))
        self.rounds += 1
        self.games += sum(int((~np.isnan(step.scores[:, 0])).sum()) for step in steps)
        if self.rounds % ROUNDS_A_SITTING == 0:
            self._sit_down()
        self.seconds += time.process_time() - started

    def _play_step(self) -> Step:
        reports, options = self._tables.report(), np.empty(TABLES, np.int64)
        ours = self._sides >> reports["seat"] & 1 == 1
        if self._frozen:
            options[~ours] = choose(self._frozen, reports[~ours], favourite=True).options
            reports = reports[ours]
        lessons = np.empty(len(reports), LESSON)
        options[ours], lessons["place"], lessons["chance"], lessons["value"] = choose(
            self.model, reports, favourite=False
        )
        return Step(np.flatnonzero(ours), reports, lessons, self._tables.play(options))

    def _keep(self, lessons: NDArray[np.void]) -> NDArray[np.intp]:
        """Draw decisions by how much they may teach, and weight them so that nothing is biased."""
        surprise = np.abs(lessons["advantage"]) / lessons["spread"]
        promise = np.nan_to_num(surprise * (1.3 - lessons["chance"]) + 0.12) * lessons["weight"]
        chances = np.minimum(promise * (KEPT / promise.mean()), 1)
        kept = np.flatnonzero(self._random.random(len(lessons)) < chances)
        lessons["weight"][kept] /= chances[kept]
        return self._random.permutation(kept)

    def _loss(
        self, reports: NDArray[np.void], lessons: NDArray[np.void], entropy_weight: float
    ) -> Tensor:
        chances, values, advantages, spread, weights = (
            torch.from_numpy(lessons[name].copy())
            for name in ("chance", "value", "advantage", "spread", "weight")
        )
        batch = Batch.of(reports)
        outputs = self.model(batch)
        log_chances = log_softmax(outputs.logits, batch)
        chosen = torch.from_numpy(batch.starts[:-1] + lessons["place"])
        ratio, gain = log_chances.index_select(0, chosen).exp() / chances, advantages / spread
        policy = torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain) @ weights
        entropy = -(log_chances.exp() * log_chances) @ weights.index_select(0, batch.owners)
        # With the luck taken out, an outcome may lie beyond 0 or 1. Clamping would bias it.
        errors = softplus(outputs.value) - outputs.value * (values + advantages)
        value_loss = errors @ (weights / spread)
        unseen = by_suit_and_rank(reports["cards"][:, _UNSEEN], reports["trump"])
        held = by_suit_and_rank(reports["rival"], reports["trump"])
        belief = self.model.belief_of(outputs)
        belief_loss = cross_entropy(belief, held, unseen * weights[:, None], reduction="sum") / 26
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
