"""Tournaments on a real server."""

import asyncio
import csv
import io
import time
from statistics import mean

import pytest

from durak import Rules
from durak.client import Client
from durak.server.tournaments import entering, personal

from ..peers import eventually, to_act
from .cups import Cup, dealt_at
from .entrants import Field


async def api(http, cup, path=""):
    return await http.get(f"{cup.server.url}/api/v1/tournaments/{cup.code}{path}")


async def me(http, server, peer, method, path=""):
    headers = {"authorization": f"Bearer {peer.token}"}
    return await http.request(method, f"{server.url}/api/v1/me{path}", headers=headers)


async def sql(server, query, *values):
    await server.node.database.write(lambda db: db.run(query, *values))


async def test_scripts_play_a_tournament_through_a_kill(spawn, sqlite_file):
    server = await spawn(sqlite_file)
    field, terms = Field([server.url] * 5), {"rules": {"players": 3, "deck": 24}, "pause": 0}
    async with Client(server.url) as organiser, field.playing(organiser, rounds=2, **terms):
        await eventually(lambda: field.moves > 20)
        await server.kill()
        await server.start()
    assert "exception" not in server.log.read_text()


async def test_two_nodes_pair_each_round_once(serve, postgres):
    location = postgres.new_database()
    nodes = [await serve(location), await serve(location)]
    field = Field([nodes[number % 2].url for number in range(5)])
    terms = {"rules": Rules(deck=24).to_dict(), "rounds": 2, "pause": 0}
    async with Client(nodes[0].url) as organiser, field.playing(organiser, **terms):
        while field.page.get("phase") != "finished":
            await asyncio.gather(*(node.node.tournaments.advance() for node in nodes * 2))
            await asyncio.sleep(0.1)
    count = await nodes[0].node.database.read(lambda db: db.value("SELECT count(*) FROM tables"))
    assert count == 4


async def test_rounds_follow_by_themselves_and_end_in_standings(server, http):
    cup = await Cup.opened(server, 4)
    page = (await api(http, cup)).json()
    assert (page["phase"], page["tables"], len(page["standings"])) == ("open", [], 4)
    for _ in range(2):
        await cup.organiser.do("begin", code=cup.code)
    code, (ann, _) = (await cup.tables())[0]
    assert await ann.next("paired") == {"type": "paired", "tournament": cup.code, "code": code}
    assert (await ann.do("calls"))["calls"] == [{"tournament": cup.code, "code": code}]

    met = set()
    for _ in range(3):
        met |= {frozenset(peers) for _, peers in await cup.tables()}
        await cup.round()
    page = (await api(http, cup)).json()
    assert (page["phase"], len(met)) == ("finished", 6)
    rows = [(row["player"]["id"], row["points"], row["games"]) for row in page["standings"]]
    assert rows == [(peer.id, 3 - number, 3) for number, peer in enumerate(cup.entrants)]
    assert (await ann.do("calls"))["calls"] == []
    assert await ann.refusal("rematch") == "wrong_phase"
    assert await (await server.guest()).refusal("enter", code=cup.code) == "entry_closed"
    assert [each["code"] for each in (await ann.do("tournaments"))["tournaments"]] == [cup.code]


async def test_a_break_lasts_until_the_organiser_cuts_it_short(server):
    cup = await Cup.begun(server, 3, pause=300)
    assert await cup.organiser.refusal("begin", code=cup.code, round=2) == "wrong_phase"
    await cup.round()
    page = await cup.page()
    assert page["round"] == 1
    assert 280_000 < page["next_in"] <= 290_000
    assert await cup.entrants[0].refusal("begin", code=cup.code, round=2) == "not_organiser"
    for _ in range(2):
        await cup.organiser.do("begin", code=cup.code, round=2)
    assert (await cup.page())["round"] == 2


async def test_whoever_never_comes_scores_nothing_and_is_not_seated_until_they_return(server):
    cup = await Cup.begun(server, 4)
    (code, (ann, bob)), (_, nobody) = await cup.tables()
    await ann.do("join", code=code)
    await ann.contribute()
    await cup.skip(40)
    assert ann.table["phase"] == "waiting"
    await cup.skip(6)
    await ann.next("finished")
    await eventually(lambda: _no_tables(cup))
    rows = [await cup.row(peer) for peer in (ann, bob, *nobody)]
    assert [(row["points"], row["state"]) for row in rows] == [(1, "in"), *[(0, "absent")] * 3]

    await cup.skip(10)
    assert (await cup.page())["round"] == 1
    assert [(await peer.do("calls"))["missed"] for peer in (ann, bob)] == [[], [cup.code]]
    await cup.enter(bob)
    assert (await bob.do("calls"))["missed"] == []
    await cup.skip(0)
    assert [set(peers) for _, peers in await cup.tables()] == [{ann, bob}]


async def _no_tables(cup):
    return not await cup.tables()


async def test_a_tournament_that_everyone_has_left_finishes(server):
    cup = await Cup.begun(server, 3)
    await cup.skip(46)
    await eventually(lambda: _no_tables(cup))
    assert (await cup.page())["lacking"] == 1
    await cup.skip(75)
    assert (await cup.page())["phase"] == "finished"


async def test_no_bot_minds_the_seat_of_someone_who_falls_silent(server):
    cup = await Cup.begun(server, 3, rules={"players": 3})
    [(code, peers)] = await cup.tables()
    await dealt_at(code, peers)
    silent = await to_act(peers)
    seat = silent.table["seat"]
    while not silent.table["seats"][seat]["resigned"]:
        seq, acting = silent.frame["seq"], await to_act(peers)
        await (server.skip(91) if acting is silent else acting.move())
        await silent.until(lambda seq=seq: silent.frame["seq"] > seq)
        await silent.do("sync")
    await next(peer for peer in peers if peer is not silent).do("resign")
    record = (await silent.next("finished"))["record"]
    row = await cup.row(silent)
    assert record["resigned"][0][0] == seat
    assert (row["points"], row["missed"], row["state"]) == (0, 1, "absent")


async def test_someone_who_plays_for_time_gets_a_shorter_clock(server):
    cup = await Cup.begun(server, 3, clock=30, reserve=600)
    [(code, peers)] = await cup.tables()
    await dealt_at(code, peers)
    slow = await to_act(peers)
    await server.skip(361)
    await slow.move()
    while (acting := await to_act(peers)) is not slow:
        assert acting.last("frame")["clock"]["move"] > 29_000
        await acting.move()
    assert slow.last("frame")["clock"]["move"] <= 10_000


async def test_latecomers_join_the_next_round_and_leavers_keep_their_points(server):
    cup = await Cup.begun(server, 4)
    late, leaver = await server.guest(), cup.entrants[0]
    await cup.enter(late)
    await leaver.do("withdraw", code=cup.code)
    await cup.round()
    seated = {peer for _, peers in await cup.tables() for peer in peers}
    assert seated == set(cup.entrants) - {leaver}
    row = await cup.row(leaver)
    assert (row["points"], row["state"]) == (1, "left")


async def test_anyone_may_watch_and_nobody_may_take_a_kept_seat(server):
    cup = await Cup.begun(server, 3)
    [(code, (ann, bob))] = await cup.tables()
    stranger = await server.guest()
    await ann.do("join", code=code)
    assert (await ann.do("leave"))["seated"]
    assert await stranger.refusal("join", code=code) == "table_full"
    await stranger.do("watch", code=code)
    await dealt_at(code, [ann, bob])
    assert (await stranger.next("frame"))["frame"]["seat"] is None
    assert stranger.table["tournament"] == cup.code


async def test_teams_need_four_and_score_together(server):
    cup = await Cup.opened(server, 3, rules={"players": 6, "teams": True})
    refusal = await cup.organiser.ask("begin", code=cup.code)
    assert refusal["message"] == "it needs 4 entrants, so 1 more"
    for peer in await server.guests(2):
        await cup.enter(peer)
    await cup.organiser.do("begin", code=cup.code)
    [(code, peers)] = await cup.tables()
    await dealt_at(code, peers)
    for peer in peers[::2]:
        await peer.do("resign")
    assert (await cup.page())["tables"][0]["points"] == [0, 1, 0, 1]


async def test_an_arena_seats_whoever_is_free_until_its_time_is_up(server):
    cup = await Cup.begun(server, 3, minutes=1)
    [(_, first)] = await cup.tables()
    await cup.round()
    [(code, second)] = await cup.tables()
    assert set(first) | set(second) == set(cup.entrants)
    await dealt_at(code, second)
    await cup.skip(51)
    page = await cup.page()
    assert (page["phase"], page["closing"], page["ends_in"]) == ("running", True, 0)
    await second[0].do("resign")
    page = await cup.page()
    assert (page["phase"], sum(row["points"] for row in page["standings"])) == ("finished", 2)


async def test_the_organiser_takes_someone_out_and_ends_it_early(server):
    cup = await Cup.begun(server, 3)
    [(code, (ann, bob))] = await cup.tables()
    await dealt_at(code, [ann, bob])
    assert await ann.refusal("strike", code=cup.code, guest=bob.id) == "not_organiser"
    assert await ann.refusal("conclude", code=cup.code) == "not_organiser"
    await cup.organiser.do("conclude", code=cup.code)
    assert (await cup.page())["phase"] == "running"
    await cup.organiser.do("strike", code=cup.code, guest=bob.id)
    page = await cup.page()
    assert (page["phase"], page["standings"][-1]["state"]) == ("finished", "removed")
    assert await bob.refusal("enter", code=cup.code) == "struck_off"


async def test_someone_taken_out_before_the_deal_is_not_awaited_and_cannot_come(server):
    cup = await Cup.begun(server, 3, rules={"players": 3}, rounds=1)
    [(code, (ann, bob, eve))] = await cup.tables()
    await cup.organiser.do("strike", code=cup.code, guest=eve.id)
    assert await eve.refusal("join", code=code) == "removed"
    await dealt_at(code, [ann, bob])
    await ann.until(lambda: ann.table["seats"][2]["resigned"])
    await bob.do("resign")
    assert [(await cup.row(peer))["points"] for peer in (ann, bob, eve)] == [1, 0, 0]


async def test_an_entrant_may_begin_only_once_the_organiser_is_deleted(server, http):
    cup = await Cup.opened(server, 3)
    ann = cup.entrants[0]
    assert await ann.refusal("begin", code=cup.code) == "not_organiser"
    await me(http, server, cup.organiser, "DELETE")
    assert await (await server.guest()).refusal("begin", code=cup.code) == "not_organiser"
    assert (await cup.page(ann))["may_begin"]
    await ann.do("begin", code=cup.code)


async def test_an_entrants_results_add_up_to_their_opposition(server):
    cup = await Cup.begun(server, 7, rules={"players": 3}, rounds=2)
    for _ in range(2):
        await cup.round()
    for row in (await cup.page())["standings"]:
        asked = {"code": cup.code, "guest": row["player"]["id"]}
        results = (await cup.organiser.do("results", **asked))["results"]
        averages = [mean(rival["points"] for rival in each["opponents"]) for each in results]
        assert sum(each["points"] for each in results) == row["points"]
        assert sum(averages) == pytest.approx(row["opposition"], abs=0.01)
    stranger = {"code": cup.code, "guest": cup.organiser.id}
    assert await cup.organiser.refusal("results", **stranger) == "not_found"


@pytest.mark.parametrize(
    ("entrants", "late", "phase"), [(3, 0, "running"), (2, 0, "open"), (2, 16, "finished")]
)
async def test_a_set_time_begins_it_if_enough_have_entered(server, entrants, late, phase):
    cup = await Cup.opened(server, entrants, starts=int(1000 * time.time()) + 60_000)
    await sql(server, "UPDATE tournaments SET starts = starts - ?", 60_000 * (1 + late))
    await cup.skip(0)
    assert (await cup.page())["phase"] == phase


async def test_download_and_deletion(serve, location, http):
    server = await serve(location)
    cup = await Cup.begun(server, 4, name="Organiser’s birthday")
    await cup.round()
    ann, bob = cup.entrants[:2]

    [own] = (await me(http, server, ann, "GET", "/data")).json()["tournaments"]
    assert (own["code"], [it["result"] for it in own["rounds"]]) == (cup.code, ["won", None])
    assert (await me(http, server, cup.organiser, "GET", "/data")).json()["tournaments"][0][
        "organiser"
    ]
    for peer in (ann, cup.organiser):
        assert (await me(http, server, peer, "DELETE")).status_code == 200
    text = (await api(http, cup)).text
    assert [word for word in (ann.id, cup.organiser.id, "birthday") if word in text] == []

    await cup.skip(46)

    async def round_is_over():
        return (await cup.page(bob))["playing"] == 0

    await eventually(round_is_over)
    [nobody] = [row for row in (await cup.page(bob))["standings"] if row["player"] is None]
    assert (nobody["points"], nobody["missed"], nobody["state"]) == (1, 1, "left")


async def test_a_banned_winner_does_not_get_their_place_back_by_being_deleted(server):
    cup = await Cup.begun(server, 4, rounds=1)
    await cup.round()
    await sql(server, "UPDATE guests SET banned = 1 WHERE id = ?", cup.entrants[0].id)
    await server.node.database.write(personal.erase_some, cup.entrants[0].id)
    last = (await cup.page())["standings"][-1]
    assert (last["player"], last["points"], last["state"]) == (None, 1, "removed")


async def test_the_csv_keeps_names_as_text_and_numbers_as_numbers(server, http):
    cup = await Cup.begun(server, 3, rules={"players": 3}, rounds=1)
    for peer, name in zip(cup.entrants, ("=1+1", "Ёжик; =2", "1 мая"), strict=True):
        await peer.do("profile", name=name)
    [(code, peers)] = await cup.tables()
    await dealt_at(code, peers)
    await asyncio.gather(*(peer.play_to_the_end() for peer in peers))
    for language, separator, half, name in (("en", ",", "0.5", "Name"), ("ru", ";", "0,5", "Имя")):
        file = (await api(http, cup, f"/csv?language={language}")).content
        assert file.startswith(b"\xef\xbb\xbf")
        rows = list(csv.DictReader(io.StringIO(file.decode("utf-8-sig")), delimiter=separator))
        hedgehog = "Ёжик;' =2" if language == "en" else "Ёжик; =2"
        assert {row[name] for row in rows} == {"'=1+1", hedgehog, "'1 мая"}
        assert list(rows[1].values())[2] in (half, half.replace("5", "25"), half.replace("5", "75"))
    assert (await api(http, cup, "/csv?language=xx")).status_code == 400


@pytest.mark.parametrize("name", ["Швейцарская система", "Staff Cup", "Турнир в поддержку приюта"])
async def test_words_that_no_player_may_bear_are_plain_in_a_tournaments_name(server, name):
    cup = await Cup.opened(server, 1, name=name)
    assert (await cup.page(cup.entrants[0]))["name"] == name
    assert not (await cup.page())["name_hidden"]


async def test_later_entrants_of_one_name_are_numbered(server, http):
    cup = await Cup.opened(server, 0)
    for name in ("Саша", "Вера", "саша", "Cаша"):
        await cup.enter(await server.guest(name=name))
        await asyncio.sleep(0.005)
    await cup.organiser.do("begin", code=cup.code)
    page, names = await cup.page(), {"Саша", "Вера", "саша (2)", "Cаша (3)"}
    assert {row["player"]["name"] for row in page["standings"]} == names
    assert {name for table in page["tables"] for name in table["names"]} == names
    assert "саша (2)" in (await api(http, cup, "/csv")).text


async def test_an_unfit_name_is_shown_only_to_its_owner(server, http):
    cup = await Cup.opened(server, 1, name="Official admin cup")
    await cup.entrants[0].do("profile", name="Админ")
    await cup.enter(await server.guest())
    assert (await cup.page())["name"] == "Official admin cup"
    assert (await cup.page())["name_hidden"]
    assert not (await cup.page(cup.entrants[0]))["name_hidden"]
    assert (await cup.row(cup.entrants[0]))["player"]["name"] == "Админ"
    assert "Админ" not in (await api(http, cup)).text + (await api(http, cup, "/csv")).text
    assert (await api(http, cup)).json()["name"] == ""
    assert (await cup.entrants[0].do("tournaments"))["tournaments"][0]["name"] == ""
    for peer, name in ((cup.entrants[0], ""), (cup.organiser, "Official admin cup")):
        assert (await me(http, server, peer, "GET", "/data")).json()["tournaments"][0][
            "name"
        ] == name


async def test_the_csv_hides_a_name_that_was_stored_before_the_filter_knew_it(server, http):
    cup = await Cup.opened(server, 1)
    await sql(server, "UPDATE guests SET name = 'Админ' WHERE id = ?", cup.entrants[0].id)
    text = (await api(http, cup, "/csv")).text
    assert cup.entrants[0].id in text
    assert "Админ" not in text


async def test_a_blocked_player_is_still_paired_but_not_named(server):
    cup = await Cup.begun(server, 3)
    [(_, (ann, bob))] = await cup.tables()
    await bob.do("profile", name="Boris")
    await cup.enter(await server.guest())
    await ann.do("block", guest=bob.id)
    assert str(await cup.page()).count("Boris") == 2
    page = await cup.page(ann)
    assert "Boris" not in str(page)
    assert page["tables"][0]["guests"] == [ann.id, bob.id]


async def test_refusals_name_their_cause(server, http, monkeypatch):
    cup = await Cup.opened(server, 2)
    ann, good = cup.entrants[0], {"name": "Cup", "rounds": 3}
    for changes, code in (
        ({"rounds": 0}, "bad_message"),
        ({"rounds": None}, "bad_message"),
        ({"minutes": 30}, "bad_message"),
        ({"name": " "}, "bad_tournament_name"),
        ({"name": "x" * 61}, "bad_tournament_name"),
        ({"rules": {"players": 3, "teams": True}}, "bad_rules"),
        ({"starts": 1}, "bad_start"),
    ):
        assert await ann.refusal("tournament", **good | changes) == code
    assert await cup.organiser.refusal("begin", code=cup.code) == "too_few_entrants"
    assert await ann.refusal("begin", code=cup.code) == "not_organiser"
    assert await ann.refusal("enter", code="NO\0SUCH") == "no_tournament"
    assert await cup.organiser.refusal("strike", code=cup.code, guest="0" * 16) == "not_found"
    assert (await api(http, cup, "X")).status_code == 404

    later = await ann.do("tournament", **good, rules={"show_trump": True, "variant": "perevodnoy"})
    assert (await ann.ask("enter", code=later["code"]))["reason"] == "update_needed"
    monkeypatch.setattr(entering, "MOST_ENTRANTS", 2)
    assert await cup.organiser.refusal("enter", code=cup.code) == "tournament_full"
    await ann.do("enter", code=cup.code.lower())
    codes = {(await ann.do("tournament", **good, id=str(n // 2)))["code"] for n in range(18)}
    assert len(codes) == 9
    assert await ann.refusal("tournament", **good) == "too_many_tournaments"
