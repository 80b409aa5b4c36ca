"""All there is to a table apart from its game: its options, and who sits where."""

import os
from collections.abc import Callable, Iterator
from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ...engine import Rules, Seat
from ...engine.shuffle import SECRET_BYTES, FairDeal
from ...match.fairness import hash_share
from ...match.outcome import NextLeader, leader_after
from ...match.score import Goal, Score

#: Why a guest no longer has a seat.
Unseating: TypeAlias = Literal["left", "removed", "in_rated_game", "never_began"]


class Person(Struct, frozen=True, omit_defaults=True, tag="person"):
    guest: str
    name: str
    avatar: str = ""
    rank: str = ""
    #: The name that the guest chose, if `name` stands in for it before strangers.
    hidden_name: str = ""
    #: A program that has declared itself.
    program: bool = False
    #: Where the guest is connected to this table, and the play time of the last coming or going.
    nodes: tuple[str, ...] = ()
    since: int = 0
    auto_move: bool = False
    #: Has asked quick match for the fast clock.
    fast: bool = False
    #: The rules beyond release 1 that the guest's client can play.
    knows: tuple[str, ...] = ()
    #: The guest's share of the shuffle: first its hash, and then its bytes.
    committed: str | None = None
    contribution: bytes | None = None
    #: A running node has had the guest connected since the table began to start.
    confirmed: bool = False
    #: Let a deal be dropped by not revealing, and so has no share in the one that replaces it.
    late: bool = False
    #: For a rematch.
    ready: bool = False
    #: Has walked away from a game that goes on. The seat is freed when it ends.
    left: bool = False
    #: A tournament keeps this seat, and its guest has not come.
    expected: bool = False

    @property
    def here(self) -> bool:
        return bool(self.nodes)

    @property
    def share_hash(self) -> str | None:
        return hash_share(self.contribution) if self.contribution else self.committed

    @property
    def owes_share(self) -> bool:
        return bool(self.committed and not self.contribution)


class Bot(Struct, frozen=True, omit_defaults=True, tag="bot"):
    level: str
    avatar: str
    #: A bot that release 1 seated plays its plain level, whatever its face.
    mannered: bool = False


Occupant: TypeAlias = Person | Bot | None


class Room(Struct, frozen=True, omit_defaults=True):
    rules: Rules
    #: In seconds: for each move, and in reserve for a whole game.
    clock: int
    reserve: int
    seats: tuple[Occupant, ...]
    stage: Literal["waiting", "starting", "dealt", "called_off"] = "waiting"
    #: Play time at which the stage began or, while waiting, the last person sat down.
    since: int = 0
    host: str | None = None
    listed: bool = False
    #: Quick match fills the seats, and only with people who are there.
    quick: bool = False
    #: Which of its pool's waiting tables it is. A pool has several to keep some guests apart.
    lane: int = 0
    #: Nobody becomes the host.
    hostless: bool = False
    #: Its games count in the ratings, unless a bot has a seat.
    rated: bool = False
    start_when_full: bool = False
    #: Even when full, it starts only once all its people are there.
    awaits_everyone: bool = False
    #: `clock` and `reserve` hold only for someone who has gone: see `untimed`.
    untimed: bool = False
    #: The id of the club whose members see it.
    club: str | None = None
    #: The code of the tournament that chose its players. It plays one game.
    tournament: str | None = None
    barred: tuple[str, ...] = ()
    #: The guests who last lost their seats.
    unseated: dict[str, Unseating] = {}
    #: How many spectators each node has: exactly up to 20, and then within 5%.
    watchers: dict[str, int] = {}
    #: The id and the secret of the coming game, or of the dealt one.
    game: str = ""
    secret: bytes = b""
    #: The seating and the shares' hashes are final, and the shares are being revealed.
    list_closed: bool = False
    next_leader: NextLeader = "left"
    #: The latest durak among these players in these seats, and who therefore leads.
    durak: Seat | None = None
    first: Seat | None = None
    #: What ends a match, if the table plays one.
    goal: Goal | None = None
    #: The score when the table last reopened, and whose each of its seats is.
    score: Score | None = None
    scored: tuple[str, ...] = ()

    @property
    def full(self) -> bool:
        return None not in self.seats

    @property
    def plays_rated(self) -> bool:
        bots = (who for who in self.seats if who and (isinstance(who, Bot) or who.program))
        return self.rated and not any(bots)

    @property
    def gives_up_bots(self) -> bool:
        """Whether it has a bot whose seat a person may take between games."""
        among_friends = not (self.listed or self.hostless)
        return among_friends and any(isinstance(who, Bot) for who in self.seats)

    @property
    def nodes(self) -> set[str]:
        """Those where anyone is at this table."""
        return {node for _, person in self.people() for node in person.nodes} | set(self.watchers)

    @property
    def deal(self) -> FairDeal:
        # Sorted, so that the server has no say in their order.
        parts = sorted(person.contribution for _, person in self.people() if person.contribution)
        return FairDeal(self.game, self.rules, self.secret, tuple(parts))

    def people(self) -> Iterator[tuple[Seat, Person]]:
        return ((seat, who) for seat, who in enumerate(self.seats) if isinstance(who, Person))

    def seats_where(self, test: Callable[[Person], bool]) -> list[Seat]:
        return [seat for seat, person in self.people() if test(person)]

    def find(self, guest: str | None) -> tuple[Seat, Person] | None:
        for seat, who in enumerate(self.seats):
            if isinstance(who, Person) and who.guest == guest:
                return seat, who
        return None

    def seat_of(self, guest: str | None) -> Seat | None:
        found = self.find(guest)
        return found[0] if found else None

    def with_seat(self, seat: Seat, who: Occupant) -> Self:
        return replace(self, seats=(*self.seats[:seat], who, *self.seats[seat + 1 :]))

    def with_people(self, change: Callable[[Person], Person]) -> Self:
        seats = tuple(change(who) if isinstance(who, Person) else who for who in self.seats)
        return replace(self, seats=seats)

    def after_durak(self, durak: Seat | None) -> Self:
        first = leader_after(durak, len(self.seats), self.next_leader)
        return replace(self, durak=durak, first=first)

    def with_new_secret(self) -> Self:
        """A new commitment, in which nobody has a share yet."""
        room = self.with_people(lambda p: replace(p, committed=None, contribution=None))
        return replace(
            room, game=os.urandom(12).hex(), secret=os.urandom(SECRET_BYTES), list_closed=False
        )

    def without(self, *seats: Seat, why: Unseating = "left") -> Self:
        """These seats emptied. If the host's is among them, the next person becomes the host."""
        if not seats:
            return self
        kept = tuple(None if seat in seats else who for seat, who in enumerate(self.seats))
        unseated = {person.guest: why for seat, person in self.people() if seat in seats}
        room = replace(self, seats=kept, unseated=unseated).after_durak(None)
        if room.hostless or room.find(room.host):
            return room
        heirs = sorted((person for _, person in room.people()), key=lambda person: not person.here)
        return replace(room, host=heirs[0].guest if heirs else None)
