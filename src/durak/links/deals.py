"""Playing a shared deal: a friend gets the same cards and bots, and the games are compared."""

import hashlib
import json
from typing import Literal, TypedDict

from ..engine import Seat
from ..engine.data import Unchecked
from ..engine.results import SeatResult
from ..match import Match, solo
from ..match.players import PlayerDict
from .tables import owner_of

#: The keys of a record that decide what a player is dealt, and how the bots answer.
_DEAL = ("rules", "deck", "first", "seat", "bot_seed", "manners")
_WORST_FIRST: tuple[SeatResult, ...] = ("lost", "drawn", "won")


class Showing(TypedDict):
    """How one person fared with the deal."""

    player: PlayerDict
    result: SeatResult
    resigned: bool
    #: From 1.
    place: int
    #: The cards that their opponents were left with, less those of their own side.
    margin: int
    takes: int
    assisted: bool


class Comparison(TypedDict):
    sender: Showing
    friend: Showing
    #: For the friend: by the result, then by not resigning, then the place, then the margin.
    verdict: Literal["better", "level", "worse"]
    #: The first move, counted from 1, in which the games differ. None if they never do.
    parted: int | None
    #: That move is a bot's, so the two games were played in releases whose bots differ.
    other_bots: bool


def can_be_dealt(record: Unchecked, match: Match) -> bool:
    """Whether this is a finished game of one person against bots, from its deal on."""
    people = [seat for seat, player in enumerate(match.players) if not player.bot]
    return "deck" in record and match.outcome is not None and people == [owner_of(record, match)]


def deal_id(record: Unchecked) -> str:
    """The same for every link to one deal, whoever has played it."""
    opponents = [[player["avatar"], player["bot"]] for player in record["players"] if player["bot"]]
    deal = json.dumps([*map(record.get, _DEAL), opponents], sort_keys=True)
    return f"deal-{hashlib.sha256(deal.encode()).hexdigest()[:16]}"


def deal_again(record: Unchecked, player: PlayerDict, now: int) -> solo.Update:
    """A new game with `player` in the sender's seat. It holds nothing of the sender's play."""
    players = [other if other["bot"] else player for other in record["players"]]
    save = {key: record[key] for key in ("format", *_DEAL) if key in record}
    save |= {"id": deal_id(record), "players": players, "moves": [], "started": now}
    update, match = solo.resume(save), Match.from_record(save)
    return {**update, "frame": match.frame(record["seat"], match.opening())}


def compare(sent: Unchecked, played: Unchecked) -> Comparison:
    sender, friend = _showing(sent), _showing(played)
    lead = (_merit(friend) > _merit(sender)) - (_merit(friend) < _merit(sender))
    pairs = enumerate(zip(sent["moves"], played["moves"], strict=False), start=1)
    parted = next((number for number, (one, other) in pairs if one != other), None)
    return {
        "sender": sender,
        "friend": friend,
        "verdict": "better" if lead > 0 else "worse" if lead < 0 else "level",
        "parted": parted,
        "other_bots": parted is not None and _mover(played, parted) != solo.seat_of(played),
    }


def _mover(record: Unchecked, number: int) -> Seat:
    return Match.from_record(record).game.history[number - 1][0]


def _showing(record: Unchecked) -> Showing:
    match, seat = Match.from_record(record), solo.seat_of(record)
    if match.outcome is None:
        raise ValueError("only finished games are compared")
    places = match.outcome.places
    ahead = places[: next(at for at, seats in enumerate(places) if seat in seats)]
    return {
        "player": match.players[seat].to_dict(),
        "result": match.outcome.results[seat],
        "resigned": seat in match.resigned,
        "place": 1 + sum(map(len, ahead)),
        "margin": 0 if seat in match.resigned else _margin(match, seat),
        "takes": sum(mover == seat and move == "take" for mover, move in match.game.history),
        "assisted": record.get("assisted") is True,
    }


def _margin(match: Match, seat: Seat) -> int:
    position = match.game.position()
    return sum(
        hand.bit_count() * (1 if position.seating.are_opponents(seat, other) else -1)
        for other, hand in enumerate(position.hands)
    )


def _merit(showing: Showing) -> tuple[int, ...]:
    result = _WORST_FIRST.index(showing["result"])
    return result, not showing["resigned"], -showing["place"], showing["margin"]
