"""The flags for the rules, shared by every command that starts games."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from ..engine import Rules, RulesError
from ..engine.rules import ABOUT, Option
from .errors import CliError


def with_rule_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a flag for each rule. Its parameter `options` gets those that were given."""

    @functools.wraps(command, assigned=("__name__", "__doc__"))
    def wrapper(**arguments: Any) -> None:
        flags = {name: arguments.pop(name) for name in ABOUT}
        command(options={k: v for k, v in flags.items() if v is not None}, **arguments)

    own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
    flags = [_flag(name, default) for name, default in Rules.defaults().items()]
    wrapper.__dict__["__signature__"] = inspect.Signature([*own, *flags])
    wrapper.__annotations__ = {p.name: p.annotation for p in (*own, *flags)}
    return wrapper


def rules_from(options: dict[str, Option]) -> Rules:
    try:
        return Rules.from_dict(options)
    except RulesError as error:
        raise CliError(str(error)) from None


def _flag(name: str, default: object) -> inspect.Parameter:
    shown = {True: "on", False: "off"}[default] if isinstance(default, bool) else str(default)
    option = typer.Option(help=ABOUT[name], show_default=shown, rich_help_panel="Rules")
    annotation = Annotated[type(default) | None, option]  # type: ignore[valid-type]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )
