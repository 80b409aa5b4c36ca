import pytest

from durak.server.friends import club_results, clubs
from durak.server.names import stand_in_name
from durak.server.safety import bans

from ..peers import contributed
from .company import delete, download, lost_by, tables_naming


class Family:
    """Ann owns it, and Bob joined before Cat."""

    async def gather(self, server):
        self.peers = [await server.guest(name=name) for name in ("Ann", "Bob", "Cat")]
        table = {"rules": {"variant": "perevodnoy"}, "untimed": True}
        self.id = (await self.peers[0].do("create_club", name=" The  Ivanovs ", table=table))[
            "club"
        ]
        self.link = (await self.page(self.peers[0]))["link"]
        for peer in self.peers[1:]:
            await peer.do("join_club", link=self.link.lower())
        return self

    def page(self, peer):
        return peer.do("club", club=self.id)

    async def names(self, peer):
        return [member["name"] for member in (await self.page(peer))["members"]]

    async def play(self, host, other, loser):
        code = (await host.do("club_table", club=self.id))["code"]
        for peer in (host, other):
            await peer.do("join", code=code)
        await host.do("start")
        await lost_by(loser, [host, other])


@pytest.fixture
async def family(server):
    return await Family().gather(server)


async def test_opening_a_table_again_leads_back_to_one_that_waits_unseen(family):
    ann, bob, _ = family.peers
    first, again, other = [await peer.do("club_table", club=family.id) for peer in (ann, ann, bob)]
    assert first["code"] == again["code"] != other["code"]
    await bob.do("join", code=first["code"])
    assert (await ann.do("club_table", club=family.id))["code"] != first["code"]


async def test_a_club_is_seen_by_its_members_and_its_name_by_its_link(server, family):
    ann, bob, _ = family.peers
    stranger = await server.guest()
    assert (await bob.do("join_club", link=family.link))["club"] == family.id
    assert await family.names(bob) == ["Ann", "Bob", "Cat"]
    for command in ("club", "club_table"):
        assert await stranger.refusal(command, club=family.id) == "no_club"
    door = await stranger.do("club_link", link=family.link)
    assert (door["name"], door["members"], door["club"]) == ("The Ivanovs", 3, None)
    assert await stranger.refusal("join_club", link=family.id) == "no_club"

    assert await ann.refusal("create_club", name=" ") == "bad_name"
    assert await ann.refusal("create_club", name="A", table={"rules": {"deck": 1}}) == "bad_rules"
    for _ in range(2):
        await ann.do("create_club", name="Work", id="sent twice")
    assert len((await ann.do("clubs"))["clubs"]) == 2


async def test_its_tables_have_its_rules_and_stay_out_of_the_lobby(family):
    ann, bob, cat = family.peers
    code = (await bob.do("club_table", club=family.id))["code"]
    await bob.do("join", code=code)
    assert (bob.table["rules"]["variant"], bob.table["untimed"]) == ("perevodnoy", True)
    assert await bob.refusal("configure", listed=True, clock=30) == "friends_only"
    assert [table["code"] for table in (await family.page(ann))["open"]] == [code]
    assert (await ann.do("clubs"))["clubs"][0]["tables"] == 1
    assert (await ann.do("lobby"))["open"] == []

    await cat.do("join", code=code)
    await bob.do("start")
    await contributed([bob, cat])
    page = await family.page(ann)
    assert (page["open"], [table["code"] for table in page["playing"]]) == ([], [code])
    await ann.do("close_club", club=family.id)
    await cat.do("resign")
    await bob.next("finished")
    assert (await bob.do("clubs"))["clubs"] == []


async def test_standings_count_games_between_members(server, family, monkeypatch):
    ann, bob, cat = family.peers
    await family.play(ann, bob, loser=bob)
    await family.play(ann, bob, loser=ann)
    await family.play(cat, bob, loser=bob)
    await family.play(ann, await server.guest(), loser=ann)

    async def standings(period="standings"):
        rows = (await family.page(ann))[period]
        return [(row["guest"], row["place"], row["losses"], row["games"]) for row in rows]

    assert await standings("month") == [(cat.id, 1, 0, 1), (ann.id, 2, 1, 2), (bob.id, 3, 2, 3)]
    monkeypatch.setattr(club_results, "GAMES_TO_LEAD", 2)
    await server.node.database.write(
        lambda sql: sql.run("UPDATE club_results SET month = '2001-01'")
    )
    await bob.do("leave_club", club=family.id)
    assert await standings() == [(ann.id, 1, 1, 2), (cat.id, 2, 0, 1)]
    assert await standings("month") == []


async def test_what_only_the_owner_can_do(server, family):
    ann, bob, cat = family.peers
    owning = {
        "configure_club": {"name": "Mine"},
        "remove_member": {"guest": cat.id},
        "renew_club_link": {},
        "close_club": {},
    }
    for command, fields in owning.items():
        assert await bob.refusal(command, club=family.id, **fields) == "not_owner"
    await ann.do("configure_club", club=family.id, name="Ivanovy")
    assert (await family.page(bob))["table"]["untimed"]
    await ann.do("configure_club", club=family.id, table={"clock": 15})
    page = await family.page(bob)
    assert (page["name"], page["table"]["clock"], page["table"]["untimed"]) == (
        "Ivanovy",
        15,
        False,
    )

    assert await ann.refusal("remove_member", club=family.id, guest=ann.id) == "no_player"
    await ann.do("remove_member", club=family.id, guest=cat.id)
    await cat.do("leave_club", club=family.id)
    assert await cat.refusal("club", club=family.id) == "no_club"
    assert await cat.refusal("join_club", link=family.link) == "not_admitted"

    await ann.do("renew_club_link", club=family.id)
    assert await cat.refusal("join_club", link=family.link) == "no_club"
    link, pest = (await family.page(bob))["link"], await server.guest()
    await cat.do("join_club", link=link)
    await ann.do("block", guest=pest.id)
    assert await pest.refusal("join_club", link=link) == "not_admitted"


async def test_a_club_outlives_its_owner_but_not_its_last_member(server, family, http):
    ann, bob, cat = family.peers
    await family.play(ann, bob, loser=ann)
    data = await download(server, http, ann)
    assert [(club["name"], club["owner"]) for club in data["clubs"]] == [("The Ivanovs", True)]
    assert [row["losses"] for row in data["club_results"]] == [1]

    await delete(server, http, ann)
    assert await tables_naming(server, ann.id) <= {"entries", "notices"}
    page = await family.page(cat)
    assert (page["owner"], [row["guest"] for row in page["standings"]]) == (bob.id, [bob.id])
    await bob.do("leave_club", club=family.id)
    assert (await family.page(cat))["owner"] == cat.id
    await delete(server, http, cat)
    assert await bob.refusal("club_link", link=family.link) == "no_club"
    assert await tables_naming(server, "The Ivanovs") == set()


async def test_a_banned_owner_is_succeeded(server, family):
    ann, bob, cat = family.peers
    await server.node.database.write(bans.set_banned, ann.id, True)
    assert (await family.page(cat))["owner"] == bob.id
    await bob.do("remove_member", club=family.id, guest=cat.id)

    await server.node.database.write(bans.set_banned, bob.id, True)
    newcomer = await server.guest()
    await newcomer.do("join_club", link=family.link)
    assert (await family.page(newcomer))["owner"] == newcomer.id


async def test_blocks_and_hidden_names_hold_in_a_club(server, family):
    ann, bob, cat = family.peers
    await cat.do("profile", name="Админ")
    await ann.do("configure_club", club=family.id, name="Админы")
    assert (await (await server.guest()).do("club_link", link=family.link))["name"] == ""
    assert (await bob.do("club_link", link=family.link))["name"] == "Админы"

    code = (await bob.do("club_table", club=family.id))["code"]
    await bob.do("join", code=code)
    await ann.do("block", guest=bob.id)
    assert await family.names(ann) == ["Ann", stand_in_name(bob.id), stand_in_name(cat.id)]
    assert (await family.page(ann))["open"] == []
    assert await ann.refusal("join", code=code) == "table_full"
    await bob.do("fill", level="novice")
    assert await ann.refusal("join", code=code, seat=1) == "table_full"

    await cat.do("join", code=code, seat=1)
    page = await family.page(cat)
    assert (page["open"], [table["code"] for table in page["playing"]]) == ([], [code])


async def test_the_limits(server, family, monkeypatch):
    monkeypatch.setattr(clubs, "MOST_MEMBERS", 3)
    monkeypatch.setattr(clubs, "MOST_CLUBS", 1)
    assert await (await server.guest()).refusal("join_club", link=family.link) == "club_full"
    assert await family.peers[1].refusal("create_club", name="Another") == "too_many_clubs"
