"""Finds what a name stands for by reading source. The server's packages are not in Pyodide."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import resolve_name
from itertools import takewhile
from pathlib import Path


@dataclass(frozen=True)
class Declaration:
    """A class, function or assignment at the top of a module."""

    module: "Module"
    name: str
    node: ast.stmt

    @property
    def value(self) -> ast.expr:
        assert isinstance(self.node, ast.Assign | ast.AnnAssign), f"{self.name} has no value"
        assert self.node.value is not None
        return self.node.value

    def members(self) -> Iterator["Declaration"]:
        """The classes in a union, and in any union within it. A class is its own only member."""
        if isinstance(self.node, ast.ClassDef):
            yield self
        else:
            for inner in self.module.named_in(self.value):
                yield from inner.members()

    def annotation_of(self, field: str) -> ast.expr | None:
        for node in ast.iter_child_nodes(self.node):
            if isinstance(node, ast.AnnAssign) and ast.unparse(node.target) == field:
                return node.annotation
        return None

    def bases(self) -> Iterator["Declaration"]:
        """The base classes that the project declares."""
        if isinstance(self.node, ast.ClassDef):
            yield from filter(None, map(self.module.find, self.node.bases))

    def derives_from(self, name: str) -> bool:
        written = self.node.bases if isinstance(self.node, ast.ClassDef) else []
        return name in map(ast.unparse, written) or any(b.derives_from(name) for b in self.bases())


class Module:
    def __init__(self, root: Path, name: str, file: Path) -> None:
        self._root, self.name = root, name
        self._package = name if file.stem == "__init__" else name.rpartition(".")[0]
        source = file.read_text("utf-8")
        self._lines, self._body = source.splitlines(), ast.parse(source).body

    def find(self, reference: ast.expr) -> Declaration | None:
        """What `Name` or `module.Name` means here. None if the project does not declare it."""
        found = self._follow(reference)
        return found if isinstance(found, Declaration) else None

    def named_in(self, code: ast.AST) -> Iterator[Declaration]:
        """The declarations that some code of this module refers to."""
        references = (node for node in ast.walk(code) if isinstance(node, ast.Name | ast.Attribute))
        return filter(None, map(self.find, references))

    def calls_of(self, function: str) -> Iterator[ast.Call]:
        calls = (node for top in self._body for node in ast.walk(top) if isinstance(node, ast.Call))
        return (call for call in calls if ast.unparse(call.func) == function)

    def comment_above(self, node: ast.stmt) -> str:
        above = (line.strip() for line in reversed(self._lines[: node.lineno - 1]))
        lines = [line[2:].strip() for line in takewhile(lambda s: s.startswith("#:"), above)]
        return " ".join(reversed(lines))

    def _follow(self, reference: ast.expr) -> "Declaration | Module | None":
        match reference:
            case ast.Name(name):
                return self.member(name)
            case ast.Attribute(owner, name) if isinstance(module := self._follow(owner), Module):
                return module.member(name)
        return None

    def member(self, name: str) -> "Declaration | Module | None":
        for node in self._body:
            match node:
                case (
                    ast.ClassDef(own)
                    | ast.FunctionDef(own)
                    | ast.AsyncFunctionDef(own)
                    | ast.AnnAssign(ast.Name(own))
                    | ast.Assign([ast.Name(own)])
                ) if own == name:
                    return Declaration(self, name, node)
                case ast.ImportFrom(source, aliases, level):
                    for alias in aliases:
                        if (alias.asname or alias.name) == name:
                            origin = resolve_name("." * level + (source or ""), self._package)
                            return _imported(self._root, origin, alias.name)
        return None


def declared(root: Path, path: str) -> Declaration:
    """The declaration at a path such as "durak.match.solo:deal"."""
    found = _imported(root, *path.split(":"))
    if not isinstance(found, Declaration):
        raise LookupError(f"the page needs {path}, which is not declared")
    return found


def modules_with(root: Path, package: str, text: str) -> Iterator[Module]:
    """The modules of a package whose source holds some text."""
    for file in sorted(root.joinpath(*package.split(".")).rglob("*.py")):
        name = ".".join(file.relative_to(root).with_suffix("").parts)
        if text in file.read_text("utf-8") and (module := _module(root, name)):
            yield module


def _imported(root: Path, origin: str, name: str) -> Declaration | Module | None:
    module = _module(root, origin)
    return module and (_module(root, f"{origin}.{name}") or module.member(name))


@cache
def _module(root: Path, name: str) -> Module | None:
    path = root.joinpath(*name.split("."))
    # Modules are in lower case, and some file systems would take the class `Match` for `match.py`.
    files = (path / "__init__.py", path.with_suffix(".py")) if name.islower() else ()
    return next((Module(root, name, file) for file in files if file.is_file()), None)
