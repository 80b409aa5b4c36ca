"""A tournament on a server in the test's own loop, where time is skipped and not waited for."""

import asyncio

from ..peers import contributed


class Cup:
    def __init__(self, server, organiser, code, entrants):
        self.server, self.organiser, self.code, self.entrants = server, organiser, code, entrants

    @classmethod
    async def opened(cls, server, entrants, **terms):
        organiser = await server.guest(name="Organiser")
        terms = {"name": "Club night", **({} if "minutes" in terms else {"rounds": 3}), **terms}
        cup = cls(server, organiser, (await organiser.do("tournament", **terms))["code"], [])
        for peer in await server.guests(entrants):
            await cup.enter(peer)
        return cup

    @classmethod
    async def begun(cls, server, entrants, **terms):
        cup = await cls.opened(server, entrants, **terms)
        await cup.organiser.do("begin", code=cup.code)
        return cup

    async def enter(self, peer):
        await peer.do("enter", code=self.code)
        self.entrants += [] if peer in self.entrants else [peer]

    async def page(self, peer=None):
        return await (peer or self.organiser).do("standings", code=self.code, top=500)

    async def row(self, peer):
        return (await self.page(peer))["me"]

    async def tables(self):
        """The code and the peers, by seat, of each table whose game has not ended."""
        peers = {peer.id: peer for peer in self.entrants}
        tables = [table for table in (await self.page())["tables"] if table["points"] is None]
        return [(table["code"], [peers[guest] for guest in table["guests"]]) for table in tables]

    async def skip(self, seconds):
        await self.server.skip(seconds)
        await self.server.node.tournaments.advance()

    async def round(self):
        """At every table, all but the earliest entrant resign. Then the break passes."""
        for code, peers in await self.tables():
            await dealt_at(code, peers)
            for peer in sorted(peers, key=self.entrants.index)[:0:-1]:
                await peer.do("resign")
        await self.skip(10)


async def dealt_at(code, peers):
    await asyncio.gather(*(peer.do("join", code=code) for peer in peers))
    await contributed(peers)
