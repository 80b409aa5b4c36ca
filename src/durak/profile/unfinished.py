"""A game against bots that is still going on, as a file brings it."""

from .. import bots
from ..engine.data import Unchecked
from ..engine.document import damaged
from ..match import solo
from .proof import check_proof
from .values import read_flag, read_name, read_time


def resume_checked(record: Unchecked) -> solo.Update:
    """The game as it stands, if it can be played to its end and then counted."""
    update = solo.resume({**record, "seat": 0})
    save = update["save"]
    read_name('"id"', save["id"])
    read_time('"started"', save["started"])
    read_flag('"assisted"', save["assisted"])
    check_proof(save)
    if "finished" in save:
        read_time('"finished"', save["finished"])
    person, *others = (player["bot"] for player in save["players"])
    if person or not set(others) <= set(bots.NAMES) or type(save["bot_seed"]) is not int:
        raise damaged("it is not a game of one person against bots", "players")
    return update
