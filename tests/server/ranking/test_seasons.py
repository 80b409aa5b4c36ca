import logging
from datetime import datetime

import pytest

from durak.server.safety import bans
from durak.server.seasons import calendar, closing, planning, prizes
from durak.server.seasons.season import SeasonError, where
from durak.server.web.standings import keep_seasons

from .club import CUP, VOUCHERS, ask, finish, get

GOLDEN, SILVER = VOUCHERS
FOUR = ["anna", "boris", "vera", "gleb"]


@pytest.fixture
def played(club):
    club.load()
    club.round_robin(*FOUR)
    assert club.leaders("cup") == FOUR
    return club


def set_clock(club, time):
    club.sql.now = lambda: calendar.milliseconds(datetime.fromisoformat(f"{time}Z"))
    return club.do(closing.close_ended)


def dates(club):
    return {season.id: calendar.dates_of(season)[5:-4] for season in where(club.sql, "1 = 1")}


def cup(starts, ends, name="cup"):
    return f"id = '{name}'\nname = 'Cup'\ntime_zone = 'UTC'\nstarts = {starts}\nends = {ends}"


def test_without_a_file_each_month_gives_trophies_once(club):
    set_clock(club, "2031-12-31T23:59:59")
    for _ in range(10):
        club.play("anna", "boris")
    club.play("vera", "anna")
    assert set_clock(club, "2032-03-15T12:00") == ["2031-12"]
    assert set_clock(club, "2032-03-15T12:01") == []
    won = {name: [prize["item"] for prize in club.prizes(name)] for name in FOUR[:3]}
    assert won == {"anna": ["gold"], "boris": ["silver"], "vera": []}
    assert [club.told(name) for name in won] == [1, 1, 0]
    assert dates(club) == {
        "2031-12": "12-01 00:00 to 2032-01-01 00:00",
        "2032-03": "03-01 00:00 to 2032-04-01 00:00",
    }


def test_monthly_seasons_fill_the_time_around_the_operators(club):
    set_clock(club, "2031-05-03T12:00")
    club.load(cup("2031-05-20", "2031-05-21"))
    club.do(planning.cancel, "cup")
    assert dates(club) == {"2031-05": "05-01 00:00 to 2031-06-01 00:00"}
    club.load(cup("2031-05-10", "2031-05-11"))
    set_clock(club, "2031-05-20T12:00")
    assert dates(club) == {
        "2031-05": "05-01 00:00 to 2031-05-10 00:00",
        "cup": "05-10 00:00 to 2031-05-12 00:00",
        "2031-05-2": "05-12 00:00 to 2031-06-01 00:00",
    }


def test_a_game_after_the_end_counts_for_the_next_season_before_any_node_has_closed_this(played):
    played.run_out()
    played.play("gleb", "anna")
    following = calendar.season_at(played.sql, played.sql.now())
    assert (played.standing("gleb", "cup").games, played.standing("gleb", following.id).games) == (
        3,
        1,
    )


def test_a_game_that_the_close_overtook_leaves_the_standings_alone(played):
    played.sql.now = (clock := iter(range(played.sql.now(), 10**13))).__next__
    late = played.game("gleb", "anna")
    next(clock)
    played.close()
    played.do(finish, late)
    assert (played.standing("gleb", "cup").games, played.standing("gleb").games) == (3, 4)


def test_real_prizes_wait_for_the_release_and_follow_a_disqualification(played):
    club = played
    with pytest.raises(SeasonError, match="has not ended"):
        club.do(closing.release, "cup")
    club.close()
    assert [(prize["kind"], prize["held"]) for prize in club.prizes("anna")] == [
        ("trophy", False),
        ("design", False),
        ("voucher", True),
    ]
    assert (club.vouchers("anna"), club.prizes("vera")[0]["collect"]) == ([], None)
    with pytest.raises(SeasonError, match="season release cup"):
        club.do(prizes.deliver, club.prizes("vera")[0]["claim"])

    club.do(closing.disqualify, "cup", club.id("anna"), "")
    club.do(bans.set_banned, club.id("vera"), True)
    assert club.leaders("cup") == ["boris", "gleb"]
    club.do(bans.set_banned, club.id("vera"), False)
    club.do(closing.release, "cup")
    assert [club.vouchers(name) for name in FOUR] == [[], [GOLDEN], [SILVER], []]
    assert (club.prizes("anna"), club.prizes("boris")[0]["item"]) == ([], "gold")
    assert club.prizes("gleb")[0]["collect"] == "Knock three times"

    with pytest.raises(SeasonError, match="released already"):
        club.do(closing.release, "cup")
    with pytest.raises(SeasonError, match="standings are final"):
        club.do(closing.reinstate, "cup", club.id("anna"))
    club.do(bans.set_banned, club.id("boris"), True)
    assert (club.leaders("cup"), club.vouchers("vera")) == (FOUR[1:], [SILVER])


def test_a_prize_that_changes_hands_cannot_be_claimed_by_its_last_holder(played):
    played.close()
    first, third = played.prizes("anna"), played.prizes("vera")
    played.do(closing.disqualify, "cup", played.id("vera"), "")
    played.do(closing.release, "cup")
    with pytest.raises(SeasonError, match="no real prize has the claim"):
        played.do(prizes.deliver, third[0]["claim"])
    assert played.do(prizes.deliver, played.prizes("gleb")[0]["claim"]).guest == played.id("gleb")
    assert played.do(prizes.deliver, first[-1]["claim"]).guest == played.id("anna")


def test_a_disqualification_outlasts_further_games_and_can_be_taken_back(played):
    played.do(closing.disqualify, "cup", played.id("anna"), "")
    played.play("anna", "gleb")
    assert played.leaders("cup") == FOUR[1:]
    played.do(closing.reinstate, "cup", played.id("anna"))
    assert played.leaders("cup") == FOUR


def test_a_running_season_may_change_and_an_ended_one_only_its_secrets(played):
    played.play("anna", "boris")
    assert played.load(CUP.replace("min_games = 1", "min_games = 4")) is False
    assert played.leaders("cup") == ["anna", "boris"]

    played.load()
    played.close()
    [ends] = played.sql.column("SELECT ends FROM seasons WHERE id = 'cup'")
    ended = CUP.replace("2999-01-01T00:00:00Z", calendar.moment(ends).isoformat())
    with pytest.raises(SeasonError, match="only its vouchers"):
        played.load(ended.replace("place = 3", "place = 4"))
    played.load(ended.replace(GOLDEN, "BOUGHT-LATER"))
    played.do(closing.release, "cup")
    assert played.vouchers("anna") == ["BOUGHT-LATER"]
    with pytest.raises(SeasonError, match="is over"):
        played.load(ended)


def test_what_clashes_with_the_calendar_is_reported_with_its_key_and_changes_nothing(played):
    before = played.contents()
    next_cup = CUP.replace('"cup"', '"next"').replace("2999-01", "2999-02")
    for text, message in {
        CUP.replace("2999", "2021"): "^ends: that time has passed",
        CUP.replace("2020", "2021"): "^starts: cup is being played",
        cup("2998-01-01", "2999-06-01", "next"): "^starts: the season would overlap cup",
        cup("2019-01-01", "2998-06-01", "next"): "^ends: the season would overlap cup",
        next_cup.replace("2020", "2999"): r"^prize\[2\].voucher: code 1 is a prize of cup too$",
    }.items():
        with pytest.raises(SeasonError, match=message):
            played.load(text)
    with pytest.raises(SeasonError, match="cannot be cancelled"):
        played.do(planning.cancel, "cup")
    assert played.contents() == before


async def test_a_season_that_ended_during_downtime_closes_at_the_start(serve, played):
    played.run_out()
    for _ in range(2):
        server = await serve(played.location)
        phases = {s["id"]: s["phase"] for s in (await get(server, "seasons"))["seasons"]}
        assert (phases["cup"], sorted(phases.values())) == ("review", ["review", "running"])
        await server.stop()
    assert [played.told(name) for name in FOUR] == [1, 1, 1, 0]


async def test_winners_are_told_and_nobody_else_ever_sees_a_voucher(serve, played, caplog):
    caplog.set_level(logging.INFO)
    server = await serve(played.location)
    anna, boris = [await server.guest(token=name) for name in FOUR[:2]]
    played.run_out()
    await keep_seasons(server.node)
    assert await anna.next("prize") == {"type": "prize", "season": "cup"}
    assert GOLDEN not in str([await get(server, f"me/{x}", "anna") for x in ("prizes", "data")])

    played.do(closing.release, "cup")
    await anna.until(lambda: len(anna.all("prize")) == 2)
    won = (await get(server, "me/prizes", "anna"))["prizes"]
    assert [(p["voucher"], p["seen"]) for p in won] == [(None, False)] * 2 + [(GOLDEN, False)]
    claims = {"claims": [prize["claim"] for prize in won]}
    for name, seen in (("boris", False), ("anna", True)):
        await ask(server, "me/prizes/seen", name, "POST", json=claims)
        assert {prize["seen"] for prize in played.prizes("anna")} == {seen}

    paths = ["seasons", "leaderboard?season=cup", f"players/{anna.id}", "me/prizes", "me/data"]
    elsewhere = str([await get(server, path, "boris") for path in paths])
    assert SILVER in elsewhere
    for secret in (GOLDEN, "Knock", won[2]["claim"]):
        assert secret not in elsewhere + str(anna.heard + boris.heard) + str(caplog.records)
    [trophy] = (await get(server, f"players/{anna.id}"))["trophies"]
    assert (trophy["item"], trophy["season"]["name"]) == ("gold", "The Cup")
