import json

from durak.match import Match
from durak.server.privacy import holdings
from durak.server.safety import bans
from durak.server.seasons import closing
from durak.server.store import notices

from ..peers import dealt, played_out, seated
from .club import VOUCHERS, ask, get, quick_game

NAME = "Разгадай Меня"
LETTER = {"id": "0123456789abcdef", "text": "My own words"}


async def delete(server, token):
    assert (await ask(server, "me", token, "DELETE")).status_code == 200


def tables_with(club, text):
    return {table for table, rows in club.contents().items() if text in str(rows)}


def test_every_table_says_once_how_it_is_exported_and_erased(club):
    assert (
        sorted(table for holding in holdings.HOLDINGS for table in holding.tables)
        == club.sql.tables()
    )
    for holding in holdings.HOLDINGS:
        if any("guest" in club.sql.columns(table) for table in holding.tables):
            assert holding.erase
            assert holding.export or holding.tables == ("notices",)


async def test_a_guest_gets_all_that_is_theirs_and_then_leaves_no_trace(serve, club):
    club.load()
    server = await serve(club.location)
    leaver, friend = peers = [await server.guest(name=NAME), await server.guest(name="Friend")]
    await seated([friend, leaver])
    await leaver.do("leave")
    await quick_game(peers)
    await played_out(peers)
    await ask(server, "feedback", leaver.token, "POST", json=LETTER)
    club.do(closing.disqualify, "cup", leaver.id, "on a whim")

    data = await get(server, "me/data", leaver.token)
    assert (data["format"], data["guest"]["name"], len(data["tables"])) == (1, NAME, 2)
    assert data["games"][0]["record"] == leaver.last("finished")["record"]
    assert (data["feedback"][0]["text"], len(data["ratings"])) == (LETTER["text"], 2)
    assert data["disqualifications"] == [{"season": "cup", "reason": "on a whim"}]
    assert "hash" not in json.dumps(data)

    assert tables_with(club, NAME) == {"guests", "games", "entries"}
    await delete(server, leaver.token)
    await leaver.hung_up()
    assert tables_with(club, NAME) == tables_with(club, LETTER["text"]) == set()
    # These two are cleared with time, and hold no more than the random id.
    assert tables_with(club, leaver.id) == {"entries", "notices"}
    assert (await ask(server, "me/data", leaver.token)).status_code == 401

    [kept] = (await friend.do("games"))["games"]
    match = Match.from_record(kept["record"])
    assert (match.outcome is not None, sorted(p.name for p in match.players)) == (
        True,
        ["", "Friend"],
    )
    assert (await get(server, "players/me", friend.token))["ladders"]["duel"]["games"] == 1


async def test_being_deleted_in_a_duel_loses_it(server):
    leaver, rival = peers = await server.guests(2)
    await quick_game(peers)
    await delete(server, leaver.token)
    await rival.next("finished")
    assert (await get(server, "players/me", rival.token))["ladders"]["duel"]["rating"] == 1522


async def test_a_game_that_outlasts_a_deletion_is_stored_without_the_name(serve, club):
    server = await serve(club.location)
    leaver, *others = peers = [await server.guest(name=NAME), *await server.guests(2)]
    await quick_game(peers)
    await delete(server, leaver.token)
    await leaver.hung_up()
    await others[0].do("resign")
    await others[1].next("finished")
    assert tables_with(club, NAME) == set()
    assert tables_with(club, leaver.id) == {"entries", "notices"}
    assert (await get(server, "players/me", others[1].token))["ladders"]["table"]["rating"] > 1500


async def test_a_table_is_read_again_from_its_blotted_log(serve, sqlite_file):
    server = await serve(sqlite_file)
    leaver, *others = peers = [await server.guest(name=NAME), *await server.guests(2)]
    code = await dealt(peers)
    await delete(server, leaver.token)
    await server.stop()
    again = await (await serve(sqlite_file)).guest(token=others[0].token)
    await again.do("join", code=code)
    assert (again.table["phase"], again.table["seats"][0]["resigned"]) == ("playing", True)
    assert NAME not in str(again.heard)


async def test_prizes_move_up_before_their_release_and_stay_put_after_it(serve, club, monkeypatch):
    monkeypatch.setattr(holdings, "_GAMES_AT_ONCE", 2)
    club.load()
    club.round_robin("anna", "boris", "vera", "gleb")
    club.close()
    server = await serve(club.location)
    await delete(server, "anna")
    club.do(closing.release, "cup")
    club.do(bans.set_banned, club.id("boris"), True)
    assert club.vouchers("boris") == VOUCHERS[:1]
    await delete(server, "boris")
    rows = (await get(server, "leaderboard?season=cup"))["rows"]
    assert [row["player"] and row["player"]["name"] for row in rows] == [None, "vera", "gleb"]
    assert club.vouchers("vera") == VOUCHERS[1:]
    assert tables_with(club, "anna") == tables_with(club, "boris") == set()
    assert tables_with(club, club.id("boris")) == {"notices"}


async def test_a_socket_that_has_not_heard_of_its_deletion_stores_nothing(serve, club, monkeypatch):
    monkeypatch.setattr(notices, "recheck", lambda *_: None)
    server = await serve(club.location)
    leaver, other = await server.guests(2)
    code = (await other.do("tournament", name="Cup", rounds=1))["code"]
    commands = {
        "tournament": {"name": "Mine", "rounds": 1},
        "enter": {"code": code},
        "block": {"guest": other.id},
        "report": {"guest": other.id},
        "befriend": {"guest": other.id},
        "create_club": {"name": "Mine"},
    }
    tabs = {command: await server.guest(token=leaver.token) for command in commands}
    await delete(server, leaver.token)
    for command, tab in tabs.items():
        assert await tab.refusal(command, **commands[command]) == "bad_token", command
    assert tables_with(club, leaver.id) == set()
