import pytest

from durak.match.fairness import check_deal
from durak.server.web import protection

from ..peers import seated
from ..ranking.club import ask, get, quick_game


async def search(peer, players=2):
    return (await peer.do("quick", variant="podkidnoy", players=players))["code"]


def names(seats):
    return [seat and seat["name"] for seat in seats]


async def listed(peer, kind="open"):
    return (await peer.do("lobby"))[kind]


@pytest.mark.parametrize("blocker_first", [True, False])
async def test_the_two_are_not_paired_and_each_still_finds_a_game(server, blocker_first):
    anna, boris, vera, gleb = await server.guests(4)
    await anna.do("block", guest=boris.id)
    first, second = (anna, boris) if blocker_first else (boris, anna)
    one, other = await search(first), await search(second)
    assert one != other
    assert await (await server.guest(token=second.token)).refusal("join", code=one) == "table_full"
    assert [await search(vera), await search(gleb)] == [one, other]


async def test_tables_that_a_block_left_empty_do_not_part_the_next_two(server):
    anna, boris, vera, gleb = await server.guests(4)
    await anna.do("block", guest=boris.id)
    assert await search(anna) != await search(boris)
    for guest in (anna, boris):
        await guest.do("leave")
    assert await search(vera) == await search(gleb)


async def test_those_who_wait_at_two_tables_meet_once_nothing_parts_them(server):
    anna, *others = await server.guests(4)
    boris, vera, gleb = others
    for guest in (boris, gleb):
        await anna.do("block", guest=guest.id)
    one, other, *rest = [await search(guest, 3) for guest in (anna, *others)]
    assert rest == [one, other]
    await anna.do("leave")
    await server.node.matchmaker.look()
    await vera.until(lambda: vera.table["code"] == other)
    assert all(vera.table["seats"])


async def test_a_block_holds_on_another_node_and_after_a_restart_until_it_is_undone(
    serve, postgres
):
    url = postgres.new_database()
    one, other = await serve(url), await serve(url)
    anna, boris = await one.guest(), await other.guest()
    await seated([anna, boris])
    await anna.do("block", guest=boris.id)
    await boris.do("say", kind="phrase", item="hello")
    await anna.do("say", kind="phrase", item="thanks")
    await boris.until(lambda: len(boris.all("said")) == 2)
    await one.stop()
    assert [said["item"] for said in anna.all("said")] == ["thanks"]

    anna = await (await serve(url)).guest(token=anna.token)
    code = await search(anna)
    assert await search(boris) != code
    await boris.do("leave")
    assert (await anna.do("unblock", guest=boris.id))["blocked"] == []
    assert await search(boris) == code


async def test_two_who_already_wait_together_are_parted(server):
    anna, boris, vera = await server.guests(3)
    code = await search(anna, 3)
    await search(boris, 3)
    await anna.do("block", guest=boris.id)
    assert await search(vera, 3) == code
    assert (vera.table["phase"], anna.last("closed")["why"]) == ("waiting", "left")


async def test_the_name_is_hidden_from_the_blocker_alone_who_is_not_given_away(server):
    anna, boris = both = [await server.guest(name=name) for name in ("Anna", "Boris")]
    game = await quick_game(both)
    before, told = len(anna.heard), len(boris.heard)
    [blocked] = (await anna.do("block", guest=boris.id))["blocked"]
    await anna.do("block", guest=boris.id)
    assert (blocked["id"], blocked["name"]) == (boris.id, "Boris")
    await server.node.online.deliver_notices()
    await boris.do("sync")
    assert [message["type"] for message in boris.heard[told:]] == ["ok"]

    await boris.do("resign")
    record = (await anna.next("finished"))["record"]
    assert (record["id"], check_deal(record, *anna.evidence)) == (game, "fair")
    await anna.do("games")
    seen = [message for message in anna.heard[before:] if "blocked" not in message]
    routes = ("me/data", f"players/{boris.id}")
    assert "Boris" not in str([seen, [await get(server, r, anna.token) for r in routes]])
    assert (await boris.do("blocks"))["blocked"] == []
    assert (await get(server, "me/data", boris.token))["blocks"] == []
    assert names(boris.table["seats"]) == ["Anna", "Boris"]

    await anna.do("unblock", guest=boris.id)
    assert names(anna.table["seats"]) == names(anna.frame["players"]) == ["Anna", "Boris"]


async def test_neither_sees_nor_joins_the_others_open_table(server):
    anna, boris, vera = await server.guests(3)
    await anna.do("block", guest=boris.id)
    code = await seated([anna], rules={"players": 2}, listed=True)
    boris = await server.guest(token=boris.token)
    assert [table["code"] for table in await listed(vera)] == [code]
    assert await listed(boris) == []
    assert await boris.refusal("join", code=code) == "table_full"


async def test_what_cannot_be_blocked(server, monkeypatch):
    monkeypatch.setattr(protection, "MOST_BLOCKS", 1)
    anna, boris, vera = await server.guests(3)
    assert await anna.refusal("block", guest=anna.id) == "bad_message"
    assert await anna.refusal("block", guest="\0") == "bad_message"
    assert await anna.refusal("block", guest="0" * 16) == "not_found"
    await anna.do("unblock", guest=boris.id)
    await anna.do("block", guest=boris.id)
    await anna.do("block", guest=boris.id)
    assert await anna.refusal("block", guest=vera.id) == "too_many_blocks"


async def test_blocks_and_reports_are_downloaded_and_go_with_either_guest(serve, club):
    server = await serve(club.location)
    anna, boris, vera = await server.guests(3)
    for guest, other in ((anna, boris), (boris, vera)):
        await guest.do("block", guest=other.id)
        await guest.do("report", guest=other.id, reason="abuse", note="a\0\nb")
    data = await get(server, "me/data", boris.token)
    assert [block["blocked"] for block in data["blocks"]] == [vera.id]
    assert [(it["reported"], it["note"]) for it in data["reports"]] == [(vera.id, "a b")]
    await ask(server, "me", boris.token, "DELETE")
    assert club.contents()["blocks"] == club.contents()["reports"] == []
