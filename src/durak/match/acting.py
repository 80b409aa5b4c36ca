"""How bots carry themselves: how long they seem to think, and what they remark on.

Only the event and the public board come in here, so neither can give a card away.
"""

from collections.abc import Iterator, Sequence
from random import Random

from ..bots.cast import character_of
from ..engine import Rules, Seat
from ..engine.cards import CardName
from ..engine.rules import HAND_SIZE
from .events import GameEvent
from .players import Player
from .steps import Acting, PublicBoard, Remark

#: What a character may remark on: the chance that it does, and how many lines it has.
OCCASIONS = {
    "hello": (0.6, 1),
    "takes": (0.25, 2),
    "gives": (0.25, 2),
    "holds": (0.3, 2),
    "transfers": (0.35, 1),
    "trumped": (0.3, 1),
    "stock": (0.35, 1),
    "out": (0.8, 1),
}

#: In ordinary thoughts: for a move that all can see is forced, and the most for any.
FORCED, LONGEST = 0.5, 2.5
_LATE_STOCK = 4
_PICTURES = "JQKA"


def acting(
    game: str, rules: Rules, players: Sequence[Player], event: GameEvent, board: PublicBoard
) -> Acting:
    """What bots add to a step. `game` is its id, and `board` is the one after the event."""
    added: Acting = {}
    if not any(player.bot for player in players):
        return added
    if (effort := _effort(rules, event, board)) and "seat" in event:
        mover = players[event["seat"]]  # type: ignore[typeddict-item]  # it has one
        if mover.bot:
            character = character_of(mover.avatar, mover.bot)
            # The first bout is never drawn out, so that a game starts briskly.
            longest = 1 if _is_first_bout(rules, board) else LONGEST
            thought = effort * (character.tempo if character else 1)
            added["thought"] = round(min(thought, longest), 2)
    if remark := _remark(game, players, event, board):
        added["remark"] = remark
    return added


def _is_first_bout(rules: Rules, board: PublicBoard) -> bool:
    return not board["discard"] and board["stock"] == rules.deck - HAND_SIZE * rules.players


def _effort(rules: Rules, event: GameEvent, board: PublicBoard) -> float | None:
    """How hard the choice looked from across the table. Passing takes no thought."""
    table, counts = board["table"], board["counts"]
    unbeaten = [card for card, cover in table if card and not cover]
    if event["kind"] == "attack":
        held = counts[event["seat"]] + len(event["cards"])
        effort = 0.7 + 0.06 * held if len(table) == len(event["cards"]) else 0.8
    elif event["kind"] == "beat":
        held = counts[event["seat"]] + 1
        effort = _defence(rules, board, [*unbeaten, event["target"]], len(table))
    elif event["kind"] == "transfer":
        laid = event["cards"]
        held, faced = counts[event["seat"]] + len(laid), [c for c in unbeaten if c not in laid]
        effort = _defence(rules, board, faced, len(faced))
    elif event["kind"] == "take" or event["kind"] == "show":
        held, effort = counts[event["seat"]], _defence(rules, board, unbeaten, len(table))
    else:
        return None
    if held == 1 or effort == FORCED:
        return FORCED
    return effort * (1.4 if board["stock"] <= _LATE_STOCK and held > 2 else 1)


def _defence(rules: Rules, board: PublicBoard, faced: Sequence[CardName], laid: int) -> float:
    """Against the cards `faced`, of the `laid` that the bout has had."""
    may_transfer = rules.variant == "perevodnoy" and len(faced) == laid
    if f"A{board['trump']}" in faced and not may_transfer:
        return FORCED
    dear = any(card[0] in _PICTURES or card[-1] == board["trump"] for card in faced)
    return 0.3 + 0.3 * len(faced) + 0.2 * laid + 0.5 * dear + 0.2 * may_transfer


def _remark(
    game: str, players: Sequence[Player], event: GameEvent, board: PublicBoard
) -> Remark | None:
    cues = [
        (seat, occasion)
        for seat, occasion in _cues(event, board)
        if seat is not None and character_of(players[seat].avatar, players[seat].bot)
    ]
    if not cues:
        return None
    # The same moment gets the same remark for every viewer, and again after a reload.
    dice = Random(f"{game} {event['kind']} {board['counts']} {board['table']} {board['discard']}")
    seat, occasion = cues[int(dice.random() * len(cues))]
    chance, lines = OCCASIONS[occasion]
    if dice.random() >= chance:
        return None
    return {"seat": seat, "line": f"{occasion}.{1 + int(dice.random() * lines)}"}


def _cues(event: GameEvent, board: PublicBoard) -> Iterator[tuple[Seat | None, str]]:
    """Who has something to remark on, and on what."""
    everyone = [seat for seat, count in enumerate(board["counts"]) if count]
    if event["kind"] == "deal":
        yield from ((seat, "hello") for seat in everyone)
    elif event["kind"] == "take":
        yield from ((event["seat"], "takes"), (board["attacker"], "gives"))
    elif event["kind"] == "discard" and len(event["cards"]) >= 4:
        yield board["defender"], "holds"
    elif event["kind"] == "transfer" or event["kind"] == "show":
        yield event["seat"], "transfers"
    elif event["kind"] == "beat":
        card, trump = event["card"], board["trump"]
        if card[0] in _PICTURES and card[-1] == trump and event["target"][-1] != trump:
            yield board["attacker"], "trumped"
    elif event["kind"] == "draw" and not board["stock"]:
        yield from ((seat, "stock") for seat in everyone)
    elif event["kind"] == "out":
        yield from ((seat, "out") for seat in event["seats"])
