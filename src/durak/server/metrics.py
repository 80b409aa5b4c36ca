"""What a node counts, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.guests = Gauge("durak_guests", "Guests connected", registry=registry)
        self.tables = Gauge("durak_tables", "Tables in memory", registry=registry)
        self.database_up = Gauge("durak_database_up", "0 during an outage", registry=registry)
        self.full = Gauge("durak_full", "1 while new games are turned away", registry=registry)
        self.lag_seconds = Gauge("durak_lag_seconds", "How late timers run", registry=registry)
        self.queued = Gauge("durak_queued", "Work waiting or begun", ["queue"], registry=registry)
        self.moves = Counter("durak_moves", "Moves stored", registry=registry)
        self.games = Counter("durak_games", "Games finished", registry=registry)
        self.conflicts = Counter("durak_conflicts", "Appends tried again", registry=registry)
        self.refusals = Counter("durak_refusals", "Commands refused", ["code"], registry=registry)
        self.faults = Counter("durak_faults", "Exceptions logged", registry=registry)
        self.commit_seconds = Histogram(
            "durak_commit_seconds", "Time to store an entry", buckets=_SECONDS, registry=registry
        )
