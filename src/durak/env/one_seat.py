"""The Gymnasium environment, in which one agent plays against bots."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .. import bots
from ..engine import Game, IllegalMove, Rules, Seat, View
from ..engine.start import check_seat
from .all_seats import RENDER_MODES, DurakEnv, Observation

#: A bot's name, or what makes a bot from a seed, such as a class of your own.
Opponent: TypeAlias = str | Callable[[int], bots.Bot]
Info: TypeAlias = dict[str, Any]

_SEEDS = 2**63


class AgainstBots(gymnasium.Env[Observation, int]):
    """One seat of a `DurakEnv`, with its actions, observations and rewards.

    A step lasts until the agent's next turn, or to the end of the game.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | None = None,
        opponents: Opponent | Sequence[Opponent] = "casual",
        seat: Seat | None = None,
        render_mode: str | None = None,
    ) -> None:
        """`opponents` sit clockwise from the agent. Without a `seat`, each reset draws one."""
        self._table = table = DurakEnv(rules, render_mode)
        self.rules, self.actions, self.render_mode = table.rules, table.actions, render_mode
        self.action_space = table.action_space(table.possible_agents[0])
        self.observation_space = table.observation_space(table.possible_agents[0])
        self._makers = _makers(opponents, self.rules.players - 1)
        self._chosen_seat = None if seat is None else check_seat(self.rules, "seat", seat)
        self._bots: dict[Seat, bots.Bot] = {}
        self._is_over = True
        #: The agent's, in this game.
        self.seat = self._chosen_seat or 0

    @property
    def game(self) -> Game:
        """The whole game, hidden cards included. An agent must use `view` instead."""
        return self._table.game

    def view(self) -> View:
        return self.game.view(self.seat)

    def actions_for(self, move: str) -> list[int]:
        return self._table.actions_for(move)

    def action_masks(self) -> NDArray[np.bool_]:
        """The observation's mask, under the name that maskable learners ask for."""
        return self._observe()["action_mask"].astype(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deal `Game(rules, seed)`, or go on from `options["record"]` in the seat that is to act.

        A seed also fixes the seat, the bots' play, and the resets without one that follow it.
        """
        super().reset(seed=seed)
        self._is_over = True
        self._table.reset(self._draw(_SEEDS) if seed is None else seed, options)
        players = self.rules.players
        if self._chosen_seat is not None:
            self.seat = self._chosen_seat
        elif (options or {}).get("record") is not None and self.game.turn is not None:
            self.seat = self.game.turn
        else:
            self.seat = self._draw(players)
        self._bots = {
            (self.seat + step) % players: make(self._draw(_SEEDS))
            for step, make in enumerate(self._makers, start=1)
        }
        self._let_bots_play()
        if self.game.turn is None:
            raise ValueError(f"the game ended before seat {self.seat} had a turn")
        self._is_over = False
        return self._observe(), {"seat": self.seat}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """An action outside the mask forfeits the game, and `info["illegal"]` says why."""
        if self._is_over:
            raise gymnasium.error.ResetNeeded("no game is going on: call reset first")
        try:
            self._table.step(action)
        except IllegalMove as error:
            self._is_over = True
            return self._observe(), -1.0, True, False, {"seat": self.seat, "illegal": str(error)}
        self._let_bots_play()
        self._is_over = self.game.turn is None
        reward = self._table.rewards[self._agent]
        return self._observe(), reward, self._is_over, False, {"seat": self.seat}

    def render(self) -> Any:
        return self._table.render()

    @property
    def _agent(self) -> str:
        return self._table.possible_agents[self.seat]

    def _draw(self, choices: int) -> int:
        return int(self.np_random.integers(choices))

    def _observe(self) -> Observation:
        return self._table.observe(self._agent)

    def _let_bots_play(self) -> None:
        while (seat := self.game.turn) is not None and seat != self.seat:
            for action in self.actions_for(self._bots[seat].choose(self.game.view(seat))):
                self._table.step(action)


def _makers(
    opponents: Opponent | Sequence[Opponent], seats: int
) -> list[Callable[[int], bots.Bot]]:
    each = [opponents] * seats if isinstance(opponents, str) or callable(opponents) else opponents
    if len(each) != seats:
        raise ValueError(f"give one opponent for all seats, or a list of {seats}, not {len(each)}")
    makers = [partial(bots.create, one) if isinstance(one, str) else one for one in each]
    for make in makers:
        # A name that is no bot's is refused now, and not at the first reset.
        make(0)
    return makers
