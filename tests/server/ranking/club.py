"""Guests, results and seasons, put straight into a database by the server's own functions."""

import secrets

import httpx

from durak import Rules
from durak.match import Outcome
from durak.server.ranking import leaderboards
from durak.server.ranking.rating import rate_game
from durak.server.seasons import calendar, closing, planning, prizes
from durak.server.seasons.file import read_text
from durak.server.store import games, guests

from ..peers import contributed

DAY = 24 * 3_600_000
VOUCHERS = ["GOLDEN-TICKET", "SILVER-TICKET"]
CUP = f"""
id = "cup"
name = "The Cup"
starts = 2020-01-01T00:00:00Z
ends = 2999-01-01T00:00:00Z
min_games = 1

[[prize]]
place = 1
trophy = "gold"
design = "back/imperial"

[[prize]]
place = "1-2"
title = "A ticket"
voucher = {VOUCHERS}

[[prize]]
place = 3
title = "A samovar"
collect = "Knock three times"
"""


def url_of(location):
    return location if isinstance(location, str) else f"sqlite:///{location}"


class Club:
    """Guests go by their names here, and a guest's token is the name too."""

    def __init__(self, sql, location):
        self.sql, self.location = sql, location
        self.ids = {}

    def id(self, name):
        if name not in self.ids:
            self.ids[name] = guests.create(self.sql, name, name).id
        return self.ids[name]

    def name(self, guest):
        return next((name for name, known in self.ids.items() if known == guest), None)

    def do(self, work, *arguments):
        with self.sql.transaction():
            return work(self.sql, *arguments)

    def game(self, *names, losers=(-1,), left=False, quick=True):
        """The last one loses, unless `losers` gives other seats. None is a bot."""
        seats = tuple(seat % len(names) for seat in losers)
        places = (*((seat,) for seat in range(len(names)) if seat not in seats), seats)
        results = tuple("lost" if seat in seats else "won" for seat in range(len(names)))
        outcome = Outcome(seats, (), (), places, seats if left else (), None, results)
        record = {"players": [{"name": name} for name in names], "resigned": outcome.resigned}
        people, now = tuple(name and self.id(name) for name in names), self.sql.now()
        rules = Rules(players=len(names))
        return games.FinishedGame(
            secrets.token_hex(12),
            rules,
            people,
            outcome,
            quick,
            now,
            now,
            record,
            quick and None not in people,
        )

    def play(self, *names, **how):
        game = self.game(*names, **how)
        self.do(finish, game)
        return game

    def round_robin(self, *names):
        """Each beats all who follow."""
        for index, winner in enumerate(names):
            for loser in names[index + 1 :]:
                self.play(winner, loser)

    def standing(self, name, season="all", ladder="duel"):
        return leaderboards.standing_of(
            self.sql, leaderboards.Leaderboard(season, ladder), self.id(name)
        )

    def rating(self, name, season="all", ladder="duel"):
        return self.standing(name, season, ladder).rating

    def leaders(self, season="all", ladder="duel"):
        rows = leaderboards.from_place(self.sql, leaderboards.Leaderboard(season, ladder), 1, 100)
        return [self.name(row.guest) for row in rows]

    def assert_places_are_right(self):
        """Against a plain sort of every board."""
        for board in self.sql.rows("SELECT DISTINCT season, ladder FROM rating_bands"):
            board = leaderboards.Leaderboard(*board)
            order = self.sql.column(
                "SELECT guest FROM ratings WHERE season = ? AND ladder = ? AND listed = 1"
                " ORDER BY rating DESC, guest DESC",
                *board,
            )
            for place, guest in enumerate(order, 1):
                assert leaderboards.standing_of(self.sql, board, guest).place == place
                assert [
                    row.guest for row in leaderboards.from_place(self.sql, board, place, 1)
                ] == [guest]
            assert leaderboards.from_place(self.sql, board, len(order) + 1, 1) == []
        listed = self.sql.value("SELECT count(*) FROM ratings WHERE listed = 1")
        assert self.sql.value("SELECT sum(players) FROM rating_bands") == listed

    def load(self, text=CUP):
        return self.do(planning.load, read_text(text))

    def run_out(self, season="cup"):
        """Move the season's end to now, as if its time had passed."""
        self.sql.run("UPDATE seasons SET ends = ? WHERE id = ?", self.sql.now(), season)

    def close(self, season="cup"):
        self.run_out(season)
        return self.do(closing.close_ended)

    def prizes(self, name):
        return [prize.for_winner() for prize in prizes.of_guest(self.sql, self.id(name))]

    def vouchers(self, name):
        return [prize["voucher"] for prize in self.prizes(name) if prize["voucher"]]

    def told(self, name):
        """How many notices of a prize the guest has been sent."""
        query = "SELECT count(*) FROM notices WHERE guest = ? AND body LIKE '%prize%'"
        return self.sql.value(query, self.id(name))

    def contents(self, *ignored):
        tables = [table for table in self.sql.tables() if table not in ignored]
        return {t: sorted(self.sql.rows(f"SELECT * FROM {t}"), key=repr) for t in tables}


def finish(sql, game):
    games.save(sql, game)
    rate_game(sql, game, calendar.counting_at)


async def ask(server, path, token=None, method="GET", **options):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    # Plain HTTP needs no certificates, and loading them takes longer than the request.
    async with httpx.AsyncClient(trust_env=False, verify=False, timeout=30) as client:
        return await client.request(
            method, f"{server.url}/api/v1/{path}", headers=headers, **options
        )


async def get(server, path, token=None):
    response = await ask(server, path, token)
    assert response.status_code == 200, response.text
    return response.json()


async def quick_game(peers):
    for peer in peers:
        await peer.do("quick", variant="podkidnoy", players=len(peers))
    await contributed(peers)
    return peers[0].frame["game"]
