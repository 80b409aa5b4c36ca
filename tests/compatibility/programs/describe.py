"""Given dotted names, prints the parameters of each that exists: null if it takes none."""

import enum
import inspect
import json
import pkgutil
import sys


def parameters(value):
    if isinstance(value, enum.EnumType) or not callable(value):
        return None
    try:
        found = inspect.signature(value).parameters.values()
    except ValueError:
        return None
    return [[p.name, p.kind.name, None if p.default is p.empty else repr(p.default)] for p in found]


described = {}
for name in json.load(sys.stdin):
    try:
        described[name] = parameters(pkgutil.resolve_name(name))
    except (ImportError, AttributeError):
        continue
print(json.dumps(described))
