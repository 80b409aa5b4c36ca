import asyncio

from durak.server.friends import friendships, meetings, whereabouts
from durak.server.store import guests

from ..peers import dealt, eventually, seated
from .company import befriended, delete, download, friends, lost_by, relations, tables_naming


async def seen(viewer, other):
    return await viewer.do("acquaintance", guest=other.id)


async def recent(viewer):
    listed = (await viewer.do("friends"))["recent"]
    return sorted((who["player"]["name"], who["score"]) for who in listed)


def as_after_the_migration(sql):
    sql.run("DELETE FROM meetings")
    sql.run("INSERT INTO uncounted_games SELECT id FROM games")


async def test_it_takes_both_to_be_friends_and_one_to_part(server):
    ann, bob = await server.guest(name="Ann"), await server.guest(name="Bob")
    for _ in range(2):
        asked = await ann.do("befriend", guest=bob.id)
    assert (asked["relation"], asked["whereabouts"]) == ("asked", None)
    assert (await relations(ann), await relations(bob)) == ({"Bob": "asked"}, {"Ann": "asking"})
    await ann.do("unfriend", guest=bob.id)
    assert await relations(bob) == {}

    await asyncio.gather(ann.do("befriend", guest=bob.id), bob.do("befriend", guest=ann.id))
    assert (await relations(ann), await relations(bob)) == ({"Bob": "friends"}, {"Ann": "friends"})
    await bob.do("unfriend", guest=ann.id)
    assert await relations(ann) == await relations(bob) == {}

    for nobody in (ann.id, "0" * 16):
        assert await ann.refusal("befriend", guest=nobody) == "no_player"
        assert await ann.refusal("acquaintance", guest=nobody) == "no_player"
    assert await ann.refusal("befriend", guest="\0") == "bad_message"


async def test_a_declined_request_cannot_be_pressed(server, monkeypatch):
    ann, bob = await server.guest(name="Ann"), await server.guest(name="Bob")
    await ann.do("befriend", guest=bob.id)
    for peer, other in ((bob, ann), (bob, ann), (ann, bob)):
        await peer.do("unfriend", guest=other.id)
    assert await ann.refusal("befriend", guest=bob.id) == "not_accepting"
    # Her old request is no consent to his.
    assert (await bob.do("befriend", guest=ann.id))["relation"] == "asked"
    await bob.do("unfriend", guest=ann.id)
    monkeypatch.setattr(friendships, "DECLINED_FOR", -1)
    assert (await ann.do("befriend", guest=bob.id))["relation"] == "asked"


async def test_a_block_ends_a_friendship_and_looks_like_a_decline(server):
    ann, bob = await friends(server)
    await bob.do("challenge", guest=ann.id)
    await ann.do("block", guest=bob.id)
    circle = await ann.do("friends")
    assert circle["people"] == circle["incoming"] == []
    assert (await seen(bob, ann))["whereabouts"] is None
    assert [(await seen(*pair))["blocked"] for pair in ((ann, bob), (bob, ann))] == [True, False]
    assert await bob.refusal("befriend", guest=ann.id) == "not_accepting"
    assert await bob.refusal("challenge", guest=ann.id) == "not_friends"
    await ann.do("unblock", guest=bob.id)
    assert await relations(ann) == {}


async def test_the_blocker_of_a_stranger_is_told_to_ask_again(server):
    ann, bob = await server.guests(2)
    for command, blocked in (("block", True), ("unblock", False)):
        ann.heard.clear()
        await ann.do(command, guest=bob.id)
        await ann.next("friends")
        assert (await seen(ann, bob))["blocked"] is blocked


async def test_friends_see_a_name_that_strangers_do_not(server):
    ann, bob = await server.guest(name="Админ"), await server.guest()
    await seated([ann, bob])
    await ann.do("befriend", guest=bob.id)
    assert "Админ" not in (*await relations(bob), bob.table["seats"][0]["name"])
    await bob.do("befriend", guest=ann.id)
    assert await relations(bob) == {"Админ": "friends"}
    await bob.until(lambda: bob.table["seats"][0]["name"] == "Админ")


async def test_the_number_of_friends_is_limited(server, monkeypatch):
    monkeypatch.setattr(friendships, "MOST_FRIENDS", 1)
    ann, _ = await friends(server)
    third = await server.guest()
    await third.do("befriend", guest=ann.id)
    assert await ann.refusal("befriend", guest=third.id) == "too_many_friends"


async def test_the_score_counts_games_that_only_one_of_the_two_lost(server):
    ann, bob, _ = peers = [await server.guest(name=name) for name in ("Ann", "Bob", "Cat")]
    for loser in (bob, bob, ann):
        await seated([ann, bob], start_when_full=True)
        await lost_by(loser, [ann, bob])
    await dealt(peers)
    await ann.do("resign")
    await bob.do("resign")
    expected = [
        ("Bob", {"games": 4, "won": 2, "lost": 1}),
        ("Cat", {"games": 1, "won": 0, "lost": 1}),
    ]
    assert await recent(ann) == expected
    assert (await seen(bob, ann))["score"] == {"games": 4, "won": 1, "lost": 2}

    database = server.node.database
    await database.write(as_after_the_migration)
    await asyncio.gather(meetings.count_old_games(database), meetings.count_old_games(database))
    assert await recent(ann) == expected

    await ann.do("befriend", guest=bob.id)
    await database.write(guests.set_banned, peers[2].id, True)
    assert await recent(ann) == []


async def test_a_partner_is_no_opponent(server):
    names = ("Ann", "Bob", "Cat", "Dan")
    ann, bob, cat, dan = peers = [await server.guest(name=name) for name in names]
    await dealt(peers, rules={"teams": True})
    await bob.do("resign")
    await dan.do("resign")
    won = {"games": 1, "won": 1, "lost": 0}
    assert await recent(ann) == await recent(cat) == [("Bob", won), ("Dan", won)]
    assert (await seen(ann, cat))["score"] == meetings.NEVER_MET

    await server.node.database.write(as_after_the_migration)
    await meetings.count_old_games(server.node.database)
    assert await recent(ann) == [("Bob", won), ("Dan", won)]


async def test_friends_on_other_nodes_are_seen_and_told(serve, postgres, monkeypatch):
    monkeypatch.setattr(whereabouts, "LINGER", 0)
    url = postgres.new_database()
    one, other = await serve(url), await serve(url)
    await one.node.cluster.beat(0)
    ann, stranger, bob = await one.guest(), await one.guest(), await other.guest()

    async def becomes(state):
        async def is_so():
            return (await seen(ann, bob))["whereabouts"] == state

        await eventually(is_so)

    await befriended(ann, bob)
    await bob.next("friends")
    await becomes("on")
    assert (await seen(stranger, bob))["whereabouts"] is None
    await dealt([bob, stranger])
    await becomes("playing")
    await bob.close()
    await becomes("off")

    # A node that dies leaves its rows behind.
    await other.guest(token=bob.token)
    await becomes("playing")
    await other.fall_silent()
    await one.skip(7)
    assert (await seen(ann, bob))["whereabouts"] == "off"


async def test_it_is_all_in_the_download_and_goes_with_the_guest(server, http):
    ann, bob = await friends(server)
    third = await server.guest()
    await third.do("befriend", guest=ann.id)
    await seated([ann, bob], start_when_full=True)
    await lost_by(bob, [ann, bob])
    await ann.do("challenge", guest=bob.id)

    data = await download(server, http, ann)
    assert [(row["friend"], row["state"]) for row in data["friendships"]] == [(bob.id, "friends")]
    assert [(row["rival"], row["won"]) for row in data["meetings"]] == [(bob.id, 1)]
    assert [row["rival"] for row in data["challenges"]] == [bob.id]

    await delete(server, http, ann)
    assert await tables_naming(server, ann.id) <= {"entries", "notices"}
    circle = await bob.do("friends")
    assert circle["people"] == circle["recent"] == circle["incoming"] == []
