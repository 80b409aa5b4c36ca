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


class Witness:
    def __init__(self) -> None:
        self._deals: dict[str, _Deal] = {}
        #: The games that a share was revealed for, and that have not finished, oldest first.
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
        own = self._deals.setdefault(game, _Deal(frame["commitment"]))
        if not own.sights and game in self._unfinished:
            # Whatever was revealed for until now is a deal that the server could have preferred.
            self._unfinished.remove(game)
            self._unfinished.append(game)
        own.sights.append(sight_of(frame))

    def finish(self, finished: Message) -> None:
        game = finished["game"]
        if self._last and self._last[0]["game"] == game:
            self._deals.pop(game, None)
            return
        own = self._deals.pop(game, None) or _Deal(None)
        dropped = self._unfinished.index(game) if game in self._unfinished else 0
        if game in self._unfinished:
            del self._unfinished[: dropped + 1]
        evidence = Evidence(
            commitment=own.commitment,
            contribution=own.share.hex() if own.listed else None,
            sights=own.sights,
            list=own.listed,
            dropped=dropped,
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


def _has_hash_at(listed: ClosedList, seat: Seat, share_hash: str) -> bool:
    return [at for at, other in enumerate(listed["seats"]) if other["hash"] == share_hash] == [seat]
