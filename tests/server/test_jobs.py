"""When a node's repeated jobs run, and on which node."""

import pytest

from durak.server.live.cluster import Cluster
from durak.server.live.tasks import until_beat
from durak.server.store.heartbeat import Heartbeat


@pytest.mark.parametrize(
    ("now", "wakes"), [(10.0, 12), (10.3, 12), (11.9, 12), (11.999, 14), (12.001, 14)]
)
def test_a_job_waits_for_the_next_beat_and_an_early_timer_does_not_run_it_twice(now, wakes):
    assert now + until_beat(2, now) == pytest.approx(wakes)


@pytest.mark.parametrize("count", [1, 2, 6])
def test_every_second_is_one_live_nodes_turn_and_each_gets_its_share(count):
    clusters = [Cluster(database=None) for _ in range(count)]
    alive, turns = frozenset(cluster.node for cluster in clusters), []
    for second in range(2 * count):
        for cluster in clusters:
            cluster.heartbeat = Heartbeat(0, alive, frozenset({"gone"}), 0)
            cluster.now = lambda second=second: 1000 * second + 500
        [turn] = [cluster.node for cluster in clusters if cluster.has_turn]
        turns.append(turn)
    assert sorted(turns) == sorted([*alive, *alive])
