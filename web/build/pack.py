"""Packs the Python that the page loads. `python.ts` runs this inside Pyodide, under Node.

The archives hold every module that the offline commands may import. Compiling is most of Python's
start-up time, so what loads at start-up is stored as bytecode. The rest is stored as source, which
is smaller. Neither has docstrings.
"""

import ast
import hashlib
import marshal
import sys
import zipfile
from collections.abc import Iterable
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from imports import module_name, reachable

from durak.offline import MODULES

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
#: Pyodide's C code reads the docstrings of this package.
DOCUMENTED = "_pyodide/"
#: The interpreter itself imports this, to work on numbers of thousands of digits.
LONG_NUMBERS = "_pylong"
#: A codec is imported by its name. These are the ones that a player's file can be in.
CODECS = ("encodings/utf_", "encodings/ascii", "encodings/latin_1")
#: The library's own functions import these, for work that a page cannot do: sockets, processes,
#: command lines and installed packages. One is shipped only if it loads at start-up.
NEEDLESS = (
    "argparse", "asyncio/proactor_events", "asyncio/windows_", "concurrent/", "ctypes/", "email/",
    "ftplib", "http/", "importlib/metadata/", "multiprocessing/", "tarfile", "urllib/request",
)  # fmt: skip

Entry = tuple[str, bytes]


def pack(source: Path, target: Path) -> tuple[str, str]:
    """Write the game's archive and the standard library's into `target`, and give their names."""
    files = {
        path.relative_to(source).as_posix(): path.read_bytes()
        for folder in source.glob("durak/**/__init__.py")
        for path in sorted(folder.parent.iterdir())
        if path.is_file() and not path.name.startswith(".")
    }
    wanted = reachable(["durak.offline", *MODULES], files)
    game: list[Entry] = []
    for file, content in files.items():
        if file.endswith(".py") and module_name(file) in wanted:
            import_module(module_name(file))
            game.append(compiled(file, without_hints(content), optimize=0))
        elif not file.endswith(".py") and module_name(file.rpartition("/")[0]) in wanted:
            game.append((file, content))
    write(target / "durak.zip", game)

    with zipfile.ZipFile(STDLIB) as shipped:
        sources = {name: shipped.read(name) for name in shipped.namelist() if name.endswith(".py")}
    imported = [module_name(file) for file in sources if module_name(file) in wanted]
    loaded = [module_name(file) for file in sources if module_name(file) in sys.modules]
    # The library takes long to read, and few changes to the game change what it imports.
    library = f"stdlib-{hashlib.sha256(repr((imported, loaded)).encode()).hexdigest()[:12]}.zip"
    if not (target / library).exists():
        write(target / library, trimmed(sources, imported, loaded))
    return "durak.zip", library


def trimmed(sources: dict[str, bytes], imported: list[str], loaded: list[str]) -> list[Entry]:
    codecs = [module_name(file) for file in sources if file.startswith(CODECS)]
    useful = {
        file: source
        for file, source in sources.items()
        if not file.startswith(NEEDLESS) or module_name(file) in (*imported, *loaded)
    }
    wanted = reachable([*imported, *codecs, LONG_NUMBERS], useful)
    entries = []
    for file, source in useful.items():
        if is_built_in(module_name(file)):
            continue
        if module_name(file) in loaded:
            entries.append(compiled(file, source, 0 if file.startswith(DOCUMENTED) else 2))
        elif module_name(file) in wanted:
            entries.append((file, without_prose(source)))
    return entries


def is_built_in(name: str) -> bool:
    """Whether the interpreter has its own frozen copy of a module, and so never reads the file."""
    return FrozenImporter.find_spec(name) is not None


def compiled(file: str, source: bytes | ast.Module, optimize: int) -> Entry:
    code = compile(source, file, "exec", dont_inherit=True, optimize=optimize)
    unchecked_header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return f"{file}c", unchecked_header + marshal.dumps(code)


def without_hints(source: bytes) -> ast.Module:
    """The same code on the same lines, less docstrings and the types in functions' signatures."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


def without_prose(source: bytes) -> bytes:
    """The same code with no comments and no docstrings."""
    return ast.unparse(compile(source, "", "exec", ast.PyCF_OPTIMIZED_AST, True, 2)).encode()


def write(archive: Path, entries: Iterable[Entry]) -> None:
    """Entries are stored as they are: Brotli over the whole archive halves what deflating gives."""
    draft = archive.with_suffix(".draft")
    with zipfile.ZipFile(draft, "w") as target:
        for name, content in sorted(entries):
            # An entry with no date keeps the archive's hash, and so players' caches, stable.
            target.writestr(zipfile.ZipInfo(name), content)
    draft.replace(archive)
