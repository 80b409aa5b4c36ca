"""What all the tables on a node share."""

from collections.abc import Callable
from typing import TypeAlias

from ..metrics import Metrics
from ..settings import Location
from ..store import Database, Sql
from ..store.games import FinishedGame
from .bot_pool import BotPool
from .bus import Bus
from .cluster import Cluster
from .load import Load
from .tasks import Tasks

#: Runs inside the transaction of a game's last move, so its work is done exactly once.
FinishHook: TypeAlias = Callable[[Sql, FinishedGame], object]


class Services:
    def __init__(self, location: Location) -> None:
        self.metrics = Metrics()
        self.tasks = Tasks(self.metrics)
        self.database = Database(location)
        self.cluster = Cluster(self.database)
        self.bus = Bus(location, self.cluster.node)
        self.load = Load()
        self.bots = BotPool()
        self.finish_hooks: list[FinishHook] = []
