"""A program written against the release runs on today's library and command."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from durak import Game, Rules
from durak.profile.summary import SUMMARY_VERSION
from tests import test_docs
from tests.games import finished, some_rules

from .losses import broken_calls, fields_of, lost_data
from .versions import TODAY


@cache
def public(release):
    return release.program("list_public.py")


def test_each_version_runs_its_own_source(release):
    for version in (release, TODAY):
        found = version.python("-c", "import durak; print(durak.__file__)")
        assert Path(found.strip()) == version.root / "src/durak/__init__.py"


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/coach.md"])
def test_the_releases_examples_run(release, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    test_docs.run_python_on(release.root / page)


def test_every_public_name_takes_the_same_calls(release):
    names = public(release)["names"]
    assert {"durak.Game.play", "durak.match.fairness.check_deal", "durak.env.env"} < set(names)
    old, new = (version.program("describe.py", given=names) for version in (release, TODAY))
    assert sorted(old.keys() - new.keys()) == []
    # A summary is a cache. Its version rises when it counts more, so that old ones are recounted.
    for parameter in old["durak.profile.Summary"]:
        if parameter[0] == "version":
            parameter[2] = repr(SUMMARY_VERSION)
    faults = {name: broken_calls(old[name], new[name] or []) for name in names if old[name]}
    assert {name: found for name, found in faults.items() if found} == {}


def test_every_command_keeps_its_flags(release):
    flags = public(release)["flags"]
    assert "--no-teams" in flags["arena"]
    for command, page in TODAY.program("show_help.py", given=list(flags)).items():
        text = re.sub(r"\x1b\[[0-9;]*m", "", page)
        assert f"durak {command}" in text
        assert set(flags[command]) - set(re.findall(r"--[a-z-]+", text)) == set(), command


def test_commands_print_the_same_json(release, tmp_path):
    game = Game(Rules(), seed=1)
    game.play(game.legal_moves()[0])
    record = tmp_path / "game.json"
    record.write_text(json.dumps(game.record()))

    def printed(*arguments):
        return [json.loads(version.durak(*arguments, "--json")) for version in (release, TODAY)]

    assert lost_data(*printed("replay", record)) == []
    old, new = (json.loads(v.python("-m", "durak.profile.catalogue")) for v in (release, TODAY))
    assert fields_of(old) - fields_of(new) == set()
    for command in (
        ("arena", "greedy", "random", "--games", 2, "--jobs", 1),
        ("review", record, "--seat", game.history[0][0]),
    ):
        old, new = (fields_of(data) for data in printed(*command))
        assert {field for field in old - new if "better" not in field} == set()


def test_the_release_reads_todays_games_unless_their_rules_are_later(release):
    games = [finished(rules, seed=1) for rules in some_rules(20, seed=1) if not rules.needs()]
    games.append(finished(Rules(), seed=1))
    given = json.dumps([[game.record(), game.view(0).to_dict()] for game in games])
    reader = """
import json, sys
from durak import Game, View
pairs = json.load(sys.stdin)
assert all(View.from_dict(view) == Game.from_record(record).view(0) for record, view in pairs)
print(json.dumps([Game.from_record(record).snapshot() for record, _ in pairs]))
"""
    snapshots = json.loads(release.python("-c", reader, typed=given))
    assert lost_data(snapshots, [game.snapshot() for game in games]) == []
