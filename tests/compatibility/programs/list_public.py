"""Run by the release: prints the names, commands and flags that it promised to keep."""

import inspect
import json
import pkgutil
import re
from pathlib import Path

import typer

from durak.cli import app

TEXT = "\n".join(p.read_text() for p in [Path("README.md"), *Path("docs").glob("*.md")])
#: Public as a whole, though the releases have them as plain modules.
WHOLE_MODULES = ["durak.engine.cards", "durak.env"]


def exists(name):
    """Host names and storage keys look like modules too."""
    try:
        pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


def named_in_docs():
    yield from filter(exists, re.findall(r"\bdurak(?:\.[A-Za-z_]+)+", TEXT))
    for module, names in re.findall(r"from (durak[\w.]*) import (.*)", TEXT):
        yield from (f"{module}.{name}" for name in names.split(", "))


def exported():
    folders = [path.parent.relative_to("src").parts for path in Path("src").rglob("__init__.py")]
    packages = [".".join(parts) for parts in folders if not {"server", "cli"} & set(parts)]
    for name in packages + WHOLE_MODULES:
        module = pkgutil.resolve_name(name)
        own = [
            key
            for key, value in vars(module).items()
            if key.isupper() or getattr(value, "__module__", "").startswith("durak")
        ]
        yield from (f"{name}.{key}" for key in getattr(module, "__all__", own) if key[0] != "_")


def with_members(names):
    for name in names:
        yield name
        if inspect.isclass(value := pkgutil.resolve_name(name)):
            own = (vars(kind) for kind in value.__mro__ if kind.__module__.startswith("durak"))
            yield from (f"{name}.{key}" for members in own for key in members if key[0] != "_")


def flags(command, words=()):
    options = [option for option in command.params if option.param_type_name == "option"]
    found = {" ".join(words): [x for o in options for x in (*o.opts, *o.secondary_opts)]}
    for word, inner in getattr(command, "commands", {}).items():
        found |= flags(inner, (*words, word))
    return found


names = sorted(set(with_members({*named_in_docs(), *exported()})))
print(json.dumps({"names": names, "flags": flags(typer.main.get_command(app))}))
