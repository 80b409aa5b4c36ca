"""Opening the record that a command was given."""

from pathlib import Path

from ..engine.data import Unchecked
from ..engine.document import DocumentError
from ..engine.record import MAX_RECORD_BYTES, load_record
from ..match import Match
from .errors import CliError


def open_record(path: Path) -> tuple[Unchecked, Match]:
    """A record file's data, and the match that it replays to."""
    try:
        with path.open("rb") as file:
            # One byte past the limit is enough to refuse a file of any size.
            record = load_record(file.read(MAX_RECORD_BYTES + 1))
        return record, Match.from_record(record)
    except OSError as error:
        raise CliError(f"{path}: {error.strerror}") from None
    except DocumentError as error:
        raise CliError(f"{path}: {error}") from None
