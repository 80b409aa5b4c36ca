"""Programs that say what they are, and what the server shows of those that may not."""

import csv
import dataclasses
import io

from durak import Game, Rules, bots
from durak.client import Client
from durak.match import Match

from ..ranking.club import finish, get, quick_game


async def search(peer):
    return (await peer.do("quick", variant="podkidnoy", players=2))["code"]


async def test_a_declared_program_is_shown_as_a_bot(server):
    async with Client(server.url, name="Anna") as anna, Client(server.url, bot=True) as program:
        await anna.join(await program.create_table(Rules(players=2)))
        seat = anna.table["seats"][0]
        assert (seat["bot"], anna.table["seats"][1]["bot"]) == ("program", None)
        await anna.resign()
        players = Match.from_record(anna.finished["record"]).players
        assert [player.program for player in players] == [True, False]
        assert anna.check_deal() == "fair"
    assert (await get(server, f"players/{seat['guest']}"))["player"]["bot"] == "program"


async def test_a_program_meets_only_programs_unrated_and_cannot_shed_the_flag(server):
    token = (await server.guest(bot=True)).token
    program, other = await server.guest(token=token, bot=False), await server.guest(bot=True)
    person = await server.guest()
    code = await search(program)
    assert (await person.do("lobby"))["seeking"] == []
    assert await person.refusal("join", code=code) == "table_full"
    assert await search(person) != code
    await quick_game([program, other])
    await other.do("resign")
    assert (await get(server, "players/me", token))["ladders"]["duel"] is None


async def test_declaring_is_no_way_out_of_a_rated_game_and_gives_up_the_places(serve, club):
    club.load()
    server = await serve(club.location)
    club.id("anna")
    anna, boris = both = [await server.guest(token="anna"), await server.guest()]
    await quick_game(both)
    assert (
        await (await server.connect()).refusal("hello", token="anna", bot=True) == "in_rated_game"
    )
    await boris.do("resign")
    assert club.leaders("cup")[0] == "anna"
    await server.guest(token="anna", bot=True)
    assert "anna" not in club.leaders("cup")
    assert (await anna.next("guest"))["guest"]["bot"] == "program"
    club.play("anna", "vera")
    assert club.standing("vera") is None


async def test_a_card_tells_how_often_a_player_leaves(serve, small_club):
    for left in (True, False, False):
        small_club.play("anna", "boris", left=left)
    small_club.play("anna", "boris", left=True, quick=False)
    server = await serve(small_club.location)
    assert (await get(server, "players/me", "boris"))["conduct"] == {"games": 3, "left": 1}
    assert (await get(server, "players/me", "anna"))["conduct"] == {"games": 3, "left": 0}


def test_a_leader_who_copies_master_stands_out(small_club, admin):
    small_club.load()
    players = [bots.create("master", seed=5), bots.create("random", seed=5)]
    for seed in range(4):
        game = Game(Rules(players=2), seed=seed)
        while game.turn is not None:
            game.play(players[game.turn].choose(game.view(game.turn)))
        stored = dataclasses.replace(small_club.game("copier", "dice"), record=game.record())
        small_club.do(finish, stored)
    text = admin(small_club.location, "season", "likeness", "cup", "--games", 3, "--csv", "-")
    copier, dice = csv.DictReader(io.StringIO(text, newline=""))
    assert (copier["name"], copier["games"]) == ("copier", "3")
    assert int(copier["own %"]) > int(copier["novice %"])
    assert int(copier["own %"]) > int(dice["own %"]) + 20
    assert int(dice["master %"]) > int(dice["own %"]) + 20
    assert "no proof" in admin(small_club.location, "season", "likeness", "cup", "--games", 1)
