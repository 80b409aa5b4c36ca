"""Every way by which a name leaves the server."""

from durak.match.fairness import check_deal
from durak.server.store import name_words

from ..peers import contributed, eventually, seated
from ..ranking.club import get, quick_game

NAME = "Админ Ху1 пизда"


async def all_that_is_shown(server, viewer, guest, code):
    await viewer.do("watch", code=code)
    await viewer.do("games")
    await viewer.do("lobby")
    routes = ("me/data", f"players/{guest}", "leaderboard?season=cup")
    pages = [await get(server, route, viewer.token) for route in routes]
    assert len(pages[0]["games"]) == 1
    assert guest in str(pages[2]["rows"])
    return str([viewer.heard, pages, await get(server, f"players/{guest}")])


async def test_strangers_never_get_an_unfit_name_and_its_owner_is_told(serve, small_club):
    small_club.load()
    server = await serve(small_club.location)
    owner, stranger = both = [await server.guest(name=NAME), await server.guest()]
    told = owner.welcome["guest"]
    assert (told["name"], told["shown_as"][:6]) == (NAME, "Guest ")
    await seated([owner], rules={"players": 2}, listed=True)
    [table] = await eventually(lambda: open_tables(stranger))
    assert table["seats"][0]["name"] == told["shown_as"]

    await quick_game(both)
    await stranger.do("resign")
    assert check_deal((await owner.next("finished"))["record"], *owner.evidence) == "fair"
    assert "Админ" not in await all_that_is_shown(server, stranger, owner.id, owner.table["code"])
    assert stranger.table["seats"][0]["name"] == told["shown_as"]
    assert owner.table["seats"][0]["name"] == owner.frame["players"][0]["name"] == NAME
    assert "shown_as" not in (await owner.do("profile", name="Глеб"))["guest"]


async def open_tables(peer):
    return (await peer.do("lobby"))["open"]


async def test_a_name_stored_before_its_word_was_known_is_hidden_too(serve, small_club):
    small_club.load()
    server = await serve(small_club.location)
    owner, stranger = both = [await server.guest(name="Казино"), await server.guest()]
    await quick_game(both)
    await stranger.do("resign")
    for peer in both:
        await peer.do("rematch")
    await contributed(both)
    await server.stop()

    name_words.put(small_club.sql, "казино", allowed=False)
    server = await serve(small_club.location)
    stranger = await server.guest(token=stranger.token)
    assert "Казино" not in await all_that_is_shown(server, stranger, owner.id, owner.table["code"])
    assert (await stranger.do("lobby"))["playing"]


async def test_the_operators_words_reach_a_running_server(serve, club, admin):
    server = await serve(club.location)
    owner, stranger = both = [await server.guest(name="Kazino777"), await server.guest()]
    await quick_game(both)
    assert f"{owner.id}  hidden" in admin(club.location, "word", "forbid", " Казино* ")
    shown_as = (await owner.next("guest"))["guest"]["shown_as"]
    await stranger.until(lambda: stranger.table["seats"][0]["name"] == shown_as)

    assert f"{owner.id}  shown" in admin(club.location, "word", "allow", "KAZINO")
    await stranger.until(lambda: stranger.table["seats"][0]["name"] == "Kazino777")
    admin(club.location, "word", "forget", "kazino")
    assert admin(club.location, "word", "list").split() == ["word", "is", "казино*", "forbidden"]
    assert "not one of your" in admin(club.location, "word", "forget", "kazino", fails=True)
    for wrong in ("*", "a(b", "two words", "777"):
        assert "a word has" in admin(club.location, "word", "forbid", wrong, fails=True)


async def test_a_locked_name_stays_until_it_is_unlocked(serve, small_club, admin):
    server = await serve(small_club.location)
    guest = await server.guest(name=NAME)
    admin(small_club.location, "guest", "rename", guest.id, "Lamb", "--lock")
    assert await guest.refusal("profile", name="Wolf", avatar="bear") == "name_locked"
    told = (await guest.next("guest"))["guest"]
    assert (told["name"], told["avatar"], told["name_locked"]) == ("Lamb", "", True)
    assert (await guest.do("profile", name="Lamb", avatar="fox"))["guest"]["avatar"] == "fox"
    admin(small_club.location, "guest", "unlock", guest.id)
    assert (await guest.do("profile", name="Wolf"))["guest"]["name"] == "Wolf"
