"""`durak play` from the first line to the result, and what it keeps."""

import errno
import json
import os
import re
import shutil
from pathlib import Path

import pytest

from durak.profile import Profile
from durak.translations import LANGUAGES
from tests.cli.terminal import Terminal
from tests.games import some_rules

FIXTURES = Path(__file__).parents[1] / "fixtures"
#: The first move of every menu, for longer than any game lasts. It also declines the rematch.
TO_THE_END = ["1"] * 3000
RESIGN = ("resign", "y")
#: The player wins by leading the six, and hangs it on Olga.
LAST_CARD = ["6S", "7C 8D"]
LONG_ENDING = ["6S 7S 8S 9S", "7C 8D 9C 10D"]


@pytest.fixture
def terminal(tmp_path):
    return Terminal(tmp_path / "data")


def flags_of(rules):
    for name, value in rules.to_dict().items():
        flag = name.replace("_", "-")
        yield {True: f"--{flag}", False: f"--no-{flag}"}.get(value, f"--{flag} {value}")


@pytest.mark.parametrize(("language", "question"), [("en", "Rematch?"), ("ru", "Реванш?")])
@pytest.mark.parametrize("rules", some_rules(4, seed=2))
def test_a_game_by_any_rules_is_played_to_its_end_and_counted(terminal, rules, language, question):
    flags = " ".join([*flags_of(rules), "--level novice --language", language])
    out = terminal.play(*TO_THE_END, flags=flags)
    (game,) = terminal.profile.games.values()
    assert game["rules"] == rules.to_dict()
    assert {player["bot"] for player in game["players"]} == {None, "novice"}
    assert question in out.splitlines()[-1]
    assert not terminal.game.exists()


def test_a_turn_shows_the_table_and_no_other_hand(terminal):
    hands = ["9S 6H 10C 7D", "QD JD JC", "7S 7C AD KD"]
    terminal.set_up(hands, ["attack 7S 7C"], 2, variant="perevodnoy")
    assert terminal.play().splitlines()[3:] == [
        "Passing · 3 players · 36 cards · greedy",
        "",
        "── Trump hearts · Stock 0 · Discard 25 ".ljust(80, "─"),
        "  Olga   3",
        "  Boris  2  attacking",
        "  You    4  defending",
        "",
        "  Table  7♠/__  7♣/__",
        "  Hand   10♣ 7♦ 9♠ 6♥",
        "   1) 10♣ on 7♣      2) Pass with 7♦   3) 9♠ on 7♠       4) 6♥ on 7♣",
        "   5) 6♥ on 7♠       6) Take",
        "Beat, pass it on, or take › ",
        "The game is saved. To go on: durak play",
    ]


def test_the_result_has_the_career_and_a_fun_fact(terminal):
    terminal.set_up(LAST_CARD)
    lines = terminal.play("6s").splitlines()
    result = lines[lines.index("You win!") :]
    assert result[1:3] == ["Olga is the durak", "With an epaulette on one shoulder: 6♠"]
    summary = terminal.profile.career.summary
    assert f"Experience: {summary.experience} (+{summary.experience})" in result
    assert "  +10  Ahead of a Novice" in result
    assert "New achievement: No fool · Win a game." in result
    assert "Recruit · 1 game, 1 won · Win streak: 1" in result
    assert any(line.startswith("Fun fact: ") for line in result)


@pytest.mark.parametrize(
    ("hands", "teams", "headline"),
    [
        (["6S", "7S"], False, "A draw"),
        (["6S 6C 7D", "AH"], False, "You are the durak"),
        (["6S", "7C", "", "8C"], True, "Your team wins!"),
        (["6S", "7S 7C", "8C"], False, "You win!"),
    ],
)
def test_headlines(terminal, hands, teams, headline):
    terminal.set_up(hands, teams=teams)
    assert headline in terminal.play(*TO_THE_END).splitlines()


def test_teams_end_as_teams(terminal):
    terminal.set_up(["6S 6C 7D", "AH", "", ""], teams=True)
    text = terminal.play(*TO_THE_END)
    assert "Your team loses" in text.splitlines()
    assert re.search(r"^Winners: \w+ and \w+$", text, re.MULTILINE)
    assert "Finishing order" not in text


def test_a_rematch_keeps_the_rules_and_the_opponents(terminal):
    terminal.play(*RESIGN, "y", flags="--players 3 --variant perevodnoy")
    (first,) = terminal.profile.games.values()
    assert terminal.save["id"] != first["id"]
    assert (terminal.save["rules"], terminal.save["players"]) == (first["rules"], first["players"])


def test_rematches_keep_a_score(terminal):
    first, second = terminal.play(*RESIGN, "y", *RESIGN).split("Rematch?")[:2]
    assert "Score" not in first
    assert "Score · After 2 games" in second
    assert " · Never the durak\n2. You · The durak 2 times" in second


def test_resigning_takes_a_clear_yes_and_is_a_loss(terminal):
    terminal.play("resign", "", "resign", "1")
    assert not terminal.career.exists()
    terminal.play(*RESIGN)
    assert terminal.profile.career.summary.results == ["loss"]


def test_auto_move_acts_only_when_no_card_can_be_played(terminal):
    terminal.set_up(["6S 7S", "AC KS QS JS"], ["attack AC"], attacker=1)
    assert "Nothing beats it: take.\nYou take." in terminal.play()

    terminal.set_up(["6S 7S", "AC KS QS JS"], ["attack AC"], attacker=1)
    assert "Nothing beats it: take › " in terminal.play(flags="--no-auto-move")
    assert terminal.save["moves"] == ["attack AC"]
    out = terminal.play("auto", "", flags="--no-auto-move")
    assert "Nothing beats it: take.\nYou take." in out.partition("Auto-move is on.")[2]


def test_undo_asks_first_and_makes_the_game_assisted(terminal):
    terminal.set_up(LONG_ENDING)
    assert "no move to undo" in terminal.play("undo", "6s", "undo", "n")
    assert terminal.save["moves"]
    assert not terminal.save["assisted"]
    terminal.play("undo", "y")
    assert (terminal.save["moves"], terminal.save["assisted"]) == ([], True)


@pytest.mark.parametrize(
    ("hands", "attacker", "moves", "teams", "word"),
    [
        (["6S 6D", "7S 8C 9C"], 0, ["attack 6S", "beat 6S 7S"], False, "Бито"),
        (["6S 6D", "7S 8C 9C"], 0, ["attack 6S", "take"], False, "Пас"),
        (["6S 6D", "7S 8C 9C", "AC"], 0, ["attack 6S", "beat 6S 7S"], False, "Пас"),
        (["6D", "6S AC", "7S 8C 9C"], 1, ["attack 6S", "beat 6S 7S", "done"], False, "Бито"),
        (["6D", "KC", "6S AC", "7S 8C"], 2, ["attack 6S", "beat 6S 7S", "done"], False, "Пас"),
        (["6D", "KC", "6S AC", "7S 8C"], 2, ["attack 6S", "beat 6S 7S", "done"], True, "Бито"),
    ],
)
def test_only_the_pass_that_ends_a_beaten_bout_is_bito(
    terminal, hands, attacker, moves, teams, word
):
    terminal.set_up(hands, moves, attacker, teams=teams)
    out = terminal.play(flags="--language ru")
    assert re.findall(r"\) (Бито|Пас)", out) == [word]
    assert ("ходит, пас" in out) == ("done" in moves)
    assert "бито" not in out


def test_a_hint_asks_first_and_makes_the_game_assisted_at_once(terminal):
    terminal.set_up(["6S AH", "7S"])
    assert "Hint:" not in terminal.play("hint", "n")
    assert not terminal.save["assisted"]
    out = terminal.play("hint", "y", "hint", KeyboardInterrupt())
    assert out.count("marked as assisted") == 1
    assert out.count("Hint: 2) A♥\nThis wins by force, whatever your opponent does.") == 2
    assert (terminal.save["moves"], terminal.save["assisted"]) == ([], True)
    assert "Подсказка: 2) Т♥" in terminal.play("подсказка", flags="--language ru")
    terminal.play("2", "1")
    summary = terminal.profile.career.summary
    assert (summary.results, summary.points) == (["win"], 0)


def test_a_finished_game_can_be_reviewed_before_the_rematch(terminal):
    terminal.set_up(["6S AH", "7S"])
    out = terminal.play("review", "6s", "review", "y")
    assert out.count("You had a forced win.") == 1
    assert out.count("Rematch?") == 2
    assert terminal.save["id"] != "scene"


@pytest.mark.parametrize("language", LANGUAGES)
def test_commands_that_only_show_something_change_nothing(terminal, language):
    terminal.set_up(LONG_ENDING)
    out = terminal.play("help", "стол", "career", "", "?", flags=f"--language {language}")
    assert out.count("6♠ 7♠ 8♠ 9♠") == out.count("Ctrl-C") == 2
    assert str(terminal.career) in out
    assert terminal.save["moves"] == []


# Leaving and coming back


@pytest.mark.parametrize("leaving", [[], ["quit"], [KeyboardInterrupt()], ["resign"]])
def test_leaving_keeps_the_game(terminal, leaving):
    terminal.set_up(LONG_ENDING)
    assert "The game is saved" in terminal.play("6s", *leaving)
    assert terminal.save["moves"][:2] == ["attack 6S", "take"]
    assert "Hand   7♠ 8♠ 9♠\n" in terminal.play()


def test_a_new_deal_is_saved_before_any_move(terminal):
    terminal.play()
    dealt = terminal.save
    assert "Going on with your saved game" in terminal.play()
    assert terminal.save == dealt


def test_a_saved_game_of_format_1_is_played_to_its_end(terminal):
    terminal.data.mkdir()
    shutil.copy(FIXTURES / "saved-game-1.json", terminal.game)
    saved = terminal.save
    out = terminal.play(*TO_THE_END)
    assert "Was the deal fair? Yes. You were dealt 2 trumps." in out
    assert terminal.profile.games[saved["id"]]["moves"][: len(saved["moves"])] == saved["moves"]


@pytest.mark.parametrize("flags", ["--players 3", "--level novice", "--no-limit-six"])
def test_other_rules_abandon_the_saved_game_only_after_a_yes(terminal, flags):
    terminal.play()
    first = terminal.save["id"]
    assert "Abandon" not in terminal.play(flags="--players 2 --level casual")
    for answer in ([], ["n"], [""]):
        assert "counts as a loss" in terminal.play(*answer, flags=flags)
        assert terminal.save["id"] == first
    terminal.play("y", flags=flags)
    assert list(terminal.profile.games) == [first]
    assert terminal.profile.career.summary.results == ["loss"]
    assert "Abandon" not in terminal.play(flags=flags)


def test_a_player_who_is_out_loses_nothing_by_asking_for_other_rules(terminal):
    terminal.set_up(["6S", "7C 8C", "9D 10D"], ["attack 6S", "take", "done"])
    assert "Abandon" not in terminal.play(flags="--players 4")
    assert terminal.profile.career.summary.results == ["win"]
    assert terminal.save["rules"]["players"] == 4


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--level hard", "choose from novice"), ("--players 7", "52"), ("--language de", "'ru'")],
)
def test_bad_flags_get_one_line_and_touch_nothing(terminal, flags, cause):
    (line,) = terminal.play(flags=flags, status=2 if "language" in flags else 1).splitlines()
    assert cause in line
    assert not terminal.data.exists()


# Two terminals, and crashes


def test_a_second_terminal_catches_up_instead_of_overwriting(terminal):
    terminal.set_up(LONG_ENDING)
    out = terminal.play(lambda: terminal.play("7s"), "6s")
    assert "went on in another terminal" in out
    assert "attack 6S" not in terminal.save["moves"]
    assert "Hand   6♠ 8♠ 9♠\n" in out


def test_a_game_finished_in_another_terminal_counts_once(terminal):
    terminal.set_up(LAST_CARD)
    out = terminal.play(lambda: terminal.play(*RESIGN), "6s")
    assert "finished in another terminal" in out
    assert terminal.profile.career.summary.results == ["loss"]
    assert not terminal.game.exists()


def test_games_counted_by_another_terminal_are_kept(terminal, tmp_path):
    other = Terminal(tmp_path / "other")
    other.play(*RESIGN)
    terminal.set_up(LAST_CARD)
    out = terminal.play(lambda: terminal.play(flags=f"--import {other.career}"), "6s")
    assert "2 games, 1 won" in out
    assert len(terminal.profile.games) == 2


def test_a_finished_game_left_by_a_crash_counts_exactly_once(terminal):
    for expected in ("Ahead of a Novice", "already in your profile"):
        terminal.set_up(LAST_CARD, ["attack 6S", "take"])
        assert expected in terminal.play()
        assert terminal.profile.career.summary.results == ["win"]
        assert terminal.save["id"] != "scene"


# Files that cannot be used

BAD_CAREERS = {
    "": "is empty",
    '{"kind": "durak profile", "format": 1, "games": [': "cut short",
    '{"kind": "durak profile", "format": 99, "games": []}': "newer version",
    '{"kind": "durak profile", "format": 1, "games": [{"format": 1, "deck": 1}]}': "damaged",
    '{"format": 1}': "not the right kind",
}


@pytest.mark.parametrize(("content", "cause"), BAD_CAREERS.items())
def test_a_bad_career_is_left_alone_and_results_wait_for_it(terminal, content, cause):
    terminal.set_up(LAST_CARD)
    terminal.career.write_text(content)
    out = terminal.play("6s")
    (warning,) = [line for line in out.splitlines() if str(terminal.career) in line]
    assert cause in warning
    assert "You win!" in out
    assert "Experience" not in out
    terminal.play(*RESIGN)
    assert terminal.career.read_text() == content

    terminal.career.unlink()
    assert "2 games, 1 won" in terminal.play()
    assert terminal.profile.career.summary.results == ["win", "loss"]
    assert not (terminal.data / "waiting.json").exists()


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": ["take"]},
        {"id": ""},
        {"started": "today"},
        {"assisted": 1},
        {"bot_seed": None},
        {"players": [{}, {}]},
        {"players": [{}, {"bot": "\x1b[2J"}]},
        {"deck": []},
    ],
)
def test_a_damaged_saved_game_is_set_aside(terminal, damage):
    for number in (1, 2):
        terminal.set_up(LAST_CARD)
        content = json.dumps(terminal.save | damage)
        terminal.game.write_text(content)
        aside = terminal.data / f"game-damaged-{number}.json"
        assert f"set aside as {aside}" in terminal.play()
        assert aside.read_text() == content
        assert len(terminal.save["deck"]) == 36


def test_a_newer_saved_game_stays_where_it_is(terminal):
    terminal.data.mkdir()
    terminal.game.write_text('{"format": 2}')
    out = terminal.play(*RESIGN, "y")
    assert "newer version" in out
    assert "could not be saved" in out
    assert terminal.save == {"format": 2}
    assert len(terminal.profile.games) == 1


def test_play_goes_on_without_a_folder(tmp_path):
    (tmp_path / "file").touch()
    out = Terminal(tmp_path / "file/data").play(*RESIGN, "y")
    assert out.count("Games cannot be saved") == out.count("The result cannot be stored") == 1
    assert out.endswith("The game could not be saved.\n")


def test_a_full_disk_damages_nothing_and_is_caught_up_with(terminal, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def free_space():
        assert (terminal.career.read_bytes(), terminal.game.read_bytes()) == before
        monkeypatch.undo()

    terminal.play(*RESIGN)
    terminal.set_up(LAST_CARD)
    before = terminal.career.read_bytes(), terminal.game.read_bytes()
    monkeypatch.setattr(os, "fsync", no_space)
    assert "The disk is full." in terminal.play("6s", free_space, "y", *RESIGN)
    assert terminal.profile.career.summary.results == ["loss", "win", "loss"]


# The page's profile


def test_a_profile_of_format_1_is_a_career(terminal):
    terminal.data.mkdir()
    shutil.copy(FIXTURES / "profile-1.json", terminal.career)
    before = terminal.profile
    terminal.play(*RESIGN)
    after = terminal.profile
    assert list(after.games.values())[:-1] == list(before.games.values())
    assert (after.settings, after.picture) == (before.settings, before.picture)


def test_importing_adds_games_once_and_keeps_what_only_the_page_uses(terminal, tmp_path):
    terminal.play(*RESIGN)
    exported = Profile()
    exported.record(next(iter(terminal.profile.games.values())) | {"id": "other", "proof": None})
    exported.settings = {"name": "Аня", "avatar": "owl", "back": "lattice"}
    file = tmp_path / "export.json"
    file.write_text(exported.export())

    assert terminal.play(flags=f"--import {file}") == "Added 1 game to your career.\n"
    assert "already has every game" in terminal.play(flags=f"--import {file}")
    terminal.play(*RESIGN)
    *_, last = terminal.profile.games.values()
    assert (len(terminal.profile.games), last["players"][0]["name"]) == (3, "Аня")
    assert terminal.profile.settings == exported.settings


def test_an_imported_unfinished_game_goes_on_once_and_replaces_no_other(terminal):
    flags = f"--import {FIXTURES / 'profile-2.json'}"
    terminal.set_up(LAST_CARD)
    assert "unfinished game" not in terminal.play(flags=flags)
    assert terminal.save["id"] == "scene"
    terminal.play("6s")
    assert "The unfinished game is here too" in terminal.play(flags=flags)
    assert terminal.save == json.loads((FIXTURES / "saved-game-1.json").read_bytes())
    terminal.play(*RESIGN)
    assert "unfinished game" not in terminal.play(flags=flags)
    assert not terminal.game.exists()


def test_giving_up_after_a_hint_ends_the_streak(terminal):
    terminal.set_up(LAST_CARD)
    terminal.play("6s")
    terminal.play("hint", "y", *RESIGN)
    summary = terminal.profile.career.summary
    assert [game["assisted"] for game in terminal.profile.games.values()] == [False, True]
    assert (summary.best_streak, summary.streak) == (1, 0)


def test_the_pages_puzzles_stay_in_the_career(terminal):
    file = FIXTURES / "puzzles-1.json"
    terminal.play(flags=f"--import {file}")
    terminal.play(*RESIGN)
    before = terminal.career.read_bytes()
    puzzles = json.loads(file.read_bytes())["milestones"]
    assert puzzles.items() <= json.loads(before)["milestones"].items()
    terminal.play(flags=f"--import {file}")
    assert terminal.career.read_bytes() == before


@pytest.mark.parametrize("bad", ["career", "import"])
def test_a_failed_import_names_the_file_and_changes_nothing(terminal, tmp_path, bad):
    terminal.play(*RESIGN)
    files = {"career": terminal.career, "import": shutil.copy(terminal.career, tmp_path / "in")}
    files[bad].write_text("{")
    before = terminal.career.read_bytes()
    out = terminal.play(flags=f"--import {files['import']}", status=1)
    assert out == f"durak: {files[bad]}: the file is cut short\n"
    assert terminal.career.read_bytes() == before
