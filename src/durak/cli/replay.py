"""`durak replay`: check a record and show it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from ..engine import Rules
from ..engine.data import Unchecked
from ..engine.moves import FORMS
from ..match import Match, Step
from ..match.events import GameEvent
from ..match.fairness import DealVerdict, check_deal
from .errors import CliError
from .records import LineFlag, open_record

_BROKEN_PROOFS: dict[DealVerdict, str] = {
    "wrong_commitment": "the deal's secret does not match its commitment",
    "wrong_deck": "the deck is not the one that the deal's secret gives",
}


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the last snapshot.")] = False,
    line: LineFlag = None,
) -> None:
    """Check a game's record and show it move by move."""
    record, match = open_record(file, line)
    verdict = check_deal(record)
    if verdict in _BROKEN_PROOFS:
        raise CliError(f"{file}: {_BROKEN_PROOFS[verdict]}")
    if as_json:
        print(json.dumps(match.game.snapshot()))
        return
    print(*_story(record), _ending(match), sep="\n")
    if verdict == "fair":
        print("The deck matches the commitment made before the deal.")


def _story(record: Unchecked) -> Iterator[str]:
    for match, steps in Match.replay(record):
        for step in steps:
            if step.event["kind"] == "deal":
                yield from _heading(match.game.rules, step)
            elif step.event["kind"] in FORMS:
                seat, move = match.game.history[-1]
                yield f"{match.seq:4}. seat {seat}: {move}"
            else:
                yield f"      {_aside(step.event)}"


def _heading(rules: Rules, deal: Step) -> Iterator[str]:
    told = ("variant", "players", "deck")
    unusual = "".join(f", {k}={v}" for k, v in rules.changes().items() if k not in told)
    yield f"{rules.variant.capitalize()}, {rules.players} players, {rules.deck} cards{unusual}"
    board = deal.board.public
    yield f"Trump: {board['trump_card'] or board['trump']}. Stock: {board['stock']}."
    for seat, hand in enumerate(deal.board.hands):
        yield f"Seat {seat}: {' '.join(hand) or 'out'}"


def _aside(event: GameEvent) -> str:
    match event["kind"]:
        case "first":
            shown = f", showing {event['card']}" if event["card"] else ""
            return f"seat {event['seat']} leads{shown}"
        case "discard":
            return f"discarded: {' '.join(event['cards'])}"
        case "pickup":
            return f"seat {event['seat']} picks up {' '.join(event['cards'])}"
        case "draw":
            return ", ".join(f"seat {d['seat']} draws {d['count']}" for d in event["draws"])
        case "exchange":
            return f"seat {event['seat']} exchanges {' for '.join(event['cards'])}"
        case "out":
            return ", ".join(f"seat {seat} is out" for seat in event["seats"])
    assert event["kind"] == "resign"
    return f"seat {event['seat']} resigns"


def _ending(match: Match) -> str:
    outcome = match.outcome
    if outcome is None:
        return f"Unfinished: seat {match.turn} is to act."
    if not outcome.losers:
        endless = outcome.draw == "endless"
        won = ", ".join(f"seat {s}" for s, result in enumerate(outcome.results) if result == "won")
        draw = f"A draw: {'fifty takes in a row' if endless else 'nobody has cards'}."
        return f"{draw} Out before it, and so won: {won}." if won else draw
    losers = ", ".join(f"seat {seat}" for seat in outcome.losers)
    epaulettes = ("", ", with one epaulette", ", with two epaulettes")[len(outcome.epaulettes)]
    return f"The durak: {losers}{epaulettes}."
