"""The PettingZoo environment, in which an agent plays each seat."""

import operator
import random
from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from ..engine import Game, IllegalMove, Move, Rules, View
from ..engine.cards import Card, names_of, parse_card
from ..engine.moves import parse_move
from ..engine.results import result_for
from .actions import every_action, hold, legal_actions
from .encoding import encode_state, encode_view

Observation: TypeAlias = dict[str, NDArray[Any]]
RENDER_MODES = ("ansi", "human")


def env(rules: Rules | None = None, render_mode: str | None = None) -> Any:
    """An AEC environment for these rules, wrapped to refuse calls that come out of order."""
    return OrderEnforcingWrapper(DurakEnv(rules, render_mode))


class DurakEnv(AECEnv):  # type: ignore[misc]
    """Seat 0 is the agent "player_0", and so on round the table.

    `actions[number]` is an action's text: a move of at most one card, or "hold 6S". That sets a
    card aside, to be laid together with the attack or transfer that the same agent then makes.
    """

    metadata = {  # noqa: RUF012 (PettingZoo declares it so)
        "name": "durak_v0",
        "render_modes": list(RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules | None = None, render_mode: str | None = None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.rules, self.render_mode = rules or Rules(), render_mode
        self.actions = tuple(map(str, every_action(self.rules)))
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self._seeds = random.Random()
        self._held: list[Card] = []
        #: The whole game, hidden cards included. An agent must use `view` instead.
        self.game = Game(self.rules)

        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.players)]
        size = len(encode_view(self.game.view(0), []))
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, 1, self.state().shape, np.float32)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal `Game(rules, seed)`, or go on from `options["record"]`.

        A seed also fixes the deals of the resets without one that follow it.
        """
        if seed is None:
            seed = self._seeds.getrandbits(256)
        else:
            self._seeds.seed(operator.index(seed))
        record = (options or {}).get("record")
        game = Game(self.rules, int(seed)) if record is None else Game.from_record(record)
        if game.rules != self.rules or game.turn is None:
            raise ValueError("the record must be of an unfinished game by this environment's rules")
        self.game, self._held = game, []
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[game.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def view(self, agent: str) -> View:
        """What the agent knows, for a bot or for an encoding of your own."""
        return self.game.view(self.possible_agents.index(agent))

    def actions_for(self, move: Move | str) -> list[int]:
        """The actions that make a move: one, or one for each of several cards."""
        move = parse_move(move)
        if len(move.cards) < 2:
            return [self._numbers[move]]
        *held, last = move.cards
        return [self._numbers[text] for text in (*map(hold, held), Move(move.kind, [last]))]

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        held = self._held if view.seat == view.turn else []
        mask = np.zeros(len(self.actions), np.int8)
        mask[[self._numbers[action] for action in legal_actions(view, held)]] = 1
        return {"observation": encode_view(view, held), "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """The whole game, hidden cards included: for a critic in training, never for an agent."""
        return encode_state(self.game.position(), self._held)

    def step(self, action: int | None) -> None:
        """An action outside the mask raises `IllegalMove` and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        text = self._checked(action)
        if text.startswith("hold"):
            self._held.append(parse_card(text.removeprefix("hold")))
            return
        kind, _, cards = text.partition(" ")
        self.game.play(" ".join([kind, *names_of(self._held), cards]))
        self._held = []
        if self.game.turn is None:
            self._finish()
        else:
            self.agent_selection = self.possible_agents[self.game.turn]
        if self.render_mode == "human":
            self.render()

    def _checked(self, action: int | None) -> str:
        if action is None or not 0 <= operator.index(action) < len(self.actions):
            raise IllegalMove(f"an action is a number below {len(self.actions)}, not {action}")
        text = self.actions[action]
        if text not in legal_actions(self.view(self.agent_selection), self._held):
            raise IllegalMove(f"action {action} ({text}) is not in the action mask")
        return text

    def _finish(self) -> None:
        position, players = self.game.position(), self.rules.players
        results = [result_for(position, seat) for seat in range(players)]
        prize = 1.0 if self.rules.teams else 1 / (players - 1)
        winners = results.count("won")
        for agent, result in zip(self.possible_agents, results, strict=True):
            cost = -winners * prize / (players - winners) if result == "drawn" else -1.0
            self.rewards[agent] = prize if result == "won" else cost
            self.terminations[agent] = True
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The game with every hand open. "ansi" returns the text, and "human" prints it."""
        text = "\n".join(_describe(self.game))
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def _describe(game: Game) -> Iterator[str]:
    state = game.snapshot()
    yield f"Trump {state['trump']}, stock {len(state['stock'])}, discard {len(state['discard'])}"
    losers = game.result.losers if game.result else ()
    for seat, hand in enumerate(state["hands"]):
        notes = {
            "attacker": seat == state["attacker"],
            "taking" if state["taking"] else "defender": seat == state["defender"],
            "to act": seat == state["turn"],
            "durak": seat in losers,
        }
        about = ", ".join(note for note, is_true in notes.items() if is_true)
        yield f"player_{seat}: {' '.join(hand) or '-'}" + (f" ({about})" if about else "")
    yield "Table: " + (" ".join(f"{a}/{cover or '__'}" for a, cover in state["table"]) or "-")
