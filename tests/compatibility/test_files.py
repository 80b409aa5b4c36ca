"""The profile, the records and the terminal's folder that the release wrote open whole."""

import json

from .losses import lost_data
from .versions import PROGRAMS, TODAY


def test_a_profile_and_its_records_keep_all_that_they_held_and_earned(release):
    text = release.python(PROGRAMS / "write_profile.py")
    old, new = (version.program("read_profile.py", given=text) for version in (release, TODAY))
    assert old["added"] == 33
    assert lost_data(old, new) == []


def test_the_terminal_goes_on_with_its_game_and_its_career(release, tmp_path):
    def play(version, *typed, flags=()):
        arguments = ("play", "--data", tmp_path / "data", "--language", "en", *flags)
        return version.durak(*arguments, typed="".join(f"{line}\n" for line in typed))

    profile = tmp_path / "profile.json"
    profile.write_text(release.python(PROGRAMS / "write_profile.py"), "utf-8")
    play(release, flags=["--import", profile])
    play(release, "resign", "y", "y", "1", "1", flags=["--players", 3, "--level", "novice"])
    saved = json.loads((tmp_path / "data/game.json").read_bytes())
    before = json.loads((tmp_path / "data/career.json").read_bytes())
    assert saved["moves"]
    (standing,) = (line for line in play(release).splitlines() if " 34 games" in line)

    assert standing in play(TODAY, "resign", "y")
    *earlier, last = json.loads((tmp_path / "data/career.json").read_bytes())["games"]
    assert lost_data(before["games"], earlier) == []
    assert (last["id"], last["deck"]) == (saved["id"], saved["deck"])
    assert last["moves"][: len(saved["moves"])] == saved["moves"]
