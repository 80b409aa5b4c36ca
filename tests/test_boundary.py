"""The page's types follow Python's declarations."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGE = """
import type { ApiRoutes, Pushed, SocketCommands, WorkerCommands } from "./boundary";
export const stock = (reply: WorkerCommands["solo.play"]["reply"]) => reply.frame.board.stock;
export const grade: WorkerCommands["coach.grade"]["args"] = { record: {}, index: 0 };
export const swap: SocketCommands["swap"]["args"] = { seat: 0, other: 1 };
export const why = (message: Pushed["closed"]) => message.why;
export const lan = (reply: ApiRoutes["info"]["reply"]) => reply.lan;
"""
#: A file, its text, and the name in that text to change.
RENAMINGS = [
    ("match/steps.py", "    stock: int", "stock"),
    ("match/coaching.py", "def grade(record: Unchecked, index: int", "index"),
    ("server/commands.py", "    other: int", "other"),
    ("server/live/audience.py", "    why: ClosedReason\n", "why"),
    ("server/web/app.py", "    lan: str", "lan"),
]


@pytest.fixture
def source(tmp_path):
    ignored = shutil.ignore_patterns("site", "__pycache__")
    return shutil.copytree(ROOT / "src/durak", tmp_path / "src/durak", ignore=ignored)


def generate(source):
    environment = os.environ | {"PYTHONPATH": str(source.parent), "PYTHONUTF8": "1"}
    command = [sys.executable, "-B", ROOT / "web/build/boundary.py"]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def replace(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def test_renaming_a_field_in_python_fails_the_pages_type_check(source, tmp_path):
    def write_page(folder):
        folder.mkdir()
        (folder / "boundary.ts").write_text(generate(source).stdout, "utf-8")
        (folder / "page.ts").write_text(PAGE, "utf-8")

    write_page(tmp_path / "before")
    for file, text, name in RENAMINGS:
        replace(source / file, text, text.replace(name, "renamed"))
    write_page(tmp_path / "after")

    tsc = ["node", ROOT / "web/node_modules/typescript/bin/tsc", "--noEmit", "--strict"]
    options = ["--lib", "es5", "--skipLibCheck", "before/page.ts", "after/page.ts"]
    checked = subprocess.run([*tsc, *options], cwd=tmp_path, capture_output=True, text=True)
    errors = checked.stdout.splitlines()
    assert len(errors) == len(RENAMINGS), checked
    for error, (_, _, name) in zip(errors, RENAMINGS, strict=True):
        assert error.startswith("after/page.ts")
        assert f"'{name}'" in error


def test_a_new_rule_reaches_the_page_as_one_that_may_be_absent(source):
    after_fields = "\n    def __post_init__"
    field = '    jokers: bool = _option(False, "Play with jokers.")\n'
    replace(source / "engine/rules.py", after_fields, field + after_fields)
    generated = generate(source).stdout
    assert "  teams: boolean;" in generated
    assert "  jokers?: boolean;" in generated
    assert '"jokers": false' in generated


@pytest.mark.parametrize(
    ("field", "complaint"),
    [
        ("stock: bytes", "durak.match.steps: the page can have no type for bytes"),
        ('stock: "Step"', "both have a Step"),
    ],
)
def test_a_declaration_that_the_page_cannot_have_stops_the_build(source, field, complaint):
    replace(source / "match/steps.py", "    stock: int", f"    {field}")
    generated = generate(source)
    assert (generated.returncode, generated.stdout) == (1, "")
    assert complaint in generated.stderr
