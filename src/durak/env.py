"""Durak as a PettingZoo environment. docs/library.md describes its actions and observations."""

import operator
import random
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    message = 'durak.env needs PettingZoo: install Durak with its "rl" extra, as durak2[rl]'
    raise ModuleNotFoundError(message, name=error.name) from error

from .engine import Game, IllegalMove, Move, Rules, View
from .engine.cards import NAMES, OF_SUIT, SUITS, Card, beats, deck_of, names_of, parse_card, set_of
from .engine.moves import ATTACKS, DONE, SHOWS, TAKE, TRANSFERS, beats_of, parse_move
from .engine.results import result_for
from .engine.rules import ENDLESS_TAKES
from .match.choices import choices_in

__all__ = ["DurakEnv", "env"]

Observation: TypeAlias = dict[str, NDArray[Any]]
_RENDER_MODES = ("ansi", "human")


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
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules | None = None, render_mode: str | None = None) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.rules, self.render_mode = rules or Rules(), render_mode
        self.actions = tuple(map(str, _every_action(self.rules)))
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self._seeds = random.Random()
        self._held: list[Card] = []
        #: The whole game, hidden cards included. An agent must use `view` instead.
        self.game = Game(self.rules)

        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.players)]
        size = len(_encode(self.game.view(0), []))
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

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
        return [self._numbers[text] for text in (*map(_hold, held), Move(move.kind, [last]))]

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        held = self._held if view.seat == view.turn else []
        mask = np.zeros(len(self.actions), np.int8)
        mask[[self._numbers[action] for action in _legal_actions(view, held)]] = 1
        return {"observation": _encode(view, held), "action_mask": mask}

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
        if text not in _legal_actions(self.view(self.agent_selection), self._held):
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


def _hold(card: Card) -> str:
    return f"hold {NAMES[card]}"


def _every_action(rules: Rules) -> Iterator[str]:
    deck = deck_of(rules.deck)
    yield from (TAKE, DONE)
    yield from (ATTACKS[card] for card in deck)
    yield from (TRANSFERS[card] for card in deck)
    yield from map(_hold, deck)
    for target in deck:
        covers = (c for c in deck if any(beats(c, target, trump) for trump in range(len(SUITS))))
        yield from (beats_of(target)[cover] for cover in covers)
    if rules.show_trump:
        yield from (SHOWS[card] for card in deck)


def _legal_actions(view: View, held: Sequence[Card]) -> list[str]:
    """A card may be held only if one more can follow it, so no agent is ever left stuck."""
    actions: list[str] = [] if held else list(view.legal_moves())
    several = choices_in(view.imagine())["several"] if len(view.legal_moves()) > 1 else None
    if several is None:
        return actions
    for group in several["groups"]:
        rest = [name for name in group if parse_card(name) not in held]
        if len(rest) + len(held) == len(group):
            if held:
                actions += [f"{several['kind']} {name}" for name in rest]
            if len(rest) > 1 and len(held) + 2 <= several["limit"]:
                actions += [_hold(parse_card(name)) for name in rest]
    return actions


def _encode(view: View, held: Sequence[Card]) -> NDArray[np.float32]:
    """Seats are counted clockwise from the observer's, so one policy fits every seat."""
    rules = view.rules
    seats = [(view.seat + step) % rules.players for step in range(rules.players)]
    shown = [view.trump_card] if view.stock_count and view.trump_card is not None else []
    beaten = set_of(attack for attack, cover in view.table if cover is not None)
    covers = view.on_table - view.unbeaten - beaten
    planes = [view.hand, set_of(held), view.unbeaten, beaten, covers, view.discard, view.unseen]
    planes += [OF_SUIT[view.trump], set_of(shown), *(view.known[seat] for seat in seats)]
    cards = np.array(planes, np.int64)[:, None] >> np.array(deck_of(rules.deck)) & 1

    roles = (view.leader, view.attacker, view.defender, view.turn)
    numbers: list[float] = []
    for seat in seats:
        numbers += [view.counts[seat] / rules.deck, seat in view.in_game, seat in view.passed]
        numbers += [seat == role for role in roles]
    numbers += [view.stock_count / rules.deck, view.taking, view.first_bout]
    numbers.append(view.takes_in_a_row / ENDLESS_TAKES)
    if rules.show_trump:
        numbers.append(view.shown is not None)
    return np.concatenate([cards.ravel(), numbers]).astype(np.float32)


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
