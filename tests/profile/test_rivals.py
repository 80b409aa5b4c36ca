"""The lifetime scores, the ladder, and tables of mixed levels."""

import json

import pytest

from durak.bots.cast import CAST, CHARACTERS
from durak.engine.document import DocumentError
from durak.profile import Profile

from .scenes import abandoned, draw, loss, profile_of, scene, win


def against(game, *faces):
    bots = [{"avatar": face, "bot": CHARACTERS[face].level} for face in faces]
    return game | {"players": [{"bot": None}, *bots]}


def second_of_three():
    """Seat 2 goes out first, then the player, and seat 1 is the durak."""
    moves = "attack 6S, beat 6S 7S, done, attack 7H, take"
    return scene("7S 7H / 9C 8D / 6S", moves, attacker=2)


def first_of_three():
    return scene("7H / 9C 8D / 6S", "attack 7H, take, done, attack 6S, take")


def test_a_score_counts_who_finished_ahead():
    games = [win(), win(), loss(), abandoned(), draw(), win(assisted=True), loss(assisted=True)]
    summary = profile_of(*(against(game, "nina") for game in games)).career.summary
    assert summary.rivals == {"nina": {"won": 2, "lost": 3}}


def test_only_a_face_at_its_own_level_keeps_a_score():
    others = [("sonya", "master"), ("sonya", None), ("hare", "novice")]
    games = [win() | {"players": [{}, {"avatar": face, "bot": bot}]} for face, bot in others]
    summary = profile_of(*games).career.summary
    assert (summary.rivals, summary.rung) == ({}, 0)


def test_the_ladder_is_climbed_in_turn_without_help_and_never_descended():
    profile = Profile()

    def rung_after(game, *faces):
        report = profile.record(against(game, *faces))
        return profile.career.summary.rung, [m["face"] for m in report["rivals"] if m["climbed"]]

    assert rung_after(win(), "ivan") == (0, [])
    assert rung_after(win(assisted=True), "sonya") == (0, [])
    assert rung_after(win(), "sonya") == (1, ["sonya"])
    assert rung_after(loss(), "sonya") == (1, [])
    assert rung_after(first_of_three(), "olga", "ivan") == (3, ["olga", "ivan"])
    for rung, character in enumerate(CAST[3:], start=4):
        assert rung_after(win(), character.face) == (rung, [character.face])
    assert rung_after(win(), "fyodor") == (12, [])


def test_a_mixed_table_pays_for_those_who_were_outplayed_and_no_others():
    profile = profile_of(against(loss(), "fyodor"))
    report = profile.record(against(second_of_three(), "sonya", "fyodor"))
    assert [(line["values"]["level"], line["amount"]) for line in report["points"]["lines"]] == [
        ("novice", 7)
    ]
    assert report["fact"]["kind"] != "breakthrough"
    assert "master_wins" not in profile.career.summary.counters
    assert report["rivals"] == [
        {"face": "sonya", "won": 1, "lost": 0, "durak": True, "climbed": True},
        {"face": "fyodor", "won": 0, "lost": 2, "durak": False, "climbed": False},
    ]
    report = profile.record(against(first_of_three(), "sonya", "fyodor"))
    assert [line["amount"] for line in report["points"]["lines"]] == [7, 23]


def with_seats(seats):
    document = json.loads(profile_of(against(win(), "sonya")).export())
    setup = {"rules": {"players": 4}, "level": "casual", "seats": seats}
    return json.dumps(document | {"format": 2, "setup": setup}).encode()


def test_scores_ladder_and_seats_travel_in_the_file():
    first, second = Profile(), Profile()
    first.merge(with_seats(["vera", None, "newcomer"]))
    second.merge(first.export().encode())
    assert second.setup["seats"] == ["vera", None, None]
    assert second.career.summary.rivals == {"sonya": {"won": 1, "lost": 0}}
    assert second.career.summary.rung == 1


@pytest.mark.parametrize("seats", ["vera", [["vera"]], [7]])
def test_damaged_seats_are_refused(seats):
    with pytest.raises(DocumentError, match='"seats"'):
        Profile().merge(with_seats(seats))
