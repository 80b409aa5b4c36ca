"""The commands about friends, challenges and clubs."""

import msgspec
from msgspec.structs import replace

from .. import codes, commands
from ..errors import Error, Refused
from ..friends import challenges, circle, club_pages, clubs, friendships
from ..friends.clubs import Club
from ..limits import CHALLENGES, FRIEND_REQUESTS, NEW_TABLES, Address
from ..live.storing import first_row
from ..names import clean_name
from ..node import Node
from ..store import tables
from ..store.tables import Append
from ..table.arranging import empty_room, hosted_by
from ..table.presence import Attendee
from ..table.room import Room
from .messages import ClubReply, CodeReply, EmptyReply, SocialReply


class Social:
    """Carries out one command. None of them moves its connection to a table: `join` does that."""

    def __init__(self, node: Node, address: Address, attendee: Attendee, token: str) -> None:
        self._node, self._address, self._attendee, self._token = node, address, attendee, token
        self._guest, self._now = attendee.guest.id, node.cluster.now()
        self._alive = sorted(node.cluster.heartbeat.alive)
        self._read, self._write = node.database.read, node.database.write

    async def obey(self, command: commands.Social) -> SocialReply:
        if isinstance(command, commands.AboutFriends):
            return await self._about_friends(command)
        if isinstance(command, commands.AboutChallenges):
            return await self._about_challenges(command)
        if isinstance(command, commands.OwningClub):
            await self._owning_club(command)
            return EmptyReply()
        return await self._about_clubs(command)

    async def _about_friends(self, command: commands.AboutFriends) -> SocialReply:
        guest = self._guest
        match command:
            case commands.Friends():
                return await self._read(circle.of, guest, self._alive, self._now)
            case commands.Unfriend():
                await self._write(friendships.unfriend, guest, command.guest)
                return EmptyReply()
            case commands.Befriend():
                self._node.limits.allowance(FRIEND_REQUESTS, Address(guest)).spend()
                await self._write(friendships.befriend, guest, command.guest)
        return await self._read(circle.acquaintance, guest, command.guest, self._alive)

    async def _about_challenges(self, command: commands.AboutChallenges) -> SocialReply:
        guest, other, now = self._guest, command.guest, self._now
        match command:
            case commands.Challenge():
                self._node.limits.allowance(CHALLENGES, Address(guest)).spend()
                return CodeReply(code=await self._challenge(command))
            case commands.AcceptChallenge():
                return CodeReply(code=await self._write(challenges.accept, guest, other, now))
            case commands.DeclineChallenge():
                await self._write(challenges.decline, guest, other, now)
            case commands.WithdrawChallenge():
                await self._write(challenges.withdraw, guest, other)
        return EmptyReply()

    async def _challenge(self, command: commands.Challenge) -> str:
        pair = (self._guest, command.guest)
        if command.code is not None:
            code = codes.as_meant(command.code)
            rules = (await self._waiting_room(code)).rules
            return await self._write(challenges.to_table, *pair, rules, code, self._now)
        room = replace(empty_room(command.table), start_when_full=True, awaits_everyone=True)
        first = self._new_table(room, command)
        return await self._write(challenges.to_new_table, *pair, room.rules, first, self._now)

    async def _waiting_room(self, code: str) -> Room:
        """That of a private table at which the guest sits, and which could seat another."""
        if code not in await self._read(tables.seats_of, self._guest):
            raise Refused(Error.NOT_SEATED)
        room = await self._room_at(code)
        if room.hostless or room.stage != "waiting":
            raise Refused(Error.WRONG_PHASE, "only a private table that is waiting calls anyone")
        if room.full and not room.gives_up_bots:
            raise Refused(Error.TABLE_FULL)
        return room

    def _new_table(self, room: Room, command: commands.Command) -> Append:
        self._node.load.check()
        self._node.limits.allowance(NEW_TABLES, self._address).spend()
        host = replace(self._attendee.as_person(self._node.cluster.node), nodes=())
        code = codes.table_code_for(self._token, command.id)
        return first_row(code, hosted_by(room, host, self._now), self._now)

    async def _about_clubs(self, command: commands.AboutClubs) -> SocialReply:
        guest = self._guest
        match command:
            case commands.Clubs():
                return await self._read(club_pages.listed_for, guest, self._alive)
            case commands.Club(club=club):
                return await self._read(club_pages.page, guest, club, self._alive)
            case commands.ClubLink(link=link):
                return await self._read(club_pages.door, guest, codes.as_meant(link))
            case commands.JoinClub(link=link):
                return ClubReply(club=await self._write(clubs.join, guest, codes.as_meant(link)))
            case commands.CreateClub():
                return ClubReply(club=await self._create_club(command))
            case commands.ClubTable(club=club):
                return CodeReply(code=await self._club_table(club, command))
            case commands.LeaveClub(club=club):
                await self._write(clubs.leave, guest, club)
                return EmptyReply()

    async def _club_table(self, club: str, command: commands.Command) -> str:
        """A table that its host has stepped away from is not listed, so this leads back to it."""
        usual = club_pages.usual_room(await self._read(clubs.of_member, self._guest, club))
        for code, phase in (await self._read(tables.seats_of, self._guest)).items():
            room = await self._room_at(code) if phase == "waiting" else None
            if room and (room.club, room.host) == (club, self._guest) and not room.nodes:
                return code
        await self._write(tables.create, first := self._new_table(usual, command))
        return first.code

    async def _room_at(self, code: str) -> Room:
        live = self._node.registry.table(code)
        async with live.locked():
            return (await live.state(fresh=True)).room

    async def _create_club(self, command: commands.CreateClub) -> str:
        name, setup = clean_name(command.name), _checked(command.table)
        self._node.limits.allowance(NEW_TABLES, self._address).spend()
        club = codes.club_id_for(self._token, command.id)
        await self._write(clubs.create, Club(club, codes.club_link(), name, setup, self._guest))
        return club

    async def _owning_club(self, command: commands.OwningClub) -> None:
        guest, club = self._guest, command.club
        match command:
            case commands.ConfigureClub(name=name, table=table):
                name = None if name is None else clean_name(name)
                setup = None if table is None else _checked(table)
                await self._write(clubs.configure, guest, club, name, setup)
            case commands.RemoveMember():
                await self._write(clubs.remove, guest, club, command.guest)
            case commands.RenewClubLink():
                await self._write(clubs.renew_link, guest, club)
            case commands.CloseClub():
                await self._write(clubs.close, guest, club)


def _checked(setup: commands.TableSetup) -> str:
    """As JSON, once a table can be made with it."""
    empty_room(setup)
    return msgspec.json.encode(setup).decode()
