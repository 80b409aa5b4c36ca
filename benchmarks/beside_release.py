"""The engine's speed under the default rules, as a share of release 1's in the same run.

Each version plays the games of `playouts` in a process of its own. They take short turns and are
timed by the processor, so that a busy machine slows both alike.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from .released import RELEASE, ROOT, check_out

ROUNDS = 15
PROGRAM = "from benchmarks.playouts import *; print(moves_per_second(Rules()))"


def speed_of(checkout: Path) -> float:
    env = os.environ | {"PYTHONPATH": str(checkout / "src")}
    return float(subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=ROOT, env=env))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check_out(Path(folder))
        rounds = [(speed_of(Path(folder)), speed_of(ROOT)) for _ in range(ROUNDS)]
    for name, speeds in zip((RELEASE, "this checkout"), zip(*rounds, strict=True), strict=True):
        print(f"{name}: {statistics.median(speeds):,.0f} moves a second")
    low, median, high = statistics.quantiles(today / released for released, today in rounds)
    print(f"{median:.1%} of the release's speed; half of the rounds gave {low:.1%} to {high:.1%}")
