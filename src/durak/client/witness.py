"""A client's part in each deal: its share of the shuffle, and the evidence for the check."""

import os
from dataclasses import dataclass, field

from ..engine import Seat
from ..match.fairness import (
    ClosedList,
    DealVerdict,
    Evidence,
    Sight,
    check_online_deal,
    hash_share,
    sight_of,
)
from ..match.match import Frame
from .link import Message


@dataclass(slots=True)
class _Deal:
    commitment: str | None
    share: bytes = field(default_factory=lambda: os.urandom(32))
    #: The share was given away with no list, as a server of release 1 asks.
    given: bool = False
    listed: ClosedList | None = None
    sights: list[Sight] = field(default_factory=list)
    #: How many other deals the server could have preferred to this one.
    dropped: int = 0


class Witness:
    def __init__(self) -> None:
        self._deals: dict[str, _Deal] = {}
        #: The games that were revealed for or played in, and have not finished, oldest first.
        self._unfinished: list[str] = []
        self._last: tuple[Message, Evidence] | None = None

    def answer(self, deal: Message, seat: Seat) -> Message | None:
        """The command that the coming deal needs from this client, if any."""
        own = self._deals.setdefault(deal["game"], _Deal(deal["commitment"]))
        fields = {"commitment": own.commitment}
        if "list" not in deal and own.listed is None:
            if deal["contributed"]:
                return None
            own.given = True
            return {"type": "contribute", "bytes": own.share.hex(), **fields}
        share_hash, listed = hash_share(own.share), deal.get("list")
        if listed is None:
            return None if deal["contributed"] else {"type": "commit", "hash": share_hash, **fields}
        if own.listed is None and not own.given and _has_hash_at(listed, seat, share_hash):
            own.listed = listed
            self._unfinished.append(deal["game"])
        if listed != own.listed or deal["revealed"]:
            return None
        return {"type": "reveal", "bytes": own.share.hex(), **fields}

    def see(self, frame: Frame) -> None:
        game = frame["game"]
        self._deals.setdefault(game, _Deal(frame["commitment"])).sights.append(sight_of(frame))
        if frame["seat"] is not None:
            # Whatever was revealed for until now is a deal that the server could have preferred.
            self._strike(game)
            self._unfinished.append(game)

    def walk_away(self, game: str) -> None:
        """The client has left this game of its own accord, so the server did not drop it."""
        self._strike(game)
        if own := self._deals.get(game):
            own.dropped = max(own.dropped, len(self._unfinished))

    def _strike(self, game: str) -> None:
        self._unfinished = [other for other in self._unfinished if other != game]

    def _count_dropped_before(self, game: str) -> None:
        """Each of them keeps the count too, or the server could play it later as a fair deal."""
        count = self._unfinished.index(game)
        for other in self._unfinished[: count + 1]:
            self._deals[other].dropped = max(self._deals[other].dropped, count)
        del self._unfinished[:count]

    def finish(self, finished: Message) -> None:
        game = finished["game"]
        if game in self._unfinished and self._deals[game].listed:
            self._count_dropped_before(game)
        self._strike(game)
        own = self._deals.pop(game, None) or _Deal(None)
        # Whoever joins a finished table is told of its game again.
        if self._last and _play_of(self._last[0]) == _play_of(finished):
            return
        evidence = Evidence(
            commitment=own.commitment,
            contribution=own.share.hex() if own.listed else None,
            sights=own.sights,
            list=own.listed,
            dropped=own.dropped,
        )
        self._last = finished, evidence

    @property
    def dropped(self) -> int:
        return self._last[1]["dropped"] if self._last else 0

    def verdict(self) -> DealVerdict:
        if self._last is None:
            raise ValueError("no game has finished yet")
        finished, evidence = self._last
        return check_online_deal(finished["record"], finished["seat"], evidence)


def _play_of(finished: Message) -> list[object]:
    return [finished["record"].get(key) for key in ("id", "deck", "moves")]


def _has_hash_at(listed: ClosedList, seat: Seat, share_hash: str) -> bool:
    return [at for at, other in enumerate(listed["seats"]) if other["hash"] == share_hash] == [seat]
