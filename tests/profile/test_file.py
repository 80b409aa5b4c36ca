import copy
import json
import re
from pathlib import Path
from typing import get_args

import pytest

from benchmarks.simulated import finished_game
from durak import Rules
from durak.cli.terminal.words import Words
from durak.engine.document import DamagedPart, DocumentError, damaged
from durak.offline import handle
from durak.profile import Profile, file
from durak.profile.proof import check_proof
from durak.translations import LANGUAGES
from tests.profile.scenes import FIXTURE, loss, opened, profile_of, win

TEXT = FIXTURE.read_text("utf-8")
TEXT_2 = FIXTURE.with_name("profile-2.json").read_text("utf-8")


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes)


def with_last_game(**changes):
    *games, last = json.loads(TEXT)["games"]
    return edited(games=[*games, last | changes])


def test_a_file_of_format_1_opens():
    profile = opened(TEXT)
    summary = profile.career.summary
    assert list(summary.tally().values()) == [6, 4, 0, 2, 0, 0]
    assert (summary.experience, summary.points, summary.streak) == (118, 58, 2)
    assert profile.career.rank.id == "sergeant"
    assert profile.settings["name"] == "Маша"
    assert json.loads(profile.export()) == json.loads(TEXT)


def test_a_file_of_format_2_opens():
    profile = opened(TEXT_2)
    summary = profile.career.summary
    assert (summary.results[-2:], summary.points, summary.streak) == (["loss", "loss"], 46, 0)
    assert (profile.setup["level"], profile.setup["rules"]["deck"]) == ("master", 52)
    assert profile.setup["seats"] == [None, "nina"]
    assert len(profile.unfinished["moves"]) == 28
    assert json.loads(profile.export()) == json.loads(TEXT_2)


def test_saved_sets_of_rules_are_carried_and_one_that_is_here_stays():
    sets = json.loads(FIXTURE.with_name("rule-sets-1.json").read_text("utf-8"))["sets"]
    profile = opened(edited(format=2, rule_sets=sets))
    profile.merge(edited(format=2, rule_sets=[{"name": "Quick", "rules": {}}]).encode())
    exported = json.loads(profile.export())
    assert exported["format"] == 2
    assert [s | {"rules": Rules(**s["rules"]).changes()} for s in exported["rule_sets"]] == sets


def test_the_later_of_two_choices_stands_whichever_file_comes_first():
    later = json.loads(TEXT_2) | {"settings": {"name": "Оля"}, "chosen": {"name": 2 * 10**12}}
    files = [TEXT.encode(), TEXT_2.encode(), json.dumps(later).encode()]
    for order in (files, files[::-1]):
        profile = Profile()
        for content in order:
            profile.merge(content)
        assert (profile.settings["name"], profile.chosen["name"]) == ("Оля", 2 * 10**12)


def test_merging_is_a_union_in_any_order_and_any_number_of_times():
    shared = [win(), loss()]
    one, other = profile_of(*shared, win(), win()), profile_of(*shared, win(bots="master"))
    files = one.export().encode(), other.export().encode()
    assert (one.merge(files[1]), other.merge(files[0])) == (1, 2)
    assert one.career == other.career
    assert one.career.summary.games == 5

    before = one.export()
    assert [one.merge(content) for content in (*files, before.encode())] == [0, 0, 0]
    assert one.export() == before


def test_another_features_milestones_and_a_games_unknown_keys_survive():
    profile = profile_of(win(note={"from": "a later release"}))
    profile.career.milestones["puzzles"] = {"a": 5, "b": 9}
    profile.merge(edited(games=[], milestones={"puzzles": {"b": 7, "c": 8}}).encode())
    written = json.loads(profile.export())
    assert written["milestones"]["puzzles"] == {"a": 5, "b": 7, "c": 8}
    assert written["games"][0]["note"] == {"from": "a later release"}


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).encode(),
        edited(games=json.loads(TEXT)["games"][::-1] * 2).encode(),
        with_last_game(finished=float(json.loads(TEXT)["games"][-1]["finished"])).encode(),
    ],
    ids=["bom", "utf-16", "no-bom", "crlf", "indented", "reordered-and-doubled", "float"],
)
def test_a_file_saved_again_by_an_editor_is_the_same_profile(content):
    assert opened(content).career == opened(TEXT).career


@pytest.mark.parametrize(
    ("content", "cause", "words"),
    [
        ("", "empty", "empty"),
        (TEXT[: len(TEXT) // 2], "cut_short", "cut short"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "foreign", "not a Durak file"),
        ('{"name": "package", "version": 1}', "foreign", "not a Durak profile"),
        (json.dumps(win()), "foreign", "not a Durak profile"),
        ("[" * 100_000, "too_deep", "32 levels"),
        (edited(format=3), "newer", "update Durak"),
        (edited(games={}), "damaged", '"games" must be a list'),
        (edited(games=[{}]), "damaged", "game 1: this is not a record"),
        (edited(games=[win(id="a"), loss(id="a")]), "damaged", "game 2 has the id of another"),
        (edited(milestones={"ranks": {"marshal": "now"}}), "damaged", "the time of marshal"),
        (edited(picture={"type": "image/svg+xml", "base64": ""}), "damaged", "image/jpeg or"),
        (edited(picture={"type": "image/png", "base64": "?"}), "damaged", "Base64"),
        (edited(setup={"rules": {}, "level": "god"}), "damaged", '"level" of "setup"'),
        (edited(rule_sets=[{"name": "", "rules": {}}]), "damaged", "a set's name"),
        (edited(rule_sets=[{"name": "A", "rules": {"jokers": True}}]), "newer", "the set 'A'"),
        (
            edited(rule_sets=[{"name": "A", "rules": {}, "next_leader": 1}]),
            "damaged",
            "next_leader",
        ),
        (edited(setup={"rules": {"players": 7}, "level": "novice"}), "damaged", "setup"),
        (edited(chosen={"name": "today"}), "damaged", "the time of name"),
        (edited(unfinished={}), "damaged", "the unfinished game: this is not a record"),
        (edited(unfinished=win(moves=["take"])), "illegal_move", "the unfinished game: move 1"),
        (with_last_game(moves=["take"]), "illegal_move", "game 6: move 1 is illegal"),
        (with_last_game(moves=[]), "damaged", "game 6: the game is not finished"),
        (with_last_game(seat=9), "damaged", '"seat" must be a seat'),
        (with_last_game(finished=10**18), "damaged", '"finished" must be milliseconds'),
        (with_last_game(note=float("nan")), "damaged", "not finite"),
    ],
    ids=lambda value: str(value)[:24].replace("\n", ""),
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(content, cause, words):
    profile = profile_of(win())
    before = profile.export(), copy.deepcopy(profile.career)
    with pytest.raises(DocumentError, match=words) as refusal:
        profile.merge(content if isinstance(content, bytes) else content.encode())
    assert refusal.value.cause == cause
    assert (profile.export(), profile.career) == before


def test_an_oversized_file_is_refused(monkeypatch):
    monkeypatch.setattr(file, "MAX_PROFILE_BYTES", 2**20)
    with pytest.raises(DocumentError, match="the limit is 1 MB"):
        opened(TEXT + " " * 2**20)


WRONG = [None, True, -1, 1.5, 10**30, "", "x" * 200, "\ud800", [], [[]], [None], {}, {"a": {}}]


def spoilt(value):
    """Every way to put one wrong value into `value`. One item stands for its whole list."""
    yield from WRONG
    if isinstance(value, dict):
        for key, item in value.items():
            yield {other: value[other] for other in value if other != key}
            yield from (value | {key: wrong} for wrong in spoilt(item))
    elif isinstance(value, list) and value:
        yield from ([wrong, *value[1:]] for wrong in spoilt(value[0]))


@pytest.mark.parametrize("index", [2, 4], ids=["abandoned", "online"])
def test_any_wrong_value_gets_a_cause_or_does_no_harm(index):
    document = json.loads(TEXT)
    document |= {"games": [document["games"][index]], "milestones": {"ranks": {"private": 1}}}
    refused = 0
    for variant in spoilt(document | {"settings": {}}):
        try:
            profile = opened(json.dumps(variant))
        except DocumentError:
            refused += 1
            continue
        profile.record(win())
        for game in variant["games"]:
            assert "value" in json.loads(handle("profile.replay", json.dumps({"game": game})))
    assert refused > 400


def test_whatever_is_wrong_with_a_file_is_said_in_a_players_words():
    document = json.loads(TEXT_2) | {"settings": {}, "milestones": {}}
    document["games"] = document["games"][2:3]
    document["unfinished"]["moves"] = document["unfinished"]["moves"][:1]
    said = set()
    for content in [*map(json.dumps, spoilt(document)), '{\n"a": ?\n}']:
        try:
            opened(content)
        except DocumentError as error:
            said.add((Words("en").cause(error), Words("ru").cause(error)))
    for english, russian in said:
        assert re.fullmatch(r"[A-Za-z\d ,.:]+", english)
        assert not re.search(r'[A-Za-z"_]', russian)
    sentences = {english for english, _ in said}
    assert "The file is damaged: a date in it is wrong." in sentences
    assert "The file is damaged: its text cannot be read from line 2 on." in sentences


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_part_of_a_damaged_file_has_words_of_its_own(language):
    parts = get_args(DamagedPart)
    assert len({Words(language).cause(damaged("", part, line=1)) for part in parts}) == len(parts)


def test_the_deal_is_checked_after_the_game():
    game = finished_game(1, Rules())
    other_deck = finished_game(2, Rules())

    def verdict(**changes):
        return Profile().record(game | changes)["deal"]["verdict"]

    assert verdict() == verdict(deal_check="fair") == "fair"
    assert verdict(proof=None) == "no_proof"
    assert verdict(proof=game["proof"] | {"secret": "00" * 32}) == "wrong_commitment"
    assert verdict(deal_check="contribution_missing") == "contribution_missing"
    stacked = {"deck": other_deck["deck"], "moves": other_deck["moves"]}
    assert verdict(**stacked) == verdict(**stacked, deal_check="fair") == "wrong_deck"


@pytest.mark.parametrize(
    ("notes", "verdict"),
    [
        ({"deal_check": "fair"}, "sealed"),
        ({"deal_check": "fair", "dropped_deals": 0}, "fair"),
        ({"deal_check": "redealt", "dropped_deals": 2}, "redealt"),
        ({"deal_check": "wrong_shares", "dropped_deals": 0}, "wrong_shares"),
        ({"deal_check": "redealt", "dropped_deals": 2, "id": "another"}, "wrong_commitment"),
    ],
)
def test_less_is_claimed_of_an_online_game_that_release_1_checked(notes, verdict):
    fixture = Path(__file__).parents[1] / "fixtures/online-game-1.json"
    record = json.loads(fixture.read_text("utf-8")) | {"online": True} | notes
    assert check_proof(record)["verdict"] == verdict
