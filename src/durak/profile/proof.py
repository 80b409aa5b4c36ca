"""Whether a game's deal was fair, with what a player needs to see for themselves."""

from typing import TypedDict, get_args

from ..engine.data import Unchecked
from ..match.fairness import DealVerdict, check_deal
from .values import read_name, wrong

#: The verdicts that say that the deck was the sealed one.
_INTACT = ("fair", "redealt", "sealed")


class Proof(TypedDict):
    verdict: DealVerdict
    commitment: str | None
    secret: str | None
    #: With the verdict "redealt": how many deals came to nothing before this one.
    dropped: int


def check_proof(record: Unchecked) -> Proof:
    """Check the deal of a record that replays. A fault that the device noted in it stands."""
    seen = record.get("deal_check")
    if seen is not None and seen not in get_args(DealVerdict):
        raise wrong('"deal_check"', 'a verdict such as "fair"', seen)
    # The moves have no bearing on the deal, and would only be replayed once more.
    checked = check_deal({**record, "moves": []})
    verdict = seen if seen and (seen not in _INTACT or checked == "fair") else checked
    dropped = record.get("dropped_deals")
    if dropped is None and record.get("online") and verdict == "fair":
        # The check of release 1 counted no dropped deals, and a server could choose its deck.
        verdict = "sealed"
    proof = record.get("proof")
    if proof is None:
        return Proof(verdict=verdict, commitment=None, secret=None, dropped=0)
    count = dropped if type(dropped) is int else 0
    commitment = read_name('"commitment"', proof.get("commitment"))
    return Proof(verdict=verdict, commitment=commitment, secret=proof["secret"], dropped=count)
