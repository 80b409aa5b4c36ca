"""What the page asks about links. It gives a link's code, and adds the site's address itself."""

from typing import Literal, TypedDict

from ..coach.puzzles import SEAT, find
from ..coach.puzzles.collection import all_puzzles
from ..engine import Game, Rules, Seat
from ..engine.cards import parse_card, set_of
from ..engine.data import Fields, Unchecked
from ..match import Match, solo
from ..match.players import PlayerDict
from . import deals
from .link import deal_link, game_link, position_link, puzzle_link, read_link


class Fragments(TypedDict):
    link: str
    #: To play the same cards. None unless it is one person's finished game against bots.
    deal: str | None


class GameLinks(TypedDict):
    nameless: Fragments
    #: None if no player has a name.
    named: Fragments | None


class SharedGame(TypedDict):
    kind: Literal["game"]
    record: Unchecked


class SharedDeal(TypedDict):
    """What a friend may know before playing: nothing of the cards, or of how the sender did."""

    kind: Literal["deal"]
    id: str
    rules: Fields[Rules]
    players: list[PlayerDict]
    seat: Seat


class SharedPosition(TypedDict):
    kind: Literal["position"]
    text: str


class SharedPuzzle(TypedDict):
    kind: Literal["puzzle"]
    id: str


def of_game(record: Unchecked) -> GameLinks:
    match = Match.from_record(record)

    def fragments(*, names: bool) -> Fragments:
        dealt = deal_link(record, names=names) if deals.can_be_dealt(record, match) else None
        return {"link": game_link(record, names=names), "deal": dealt}

    has_names = any(player.name.strip() for player in match.players)
    return {
        "nameless": fragments(names=False),
        "named": fragments(names=True) if has_names else None,
    }


def of_position(text: str) -> str:
    return position_link(text)


def of_puzzle(puzzle: str) -> str:
    return puzzle_link(find(puzzle).game())


def open_link(code: str) -> SharedGame | SharedDeal | SharedPosition | SharedPuzzle:
    link = read_link(code)
    record = link.record
    if link.kind == "game":
        return {"kind": "game", "record": record}
    if link.kind == "position":
        return {"kind": "position", "text": link.text}
    if link.kind == "puzzle":
        return _puzzle(record)
    return {
        "kind": "deal",
        "id": deals.deal_id(record),
        "rules": record["rules"],
        "players": record["players"],
        "seat": record["seat"],
    }


def record_in(code: str) -> Unchecked:
    """The game in a link, to replay or review."""
    link = read_link(code)
    if link.kind not in ("game", "deal"):
        raise ValueError(f"the link holds a {link.kind}, not a game")
    return link.record


def deal(code: str, player: PlayerDict, now: int) -> solo.Update:
    return deals.deal_again(record_in(code), player, now)


def compare(code: str, save: solo.Save) -> deals.Comparison:
    return deals.compare(record_in(code), save)


def _puzzle(record: Unchecked) -> SharedPuzzle | SharedPosition:
    """A puzzle that has left the collection is still a position to analyse."""
    game = Game.from_record(record)
    hand = game.start.position.hands[SEAT]
    for puzzle in all_puzzles():
        if set_of(map(parse_card, puzzle.hand.split())) == hand and _same(puzzle.game(), game):
            return {"kind": "puzzle", "id": puzzle.id}
    return {"kind": "position", "text": game.view(SEAT).to_text()}


def _same(one: Game, other: Game) -> bool:
    return one.rules == other.rules and one.snapshot() == other.snapshot()
