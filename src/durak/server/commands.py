"""What a client may send. docs/protocol.md says what each command does."""

import json
import re
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import UNSET, Meta, UnsetType

from ..match.outcome import NextLeader
from ..match.score import Goal
from .errors import Error, Refused

PROTOCOL = 1
LARGEST_MESSAGE = 4096

LONGEST_TOURNAMENT_NAME = 60
MOST_ROUNDS = 30
#: In minutes.
LONGEST_ARENA = 720
#: In seconds. The usual pause between a tournament's games is just enough to read a result.
USUAL_PAUSE, LONGEST_PAUSE = 10, 3600

CommandId: TypeAlias = Annotated[str, Meta(pattern=r"\A[ -~]{1,40}\Z")]
#: An avatar, a phrase and the like. The page knows what they look like; the server does not.
ItemId: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z0-9_-]{0,32}\Z")]
Hex32: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Clock: TypeAlias = Annotated[int, Meta(ge=1, le=600)]
Reserve: TypeAlias = Annotated[int, Meta(ge=0, le=600)]
PublicId: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,40}\Z")]
ReportReason: TypeAlias = Literal["name", "cheating", "stalling", "abuse", "other"]
SayingKind: TypeAlias = Literal["phrase", "emoji", "gift"]
Options: TypeAlias = dict[str, str | int | bool]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()


class Command(msgspec.Struct, frozen=True, tag_field="type", tag=_snake_case):
    id: CommandId


class Hello(Command, frozen=True):
    token: str | None = None
    recovery: str | None = None
    name: str | None = None
    avatar: ItemId | None = None
    rank: ItemId | None = None
    auto_move: bool = False
    #: The rules beyond release 1 that the client can play: see `Rules.needs`.
    knows: frozenset[str] = frozenset()
    #: The guest is a program, from now on.
    bot: bool = False


class Profile(Command, frozen=True):
    name: str | None = None
    avatar: ItemId | None = None
    rank: ItemId | None = None


class RecoveryCode(Command, frozen=True): ...


class Games(Command, frozen=True):
    after: Annotated[int, Meta(ge=0, le=2**53)] = 0


class Block(Command, frozen=True):
    guest: PublicId


class Unblock(Command, frozen=True):
    guest: PublicId


class Blocks(Command, frozen=True): ...


class Report(Command, frozen=True):
    guest: PublicId
    reason: ReportReason = "other"
    game: PublicId | None = None
    note: Annotated[str, Meta(max_length=500)] = ""


class Ping(Command, frozen=True): ...


class TableSetup(msgspec.Struct, frozen=True):
    """What a host chooses for a table among friends."""

    rules: Options = {}
    clock: Clock = 30
    reserve: Reserve = 60
    untimed: bool = False
    next_leader: NextLeader = "left"
    goal: Goal | None = None


class Create(Command, frozen=True):
    rules: Options = {}
    clock: Clock = 30
    reserve: Reserve = 60
    untimed: bool = False
    listed: bool = False
    start_when_full: bool = False
    next_leader: NextLeader = "left"
    goal: Goal | None = None


class Join(Command, frozen=True):
    code: str
    #: That of a bot, to take its place.
    seat: Annotated[int, Meta(ge=0, le=6)] | None = None


class Watch(Command, frozen=True):
    code: str


class Quick(Command, frozen=True):
    #: None is any.
    variant: str | None = None
    players: int | None = None
    teams: bool = False
    fast: bool = False


class StandBy(Command, frozen=True):
    on: bool = True
    variant: str | None = None
    players: int | None = None
    teams: bool = False


class Lobby(Command, frozen=True):
    #: A released client would take a search for two against two for one of four on their own.
    teams: bool = False


class Leave(Command, frozen=True): ...


class Configure(Command, frozen=True):
    rules: Options | None = None
    clock: Clock | None = None
    reserve: Reserve | None = None
    untimed: bool | None = None
    listed: bool | None = None
    next_leader: NextLeader | None = None
    #: None is no match.
    goal: Goal | UnsetType | None = UNSET


class Bot(Command, frozen=True):
    seat: int
    level: str


class Swap(Command, frozen=True):
    seat: int
    other: int


class Remove(Command, frozen=True):
    seat: int


class Fill(Command, frozen=True):
    level: str


class Start(Command, frozen=True): ...


class Commit(Command, frozen=True):
    commitment: Hex32
    hash: Hex32


class Reveal(Command, frozen=True):
    commitment: Hex32
    bytes: Hex32


class Contribute(Command, frozen=True):
    commitment: Hex32
    bytes: Hex32


class Rematch(Command, frozen=True): ...


class Reopen(Command, frozen=True): ...


class Play(Command, frozen=True):
    move: str
    game: str | None = None
    seq: int | None = None


class Hold(Command, frozen=True):
    game: str
    seq: int
    cards: list[str] = []
    done: bool = False


class PassBout(Command, frozen=True):
    on: bool
    seq: int


class Back(Command, frozen=True): ...


class Resign(Command, frozen=True): ...


class AutoMove(Command, frozen=True):
    on: bool


class Say(Command, frozen=True):
    kind: SayingKind
    item: ItemId
    to: Annotated[int, Meta(ge=0, le=6)] | None = None


class Sync(Command, frozen=True): ...


class Tournament(Command, frozen=True):
    name: str
    rules: Options = {}
    #: One of the two is given. An arena has minutes.
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    minutes: Annotated[int, Meta(ge=1, le=LONGEST_ARENA)] | None = None
    pause: Annotated[int, Meta(ge=0, le=LONGEST_PAUSE)] = USUAL_PAUSE
    clock: Clock = 30
    reserve: Reserve = 60
    #: When it is to begin by itself.
    starts: int | None = None


class Tournaments(Command, frozen=True): ...


class Calls(Command, frozen=True): ...


class Standings(Command, frozen=True):
    code: str
    #: How many rows, and how many tables. None is all.
    top: Annotated[int, Meta(ge=1, le=2**53)] | None = None


class Results(Command, frozen=True):
    code: str
    guest: PublicId


class Enter(Command, frozen=True):
    code: str


class Withdraw(Command, frozen=True):
    code: str


class Begin(Command, frozen=True):
    code: str
    #: Named, so that a command sent twice cannot cut the next break short too.
    round: Annotated[int, Meta(ge=1)] = 1


class Conclude(Command, frozen=True):
    code: str


class Strike(Command, frozen=True):
    code: str
    guest: PublicId


class Friends(Command, frozen=True): ...


class Acquaintance(Command, frozen=True):
    guest: PublicId


class Befriend(Command, frozen=True):
    guest: PublicId


class Unfriend(Command, frozen=True):
    guest: PublicId


class Challenge(Command, frozen=True):
    guest: PublicId
    table: TableSetup = TableSetup()
    #: That of a table at which the challenger waits, in place of a new one.
    code: str | None = None


class AcceptChallenge(Command, frozen=True):
    guest: PublicId


class DeclineChallenge(Command, frozen=True):
    guest: PublicId


class WithdrawChallenge(Command, frozen=True):
    guest: PublicId


class Clubs(Command, frozen=True): ...


class CreateClub(Command, frozen=True):
    name: str
    table: TableSetup = TableSetup()


class ClubLink(Command, frozen=True):
    link: str


class JoinClub(Command, frozen=True):
    link: str


class Club(Command, frozen=True):
    club: PublicId


class ClubTable(Command, frozen=True):
    club: PublicId


class LeaveClub(Command, frozen=True):
    club: PublicId


class ConfigureClub(Command, frozen=True):
    club: PublicId
    name: str | None = None
    table: TableSetup | None = None


class RemoveMember(Command, frozen=True):
    club: PublicId
    guest: PublicId


class RenewClubLink(Command, frozen=True):
    club: PublicId


class CloseClub(Command, frozen=True):
    club: PublicId


AboutGuest: TypeAlias = Profile | RecoveryCode | Games
Blocking: TypeAlias = Block | Unblock | Blocks
Finding: TypeAlias = Create | Join | Watch | Quick
Hosting: TypeAlias = Configure | Bot | Fill | Swap | Remove | Start
Sharing: TypeAlias = Commit | Reveal | Contribute
Arranging: TypeAlias = Hosting | Sharing | Rematch | Reopen
Playing: TypeAlias = Play | Hold | PassBout | Back | Resign
AboutTournaments: TypeAlias = (Tournaments | Calls | Standings | Results) | (
    Tournament | Enter | Withdraw | Begin | Conclude | Strike
)
AboutFriends: TypeAlias = Friends | Acquaintance | Befriend | Unfriend
AboutChallenges: TypeAlias = Challenge | AcceptChallenge | DeclineChallenge | WithdrawChallenge
AboutClubs: TypeAlias = Clubs | CreateClub | ClubLink | JoinClub | Club | ClubTable | LeaveClub
OwningClub: TypeAlias = ConfigureClub | RemoveMember | RenewClubLink | CloseClub
Social: TypeAlias = AboutFriends | AboutChallenges | AboutClubs | OwningClub
AnyCommand: TypeAlias = (
    (Hello | Ping | AboutGuest | Blocking | Report)
    | (Finding | StandBy | Lobby | Leave)
    | Social
    | (Arranging | Playing | AutoMove | Say | Sync)
    | AboutTournaments
)


class _Envelope(msgspec.Struct):
    id: CommandId


_COMMANDS: msgspec.json.Decoder[AnyCommand] = msgspec.json.Decoder(AnyCommand)
_UNREADABLE = (msgspec.DecodeError, RecursionError)


def parse(text: str | None) -> AnyCommand:
    """Read a message. `text` is None for a binary frame."""
    if text is None:
        raise Refused(Error.BAD_MESSAGE, "send JSON in a text frame")
    if len(text) > LARGEST_MESSAGE:
        raise Refused(Error.TOO_LARGE, f"a message may have {LARGEST_MESSAGE} characters")
    try:
        return _COMMANDS.decode(text)
    except _UNREADABLE as error:
        raise Refused(Error.BAD_MESSAGE, str(error)[:200]) from None


def id_in(text: str | None) -> str | None:
    """The id to answer a message by, however wrong the rest of it is."""
    try:
        # Unlike msgspec, `json` reads past half of an emoji.
        return msgspec.convert(json.loads(text or ""), _Envelope).id
    except (ValueError, *_UNREADABLE):
        return None
