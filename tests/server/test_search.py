"""Any game, the fast clock, two against two, and standing by."""

import itertools

import pytest

from durak.server.live import lobby
from durak.server.table.pools import Pool
from durak.server.table.searching import Crowd, Search, Seeker

from .peers import contributed, eventually

DUEL = {"variant": "podkidnoy", "players": 2}
PASSING = {"variant": "perevodnoy", "players": 2}
TRIO = {"variant": "perevodnoy", "players": 3}
TEAMS = {"variant": "podkidnoy", "players": 4, "teams": True}


@pytest.fixture(autouse=True)
def _uncached(monkeypatch):
    monkeypatch.setattr(lobby, "_LIST_KEPT_SECONDS", 0)


async def told(peer, *servers):
    """The peer's last `seeking`, once each node has stored its searches and looked at all."""
    for server in servers * 2:
        await server.node.matchmaker.look()
    await peer.do("ping")
    return peer.last("seeking")


async def meet(*peers):
    """The table of the peers, once it has filled."""
    for peer in peers:
        await peer.until(lambda peer=peer: peer.table["phase"] == "starting")
    assert len({peer.table["code"] for peer in peers}) == 1
    assert not [message for peer in peers for message in peer.all("closed")]
    return peers[0].table


def sitting(guest, pool, search=None, lane=0):
    return Seeker(guest, tuple(search.pools) if search else (pool,), pool.lane(lane))


def test_whoever_takes_any_game_goes_where_the_fewest_are_missing():
    trio, five = Pool("perevodnoy", 3), Pool("podkidnoy", 5)

    def nearest(*seekers, avoided=frozenset(), variant=None):
        return Crowd(seekers, "me", avoided).nearest(Search(variant))

    assert nearest() == nearest(sitting("a", five)) == Pool("podkidnoy", 2)
    assert nearest(*(sitting(guest, five) for guest in "abcd")) == five
    assert nearest(sitting("a", trio), sitting("b", five, Search())) == trio
    assert nearest(sitting("a", trio), sitting("b", trio), variant="podkidnoy").players == 2
    apart = Crowd([sitting("a", trio), sitting("b", trio, lane=1)], "me", frozenset())
    assert apart.missing(trio, standing=False) == 1
    assert nearest(sitting("a", trio), sitting("b", trio), avoided={"b"}) == Pool("podkidnoy", 2)


def test_those_who_take_any_game_agree_on_it_wherever_they_sit():
    pools = Search().pools
    for first, second, third in itertools.product(pools, repeat=3):
        seekers = [
            sitting("a", first, Search()),
            sitting("b", second, Search()),
            sitting("c", third),
        ]
        one, other = (Crowd(seekers, guest, frozenset()) for guest in "ab")
        assert one.nearest(Search()) == other.nearest(Search())
        assert one.missing(one.nearest(Search()), standing=False) == 0


async def test_any_game_takes_a_waiting_seat_or_follows_whoever_comes_later(server):
    anna, boris, vera, gleb, dina = await server.guests(5)
    await anna.do("quick", **PASSING)
    await boris.do("quick")
    assert PASSING.items() <= (await meet(anna, boris))["rules"].items()

    await vera.do("quick")
    await gleb.do("quick", **TRIO)
    assert (await told(gleb, server))["others"] == [DUEL | {"waiting": 1}]
    assert (await told(vera, server))["others"] == []
    await dina.do("quick", **TRIO)
    assert TRIO.items() <= (await meet(vera, gleb, dina))["rules"].items()
    await contributed([vera, gleb, dina])
    assert (await anna.do("lobby"))["seeking"] == []


async def test_a_move_that_crosses_with_a_rivals_coming_keeps_the_game(server):
    anna, boris = await server.guests(2)
    await anna.do("quick")
    [session] = server.node.online._connections[anna.id]
    await boris.do("quick", **DUEL)

    async def behind_the_times():
        return True

    session.is_waiting, seen = behind_the_times, len(anna.all("table"))
    session.move_to(Pool("perevodnoy", 2))
    await anna.until(lambda: len(anna.all("table")) > seen)
    await meet(anna, boris)
    await contributed([anna, boris])


@pytest.mark.parametrize("wishes", list(itertools.product([True, False], repeat=2)))
async def test_the_fast_clock_is_no_queue_and_needs_everyone(server, wishes):
    both = await server.guests(2)
    for peer, fast in zip(both, wishes, strict=True):
        await peer.do("quick", **DUEL, fast=fast)
    table = await meet(*both)
    await contributed(both)
    assert (table["clock"], table["reserve"]) == ((10, 30) if all(wishes) else (30, 60))


async def test_two_against_two_is_unrated_and_takes_those_who_play_anything(server):
    *four, alone = await server.guests(5)
    await alone.do("quick", variant="podkidnoy", players=4)
    for peer in four[:3]:
        await peer.do("quick", **TEAMS)
    assert (await alone.do("lobby"))["seeking"] == []
    assert (await alone.do("lobby", teams=True))["seeking"] == [TEAMS | {"waiting": 3}]
    await four[3].do("quick")
    assert TEAMS.items() <= (await meet(*four))["rules"].items()
    await contributed(four)
    assert not (await server.node.registry.table(four[0].table["code"]).state()).room.plays_rated


@pytest.mark.parametrize("command", ["quick", "stand_by"])
async def test_a_search_for_no_game_is_refused(server, command):
    anna = await server.guest()
    for bad in ({"variant": ""}, {"players": 0}, {"players": 8}, {"players": 6, "teams": True}):
        assert await anna.refusal(command, **bad) == "bad_rules"


async def test_one_who_stands_by_is_offered_a_game_while_it_lasts_and_is_never_seated(server):
    anna, boris, vera = await server.guests(3)
    await anna.do("stand_by")
    await boris.do("quick", **TRIO)
    assert (await told(anna, server))["offer"] is None
    assert (await vera.do("lobby"))["seeking"] == [TRIO | {"waiting": 2}, DUEL | {"waiting": 1}]

    await vera.do("quick", **TRIO)
    assert (await told(anna, server))["offer"] == TRIO | {"waiting": 2}
    assert (await told(vera, server))["standing"] == 1
    assert anna.table is None
    await vera.do("leave")
    assert (await told(anna, server))["offer"] is None

    await vera.do("quick", **TRIO)
    assert await vera.refusal("stand_by") == "wrong_phase"
    await anna.do("quick")
    await meet(anna, boris, vera)
    await told(anna, server)
    assert await server.node.matchmaker.seekers() == []


async def test_nobody_is_offered_themselves_a_blocked_guest_a_program_or_one_who_stopped(server):
    anna, boris, vera = await server.guests(3)
    program, second_tab = await server.guest(bot=True), await server.guest(token=anna.token)
    await anna.do("block", guest=boris.id)
    await eventually(lambda: server.node.online._connections[boris.id][0].lens.avoided)
    for peer in (anna, second_tab, boris, vera):
        await peer.do("stand_by", **DUEL)
    await vera.do("stand_by", on=False)
    assert await program.refusal("stand_by") == "bad_message"
    await program.do("quick")
    for peer in (anna, boris):
        assert (await told(peer, server))["offer"] is None


async def test_searches_meet_across_nodes_and_a_dead_nodes_are_not_offered(serve, postgres):
    url = postgres.new_database()
    one, other = await serve(url), await serve(url)
    await one.node.cluster.beat(0)
    anna, boris, vera = await one.guest(), await other.guest(), await other.guest()
    await anna.do("stand_by")
    await boris.do("stand_by", **PASSING)
    for peer in (anna, boris):
        assert (await told(peer, one, other))["offer"] == PASSING | {"waiting": 1}
    await anna.do("quick")
    await boris.do("quick", **PASSING)
    await meet(anna, boris)

    gleb = await one.guest()
    for peer in (vera, gleb):
        await peer.do("stand_by")
    assert (await told(gleb, one, other))["offer"]
    await other.fall_silent()
    await one.skip(7)
    assert (await told(gleb, one))["offer"] is None
