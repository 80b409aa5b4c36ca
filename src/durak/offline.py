"""The entry point of the page's worker: one JSON request in, one JSON reply out."""

import json
from pkgutil import resolve_name
from typing import TypedDict

from .engine import IllegalMove
from .engine.document import DocumentError
from .engine.faults import PositionError
from .links import LinkError

#: The function behind each command, which is imported on first use. The page's types for a
#: command's arguments and reply are generated from that function's signature.
COMMANDS = {
    "solo.deal": "durak.match.solo:deal",
    "solo.rematch": "durak.match.solo:rematch",
    "solo.resume": "durak.match.solo:resume",
    "solo.play": "durak.match.solo:play",
    "solo.advance": "durak.match.solo:advance",
    "solo.finish": "durak.match.solo:finish",
    "solo.undo": "durak.match.solo:undo",
    "family.deal": "durak.match.family:deal",
    "family.rematch": "durak.match.family:rematch",
    "family.resume": "durak.match.family:resume",
    "family.look": "durak.match.family:look",
    "family.play": "durak.match.family:play",
    "family.pass_bout": "durak.match.family:pass_bout",
    "family.resign": "durak.match.family:resign",
    "family.advance": "durak.match.family:advance",
    "family.finish": "durak.match.family:finish",
    "board.check": "durak.match.board.drafts:check",
    "board.draft": "durak.match.board.drafts:draft_of",
    "board.position": "durak.match.board.commands:position",
    "board.rank": "durak.match.board.commands:rank",
    "board.of_game": "durak.match.board.commands:of_game",
    "board.of_puzzle": "durak.match.board.commands:of_puzzle",
    "board.play_on": "durak.match.board.playing_on:play_on",
    "coach.hint": "durak.match.coaching:hint",
    "coach.count": "durak.match.coaching:count",
    "coach.turns": "durak.match.coaching:turns",
    "coach.grade": "durak.match.coaching:grade",
    "coach.sum_up": "durak.match.coaching:sum_up",
    "coach.notes": "durak.match.coaching:notes",
    "coach.alternatives": "durak.match.coaching:alternatives",
    "coach.line": "durak.match.coaching:line",
    "coach.practise": "durak.match.coaching:practise",
    "fairness.check_deal": "durak.match.fairness:check_deal",
    "fairness.check_online_deal": "durak.match.fairness:check_online_deal",
    "links.of_game": "durak.links.commands:of_game",
    "links.of_position": "durak.links.commands:of_position",
    "links.of_puzzle": "durak.links.commands:of_puzzle",
    "links.open": "durak.links.commands:open_link",
    "links.record": "durak.links.commands:record_in",
    "links.deal": "durak.links.commands:deal",
    "links.compare": "durak.links.commands:compare",
    "lessons.start": "durak.match.lessons:start",
    "lessons.play": "durak.match.lessons:play",
    "mistakes.start": "durak.match.mistakes:start",
    "mistakes.play": "durak.match.mistakes:play",
    "profile.record": "durak.profile.commands:record",
    "profile.recall": "durak.profile.commands:recall",
    "profile.open_file": "durak.profile.commands:open_file",
    "profile.entries": "durak.profile.commands:entries",
    "profile.family_games": "durak.profile.family_games:read_family_games",
    "profile.recount": "durak.profile.commands:recount",
    "profile.open_record": "durak.profile.commands:open_record",
    "profile.replay": "durak.profile.commands:replay",
    "puzzles.catalogue": "durak.match.puzzles:catalogue",
    "puzzles.following": "durak.match.puzzles:following",
    "puzzles.start": "durak.match.puzzles:start",
    "puzzles.play": "durak.match.puzzles:play",
    "tutorial.start": "durak.match.tutorial:start",
    "tutorial.play": "durak.match.tutorial:play",
}
MODULES = sorted({function.partition(":")[0] for function in COMMANDS.values()})


class CommandError(TypedDict):
    """Why a command was refused: a translation key with its values, and words for a programmer."""

    key: str
    values: dict[str, str | int]
    message: str


def handle(command: str, arguments: str, content: bytes | None = None) -> str:
    """Run a command with a JSON object of arguments, and a file's bytes as `content` if given.

    The reply is `{"value": ...}`, or `{"error": CommandError}` when the input is refused.
    """
    function = resolve_name(COMMANDS[command])
    given = json.loads(arguments) | ({} if content is None else {"content": content})
    try:
        reply = {"value": function(**given)}
    except ValueError as error:
        reply = {"error": _explain(error)}
    return json.dumps(reply, separators=(",", ":"))


def _explain(error: ValueError) -> CommandError:
    message = str(error)
    if isinstance(error, IllegalMove):
        return {"key": f"refusal.{error.reason.key}", "values": {}, "message": message}
    if isinstance(error, PositionError):
        return {"key": f"board.fault.{error.fault.key}", "values": error.values, "message": message}
    if isinstance(error, DocumentError):
        return {"key": f"file.{error.cause}", "values": error.values, "message": message}
    if isinstance(error, LinkError):
        return {"key": f"share.{error.cause}", "values": {}, "message": message}
    return {"key": "app.refused", "values": {"detail": message}, "message": message}
