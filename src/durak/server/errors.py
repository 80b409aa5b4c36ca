"""Why the server refuses something."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias, TypedDict, Unpack

from ..engine import IllegalMove
from ..engine.referee import RefusalKey


class Error(StrEnum):
    """A name in lower case is the stable code that a page translates."""

    BAD_MESSAGE = "the message is not a command"
    TOO_LARGE = "the message is too large"
    RATE_LIMITED = "too many requests: wait and try again"
    UNAVAILABLE = "the server cannot reach its database: try again"
    INTERNAL = "the server has a fault"
    HELLO_FIRST = "a connection starts with one hello"
    BAD_TOKEN = "the token is unknown, or its guest has moved to another device"
    BAD_RECOVERY = "no guest has this recovery code"
    BANNED = "this guest is banned"
    BAD_NAME = "a name has 1 to 24 characters"
    NAME_LOCKED = "the operator has set this guest's name, and locked it"
    TOO_MANY_BLOCKS = "this guest cannot block any more players"
    TOO_MANY_REPORTS = "this guest cannot make any more reports today"
    BAD_RULES = "these rules cannot be played"
    BAD_LEVEL = "there is no such bot"
    BAD_SEAT = "that seat cannot be used for this"
    NO_TABLE = "no table has this code"
    TABLE_FULL = "the table is full"
    REMOVED = "the host has removed this guest from the table"
    NOT_AT_TABLE = "join a table first"
    NOT_SEATED = "a spectator cannot do that"
    NOT_HOST = "only the host can do that"
    WRONG_PHASE = "the table cannot do that now"
    SEATS_EMPTY = "every seat must be taken"
    TOO_MANY_PEOPLE = "more people are seated than these rules allow"
    GUEST_OUTDATED = "a seated guest's client does not know these rules, and must be updated"
    IN_RATED_GAME = "this guest is in another rated game"
    FRIENDS_ONLY = "a table with no clock, or a club's, cannot be listed"
    NO_PLAYER = "there is no such player"
    NOT_ACCEPTING = "that player does not accept this guest's request"
    NOT_FRIENDS = "only a friend or a declared bot can be challenged"
    TOO_MANY_FRIENDS = "this guest cannot have any more friends"
    NO_CHALLENGE = "the challenge has been withdrawn, or has expired"
    NO_CLUB = "there is no such club, or this guest is not in it"
    NOT_ADMITTED = "the club's owner keeps this guest out"
    NOT_OWNER = "only the club's owner can do that"
    CLUB_FULL = "the club is full"
    TOO_MANY_CLUBS = "this guest cannot be in any more clubs"
    MATCH_UNDER_WAY = "a bot keeps its seat until the match is over"
    STALE = "the game has moved on"
    ILLEGAL_MOVE = "the move is illegal"
    NO_TOURNAMENT = "no tournament has this code"
    BAD_TOURNAMENT_NAME = "a tournament's name has 1 to 60 characters"
    BAD_START = "a tournament's start must be within the next 30 days"
    TOO_MANY_TOURNAMENTS = "a guest may organise 10 tournaments at once"
    TOURNAMENT_FULL = "a tournament may have 500 entrants"
    ENTRY_CLOSED = "the tournament will seat no more tables"
    STRUCK_OFF = "this guest has been taken out of the tournament"
    PEOPLE_ONLY = "a program cannot enter a tournament that has prizes"
    NOT_ORGANISER = "only the organiser can do that"
    TOO_FEW_ENTRANTS = "too few have entered"
    NOT_FOUND = "there is nothing here"

    @property
    def code(self) -> str:
        return self.name.lower()


ErrorCode: TypeAlias = Annotated[str, Error]
#: A closer cause than the code gives.
ErrorReason: TypeAlias = Literal[
    "no_shows", "server_full", "masters_busy", "called_off", "update_needed"
]


class ErrorDetails(TypedDict, total=False):
    reason: RefusalKey | ErrorReason
    #: In milliseconds.
    retry_in: int


class ErrorReply(ErrorDetails):
    code: ErrorCode
    #: For a programmer.
    message: str


class Refused(Exception):
    """Becomes the error reply to a command or to an HTTP request."""

    def __init__(
        self, error: Error, message: str | None = None, **details: Unpack[ErrorDetails]
    ) -> None:
        super().__init__(message or error.value)
        self.error = error
        self.details = details

    def to_dict(self) -> ErrorReply:
        return {"code": self.error.code, "message": str(self), **self.details}


def illegal_move(error: IllegalMove) -> Refused:
    return Refused(Error.ILLEGAL_MOVE, str(error), reason=error.reason.key)
