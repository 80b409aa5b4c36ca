"""Finds the modules that a program may import, by reading its source."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name

#: Code that never runs in a module that is imported: these branches, and these functions.
_BRANCHES = ("__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING")
_SCRIPTS = ("main", "_main", "_test")


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def reachable(roots: Iterable[str], sources: Mapping[str, bytes]) -> set[str]:
    """`roots` and every name that they import, at any remove and from inside functions too.

    `sources` holds files by path. A name that is not among them is returned, but not followed.
    """
    files = {module_name(file): file for file in sources if file.endswith(".py")}
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if not name or name in found:
            continue
        found.add(name)
        parent = name.rpartition(".")[0]
        waiting.append(parent)
        if file := files.get(name):
            package = name if file.endswith("/__init__.py") else parent
            waiting += _imports(ast.parse(sources[file]), package)
    return found


def _imports(node: ast.AST, package: str) -> Iterator[str]:
    children: Iterable[ast.AST] = ()
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            origin = resolve_name("." * level + (module or ""), package)
            # Only the sources can tell which of these names are modules.
            yield from (f"{origin}.{alias.name}" for alias in names)
        case ast.If(test, _, otherwise) if ast.unparse(test) in _BRANCHES:
            children = otherwise
        case ast.FunctionDef(name, col_offset=0) if name in _SCRIPTS:
            pass
        case ast.expr():
            pass
        case _:
            children = ast.iter_child_nodes(node)
    for child in children:
        yield from _imports(child, package)
