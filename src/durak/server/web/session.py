"""A connection whose guest is known: which table it is at, and who answers each command."""

import asyncio

from ...engine import Rules
from ...engine.rules import LATER_RULES
from .. import commands
from ..errors import Error, Refused
from ..limits import SAYINGS, Address, Allowance
from ..live import seating
from ..live.audience import ClosedMessage
from ..live.live_table import LiveTable
from ..node import Node
from ..safety.lens import lens_of
from ..store import Unavailable, guests, tables
from ..store.guests import Guest
from ..table.arranging import read_rules
from ..table.asking import HOLD
from ..table.pools import Pool
from ..table.presence import Attendee, SearchAgain
from ..table.searching import Search, read_search
from . import identity, protection, tournaments
from .finding import find_table, quick_match
from .json_socket import JsonSocket
from .messages import CodeReply, EmptyReply, LeaveReply, Reply
from .social import Social


class Session:
    """It serves a table as a `Viewer`, and its node as a `GuestConnection` and a `Searcher`."""

    def __init__(
        self,
        node: Node,
        socket: JsonSocket,
        address: Address,
        greeting: identity.Greeting,
        hello: commands.Hello,
    ) -> None:
        self.guest, self._token, self.lens = greeting.guest, greeting.token, greeting.lens
        self._auto_move, self._knows = hello.auto_move, hello.knows & (LATER_RULES | {HOLD})
        self._node, self._socket, self._address = node, socket, address
        self._table: LiveTable | None = None
        #: Held while going to or from a table, which the server may also do unasked.
        self._moving = asyncio.Lock()
        #: What brought the guest to this table, if quick match did.
        self._search: Search | None = None
        self._fast = False
        self._ended = False
        self._sayings = Allowance(SAYINGS)
        node.online.add(self.guest.id, self)

    @property
    def attendee(self) -> Attendee:
        return Attendee(self.guest, self._auto_move, self._knows, self._fast)

    async def obey(self, command: commands.AnyCommand) -> Reply:
        node, guest = self._node, self.guest
        if isinstance(command, commands.Playing):
            await self._at_table().play(guest.id, command)
            return EmptyReply()
        if isinstance(command, commands.Create | commands.Configure) and command.rules:
            self._knows |= read_rules(command.rules).needs()
        if isinstance(command, commands.Arranging):
            await seating.arrange(self._at_table(), guest.id, command)
        elif isinstance(command, commands.Social):
            return await Social(node, self._address, self.attendee, self._token).obey(command)
        elif isinstance(command, commands.Finding):
            return CodeReply(code=await self._go_to_table(command))
        elif isinstance(command, commands.AboutTournaments):
            who = tournaments.Caller(self.attendee, self._token, self._address, self.lens)
            return await tournaments.obey(node, who, command)
        else:
            return await self._answer(node, guest, command)
        return EmptyReply()

    async def _answer(self, node: Node, guest: Guest, command: commands.AnyCommand) -> Reply:
        match command:
            case commands.Sync():
                return await self._at_table().view(guest.id)
            case commands.Lobby(teams=teams):
                return await node.lobby.tables(self, teams=teams)
            case commands.StandBy():
                await self._stand_by(command)
            case commands.Leave():
                return LeaveReply(seated=await self._leave())
            case commands.Say():
                self._sayings.spend()
                await self._at_table().say(guest.id, command)
            case commands.AutoMove(on=on):
                self._auto_move = on
                await self._tell_the_table()
            case commands.Profile(name=name, avatar=avatar, rank=rank):
                self.guest = await identity.change_profile(node, guest, name, avatar, rank)
                await self._tell_the_table()
                return identity.GuestReply(guest=self.guest.to_own_dict())
            case commands.RecoveryCode():
                return CodeReply(code=await identity.new_recovery_code(node, guest))
            case commands.Games(after=after):
                return await identity.finished_games(node, guest, after, self._knows)
            case commands.Block() | commands.Unblock() | commands.Blocks():
                blocked = await protection.change_blocks(node, guest.id, command)
                await self._renew_lens()
                return blocked
            case commands.Report():
                await protection.report(node, self._address, guest.id, self._table, command)
            case commands.Hello():
                raise Refused(Error.HELLO_FIRST)
        return EmptyReply()

    def _at_table(self) -> LiveTable:
        if self._table is None:
            raise Refused(Error.NOT_AT_TABLE)
        return self._table

    async def _go_to_table(self, command: commands.Finding) -> str:
        async with self._moving:
            if isinstance(command, commands.Quick):
                search, self._fast = read_search(command), command.fast
                return await self._seek(search)
            try:
                found = await find_table(self._node, self._address, self, self._token, command)
            except SearchAgain as called_off:
                return await self._seek(Search(*Pool.of(called_off.rules)))
            self._arrive(found, None)
        return found.code

    async def _seek(self, search: Search, pool: Pool | None = None) -> str:
        where = Search(*pool) if pool else search
        found = await quick_match(self._node, self._address, self, where)
        self._arrive(found, search)
        return found.code

    async def _stand_by(self, command: commands.StandBy) -> None:
        search = read_search(command)
        if self.guest.bot:
            raise Refused(Error.BAD_MESSAGE, "a program does not stand by: it asks for `quick`")
        if command.on:
            await self._node.lobby.check_delay(self.guest.id)
        async with self._moving:
            if await self.is_waiting():
                raise Refused(Error.WRONG_PHASE, "leave the waiting table first")
            self._node.matchmaker.remove(self)
            if command.on:
                self._node.matchmaker.add(self, search, standing=True)

    async def is_waiting(self) -> bool:
        return self._table is not None and await seating.is_seeking(self._table)

    def search_again(self, rules: Rules) -> None:
        if self._table:
            search = self._search or Search(*Pool.of(rules))
            self._node.tasks.start(self._search_again(self._table, search, None))

    def move_to(self, pool: Pool) -> None:
        if self._table and self._search:
            self._node.tasks.start(self._search_again(self._table, self._search, pool))

    async def _search_again(self, left: LiveTable, search: Search, pool: Pool | None) -> None:
        async with self._moving:
            if self._table is not left or (pool and not await self.is_waiting()):
                return
            try:
                if pool:
                    # Should the table fill just now, the seat is kept and the search returns to it.
                    await seating.leave(left, self)
                await self._seek(search, pool)
            except (Refused, Unavailable):
                self._step_away()
                self.dismiss()
                closed = ClosedMessage(type="closed", code=left.code, why="called_off")
                self._socket.tell(closed)

    def _arrive(self, table: LiveTable, search: Search | None) -> None:
        if table is not self._table:
            self._step_away()
        self._table, self._search = table, search
        self._node.matchmaker.remove(self)
        if self._ended:
            self._step_away()
        elif search:
            self._node.matchmaker.add(self, search, standing=False)

    async def _leave(self) -> bool:
        async with self._moving:
            seated = self._table is not None and await seating.leave(self._table, self)
            self.dismiss()
        return seated

    def _step_away(self) -> None:
        if self._table:
            self._table.audience.drop(self)
            self._node.registry.store_presence_soon(self._table)
            self._table = None

    async def _tell_the_table(self) -> None:
        if self._table:
            await seating.store_presence(self._table)

    def send(self, text: bytes) -> None:
        self._socket.send(text)

    def dismiss(self) -> None:
        self._table = None
        self._node.matchmaker.remove(self)

    async def recheck(self) -> None:
        known = self.guest
        try:
            guest = identity.admitted(await self._node.database.read(guests.by_token, self._token))
        except Refused as refusal:
            await self._socket.hang_up(refusal)
            if refusal.error is Error.BANNED:
                # Or the others would sit out the clocks of someone who cannot come back.
                seats = await self._node.database.read(tables.seats_of, known.id)
                await self._node.registry.expel(known.id, seats)
            return
        await self._renew_lens()
        if guest != known and self.guest is known:
            self.guest = guest
            self._socket.tell(identity.GuestMessage(type="guest", guest=guest.to_own_dict()))
            await self._tell_the_table()

    async def _renew_lens(self) -> None:
        lens = await self._node.database.read(lens_of, self.guest.id)
        before, self.lens = self.lens, lens
        # Showing the table again to someone who has been blocked would tell them so.
        if self._table and (lens.known, lens.blocked) != (before.known, before.blocked):
            await seating.show_again(self._table, self)

    def end(self) -> None:
        self._ended = True
        self._step_away()
        self._node.matchmaker.remove(self)
        self._node.online.remove(self.guest.id, self)
