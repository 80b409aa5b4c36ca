"""Writes the page's side of all that it shares with Python. `boundary.ts` runs this in Pyodide."""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import is_dataclass
from pathlib import Path

from declarations import Declaration, declared, modules_with
from typescript import Types, shape, values_of

import durak
from durak import bots, offline
from durak.bots import cast
from durak.engine import rules
from durak.engine.data import fields_of
from durak.match import outcome
from durak.profile import Summary, achievements, file, ranks
from durak.profile.catalogue import catalogue

SOURCE = Path(durak.__file__).parent.parent
#: The page has cards and moves only as text, so their plain names are free there.
RENAMED = {"CardName": "Card", "SuitName": "Suit", "Notation": "Move", "RefusalKey": "Refusal"}
#: The types that the page names, and that no command or route has as a whole.
OTHER_TYPES = (
    "offline:CommandError",
    "profile.commands:CareerDict",
    "server.errors:ErrorReply",
    "server.live.live_table:Saying",
    "server.seasons.prizes:Reward",
    "server.table.showing:TableOptions",
)


def at(path: str) -> Declaration:
    return declared(SOURCE, f"durak.{path}")


def constants() -> dict[str, object]:
    def literal(path: str) -> object:
        return ast.literal_eval(at(path).value)

    return {
        "DEFAULT_RULES": rules.Rules(),
        "RULE_CHOICES": rules.CHOICES,
        "LATER_RULES": sorted(rules.LATER_RULES),
        "HAND_SIZE": rules.HAND_SIZE,
        "NEXT_LEADERS": outcome.NEXT_LEADERS,
        "LONGEST_SET_NAME": file.LONGEST_SET_NAME,
        "FEWEST_PEOPLE": literal("match.family:FEWEST_PEOPLE"),
        "LEVELS": bots.LEVELS,
        "CAST": cast.CAST,
        "REFUSALS": values_of(at("engine.referee:Refusal")),
        "POSITION_FAULTS": values_of(at("engine.faults:Fault")),
        "DOCUMENT_FAULTS": values_of(at("engine.document:DocumentFault")),
        "DAMAGED_PARTS": values_of(at("engine.document:DamagedPart")),
        "LINK_FAULTS": values_of(at("links.code:LinkFault")),
        "DEAL_VERDICTS": values_of(at("match.fairness:DealVerdict")),
        "HABITS": values_of(at("coach.habits:Habit")),
        "NOTES_FORMAT": literal("coach.notes:NOTES_FORMAT"),
        "RANKS": ranks.RANKS,
        "ACHIEVEMENTS": achievements.ACHIEVEMENTS,
        "STAKES": catalogue()["stakes"],
        "NO_GAMES": Summary(),
        "PROFILE_HEADING": catalogue()["file"],
        "FILE_LIMITS": catalogue()["limits"],
        "PROTOCOL": literal("server.commands:PROTOCOL"),
        "ERROR_CODES": values_of(at("server.errors:Error")),
        "ERROR_REASONS": values_of(at("server.errors:ErrorReason")),
        "CLOSED_REASONS": values_of(at("server.live.audience:ClosedReason")),
        "API_METHODS": {path: method for path, method, _ in _routes()},
        "LADDERS": literal("server.ranking.leaderboards:LADDERS"),
        "ALL_TIME": literal("server.ranking.leaderboards:ALL_TIME_ID"),
        "LONGEST_GOAL": literal("match.score:LONGEST_GOAL"),
        "LONGEST_NAME": literal("server.names:LONGEST_NAME"),
        "LONGEST_LETTER": literal("server.feedback:LONGEST_TEXT"),
    }


def generate() -> str:
    # An option that is newer than release 1 is sent only when it is not at its default.
    later = rules.Rules.defaults().keys() - rules.Rules().to_dict().keys()
    types = Types(RENAMED, left_out={f"Rules.{option}" for option in later})
    for path in OTHER_TYPES:
        types.named(at(path))
    maps = {
        "WorkerCommands": _worker_commands,
        "SocketCommands": _socket_commands,
        "Pushed": _pushed_messages,
        "ApiRoutes": _api_routes,
    }
    parts = [f"export type {name} = {shape(lines(types))};" for name, lines in maps.items()]
    parts += [_constant(types, name, value) for name, value in constants().items()]
    return "\n\n".join([*types.definitions.values(), *parts]) + "\n"


def _exchange(name: str, arguments: str, reply: str) -> str:
    return f'"{name}": ' + shape([f"args: {arguments};", f"reply: {reply};"]) + ";"


def _worker_commands(types: Types) -> Iterator[str]:
    for name, path in offline.COMMANDS.items():
        function = declared(SOURCE, path)
        yield _exchange(name, shape(types.parameters(function)), types.result(function))


def _socket_commands(types: Types) -> Iterator[str]:
    replies = at("server.web.messages:Replies")
    for command in at("server.commands:AnyCommand").members():
        name = re.sub(r"(?<=.)([A-Z])", r"_\1", command.name).lower()
        # The connection adds the id.
        fields = [line for key, line in types.fields(command, as_input=True).items() if key != "id"]
        reply = replies.annotation_of(name) or ast.Name("EmptyReply")
        yield _exchange(name, shape(fields), types.of(replies.module, reply))


def _pushed_messages(types: Types) -> Iterator[str]:
    for message in at("server.web.messages:PushedMessage").members():
        yield f"{types.of(message.module, message.annotation_of('type'))}: {types.named(message)};"


def _api_routes(types: Types) -> Iterator[str]:
    """A route's arguments are the parts of its path, and the `Struct` that its function names."""
    for path, _, function in _routes():
        fields = [f"{part}: string;" for part in re.findall(r"{(\w+)}", path)]
        for named in function.module.named_in(function.node):
            if named.derives_from("msgspec.Struct"):
                fields += types.fields(named, as_input=True).values()
        yield _exchange(path, shape(dict.fromkeys(fields)), types.result(function))


def _routes() -> Iterator[tuple[str, str, Declaration]]:
    """The path, method and function of each `route(...)` in the server."""
    for module in modules_with(SOURCE, "durak.server", " route("):
        for path, answer, *methods in (call.args for call in module.calls_of("route")):
            function = module.find(answer)
            assert function is not None, f"{module.name}: a route must name its function"
            method = ast.literal_eval(methods[0]) if methods else "GET"
            yield ast.literal_eval(path).removeprefix("/"), method, function


def _constant(types: Types, name: str, value: object) -> str:
    """Records have their class as their type, and plain data stands for itself."""

    def kind(record: object) -> str:
        return types.named(declared(SOURCE, f"{type(record).__module__}:{type(record).__name__}"))

    data: object
    match value:
        case _ if _is_record(value):
            data, annotation = fields_of(value), kind(value)
        case [first, *_] if _is_record(first):
            data, annotation = list(map(fields_of, value)), f"[{kind(first)}, ...{kind(first)}[]]"
        case _:
            return f"export const {name} = {json.dumps(value)} as const;"
    return f"export const {name}: {annotation} = {json.dumps(data)};"


def _is_record(value: object) -> bool:
    return is_dataclass(value) or hasattr(value, "_fields")


if __name__ == "__main__":
    print(generate(), end="")
