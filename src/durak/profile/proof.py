"""Whether a game's deal was fair, with what a player needs to see for themselves."""

from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from ..match.fairness import Verdict, check_deal
from .values import read_name, wrong

#: The verdicts that say that the deck was the sealed one.
_INTACT = ("fair", "redealt", "sealed")


class Proof(NamedTuple):
    verdict: Verdict
    commitment: str | None = None
    secret: str | None = None
    #: With the verdict "redealt": how many deals came to nothing before this one.
    dropped: int = 0


def check_proof(record: Mapping[str, Any]) -> Proof:
    """For a record that replays. A fault counts if the record shows it or the device saw it."""
    seen = record.get("deal_check")
    if seen is not None and seen not in get_args(Verdict):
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
        return Proof(verdict)
    count = dropped if type(dropped) is int else 0
    return Proof(
        verdict, read_name('"commitment"', proof.get("commitment")), proof["secret"], count
    )
