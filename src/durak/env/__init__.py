"""Durak for reinforcement learning. docs/library.md describes the actions and observations."""

try:
    import gymnasium
    import pettingzoo  # type: ignore[import-untyped]  # noqa: F401
except ModuleNotFoundError as error:
    message = 'durak.env needs PettingZoo: install Durak with its "rl" extra, as durak2[rl]'
    raise ModuleNotFoundError(message, name=error.name) from error

from .all_seats import DurakEnv, env
from .one_seat import AgainstBots

__all__ = ["AgainstBots", "DurakEnv", "env"]

gymnasium.register("Durak-v0", entry_point="durak.env:AgainstBots")
