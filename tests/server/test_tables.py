"""Private tables, from their making to a rematch."""

import pytest

from durak.bots.cast import EXTRAS, faces_of
from durak.engine.cards import parse_card
from durak.engine.shuffle import FairDeal
from durak.match.fairness import check_deal
from durak.server import codes
from durak.server.table import presence
from tests.games import drawn_duel

from .peers import contributed, dealt, eventually, played_out, seated


def occupants(table):
    return [seat and (seat["bot"] or seat["name"]) for seat in table["seats"]]


async def test_a_host_arranges_a_table_and_starts_it(server):
    host, friend = await server.guests(2)
    await seated([host, friend], rules={"players": 3})
    assert await host.refusal("start") == "seats_empty"

    await host.do("configure", rules={"players": 4, "teams": True}, clock=15)
    await host.do("swap", seat=1, other=2)
    await host.do("bot", seat=1, level="novice")
    await host.do("fill", level="casual")
    assert occupants(host.table) == ["Guest 0", "novice", "Guest 1", "casual"]
    assert host.table["phase"] == "waiting"

    await host.do("start")
    await friend.until(lambda: friend.table["phase"] == "starting")
    await contributed([host, friend])
    assert (friend.frame["seat"], friend.frame["rules"]["teams"]) == (2, True)
    assert [player["bot"] for player in friend.frame["players"]] == [None, "novice", None, "casual"]
    assert (friend.table["phase"], friend.table["clock"]) == ("playing", 15)
    assert await host.refusal("swap", seat=0, other=1) == "wrong_phase"


async def test_what_a_table_refuses(server):
    host, friend, third, late = await server.guests(4)
    assert await host.refusal("start") == "not_at_table"
    assert await host.refusal("create", rules={"players": 7}) == "bad_rules"
    assert await host.refusal("create", clock=0) == "bad_message"
    code = await seated([host, friend, third])

    assert await late.refusal("join", code="NOSUCH00") == "no_table"
    assert await late.refusal("join", code=code) == "table_full"
    for command in ("start", "reopen"):
        assert await friend.refusal(command) == "not_host"
    assert await friend.refusal("remove", seat=0) == "not_host"
    assert await friend.refusal("play", move="take") == "wrong_phase"
    assert await host.refusal("configure", rules={"players": 2}) == "too_many_people"
    assert await host.refusal("bot", seat=1, level="casual") == "bad_seat"
    assert await host.refusal("bot", seat=1, level="random") == "bad_level"
    for seat in (-1, 0, 3):
        assert await host.refusal("remove", seat=seat) == "bad_seat"
    assert await host.refusal("rematch") == "wrong_phase"


async def test_a_smaller_table_keeps_its_people_before_its_bots(server):
    host, friend = await server.guests(2)
    await seated([host, friend], rules={"players": 5})
    await host.do("swap", seat=1, other=4)
    await host.do("bot", seat=2, level="novice")
    await host.do("configure", rules={"players": 3})
    assert occupants(host.table) == ["Guest 0", "novice", "Guest 1"]
    await host.do("configure", rules={"players": 2})
    assert occupants(host.table) == ["Guest 0", "Guest 1"]


async def test_a_removed_guest_stays_out_unless_they_were_away(server):
    host, troll, friend = await server.guests(3)
    code = await seated([host, troll, friend])
    await host.until(lambda: host.table["seats"][2])
    await friend.close()
    await host.until(lambda: not host.table["seats"][2]["here"])
    await host.do("remove", seat=1)
    await host.do("remove", seat=2)

    assert await troll.next("closed") == {"type": "closed", "code": code, "why": "removed"}
    assert await troll.refusal("say", kind="emoji", item="x") == "not_at_table"
    assert await troll.refusal("join", code=code) == "removed"
    assert await troll.refusal("watch", code=code) == "removed"
    await (await server.guest(token=friend.token)).do("join", code=code)


async def test_a_host_who_leaves_is_succeeded_and_one_who_disconnects_is_not(server):
    host, friend = await server.guests(2)
    code = await seated([host, friend])
    await host.close()
    await friend.until(lambda: not friend.table["seats"][0]["here"])
    assert friend.table["host"] == 0

    host = await server.guest(token=host.token)
    await host.do("join", code=code)
    assert (await host.do("leave"))["seated"] is False
    await friend.until(lambda: friend.table["host"] == 1)
    assert occupants(friend.table) == [None, "Guest 1"]


async def test_a_command_sent_again_is_applied_once(server):
    host = await server.guest()
    code = (await host.do("create", id="make"))["code"]
    await host.do("swap", seat=0, other=1, id="swap")

    again = await server.guest(token=host.token)
    assert (await again.do("create", id="make"))["code"] == code
    await again.do("swap", seat=0, other=1, id="swap")
    assert again.table["seat"] == 1
    assert (await (await server.guest()).do("create", id="make"))["code"] != code


@pytest.mark.parametrize("typed", ["ab0c-1khx", " AB0C 1KHX\n", "АВОС-lКНХ"])
def test_a_code_is_read_as_it_was_meant(typed):
    assert codes.as_meant(typed) == "AB0C1KHX"


async def test_the_commitment_comes_before_the_contributions(server):
    anna, boris = both = await server.guests(2)
    await seated(both)
    await anna.contribute()
    old = anna.table["deal"]
    await anna.do("configure", rules={"variant": "perevodnoy"})
    new = anna.table["deal"]
    assert (old["contributed"], new["contributed"]) == (True, False)
    assert old["game"] != new["game"]
    assert await anna.refusal("contribute", commitment=old["commitment"], bytes="0" * 64) == "stale"

    await anna.contribute()
    await anna.do("contribute", commitment=new["commitment"], bytes="0" * 64)
    await anna.do("swap", seat=0, other=1)
    await boris.contribute()
    await anna.do("start")
    await anna.do("resign")
    for peer in both:
        record = (await peer.next("finished"))["record"]
        assert check_deal(record, *peer.evidence) == "fair"
        assert check_deal(record, new["commitment"], "0" * 64) == "contribution_missing"


async def test_a_table_does_not_wait_for_ever_for_a_contribution(server):
    anna, mute = await server.guests(2)
    await seated([anna, mute], start_when_full=True)
    await anna.contribute()
    assert anna.table["phase"] == "starting"
    await server.skip(5)
    await mute.next("frame")


async def test_a_rematch_waits_for_all_and_is_led_from_the_losers_left(server):
    everyone = await server.guests(3)
    await dealt(everyone)
    await everyone[1].do("resign")
    await everyone[2].do("resign")
    first_game = everyone[2].frame

    await everyone[0].do("rematch")
    await everyone[1].do("rematch")
    assert [seat["ready"] for seat in everyone[1].table["seats"]] == [True, True, False]
    await everyone[2].do("rematch")
    await contributed(everyone)

    assert everyone[0].frame["game"] != first_game["game"]
    assert everyone[0].frame["board"]["turn"] == first_game["outcome"]["losers"][0] + 1
    assert not any(seat["resigned"] or seat["ready"] for seat in everyone[0].table["seats"])


@pytest.mark.parametrize(("rule", "leader"), [("right", 0), ("lowest_trump", None)])
async def test_the_host_says_who_leads_a_rematch_and_may_change_it_between_games(
    server, rule, leader
):
    everyone = host, second, third = await server.guests(3)
    await dealt(everyone, next_leader=rule)
    await second.do("resign")
    await third.do("resign")
    await host.do("reopen")
    assert host.table["next_leader"] == rule
    if leader is None:
        await host.do("configure", next_leader="left")
    await host.do("start")
    await contributed(everyone)
    assert host.frame["board"]["turn"] == (2 if leader is None else leader)


async def test_after_a_draw_the_durak_before_it_still_counts(server, monkeypatch):
    drawn = drawn_duel().record()
    monkeypatch.setattr(FairDeal, "deck", lambda _: [parse_card(name) for name in drawn["deck"]])
    both = anna, boris = await server.guests(2)
    await dealt(both, rules={"deck": 24})

    async def rematch():
        for peer in both:
            await peer.do("rematch")
        await contributed([boris, anna])

    await anna.do("resign")
    await rematch()
    await played_out(both, lambda frame: drawn["moves"][frame["seq"]])
    assert anna.frame["outcome"]["draw"] == "no_cards"
    await rematch()
    await boris.do("resign")
    records = [game["record"] for game in (await anna.do("games"))["games"]]
    assert [record.get("first") for record in records] == [None, 1, 1]


async def test_a_rematch_frees_the_seat_of_one_who_has_gone(server):
    anna, boris, vera = await server.guests(3)
    code = await dealt([anna, boris])
    await boris.do("resign")
    await anna.do("rematch")
    await boris.close()
    await anna.until(lambda: not anna.table["seats"][1]["here"])
    assert anna.table["phase"] == "finished"
    await server.skip(20)
    await anna.until(lambda: anna.table["phase"] == "waiting")
    await vera.do("join", code=code)
    await contributed([vera, anna])


async def test_the_host_can_reopen_a_finished_table(server):
    anna, boris = await server.guests(2)
    await dealt([anna, boris])
    await boris.do("resign")
    await anna.do("reopen")
    await anna.do("configure", rules={"deck": 24})
    assert (anna.table["phase"], occupants(anna.table)) == ("waiting", ["Guest 0", "Guest 1"])


async def test_spectators_follow_a_game_and_touch_nothing(server, monkeypatch):
    monkeypatch.setattr(presence, "MOST_WATCHERS", 1)
    *both, watcher, one_too_many = await server.guests(4)
    code = await dealt(both)
    await watcher.do("watch", code=code)
    assert await one_too_many.refusal("watch", code=code) == "table_full"

    assert (watcher.table["seat"], watcher.table["watchers"]) == (None, 1)
    assert (await watcher.do("sync"))["view"] is None
    assert await watcher.refusal("play", move="take") == "not_seated"
    assert await watcher.refusal("say", kind="phrase", item="hello") == "not_seated"
    finished, _ = await played_out(both)
    assert await watcher.next("finished") == finished | {"seat": None}
    await watcher.close()
    await both[0].until(lambda: both[0].table["watchers"] == 0)


async def test_phrases_and_gifts_are_ids_and_are_rationed(server):
    anna, boris = await server.guests(2)
    await seated([anna, boris])
    await anna.do("say", kind="gift", item="rose", to=1)
    assert await boris.next("said") == {
        "type": "said",
        "seat": 0,
        "kind": "gift",
        "item": "rose",
        "to": 1,
    }
    assert await anna.refusal("say", kind="phrase", item="Free text!") == "bad_message"
    assert await anna.refusal("say", kind="gift", item="rose", to=2) == "bad_seat"
    replies = [await anna.ask("say", kind="emoji", item="smile") for _ in range(20)]
    assert "rate_limited" in [reply.get("code") for reply in replies]


async def test_idle_tables_leave_memory_and_then_the_database(server):
    anna, boris = await server.guests(2)
    left = await seated([anna], rules={"players": 2})
    await anna.close()
    await eventually(lambda: len(server.node.registry) == 0)
    stayed = await seated([boris], rules={"players": 2})

    await server.skip(5 * 3600)
    fresh = await seated([await server.guest()], rules={"players": 2})
    await server.skip(3601)
    await server.node.registry.clear_idle()

    assert await boris.next("closed") == {"type": "closed", "code": stayed, "why": "idle"}
    assert await boris.refusal("join", code=left) == "no_table"
    await boris.do("join", code=fresh)


async def test_someone_present_takes_over_from_an_absent_host(server):
    host, friend = await server.guests(2)
    code = await seated([host], rules={"players": 3})
    await host.close()
    await eventually(lambda: len(server.node.registry) == 0)
    await server.skip(600)
    await friend.do("join", code=code)
    await server.skip(30)
    await friend.do("sync")
    assert friend.table["host"] == 0

    await server.skip(15)
    await friend.until(lambda: friend.table["host"] == 1)
    await friend.do("fill", level="casual")
    assert occupants(friend.table) == ["Guest 0", "Guest 1", "casual"]


@pytest.mark.parametrize("reloads", [0, 1])
async def test_an_offer_of_a_rematch_outlasts_either_players_reload(server, reloads):
    both = await server.guests(2)
    code = await dealt(both)
    await both[1].do("resign")
    await both[0].do("rematch")
    stays = both[1 - reloads]
    await both[reloads].close()
    await stays.until(lambda: not stays.table["seats"][reloads]["here"])

    both[reloads] = await server.guest(token=both[reloads].token)
    await both[reloads].do("join", code=code)
    assert [seat["ready"] for seat in both[reloads].table["seats"]] == [True, False]
    await both[1].do("rematch")
    await contributed(both[::-1])


async def test_a_newcomer_at_a_finished_table_gets_a_waiting_room(server):
    anna, boris, vera = await server.guests(3)
    code = await dealt([anna, boris])
    await boris.do("resign")
    await boris.do("leave")
    await vera.do("join", code=code)
    assert (vera.table["phase"], vera.frame, vera.last("finished")) == ("waiting", None, None)
    await anna.until(lambda: occupants(anna.table) == ["Guest 0", "Guest 2"])
    assert [seat["newcomer"] for seat in anna.table["seats"]] == [False, True]

    await anna.do("rematch")
    await contributed([anna, vera])


async def test_leaving_in_one_tab_is_not_a_removal_in_the_other(server):
    host, friend = await server.guests(2)
    code = await seated([host, friend])
    tab = await server.guest(token=friend.token)
    await tab.do("join", code=code)
    await friend.do("leave")
    assert (await tab.next("closed"))["why"] == "left"


@pytest.mark.parametrize("twin", ["Anna", "anna", "Аnnа", "Ánna", "A n n a", "② Anna"])
async def test_namesakes_are_told_apart(server, twin):
    everyone = [await server.guest(name=name) for name in ("Anna", twin, "Hanna")]
    await dealt(everyone)
    names = occupants(everyone[0].table)
    assert sorted(name[0] for name in names) == ["H", "①", "②"]
    assert [name.lstrip("①② ") for name in names] == ["Anna", twin.lstrip("② "), "Hanna"]
    assert [player["name"] for player in everyone[0].frame["players"]] == names


async def test_a_bot_wears_a_face_of_its_level_also_after_a_change(server):
    host = await server.guest()
    await host.do("create", rules={"players": 7, "deck": 52})
    await host.do("fill", level="novice")
    await host.do("bot", seat=1, level="master")
    await host.until(lambda: (host.table["seats"][1] or {}).get("bot") == "master")
    changed, *others = (seat["avatar"] for seat in host.table["seats"][1:])
    assert changed in faces_of("master")
    assert len(set(others)) == 5
    assert set(others) < {*faces_of("novice"), *EXTRAS["novice"]}
