"""`durak play` replays a career's games only when something else has changed their file."""

import json
import shutil
from pathlib import Path

import pytest

from durak.cli.terminal import folder, summary_file
from durak.profile import file as profile_file
from tests.cli.terminal import Terminal

FIXTURES = Path(__file__).parents[1] / "fixtures"
RESIGN = ("resign", "y")


@pytest.fixture
def terminal(tmp_path):
    """With the six games of a career from the first release, counted once."""
    terminal = Terminal(tmp_path)
    shutil.copy(FIXTURES / "profile-1.json", terminal.career)
    assert "6 games" in terminal.play()
    return terminal


@pytest.fixture
def replayed(terminal, monkeypatch):
    """The stored games that have been replayed since."""
    games, replay = [], profile_file.Played
    monkeypatch.setattr(profile_file, "Played", lambda game: games.append(game) or replay(game))
    return games


def test_a_start_reads_no_game(terminal, monkeypatch):
    opened, read = [], folder.read
    monkeypatch.setattr(folder, "read", lambda path, most: opened.append(path) or read(path, most))
    assert "6 games" in terminal.play("career")
    assert set(opened) == {terminal.game}


def test_games_are_added_without_a_recount_and_add_up_to_the_same(terminal, replayed, tmp_path):
    assert "8 games" in terminal.play(*RESIGN, "y", *RESIGN)
    terminal.game.unlink(missing_ok=True)
    terminal.set_up(["6S", "7C 8D"])
    assert "9 games" in terminal.play("6s")
    assert replayed == []
    kept = summary_file.read(tmp_path / "career-summary.json", folder.stamp(terminal.career))
    assert (kept.career, kept.settings) == (terminal.profile.career, terminal.profile.settings)


def test_a_career_changed_by_hand_is_counted_again(terminal, replayed):
    profile = json.loads(terminal.career.read_bytes())
    terminal.career.write_text(json.dumps(profile | {"games": profile["games"][:2]}))
    for _ in range(2):
        assert "2 games" in terminal.play()
    assert len(replayed) == 2
    terminal.career.unlink()
    assert "2 games" not in terminal.play()


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:100],
        lambda text: "[]",
        lambda text: text.replace('"games": 6', '"games": "six"'),
        lambda text: text.replace('"format": 1', '"format": 2'),
        lambda text: text.replace('"version": ', '"version": 9'),
    ],
    ids=["cut", "foreign", "wrong-type", "newer", "other-scoring"],
)
def test_a_summary_that_cannot_be_used_is_made_again(terminal, replayed, tmp_path, damage):
    summary = tmp_path / "career-summary.json"
    good = summary.read_text()
    summary.write_text(damage(good))
    assert "6 games" in terminal.play()
    assert (len(replayed), summary.read_text()) == (6, good)
