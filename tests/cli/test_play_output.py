"""What `durak play` prints: in each language, on each kind of terminal, and from a wheel."""

import contextlib
import functools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from durak.cli.terminal.icu import format_message
from durak.cli.terminal.words import Words, system_language
from durak.translations import FOLDER, LANGUAGES, messages
from tests.cli.terminal import Terminal

ROOT = Path(__file__).parents[2]
PLAY = [sys.executable, "-m", "durak", "play"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and a shell")


@pytest.fixture
def environment(tmp_path):
    Terminal(tmp_path).set_up(["6S 7H QD", "7C 8D 9C"])
    kept = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    usual = {"LANG": "C.UTF-8", "TERM": "xterm-256color", "PYTHONPATH": str(ROOT / "src")}
    return kept | usual | {"DURAK_DATA": str(tmp_path)}


def piped(environment, typed=b"", flags=()):
    command = [*PLAY, *flags]
    done = subprocess.run(command, input=typed, env=environment, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def test_a_pipe_gets_plain_text_whatever_is_typed(environment):
    out = piped(environment, b"\xff\x00\x1b[2J\n" + b"x" * 5000 + b" 6s\nq").decode()
    assert out.count("neither a card nor a command") == 2
    assert "Hand   Q♦ 6♠ 7♥" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("encoding", "hand"), [("ascii", "Hand   QD 6S 7H"), ("koi8-r", "Карты  Дб 6п 7ч")]
)
def test_an_old_encoding_gets_characters_that_it_has(environment, encoding, hand):
    environment |= {"PYTHONIOENCODING": encoding, "LANGUAGE": "ru"}
    out = piped(environment, b"help\nresign\ny\n").decode(encoding)
    assert hand in out
    assert not re.search(r"(?<!\w)\?|\?\w", out)


@posix_only
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_gets_colour_unless_it_declines_and_ctrl_c_saves(environment, no_colour):
    ours, theirs = os.openpty()
    environment["NO_COLOR"] = no_colour
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    # A test run that was started in the background would pass on its deafness to Ctrl-C.
    hear = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(PLAY, env=environment, preexec_fn=hear, **streams) as game:
        os.close(theirs)
        out = b""
        while "Your lead ›".encode() not in out:
            out += os.read(ours, 4096)
        # Python misses a signal that comes just as it starts to wait for a key.
        game.send_signal(signal.SIGINT)
        os.write(ours, b"\n")
        with contextlib.suppress(OSError):
            while more := os.read(ours, 4096):
                out += more
    os.close(ours)
    assert game.returncode == 0
    assert b"The game is saved" in out
    assert bool(re.search(rb"\x1b\[[\d;]*m", out)) != bool(no_colour)


def test_a_closed_pipe_ends_it_quietly_with_the_game_kept(environment, tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(PLAY, env=environment, **pipes) as game:
        while b"1)" not in game.stdout.readline():
            pass
        game.stdout.read(len("Your lead › ".encode()))
        game.stdout.close()
        game.stdin.write(b"6s\n")
        game.stdin.close()
        assert game.stderr.read() == b""
    assert Terminal(tmp_path).save["id"] == "scene"


def test_a_new_language_is_only_a_folder(environment, tmp_path):
    package = tmp_path / "installed/durak"
    shutil.copytree(ROOT / "src/durak", package, ignore=shutil.ignore_patterns("site"))
    for language in ("en", "pl"):
        shutil.copytree(FOLDER / "en", package / "i18n" / language)
    cards = "{count, plural, one {karta} few {karty} other {kart}}"
    table = messages("en", "table") | {"ask.lead": "Twój ruch", "cards": cards}
    (package / "i18n/pl/table.json").write_text(json.dumps(table))
    environment["PYTHONPATH"] = str(package.parent)
    assert "Twój ruch" in piped(environment | {"LANGUAGE": "pl_PL"}).decode()
    assert "Twój ruch" in piped(environment, flags=["--language", "pl"]).decode()

    program = """
from durak.cli.terminal.words import Words
from durak.server.seasons.fields import Fields
print(*(Words("pl")("table.cards", count=count) for count in (1, 3, 5, 21, 22)))
print(Fields({"name": {"pl": "Puchar"}}, ["name"]).words("name", 9))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.splitlines() == ["karta karty kart kart karty", "{'pl': 'Puchar'}"]


@posix_only
def test_the_wheel_carries_the_words(environment, tmp_path, monkeypatch):
    # The page itself is not under test, so npm is replaced by a program that does nothing.
    (tmp_path / "npm").write_text("#!/bin/sh\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
        assert "durak/py.typed" in archive.namelist()
    environment |= {"PYTHONPATH": str(tmp_path / "installed"), "LANGUAGE": "ru"}
    assert "Ваш ход" in piped(environment).decode()


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "uk:ru:en"}, "ru"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


def test_russian_plurals_and_numbers():
    said = [Words("ru")("table.cards", count=n) for n in (0, 1, 2, 5, 11, 12, 21, 24, 111, 1002)]
    assert ", ".join(said) == (
        "0 карт, 1 карта, 2 карты, 5 карт, 11 карт, 12 карт, 21 карта, 24 карты, 111 карт,"
        " 1\xa0002 карты"
    )
    assert format_message("{n, number}", "ru", {"n": 1.25}) == "1,25"
    assert format_message("{n, number}", "en", {"n": 1947792}) == "1,947,792"


@pytest.mark.parametrize("area", ["terminal", "table", "result", "career", "facts", "file"])
def test_every_message_that_it_may_print_can_be_formatted(area):
    for language in LANGUAGES:
        assert messages(language, area).keys() == messages("en", area).keys()
        for message in messages(language, area).values():
            values = dict.fromkeys(re.findall(r"{\s*(\w+)", message), 2)
            assert "{" not in format_message(message, language, values)
