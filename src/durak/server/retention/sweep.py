"""The sweep that every node makes. Each batch is a transaction, so a kill loses nothing."""

import asyncio
import logging
from collections.abc import Callable

from ..node import Node
from . import history, idle_guests, logs

log = logging.getLogger(__name__)

#: In seconds, after each batch: moves come first.
_PAUSE = 0.02


async def sweep(node: Node) -> None:
    keep, database = node.settings.retention, node.database

    async def in_batches(work: Callable[..., int], *arguments: object) -> int:
        total = 0
        while count := await database.write(work, *arguments):
            total += count
            await asyncio.sleep(_PAUSE)
        return total

    done = dict.fromkeys(("entries", "guests_checked", "games", "letters"), 0)
    for code in await database.read(logs.overgrown):
        done["entries"] += await in_batches(logs.trim, code)
    if keep.idle_guests:
        done["guests_checked"] = await in_batches(idle_guests.check_some, keep.idle_guests)
    if keep.history:
        done["games"] = await in_batches(history.delete_some_games, keep.history)
        done["letters"] = await in_batches(history.delete_some_feedback, keep.history)
    if any(done.values()):
        log.info("swept", extra=done)
