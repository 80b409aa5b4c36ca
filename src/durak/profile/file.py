"""The profile file. docs/career.md describes its format."""

import base64
import json
from collections.abc import Iterable, Iterator
from typing import NotRequired, TypedDict, cast

from ..bots import LEVELS, BotLevel
from ..bots.cast import CHARACTERS, CastFace
from ..engine import Rules
from ..engine.data import Fields, Unchecked
from ..engine.document import DocumentError, check_format, damaged, load_document
from ..engine.rules import UnknownRule
from ..match.outcome import NextLeader, read_next_leader
from ..match.score import Goal, read_goal, write_goal
from ..match.solo import Save
from .entry import HistoryEntry
from .milestones import Milestones, read_milestones
from .played import Played
from .unfinished import resume_checked
from .values import read_name, read_object, read_time, refuse_infinities, wrong

PROFILE_KIND = "durak profile"
PROFILE_FORMAT = 2
#: What format 2 adds. A profile with none of it is written as format 1, which any release reads.
_SINCE_FORMAT_2 = ("setup", "chosen", "unfinished", "rule_sets", "family_games")
#: A game takes about 2 kB, and 5 kB once an editor has indented it.
MAX_PROFILE_BYTES = 128 * 2**20
LONGEST_SET_NAME = 40
PICTURE_TYPES = ("image/jpeg", "image/png", "image/webp")


class StoredGame(TypedDict):
    """A finished game's record, with the keys that `Played` reads. Unknown ones are kept."""

    id: str


class Picture(TypedDict):
    type: str
    base64: str


class TableRules(TypedDict):
    """The rules of each game, and who leads the next."""

    rules: Fields[Rules]
    next_leader: NotRequired[NextLeader]


class Setup(TableRules):
    """The rules and the level of the last game against bots."""

    level: BotLevel
    #: For each bot's seat a character, or None for anyone of the level.
    seats: NotRequired[list[CastFace | None]]
    #: What ends a match, if Play begins one.
    goal: NotRequired[Fields[Goal] | None]


class RuleSet(TableRules):
    """Rules that the player has saved under a name."""

    name: str


class ProfileParts(TypedDict):
    games: list[StoredGame]
    milestones: Milestones
    #: The page's own.
    settings: dict[str, object]
    picture: Picture | None
    setup: Setup | None
    rule_sets: list[RuleSet]
    #: When each setting, the "picture" and the "setup" were chosen, where that is known.
    chosen: dict[str, int]
    #: A game against bots that is still going on.
    unfinished: Save | None
    #: Games on one device, finished or not. `read_family_games` checks them.
    family_games: list[StoredGame]


def read_profile(content: bytes) -> ProfileParts:
    """Each part of a file, under its key. `read_games` checks the finished games."""
    document = load_document(content, MAX_PROFILE_BYTES)
    if document.get("kind") != PROFILE_KIND:
        raise DocumentError("foreign", "this is not a Durak profile")
    check_format(document, PROFILE_FORMAT)
    refuse_infinities(document)
    games = document.get("games")
    if not isinstance(games, list):
        raise wrong('"games"', "a list", games)
    _refuse_twins(games)
    family_games = document.get("family_games", [])
    if not isinstance(family_games, list):
        raise wrong('"family_games"', "a list", family_games)
    return {
        "games": games,
        "milestones": read_milestones(document.get("milestones", {})),
        "settings": dict(read_object('"settings"', document.get("settings", {}))),
        "picture": _read_picture(document.get("picture")),
        "setup": _read_setup(document.get("setup")),
        "rule_sets": _read_rule_sets(document.get("rule_sets", [])),
        "chosen": {
            read_name("a choice", name): read_time(f"the time of {name}", time)
            for name, time in read_object('"chosen"', document.get("chosen", {})).items()
        },
        "unfinished": _read_unfinished(document.get("unfinished")),
        "family_games": family_games,
    }


def read_games(games: Iterable[object], first: int = 1) -> Iterator[HistoryEntry]:
    """Replay each game. An error names the bad one by its number, counting from `first`."""
    for number, game in enumerate(games, start=first):
        try:
            yield HistoryEntry.of(Played(game))
        except DocumentError as error:
            raise _blame(f"game {number}", error, game=number) from None


def write_profile(parts: ProfileParts) -> str:
    """The file that `read_profile` would read as `parts`, with one game on a line."""
    kept = {key: part for key, part in parts.items() if part or key not in _SINCE_FORMAT_2}
    version = PROFILE_FORMAT if kept.keys() & _SINCE_FORMAT_2 else 1
    heading = {"kind": PROFILE_KIND, "format": version, **kept}
    del heading["games"]
    games = ",\n".join(json.dumps(game, separators=(",", ":")) for game in parts["games"])
    return f'{json.dumps(heading)[:-1]}, "games": [\n{games}\n]}}\n'


def _blame(game_name: str, error: DocumentError, **where: int) -> DocumentError:
    # Whatever stands in place of a game, the file as a whole is a profile.
    cause = damaged(str(error), "deal") if error.cause == "foreign" else error
    return DocumentError(cause.cause, f"{game_name}: {error}", **cause.values, **where)


def _read_unfinished(data: object) -> Save | None:
    if data is None:
        return None
    try:
        save = resume_checked(read_object("a game", data))["save"]
    except DocumentError as error:
        raise _blame("the unfinished game", error, unfinished=True) from None
    return save


def _read_setup(data: object) -> Setup | None:
    if data is None:
        return None
    setup = read_object('"setup"', data)
    if setup.get("level") not in LEVELS:
        raise wrong('the "level" of "setup"', " or ".join(LEVELS), setup.get("level"), "setup")
    read = cast(Setup, {**_read_table_rules('"setup"', setup), "level": setup["level"]})
    if "seats" in setup:
        read["seats"] = _read_seats(setup["seats"])
    try:
        if "goal" in setup:
            read["goal"] = write_goal(read_goal(setup["goal"]))
    except ValueError as error:
        raise damaged(f'"setup": {error}', "setup") from None
    return read


def _read_seats(data: object) -> list[CastFace | None]:
    """A character of a later release leaves its seat to the lot."""
    if not isinstance(data, list) or not all(isinstance(face, str | None) for face in data):
        raise wrong('the "seats" of "setup"', "a list of faces", data, "setup")
    return [face if face in CHARACTERS else None for face in data]


def _read_rule_sets(data: object) -> list[RuleSet]:
    if not isinstance(data, list):
        raise wrong('"rule_sets"', "a list", data, "setup")
    sets: list[RuleSet] = []
    for saved in (read_object("a set of rules", item) for item in data):
        name = saved.get("name")
        if not isinstance(name, str) or not 0 < len(name) <= LONGEST_SET_NAME:
            raise wrong("a set's name", f"1 to {LONGEST_SET_NAME} characters", name, "setup")
        sets.append({"name": name, **_read_table_rules(f"the set {name!r}", saved)})
    return sets


def _read_table_rules(what: str, data: Unchecked) -> TableRules:
    try:
        table: TableRules = {"rules": Rules.from_dict(data.get("rules")).to_dict()}
        if "next_leader" in data:
            table["next_leader"] = read_next_leader(data["next_leader"])
    except UnknownRule as error:
        raise DocumentError("newer", f"{what} may be from a newer release: {error}") from None
    except ValueError as error:
        raise damaged(f"{what}: {error}", "setup") from None
    return table


def _refuse_twins(games: list[object]) -> None:
    """A game that is simply listed twice is harmless, but two that differ cannot both be kept."""
    first_with_id: dict[str, object] = {}
    for number, game in enumerate(games, start=1):
        game_id = game.get("id") if isinstance(game, dict) else None
        if isinstance(game_id, str) and first_with_id.setdefault(game_id, game) != game:
            raise damaged(f"game {number} has the id of another game", "twins")


def _read_picture(data: object) -> Picture | None:
    if data is None:
        return None
    picture = read_object('"picture"', data)
    kind, text = picture.get("type"), picture.get("base64")
    if kind not in PICTURE_TYPES:
        raise wrong('the picture\'s "type"', " or ".join(PICTURE_TYPES), kind, "picture")
    try:
        base64.b64decode(text, validate=True)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        raise wrong('the picture\'s "base64"', "text in Base64", text, "picture") from None
    return {"type": str(kind), "base64": str(text)}
