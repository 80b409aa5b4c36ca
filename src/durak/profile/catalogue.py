"""The ranks, stakes, achievements and limits as plain data. As a command it prints them as JSON."""

import json

from ..engine.record import MAX_RECORD_BYTES
from .achievements import ACHIEVEMENTS
from .file import MAX_PROFILE_BYTES, PROFILE_FORMAT, PROFILE_KIND
from .ranks import RANKS
from .scoring import STAKES
from .summary import Summary


def catalogue() -> dict[str, object]:
    return {
        "file": {"kind": PROFILE_KIND, "format": PROFILE_FORMAT},
        "limits": {"profile": MAX_PROFILE_BYTES, "record": MAX_RECORD_BYTES},
        "ranks": [rank._asdict() for rank in RANKS],
        "stakes": [{"level": level, **stake._asdict()} for level, stake in STAKES.items()],
        "achievements": [achievement._asdict() for achievement in ACHIEVEMENTS],
        "summary": vars(Summary()),
    }


if __name__ == "__main__":
    print(json.dumps(catalogue()))
