import asyncio
import random
from dataclasses import replace

import pytest

from durak.server.privacy.erasure import erase
from durak.server.ranking import histogram, leaderboards
from durak.server.ranking.history import CHART_POINTS
from durak.server.safety import bans
from durak.server.seasons import closing
from tests.match.test_results import OUT_BEFORE_A_DRAW, played

from ..peers import dealt, played_out
from .club import CUP, ask, finish, get, quick_game


async def test_a_quick_duel_is_rated_by_the_time_that_its_players_hear_of_the_end(serve, location):
    server = await serve(location)
    anna, boris = peers = await server.guests(2)
    game = await quick_game(peers)
    await boris.do("resign", id="give-up")
    await boris.do("resign", id="give-up")

    for peer, rating in ((anna, 1522), (boris, 1478)):
        all_time, season = (await get(server, f"me/ratings/{game}", peer.token))["changes"]
        change = {"ladder": "duel", "games": 1, "before": 1500, "after": rating, "weight": 1}
        assert all_time == change | {"season": "all", "provisional": True}
        assert season.items() >= change.items()
        page = await get(server, f"players/{peer.id}")
        assert page["season"]["id"] == season["season"]
        assert (page["ladders"]["duel"]["games"], page["ladders"]["table"]) == (1, None)


async def test_a_table_played_out_is_rated_on_its_own_ladder(server):
    peers = await server.guests(3)
    await quick_game(peers)
    await played_out(peers)
    outcome = peers[0].frame["outcome"]
    by_places = {1: [1500], 2: [1511, 1478], 3: [1522, 1500, 1478]}[len(outcome["places"])]
    for peer in peers:
        ladders = (await get(server, "players/me", peer.token))["ladders"]
        [place] = [n for n, seats in enumerate(outcome["places"]) if peer.table["seat"] in seats]
        won = outcome["results"][peer.table["seat"]] == "won"
        expected = by_places[place] if outcome["losers"] else 1500 + 7 * won
        assert (ladders["duel"], ladders["table"]["rating"]) == (None, expected)


async def test_a_private_game_is_not_rated(server):
    peers = await server.guests(2)
    await dealt(peers)
    await peers[0].do("resign")
    game = peers[0].frame["game"]
    assert await get(server, f"me/ratings/{game}", peers[0].token) == {"changes": []}


async def test_a_last_move_that_is_not_stored_changes_no_rating(serve, club, caplog):
    def fail_once(sql, game):
        server.node.finish_hooks.remove(fail_once)
        raise RuntimeError

    server = await serve(club.location)
    server.node.finish_hooks.append(fail_once)
    peers = await server.guests(2)
    await quick_game(peers)
    assert await peers[0].refusal("resign") == "internal"
    caplog.clear()
    assert club.sql.rows("SELECT * FROM ratings") == []
    await peers[0].do("resign")
    assert club.sql.column("SELECT games FROM ratings") == [1] * 4


def test_the_order_of_going_out_counts(small_club):
    small_club.play("anna", "boris", "vera", "gleb", losers=[1])
    ratings = [small_club.rating(name, ladder="table") for name in small_club.ids]
    assert [round(rating) for rating in ratings] == [1515, 1478, 1507, 1500]


def test_going_out_before_the_others_draw_is_a_win(small_club):
    game = small_club.game("anna", "boris", "vera")
    small_club.do(finish, replace(game, outcome=played(*OUT_BEFORE_A_DRAW).outcome))
    changes = "SELECT result, gain FROM rating_changes WHERE season = 'all' AND guest = ?"
    found = [small_club.sql.rows(changes, guest)[0] for guest in game.guests]
    assert [(result, round(gain)) for result, gain in found] == [
        ("won", 7),
        ("drew", 0),
        ("drew", 0),
    ]


def test_a_game_with_a_bot_is_not_rated(small_club):
    small_club.play("anna", None, "boris")
    assert small_club.standing("anna", ladder="table") is None


def test_what_was_won_from_a_guest_is_remembered(club):
    ratings = [1500]
    for _ in range(3):
        club.play("anna", "boris")
        ratings.append(round(club.rating("anna")))
    assert ratings == [1500, 1522, 1535, 1543]


def test_the_tenth_game_earns_a_place_and_a_ban_takes_it_away(club):
    for _ in range(9):
        club.play("anna", "boris")
    assert (club.leaders(), club.standing("anna").place) == ([], None)
    club.play("anna", "boris")
    assert club.leaders() == ["anna", "boris"]

    club.do(bans.set_banned, club.id("anna"), True)
    club.play("anna", "boris")
    assert (club.leaders(), club.standing("boris").place) == (["boris"], 1)
    club.do(bans.set_banned, club.id("anna"), False)
    assert club.leaders() == ["anna", "boris"]


def test_a_season_starts_afresh_but_knows_how_strong_a_rival_is(small_club):
    club = small_club
    for rival in range(5):
        club.play("master", f"pupil{rival}")
    club.load()
    club.play("anna", "master")
    club.play("boris", "vera")
    assert club.rating("master", "cup") < 1500 < club.rating("master")
    assert club.rating("anna", "cup") > club.rating("boris", "cup") + 2


@pytest.fixture
def crowded(club):
    """120 guests with places, three on each rating and twelve in a band."""
    with club.sql.transaction(), histogram.kept_up_to_date(club.sql):
        rows = [
            (club.id(f"g{n}"), "all", "duel", 2000 - n // 3 / 4, 50, 2000, 20, 5, 1)
            for n in range(120)
        ]
        club.sql.insert_many("ratings", club.sql.columns("ratings"), rows)
    return club


async def test_pages_around_me_and_a_players_page_agree_on_every_place(serve, crowded):
    server = await serve(crowded.location)
    pages = await asyncio.gather(*(get(server, f"leaderboard?from={n}") for n in (1, 51, 101, 151)))
    assert [page["more"] for page in pages] == [True, True, False, False]
    rows = [row for page in pages for row in page["rows"]]
    assert [row["place"] for row in rows] == list(range(1, 121))
    assert [row["rating"] for row in rows] == [round(2000 - n // 3 / 4) for n in range(120)]
    assert len({row["player"]["id"] for row in rows}) == 120

    for place in (1, 2, 59, 60, 61, 120):
        own = rows[place - 1]
        near = await get(server, "leaderboard?around=me", own["player"]["name"])
        assert (near["me"], near["rows"]) == (own, rows[max(0, place - 6) : place + 5])
        page = await get(server, f"players/{own['player']['id']}")
        assert page["ladders"]["duel"]["place"] == place
    assert (await get(server, "leaderboard?around=me", "a stale token"))["rows"] == rows[:50]


def test_places_stay_right_through_everything_that_moves_them(club):
    chance, names = random.Random(1), "abcdefgh"
    club.load()
    for _ in range(70):
        club.play(*chance.sample(names, chance.choice([2, 2, 2, 3])))
    for change in [
        lambda: club.do(bans.set_banned, club.id("a"), True),
        lambda: club.play("a", "b"),
        lambda: club.do(closing.disqualify, "cup", club.id("b"), ""),
        lambda: club.load(CUP.replace("min_games = 1", "min_games = 13")),
        lambda: club.do(bans.set_banned, club.id("a"), False),
        lambda: club.do(erase, club.id("c")),
        club.load,
        lambda: club.close() and club.do(closing.release, "cup"),
        lambda: club.do(erase, club.id("d")),
    ]:
        change()
        club.assert_places_are_right()


def test_no_place_is_counted_by_reading_the_whole_table(small_club, monkeypatch):
    club, plans = small_club, []
    club.load()
    club.round_robin("anna", "boris")
    rows = club.sql.rows

    def explained(query, *values):
        plans.extend(row[-1] for row in rows(f"EXPLAIN QUERY PLAN {query}", *values))
        return rows(query, *values)

    monkeypatch.setattr(club.sql, "rows", explained)
    leaderboards.around(
        club.sql, leaderboards.Leaderboard("cup", "duel"), club.standing("boris", "cup"), 5
    )
    club.leaders("cup")
    assert plans
    assert all(plan.startswith("SEARCH") for plan in plans), plans


async def test_a_long_career_is_charted_from_its_first_game_to_its_last(server, small_club):
    small_club.sql.run("PRAGMA synchronous = OFF")
    for game in range(CHART_POINTS + 30):
        small_club.play("anna", "boris", losers=[game % 3 > 0])
    duel = (await get(server, "players/me", "anna"))["ladders"]["duel"]
    first, *_, last = duel["chart"]
    assert (len(duel["chart"]), duel["losses"]) == (CHART_POINTS, 50)
    assert (first["games"], first["rating"]) == (1, 1478)
    assert (last["games"], last["rating"]) == (CHART_POINTS + 30, duel["rating"])


async def test_bad_questions_are_refused(serve, location):
    server = await serve(location)
    statuses = {
        "leaderboard?ladder=x": 400,
        "leaderboard?from=0": 400,
        f"leaderboard?from={10**30}": 400,
        "leaderboard?season=%00": 400,
        "leaderboard?season=never": 404,
        "players/nobody": 404,
        "players/%00": 404,
        "players/me": 401,
        "me/prizes": 401,
        "me/data": 401,
    }
    assert {path: (await ask(server, path)).status_code for path in statuses} == statuses


async def test_a_short_season_marks_the_provisional_players_that_it_lists(server, small_club):
    for _ in range(9):
        small_club.play("anna", "boris")
    small_club.load()
    small_club.play("anna", "vera")
    board = await get(server, "leaderboard?season=cup", "vera")
    marks = [(row["player"]["name"], row["provisional"]) for row in [*board["rows"], board["me"]]]
    assert marks == [("anna", False), ("vera", True), ("vera", True)]
