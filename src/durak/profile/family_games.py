"""The games on one device that a profile file brings. None of them counts towards a career."""

from collections.abc import Sequence

from ..engine.document import DocumentError, damaged
from ..match import family
from ..match.family import FamilyGame
from .proof import check_proof
from .values import read_name, read_object, read_time


def read_family_games(games: Sequence[object]) -> list[FamilyGame]:
    """Replay each game, and give it as it is to be stored."""
    try:
        return [_read(game) for game in games]
    except DocumentError as error:
        cause = damaged(str(error), "deal") if error.cause == "foreign" else error
        message = f"a game on one device: {error}"
        raise DocumentError(cause.cause, message, **cause.values, family=True) from None


def is_further(theirs: FamilyGame, ours: FamilyGame | None) -> bool:
    """Whether a file's game is new here, or ours with more played."""
    if ours is None:
        return True
    made = len(ours["moves"])
    goes_on = len(theirs["moves"]) > made or "finished" in theirs
    return "finished" not in ours and goes_on and theirs["moves"][:made] == ours["moves"]


def _read(data: object) -> FamilyGame:
    record = read_object("a game", data)
    update = family.resume(record)
    game = update["game"]
    read_name('"id"', game["id"])
    game["started"] = read_time('"started"', game["started"])
    if update["frame"]["outcome"]:
        game["finished"] = read_time('"finished"', game.get("finished"))
    check_proof(game)
    return game
