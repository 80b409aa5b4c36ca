"""What a later version has lost. It may add, but never take away or change."""

_BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def lost_data(old, new, path=""):
    """Each place where `new` lacks or changes something of `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        gone = [f"{path}/{key} is gone" for key in old if key not in new]
        kept = (key for key in old if key in new)
        return gone + [x for key in kept for x in lost_data(old[key], new[key], f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [x for n, item in enumerate(old) for x in lost_data(item, new[n], f"{path}/{n}")]
    return [] if old == new else [f"{path} was {old!r} and is {new!r}"]


def fields_of(data, path=""):
    """Every field that holds something, with its type. All items of a list share a path."""
    if isinstance(data, dict):
        return {x for key, value in data.items() for x in fields_of(value, f"{path}/{key}")}
    if isinstance(data, list):
        return {f"{path}: list", *(x for item in data for x in fields_of(item, f"{path}/*"))}
    return set() if data is None else {f"{path}: {type(data).__name__}"}


def broken_calls(old, new):
    """Why a call that fitted the `old` parameters may fail. Each is [name, kind, default]."""
    before, after = ({name: (kind, default) for name, kind, default in p} for p in (old, new))
    order, new_order = ([name for name, kind, _ in p if kind in _BY_POSITION] for p in (old, new))
    faults = [] if new_order[: len(order)] == order else [f"{order} have moved"]
    for name, (kind, default) in before.items():
        new_kind, new_default = after.get(name, (None, None))
        if new_kind not in (kind, "POSITIONAL_OR_KEYWORD"):
            faults.append(f"{name} is not taken as before")
        elif default not in (None, new_default):
            faults.append(f"{name} has lost its default")
    for name, (kind, default) in after.items():
        if name not in before and default is None and not kind.startswith("VAR_"):
            faults.append(f"{name} is new and required")
    return faults
