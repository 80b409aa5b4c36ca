"""What a node does for friends and clubs unasked."""

import functools

from ..node import Node
from . import challenges, club_results, friendships, meetings, whereabouts

#: In seconds.
_REGISTERING = 1
_TIDYING = 60


def install(node: Node) -> None:
    node.finish_hooks += [meetings.count_game, club_results.count_game]
    node.jobs += [
        (_REGISTERING, whereabouts.Register(node, node.online.guests).store),
        (_TIDYING, functools.partial(_tidy, node)),
        (_TIDYING, functools.partial(meetings.count_old_games, node.database)),
    ]


async def _tidy(node: Node) -> None:
    await node.database.write(challenges.delete_expired, node.cluster.now())
    await node.database.write(friendships.delete_old)
    await node.database.write(whereabouts.delete_of_forgotten_nodes)
