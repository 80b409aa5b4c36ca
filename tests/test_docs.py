"""The examples in docs and docstrings run as they are written, and what they cite exists."""

import doctest
import importlib
import re
import shlex
import sys
from pathlib import Path

import pytest

from durak.cli import main
from durak.server.commands import Command
from durak.server.errors import Error

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", "docs/library.md", "docs/coach.md"]
MODULES = [
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "src").rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def run_python_on(page):
    session, names = [], {}
    for block in blocks(page, "py(?:con|thon)"):
        if block.startswith(">>> "):
            session.append(block)
        else:
            exec(block, names)
    test = doctest.DocTestParser().get_doctest("\n".join(session), names, str(page), None, 0)
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.parametrize("page", PAGES)
def test_python_on_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_python_on(page)


@pytest.mark.parametrize("module", MODULES)
def test_docstrings(module):
    failed, attempted = doctest.testmod(importlib.import_module(module))
    assert attempted
    assert not failed


def test_the_manuals_own_bot_plays_in_the_arena(tmp_path, monkeypatch, capsys):
    (source,), (command,) = blocks("docs/library.md", "python"), blocks("docs/library.md", "sh")
    (tmp_path / source.splitlines()[0].removeprefix("# ")).write_text(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    assert main([*shlex.split(command)[1:], "--jobs", "1"]) == 0
    assert "miser:Miser" in capsys.readouterr().out


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def links(page):
    """The file and the anchor of each relative link."""
    found = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    readme, pages = ROOT / "README.md", set((ROOT / "docs").resolve().glob("*.md"))
    broken = [
        (page.name, target.name, anchor)
        for page in (readme, *pages)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []
    assert pages - {target for target, _ in links(readme)} == set()


def test_the_protocol_lists_every_command_and_error():
    first_cells = re.findall(r"(?m)^\|([^|]*)", prose(ROOT / "docs/protocol.md"))
    listed = set(re.findall(r"`(\w+)`", "".join(first_cells)))
    assert {command.__struct_config__.tag for command in Command.__subclasses__()} - listed == set()
    assert {error.code for error in Error} - listed == set()


def test_cited_source_files_exist():
    folders = ("benchmarks", "docs", "scripts", "src", "tests", "training")
    folders += ("web/benchmarks", "web/build", "web/src", "web/tests")
    files = [*ROOT.iterdir(), *(ROOT / "web").iterdir()]
    files += [file for folder in folders for file in (ROOT / folder).rglob("*")]
    files = [file for file in files if file.suffix in (".md", ".py", ".ts", ".svelte")]
    # The build writes the first, and a reader of the library's manual the second.
    known = "".join(f"{file.as_posix()}\n" for file in files)
    known += "/web/generated/boundary.ts\n/miser.py\n"
    missing = [
        (file.name, name)
        for file in files
        if not file.is_relative_to(ROOT / "tests") and not file.name.endswith(".test.ts")
        for name in re.findall(
            r"(?<=[\s`(])\w[\w./-]*\.(?:md|py|ts|svelte)(?![\w(]|\.\w)", file.read_text("utf-8")
        )
        if f"/{name}\n" not in known
    ]
    assert missing == []
