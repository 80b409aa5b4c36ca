"""Where features beside play itself join a node."""

import functools

from starlette.routing import BaseRoute

from .friends import upkeep
from .node import Node
from .privacy.erasure import erase_deleted_players, finish_deletions
from .ranking.rating import rate_game
from .retention.sweep import sweep
from .seasons.calendar import counting_at
from .tournaments.directing import count_game
from .web import personal, standings, tournaments

#: In seconds: how often a node looks whether a season has ended.
_CALENDAR = 5
#: And whether a deletion is unfinished, or anything is old enough to go.
_DELETIONS = 10
_SWEEP = 600


def install(node: Node) -> list[BaseRoute]:
    """Add to the `finish_hooks` and `jobs` of a node that has yet to start, and return routes."""
    node.finish_hooks += [
        functools.partial(rate_game, season_at=counting_at),
        erase_deleted_players,
        count_game,
    ]
    upkeep.install(node)
    node.jobs.append((_CALENDAR, functools.partial(standings.keep_seasons, node)))
    node.jobs.append((_DELETIONS, functools.partial(finish_deletions, node)))
    node.jobs.append((_SWEEP, functools.partial(sweep, node)))
    return [*standings.ROUTES, *personal.ROUTES, *tournaments.ROUTES]
