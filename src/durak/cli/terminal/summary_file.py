"""What a profile file adds up to, kept beside it so that its games need not be replayed again.

It is only a cache: when it is missing, damaged or about another state of the file, they are.
"""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import msgspec

from ...profile import Career
from ...profile.summary import SUMMARY_VERSION
from .folder import Stamp

SUMMARY_FORMAT = 1


@dataclass
class Counted:
    #: The state of the profile file that this sums up.
    stamp: Stamp
    career: Career
    settings: dict[str, object]
    format: int = SUMMARY_FORMAT


def read(path: Path, stamp: Stamp) -> Counted | None:
    try:
        found = msgspec.convert(json.loads(path.read_bytes()), Counted)
    except (OSError, ValueError, RecursionError, msgspec.ValidationError):
        return None
    versions = found.format, found.career.summary.version
    return found if found.stamp == stamp and versions == (SUMMARY_FORMAT, SUMMARY_VERSION) else None


def write(path: Path, counted: Counted) -> None:
    with suppress(OSError):
        path.write_bytes(json.dumps(asdict(counted)).encode())
