"""Checking, after a game, that its deck was the one promised before it."""

import hashlib
from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..engine import Game, Seat
from ..engine.cards import CardName, CardPair, names_of
from ..engine.data import Unchecked
from ..engine.shuffle import FairDeal
from .events import cards_shown
from .match import Frame
from .players import Player, unnumbered
from .steps import Moment, Narrator

#: docs/fairness.md says what each proves.
DealVerdict: TypeAlias = Literal[
    "fair",
    "redealt",
    "sealed",
    "no_proof",
    "wrong_commitment",
    "contribution_missing",
    "wrong_shares",
    "wrong_seating",
    "wrong_deck",
    "wrong_cards",
]


class ListedSeat(TypedDict):
    name: str
    bot: str | None
    #: Of the seat's share of the shuffle, if it has one.
    hash: str | None


class ClosedList(TypedDict):
    """The seats of a deal and their shares' hashes, fixed before any share is revealed."""

    seats: list[ListedSeat]
    first: Seat | None


class Sight(TypedDict):
    """The cards in one frame, as a device was shown them after `seq` moves."""

    seq: int
    seat: Seat | None
    hand: list[CardName]
    trump_card: CardName | None
    table: list[CardPair]
    #: The cards that the frame's steps showed from a hand, each after its seat: `[1, "6S"]`.
    shown: list[tuple[Seat, CardName]]


class Evidence(TypedDict):
    """What one device knows of an online deal."""

    #: The first that it was shown for the game.
    commitment: str | None
    #: Its share in hex, if the server took it.
    contribution: str | None
    sights: list[Sight]
    #: The list that it stored while its share was still secret.
    list: NotRequired[ClosedList | None]
    #: How many deals it revealed a share for, since its last game, without getting the game.
    dropped: NotRequired[int]


def sight_of(frame: Frame) -> Sight:
    board = frame["board"]
    return Sight(
        seq=frame["seq"],
        seat=frame["seat"],
        hand=board["hand"],
        trump_card=board["trump_card"],
        table=board["table"],
        shown=[card for step in frame["steps"] for card in cards_shown(step["event"])],
    )


def hash_share(share: bytes) -> str:
    return hashlib.sha256(share).hexdigest()


def check_online_deal(record: Unchecked, seat: Seat | None, evidence: Evidence) -> DealVerdict:
    """As `check_deal`, but "fair" only if the server had no way to choose the deck."""
    share, listed = evidence["contribution"], evidence.get("list")
    verdict = check_deal(record, evidence["commitment"], share, evidence["sights"])
    if listed is None or share is None:
        return "sealed" if verdict == "fair" else verdict
    if verdict == "no_proof" or not evidence["commitment"]:
        return "wrong_commitment"
    if verdict != "fair":
        return verdict
    if not _has_shares(record, listed):
        return "wrong_shares"
    # The device's own seat is the one that is listed with its hash.
    own = hash_share(bytes.fromhex(share))
    own_seats = [index for index, other in enumerate(listed["seats"]) if other["hash"] == own]
    seen_from = {seat, *(sight["seat"] for sight in evidence["sights"])}
    if own_seats != [seat] or seen_from != {seat} or not _has_seating(record, listed):
        return "wrong_seating"
    return "redealt" if evidence.get("dropped") else "fair"


def _has_shares(record: Unchecked, listed: ClosedList) -> bool:
    """Whether the proof has the listed shares and no other, in the one order that is allowed."""
    shares = [bytes.fromhex(share) for share in record["proof"]["contributions"]]
    hashes = sorted(seat["hash"] for seat in listed["seats"] if seat["hash"])
    return shares == sorted(shares) and sorted(map(hash_share, shares)) == hashes


def _has_seating(record: Unchecked, listed: ClosedList) -> bool:
    players = [Player.from_dict(player) for player in record.get("players", [])]
    if record.get("first") != listed["first"] or len(players) != len(listed["seats"]):
        return False
    # A guest who has been deleted since has no name, and so is nobody's namesake any more.
    return all(
        player.bot == seat["bot"] and unnumbered(player.name) in (unnumbered(seat["name"]), "")
        for player, seat in zip(players, listed["seats"], strict=True)
    )


def check_deal(
    record: Unchecked,
    commitment: str | None = None,
    contribution: str | None = None,
    sights: Sequence[Sight] = (),
) -> DealVerdict:
    """Check that a record's deck is the sealed one. `check_online_deal` asks who chose it.

    `commitment` is the one that the device was shown before the deal, and `contribution` the
    random bytes that it added, both in hex. `sights` are any of the frames that it saw.
    """
    proof = record.get("proof")
    if proof is None:
        return "no_proof"
    game = Game.from_record(record)
    deal = FairDeal.from_proof(record.get("id", ""), game.rules, proof)
    if deal.commitment != (commitment or proof.get("commitment")):
        return "wrong_commitment"
    if contribution and contribution not in [part.hex() for part in deal.contributions]:
        return "contribution_missing"
    if game.record().get("deck") != names_of(deal.deck()):
        return "wrong_deck"
    return "wrong_cards" if sights and not _was_seen(game, sights) else "fair"


def _was_seen(game: Game, sights: Sequence[Sight]) -> bool:
    """Whether the recorded game is the one that the sights are of."""
    replay, narrator = game.rewound(), Narrator(game.start)
    steps, moments = narrator.opening(), [narrator.board()]
    for _, move in game.history:
        steps += replay.play_through(move, narrator.tell)
        moments.append(narrator.board())
    shown = {card for step in steps for card in cards_shown(step.event)}
    return all(
        0 <= sight["seq"] < len(moments)
        and _agrees(sight, moments[sight["seq"]])
        and shown.issuperset((seat, card) for seat, card in sight["shown"])
        for sight in sights
    )


def _agrees(sight: Sight, moment: Moment) -> bool:
    hands: dict[Seat | None, Sequence[CardName]] = dict(enumerate(moment.hands))
    return (
        sorted(sight["hand"]) == sorted(hands.get(sight["seat"], []))
        and sight["table"] == moment.public["table"]
        and sight["trump_card"] == moment.public["trump_card"]
    )
