"""How well tournaments are paired, over simulated ones. Prints the table in docs/tournaments.md.

python -m benchmarks.pairing
"""

import statistics
import time

from durak import Rules
from tests.server.tournaments.simulation import simulate

#: Entrants, seats at a table, rounds, and how many such tournaments to play.
CASES = (
    *(
        (5, 2, 5, 100),
        (8, 2, 7, 100),
        (10, 2, 9, 100),
        (16, 2, 5, 100),
        (16, 4, 4, 40),
        (17, 3, 5, 40),
    ),
    *((50, 6, 5, 10), (199, 2, 8, 10), (500, 2, 9, 5), (500, 4, 9, 5), (500, 6, 9, 5)),
)


def main() -> None:
    print("entrants seats rounds runs | repeated gap byes order ms")
    for entrants, seats, rounds, runs in CASES:
        began = time.process_time()
        played = [simulate(entrants, Rules(players=seats), rounds, seed) for seed in range(runs)]
        milliseconds = 1000 * (time.process_time() - began) / runs / rounds
        repeated = sum(one.repeats for one in played) / sum(sum(one.meetings) for one in played)
        gap = statistics.mean(gap for one in played for gap in one.gaps)
        byes = max(tally.byes for one in played for tally in one.standings)
        order = statistics.mean(
            -statistics.correlation(range(entrants), [one.strength[t.guest] for t in one.standings])
            for one in played
        )
        figures = f"{repeated:.1%} {gap:.2f} {byes} {order:.2f} {milliseconds:.0f}"
        print(entrants, seats, rounds, runs, "|", figures)


if __name__ == "__main__":
    main()
