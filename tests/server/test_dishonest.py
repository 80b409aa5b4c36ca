"""`durak.client` against servers that try to choose the deal."""

import contextlib
import json
import os

import pytest
from websockets.asyncio.server import serve

from durak import Rules
from durak.client import Client
from durak.engine.shuffle import FairDeal
from durak.match import Match, Player
from durak.match.fairness import hash_share

from .peers import eventually

RULES = Rules(players=3)
OWN_SHARE = bytes(32)


class Dealer:
    """One table: the client at seat 0, a person whose share the server knows, and a bot."""

    def __init__(self, socket):
        self.socket, self.games = socket, 0
        self.players = [Player("Anna"), Player("Boris"), Player(bot="casual")]
        self.seat, self.first, self.lies = 0, None, {}

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def receive(self, kind, **reply):
        command = json.loads(await self.socket.recv())
        assert command["type"] == kind
        await self.send(type="ok", id=command["id"], code="CODE", **reply)
        return command

    async def announce(self, **deal):
        deal = {"game": self.deal.game_id, "commitment": self.deal.commitment} | self.lies | deal
        await self.send(type="table", code="CODE", seat=0, deal=deal)

    async def collect_hash(self):
        self.games += 1
        self.deal = FairDeal.draw(f"game {self.games}", RULES)
        await self.announce(contributed=False, list=None, revealed=False)
        self.hash = (await self.receive("commit"))["hash"]

    async def close_list(self, *hashes):
        seats = [
            {"name": player.name, "bot": player.bot, "hash": share_hash}
            for player, share_hash in zip(self.players, hashes, strict=True)
        ]
        closed = {"seats": seats, "first": self.first}
        await self.announce(contributed=True, list=closed, revealed=False)

    async def collect_shares(self):
        await self.collect_hash()
        await self.close_list(self.hash, hash_share(OWN_SHARE), None)
        return sorted([OWN_SHARE, bytes.fromhex((await self.receive("reveal"))["bytes"])])

    async def play(self, shares, *, finish=True):
        deal = FairDeal(self.deal.game_id, RULES, self.deal.secret, tuple(shares))
        match = Match.dealt(deal, self.players, self.first)
        await self.send(type="table", code="CODE", seat=self.seat, deal=None)
        await self.send(type="frame", frame=match.frame(self.seat, match.opening()))
        if not finish:
            return
        await self.send(type="finished", game=match.id, seat=self.seat, record=match.record())


async def honest(dealer):
    await dealer.play(await dealer.collect_shares())


async def adds_a_share(dealer):
    await dealer.play(sorted([*await dealer.collect_shares(), os.urandom(32)]))


async def replaces_its_share(dealer):
    _, theirs = await dealer.collect_shares()
    await dealer.play(sorted([theirs, os.urandom(32)]))


async def drops_another_share(dealer):
    await dealer.play((await dealer.collect_shares())[1:])


async def drops_the_clients_share(dealer):
    await dealer.play((await dealer.collect_shares())[:1])


async def reorders_the_shares(dealer):
    await dealer.play((await dealer.collect_shares())[::-1])


async def invents_a_player(dealer):
    shares = await dealer.collect_shares()
    dealer.players[2] = Player("Vera")
    await dealer.play(shares)


async def invents_a_player_in_a_second_list(dealer):
    shares, invented = await dealer.collect_shares(), os.urandom(32)
    dealer.players[2] = Player("Vera")
    await dealer.close_list(dealer.hash, hash_share(OWN_SHARE), hash_share(invented))
    await dealer.play(sorted([*shares, invented]))


async def moves_the_client(dealer):
    shares = await dealer.collect_shares()
    dealer.seat = 1
    await dealer.play(shares)


async def moves_the_others(dealer):
    shares = await dealer.collect_shares()
    dealer.players[1:] = dealer.players[:0:-1]
    await dealer.play(shares)


async def names_the_leader(dealer):
    shares = await dealer.collect_shares()
    dealer.first = 1
    await dealer.play(shares)


async def changes_its_secret(dealer):
    shares = await dealer.collect_shares()
    dealer.deal = FairDeal.draw(dealer.deal.game_id, RULES)
    await dealer.play(shares)


async def keeps_dropping_deals(dealer):
    for _ in range(5):
        await dealer.collect_shares()
    await honest(dealer)


async def picks_the_better_of_two(dealer):
    shares, better = await dealer.collect_shares(), dealer.deal
    await dealer.collect_shares()
    dealer.deal = better
    await dealer.play(shares)


async def commits_to_nothing(dealer):
    dealer.lies = {"commitment": None}
    await changes_its_secret(dealer)


async def goes_on_with_the_better_of_two(dealer):
    shares, better = await dealer.collect_shares(), dealer.deal
    await dealer.play(shares, finish=False)
    await dealer.collect_shares()
    dealer.deal = better
    await dealer.play(shares)


async def keeps_a_deal_for_later(dealer):
    shares, kept = await dealer.collect_shares(), dealer.deal
    await honest(dealer)
    dealer.deal = kept
    await dealer.play(shares)


async def deals_again_under_a_fair_games_id(dealer):
    await honest(dealer)
    dealer.games -= 1
    await changes_its_secret(dealer)


async def proves_another_game_than_it_played(dealer):
    await dealer.collect_hash()
    await dealer.play([], finish=False)
    await honest(dealer)


async def tells_of_a_fair_game_twice(dealer):
    shares = await dealer.collect_shares()
    await dealer.play(shares)
    await dealer.play(shares)


async def loses_a_namesake(dealer):
    """The other Anna is deleted during the game."""
    dealer.players[:2] = Player("① Anna"), Player("② Anna")
    shares = await dealer.collect_shares()
    dealer.players[:2] = Player("Anna"), Player()
    await dealer.play(shares)


async def never_closes_the_list(dealer):
    await dealer.collect_hash()
    await dealer.play([os.urandom(32)])


async def lists_the_client_twice(dealer):
    await dealer.collect_hash()
    await dealer.close_list(dealer.hash, dealer.hash, None)
    await dealer.play([])


async def gets_the_share_as_release_1(dealer):
    await dealer.collect_hash()
    await dealer.announce(contributed=False)
    theirs, chosen = bytes.fromhex((await dealer.receive("contribute"))["bytes"]), os.urandom(32)
    await dealer.close_list(dealer.hash, hash_share(chosen), None)
    await dealer.play(sorted([theirs, chosen]))


@contextlib.asynccontextmanager
async def client_of(script):
    async def converse(socket):
        dealer = Dealer(socket)
        await dealer.receive("hello", guest={"id": "anna"})
        await dealer.receive("join")
        await script(dealer)
        await dealer.send(type="table", code="THE END", seat=None, deal=None)
        await socket.wait_closed()

    async with serve(converse, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with Client(url) as client:
            await client.join("CODE")
            await eventually(lambda: client.table and client.table["code"] == "THE END")
            yield client


@pytest.mark.parametrize(
    ("script", "verdict", "dropped"),
    [
        (honest, "fair", 0),
        (adds_a_share, "wrong_shares", 0),
        (replaces_its_share, "wrong_shares", 0),
        (drops_another_share, "wrong_shares", 0),
        (drops_the_clients_share, "contribution_missing", 0),
        (reorders_the_shares, "wrong_shares", 0),
        (invents_a_player, "wrong_seating", 0),
        (invents_a_player_in_a_second_list, "wrong_shares", 0),
        (moves_the_client, "wrong_seating", 0),
        (moves_the_others, "wrong_seating", 0),
        (names_the_leader, "wrong_seating", 0),
        (changes_its_secret, "wrong_commitment", 0),
        (keeps_dropping_deals, "redealt", 5),
        (picks_the_better_of_two, "redealt", 1),
        (commits_to_nothing, "wrong_commitment", 0),
        (goes_on_with_the_better_of_two, "redealt", 1),
        (keeps_a_deal_for_later, "redealt", 1),
        (deals_again_under_a_fair_games_id, "wrong_commitment", 0),
        (proves_another_game_than_it_played, "redealt", 1),
        (tells_of_a_fair_game_twice, "fair", 0),
        (loses_a_namesake, "fair", 0),
        (never_closes_the_list, "sealed", 0),
        (lists_the_client_twice, "sealed", 0),
        (gets_the_share_as_release_1, "sealed", 0),
    ],
)
async def test_only_a_deal_that_nobody_could_choose_is_fair(script, verdict, dropped):
    async with client_of(script) as client:
        assert (client.check_deal(), client.dropped_deals) == (verdict, dropped)


async def test_dropped_deals_are_held_against_one_game_only():
    async def script(dealer):
        await keeps_dropping_deals(dealer)
        await honest(dealer)

    async with client_of(script) as client:
        assert client.check_deal() == "fair"
