"""Scripts that play a tournament with the public client, and the proof that it lost nothing."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator
from typing import Any

import httpx

from durak import Game, IllegalMove, bots
from durak.client import Client


class Field:
    """Clients who follow a tournament's page to their tables, and note each acknowledged move."""

    def __init__(self, urls: list[str], patience: float = 60, poll: float = 0.1) -> None:
        self.clients = [
            Client(url, name=f"Игрок {n}", patience=patience) for n, url in enumerate(urls)
        ]
        self._url, self._poll = urls[-1], poll
        self.page: dict[str, Any] = {}
        self.code = ""
        #: By game, then by the move's index.
        self.acknowledged: dict[str, dict[int, str]] = {}
        self.moves = 0
        self._news = asyncio.Condition()

    @contextlib.asynccontextmanager
    async def playing(self, organiser: Client, **terms: Any) -> AsyncIterator["Field"]:
        """Make the tournament and begin it. On leaving, it is played to its end and checked."""
        self.code = (await organiser.request("tournament", name="Cup", **terms))["code"]
        async with contextlib.AsyncExitStack() as stack:
            for client in self.clients:
                await stack.enter_async_context(client)
                await client.request("enter", code=self.code)
            await organiser.request("begin", code=self.code)
            async with asyncio.TaskGroup() as group:
                group.create_task(self._follow())
                for client in self.clients:
                    group.create_task(self._take_part(client))
                yield self
            await self._check(terms["rounds"])

    async def _follow(self) -> None:
        async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
            while self.page.get("phase") != "finished":
                with contextlib.suppress(httpx.TransportError):
                    response = await http.get(f"{self._url}/api/v1/tournaments/{self.code}")
                    self.page = response.raise_for_status().json()
                    async with self._news:
                        self._news.notify_all()
                await asyncio.sleep(self._poll)

    async def _take_part(self, client: Client) -> None:
        guest, played = (await client.request("profile"))["guest"]["id"], set[str]()
        while self.page.get("phase") != "finished":
            own = {t["code"] for t in self.page.get("tables", []) if guest in t["guests"]} - played
            if own:
                played |= own
                await self._play(client, own.pop())
            else:
                async with self._news:
                    await self._news.wait()

    async def _play(self, client: Client, code: str) -> None:
        await client.join(code)
        game = None
        while view := await client.wait_turn():
            game = game or (await client.request("sync"))["game"]
            move = bots.create("greedy").choose(view)
            with contextlib.suppress(IllegalMove):
                await client.play(move)
                self.acknowledged.setdefault(game, {})[len(view.history)] = str(move)
                self.moves += 1

    async def _check(self, rounds: int) -> None:
        """Every game has the acknowledged moves, and the standings are those of the games."""
        rows = {row["player"]["id"]: row for row in self.page["standings"]}
        seated = Counter[str]()
        assert len(rows) == len(self.clients)
        for client in self.clients:
            row = rows[(await client.request("profile"))["guest"]["id"]]
            games, points = (await client.request("games"))["games"], float(row["byes"])
            for game in games:
                record, seat = game["record"], game["seat"]
                assert dict(enumerate(record["moves"])) == self.acknowledged[game["game"]]
                points += _points(Game.from_record(record), seat)
                seated[game["game"]] += 1
            assert (row["games"], row["missed"]) == (len(games), 0), row
            assert row["games"] + row["byes"] == rounds, row
            assert abs(row["points"] - points) < 0.01, row
        assert seated.keys() == self.acknowledged.keys()


def _points(game: Game, seat: int) -> float:
    position = game.position()
    order = [*position.finished, position.seating.in_game]
    place = {each: index for index, seats in enumerate(order) for each in seats}
    others = [place[other] for other in place if other != seat]
    return sum(1 if place[seat] < it else 0.5 * (place[seat] == it) for it in others) / len(others)
