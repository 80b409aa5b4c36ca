"""All that the server sends over a socket. docs/protocol.md explains it.

The page's types are generated from these two lists, and from `commands.py`.
"""

from typing import TypeAlias, TypedDict

from ..friends.circle import Acquaintance, Circle
from ..friends.club_pages import ClubDoor, ClubList, ClubPage
from ..friends.friendships import FriendsMessage
from ..live.audience import CalledOffMessage, ClosedMessage
from ..live.live_table import SaidMessage
from ..live.lobby import LobbyDict
from ..live.matchmaker import SeekingMessage
from ..live.storing import GameBeganMessage, GameEndedMessage
from ..seasons.prizes import PrizeMessage
from ..store.games import Finished
from ..table.frames import FrameMessage, HeldMessage, SyncReply
from ..table.showing import TableState
from ..tournaments.directing import PairedMessage
from ..tournaments.showing import EntrantResults, TableCalls, TournamentList, TournamentPage
from .identity import GamesPage, GuestMessage, GuestReply, Welcome
from .protection import BlockList


class CodeReply(TypedDict):
    code: str


class LeaveReply(TypedDict):
    #: Whether the guest still holds a seat there.
    seated: bool


class ClubReply(TypedDict):
    club: str


class EmptyReply(TypedDict):
    pass


class Replies(TypedDict):
    """What "ok" carries, by the type of the command. For any other command it is empty."""

    hello: Welcome
    profile: GuestReply
    recovery_code: CodeReply
    games: GamesPage
    block: BlockList
    unblock: BlockList
    blocks: BlockList
    create: CodeReply
    join: CodeReply
    watch: CodeReply
    quick: CodeReply
    lobby: LobbyDict
    leave: LeaveReply
    sync: SyncReply
    tournament: CodeReply
    tournaments: TournamentList
    standings: TournamentPage
    results: EntrantResults
    calls: TableCalls
    friends: Circle
    acquaintance: Acquaintance
    befriend: Acquaintance
    challenge: CodeReply
    accept_challenge: CodeReply
    clubs: ClubList
    create_club: ClubReply
    club_link: ClubDoor
    join_club: ClubReply
    club: ClubPage
    club_table: CodeReply


SocialReply: TypeAlias = (
    Circle | Acquaintance | ClubList | ClubDoor | ClubPage | ClubReply | CodeReply | EmptyReply
)
Reply: TypeAlias = (
    Welcome
    | BlockList
    | SocialReply
    | GuestReply
    | CodeReply
    | GamesPage
    | LobbyDict
    | LeaveReply
    | SyncReply
    | (TournamentList | TournamentPage | EntrantResults | TableCalls)
    | EmptyReply
)

#: What the server sends unasked.
PushedMessage: TypeAlias = (
    (TableState | FrameMessage | HeldMessage | Finished | SaidMessage)
    | (ClosedMessage | CalledOffMessage | SeekingMessage)
    | (GameBeganMessage | GameEndedMessage | GuestMessage | PrizeMessage)
    | PairedMessage
    | FriendsMessage
)
