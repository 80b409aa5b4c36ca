import pytest

from durak import bots
from durak.server.store import connect, guests, notices

from .peers import dealt, seated


async def test_a_token_is_the_same_guest_again(server):
    anna = await server.guest(name="Анна", avatar="fox", rank="private")
    code = await seated([anna], rules={"players": 2})

    again = await server.guest(token=anna.token, name="Ignored", rank="sergeant")
    assert again.welcome["guest"] == {
        "id": anna.id,
        "name": "Анна",
        "avatar": "fox",
        "rank": "sergeant",
    }
    assert again.welcome["tables"] == [{"code": code, "phase": "waiting"}]
    assert again.welcome["levels"] == list(bots.LEVELS)
    assert "token" not in again.welcome


@pytest.mark.parametrize("token", ["made-up", ""])
async def test_an_unknown_token_is_turned_away(server, token):
    peer = await server.connect()
    assert await peer.refusal("hello", token=token) == "bad_token"
    assert await peer.hung_up() == 1008


async def test_a_recovery_code_moves_the_guest_to_another_device(server):
    old, other = await server.guests(2)
    code = await dealt([old, other])
    replaced = (await old.do("recovery_code"))["code"]
    recovery = (await old.do("recovery_code"))["code"]

    new = await server.connect()
    assert await new.refusal("hello", recovery=replaced) == "bad_recovery"
    await new.hello(recovery=recovery.lower().replace("-", " ").replace("0", "o"))
    await new.do("join", code=code)

    assert new.id == old.id
    assert new.frame["board"]["hand"] == old.frame["board"]["hand"]
    assert await old.hung_up() == 1008
    assert old.heard[-1]["code"] == "bad_token"


async def test_a_profile_shows_at_the_table(server):
    anna, boris = await server.guests(2)
    await seated([anna, boris])
    await anna.do("profile", name="  <b>Анна</b> ", avatar="owl", rank="major")
    await boris.until(lambda: boris.table["seats"][0]["rank"] == "major")
    assert boris.table["seats"][0]["name"] == "<b>Анна</b>"
    assert await anna.refusal("profile", name=" ") == "bad_name"
    assert await anna.refusal("profile", avatar="../x") == "bad_message"


async def test_another_process_can_rename_message_and_ban_a_connected_guest(serve, location):
    server = await serve(location)
    anna, boris = await server.guests(2)
    await dealt([anna, boris])

    with connect(location) as sql:
        guests.set_profile(sql, anna.id, name="Renamed")
        notices.push(sql, anna.id, {"type": "news"})
        assert (await anna.next("guest"))["guest"]["name"] == "Renamed"
        await boris.until(lambda: boris.table["seats"][0]["name"] == "Renamed")
        guests.set_banned(sql, anna.id, True)

    assert await anna.hung_up() == 1008
    assert anna.heard[-1]["code"] == "banned"
    await boris.until(lambda: boris.table["phase"] == "finished" and not boris.table["seats"][0])
    assert boris.last("frame")["frame"]["outcome"]["losers"] == [0]
    assert (len(anna.all("news")), boris.all("news")) == (1, [])
    assert await (await server.connect()).refusal("hello", token=anna.token) == "banned"
