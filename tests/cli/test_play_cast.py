"""The characters in the terminal."""

import io
import json
import sys

import pytest

from durak.cli.terminal.screen import Screen
from durak.match import acting
from durak.translations import LANGUAGES, messages
from tests.cli.terminal import Terminal


def test_against_seats_characters_and_sizes_the_table(tmp_path):
    terminal = Terminal(tmp_path)
    terminal.play(flags="--against Nina --against vera")
    seated = [(player["avatar"], player["bot"]) for player in terminal.save["players"][1:]]
    assert seated == [("nina", "casual"), ("vera", "master")]
    assert "saved game" in terminal.play(flags="--against nina --against vera")


@pytest.mark.parametrize("flags", ["--against owl", "--against nina --against vera --players 2"])
def test_seats_that_cannot_be_are_refused(tmp_path, flags):
    assert "--against: " in Terminal(tmp_path).play(flags=flags, status=1)
    assert not Terminal(tmp_path).game.exists()


@pytest.mark.parametrize("silent", [False, True])
def test_a_character_remarks_unless_silenced_and_keeps_a_score(tmp_path, monkeypatch, silent):
    monkeypatch.setitem(acting.OCCASIONS, "out", (1, 1))
    terminal = Terminal(tmp_path)
    terminal.set_up(["7C 8D", "AH"], attacker=1)
    players = [{}, {"avatar": "vera", "bot": "master"}]
    terminal.game.write_text(json.dumps(terminal.save | {"players": players}))
    printed = terminal.play(flags="--no-remarks" if silent else "")
    assert ("Vera: Q.E.D." in printed) != silent
    assert "Lifetime score: Vera 0–1" in printed


def test_an_old_encoding_shows_every_remark_and_score(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp866"))
    for language in LANGUAGES:
        screen = Screen(language)
        lines = [*messages(language, "remarks").values(), screen.words("cast.score", won=1, lost=0)]
        shown = [screen.styled(line).plain for line in lines]
        assert [line.encode("cp866", "replace").decode("cp866") for line in shown] == shown
