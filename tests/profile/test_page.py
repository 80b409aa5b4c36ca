"""What the page relies on: its commands and its words."""

import json
import re
from typing import get_args

import pytest

from durak.match.fairness import DealVerdict
from durak.offline import handle
from durak.profile.achievements import ACHIEVEMENTS
from durak.profile.ranks import RANKS
from durak.translations import LANGUAGES
from tests.profile.scenes import FIXTURE, ROOT, opened, win, words


def ask(command, content=None, **arguments):
    return json.loads(handle(f"profile.{command}", json.dumps(arguments), content))


def test_the_pages_import_comes_to_the_same_career():
    parts = ask("open_file", FIXTURE.read_bytes())["value"]
    entries = ask("entries", games=parts["games"], first=1)["value"]
    counted = ask("recount", entries=entries[::-1], milestones=[{}, parts["milestones"]])["value"]
    career = opened(FIXTURE.read_bytes()).career
    assert (counted["summary"], counted["milestones"]) == (vars(career.summary), career.milestones)
    assert sum(counted["points"]) == career.summary.points


def test_a_refusal_tells_the_page_which_game_is_at_fault():
    error = ask("entries", games=[win(), win(moves=["done"])], first=101)["error"]
    assert (error["key"], error["values"]["game"]) == ("file.illegal_move", 102)


def test_a_replay_has_a_frame_for_the_deal_and_each_move_from_the_players_seat():
    frames = ask("replay", game=win(seat=1))["value"]["frames"]
    assert [frame["board"]["hands"] for frame in frames] == [
        [["7H"], ["9C", "8D"]],
        [[], ["9C", "8D"]],
        [[], ["9C", "8D", "7H"]],
    ]
    assert {frame["seat"] for frame in frames} == {1}
    assert frames[-1]["outcome"]["losers"] == [1]


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (FIXTURE.read_bytes(), "file.foreign"),
        (json.dumps(win(moves=["done"])).encode(), "file.illegal_move"),
        (json.dumps(win(note=float("inf"))).encode(), "file.damaged"),
    ],
    ids=["profile", "illegal", "infinite"],
)
def test_a_bad_record_file_is_refused(content, key):
    assert ask("open_record", content)["error"]["key"] == key


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_has_its_words(language):
    assert list(words(language, "ranks")) == [rank.id for rank in RANKS]
    titles = [key for each in ACHIEVEMENTS for key in (each.id, f"{each.id}.task")]
    assert list(words(language, "achievements")) == titles
    assert set(get_args(DealVerdict)) <= words(language, "fairness").keys()
    scoring = (ROOT / "src/durak/profile/scoring.py").read_text("utf-8")
    lines = {f"line.{key}" for key in ("win", "draw", *re.findall(r'Line\(\s*"(\w+)"', scoring))}
    assert lines == {key for key in words(language, "career") if key.startswith("line.")}
