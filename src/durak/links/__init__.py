"""Games, deals, positions and puzzles as links that need no server. See docs/sharing.md."""

from .code import LinkError
from .link import Link, deal_link, game_link, position_link, puzzle_link, read_link

__all__ = [
    "Link",
    "LinkError",
    "deal_link",
    "game_link",
    "position_link",
    "puzzle_link",
    "read_link",
]
