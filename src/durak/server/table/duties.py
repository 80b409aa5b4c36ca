"""What the server does at a table unasked, and when. Times are in milliseconds of play time."""

from typing import Literal, NamedTuple

from ... import bots
from ...engine import Move, Seat, View
from ...engine.moves import DONE
from ...engine.rules import HAND_SIZE
from . import arranging, dealing, presence
from .events import CalledOff, Event, Moved, Resigned
from .room import Bot, Person
from .sitting import TO_BEGIN, Silence, Sitting
from .table import Table

#: A minded seat resigns after this much silence, or the shorter one if it is about to go out.
NEVER_RETURNED = 180_000
LONGER_THAN_A_CALL = 90_000
#: With a slow clock the time-outs alone take longer than `NEVER_RETURNED`.
MINDED_AT_LEAST = 60_000
#: The level that plays for people who are away or have resigned.
MINDER = "casual"


class Duty(NamedTuple):
    due: int
    kind: Literal["deal", "settle", "call_off", "auto", "timeout", "forfeit", "bot"]
    seat: Seat = 0


class Question(NamedTuple):
    """A bot's turn. Thinking takes long, so it is done elsewhere and brought to `bot_move`."""

    level: str
    view: View
    game: str
    seq: int
    since: int

    def answer_at(self, move: Move) -> int:
        """Late enough to hide the time spent thinking, which would tell of the bot's hand."""
        return self.since + (300 if move == DONE else 600)


def next_duty(table: Table) -> Duty | None:
    if table.phase == "starting":
        return Duty(table.room.since + dealing.ANSWERS_AWAITED, "deal")
    sitting = table.sitting
    if sitting is None or sitting.match.turn is None:
        rematch = arranging.rematch_due(table.room) if table.finished else None
        times = [due for due in (presence.hand_over_due(table.room), rematch) if due is not None]
        return Duty(min(times), "settle") if times else None
    forfeits = [
        Duty(_forfeits_at(sitting.silences[seat]), "forfeit", seat)
        for seat in sitting.minded
        if sitting.match.may_resign(seat)
    ]
    return min(
        [_turn_duty(table, sitting, sitting.match.turn), *forfeits, *_call_offs(table, sitting)]
    )


def _call_offs(table: Table, sitting: Sitting) -> list[Duty]:
    """One for each seat that has yet to begin, and is to act or is away."""
    duties = []
    for seat in filter(sitting.match.may_resign, sitting.yet_to_begin):
        person = table.room.seats[seat]
        if seat == sitting.match.turn:
            duties.append(Duty(sitting.turn_since + TO_BEGIN, "call_off", seat))
        if isinstance(person, Person) and not person.here:
            duties.append(Duty(max(person.since, sitting.room.since) + TO_BEGIN, "call_off", seat))
    return duties


def _forfeits_at(silence: Silence) -> int:
    return max(silence.since + NEVER_RETURNED, silence.last_timeout + MINDED_AT_LEAST)


def _turn_duty(table: Table, sitting: Sitting, seat: Seat) -> Duty:
    if sitting.is_played_by_bot(seat):
        return Duty(sitting.turn_since, "bot", seat)
    if _moves_by_itself(table, sitting, seat):
        return Duty(min(sitting.auto_at, sitting.deadline(seat)), "auto", seat)
    return Duty(sitting.deadline(seat), "timeout", seat)


def _moves_by_itself(table: Table, sitting: Sitting, seat: Seat) -> bool:
    person = table.room.seats[seat]
    # A pass by someone shown as away could only be forced, which would tell of their hand.
    auto_move = isinstance(person, Person) and person.auto_move and person.here
    if not auto_move and seat not in sitting.passing:
        return False
    moves = sitting.match.game.legal_moves()
    forced = not moves[0].cards
    return (auto_move and forced) or (seat in sitting.passing and moves[-1] == DONE)


def perform(table: Table, now: int) -> Event | None:
    """The event that is due now, unless that is a bot's move."""
    duty = next_duty(table)
    if duty is None or duty.due > now or duty.kind == "bot":
        return None
    if duty.kind == "deal":
        return dealing.time_up(table.room, now)
    if duty.kind == "settle":
        return arranging.settle(table, table.room, now)
    if duty.kind == "forfeit":
        return Resigned(duty.seat)
    assert table.sitting
    if duty.kind == "call_off":
        absent = {late.seat for late in _call_offs(table, table.sitting) if late.due <= now}
        return CalledOff(tuple(sorted(absent)))
    return Moved(str(_safe_move(table.sitting.match.game.view(duty.seat))), duty.kind)


def _safe_move(view: View) -> Move:
    """Done, take, or the cheapest lead."""
    last = view.legal_moves()[-1]
    return bots.create("greedy").choose(view) if last.cards else last


def question(table: Table) -> Question | None:
    duty, sitting = next_duty(table), table.sitting
    if duty is None or duty.kind != "bot" or sitting is None:
        return None
    who, match = table.room.seats[duty.seat], sitting.match
    level = who.level if isinstance(who, Bot) else MINDER
    return Question(level, match.game.view(duty.seat), match.id, match.seq, sitting.turn_since)


def bot_move(table: Table, now: int, asked: Question, move: Move) -> Event | None:
    """None if the game has moved on, or the seat's owner is back."""
    sitting, seat = table.sitting, asked.view.seat
    if sitting is None or (sitting.match.id, sitting.match.seq) != (asked.game, asked.seq):
        return None
    if table.finished or not sitting.is_played_by_bot(seat):
        return None
    long_gone = seat in sitting.minded and now - sitting.silences[seat].since >= LONGER_THAN_A_CALL
    # A bot keeps a seat warm, but wins no game for someone who never came back.
    return (
        Resigned(seat) if long_gone and _may_go_out(asked.view, move) else Moved(str(move), "bot")
    )


def _may_go_out(view: View, move: Move) -> bool:
    """Whether the move empties the hand, and the others could draw all that is left."""
    drawn_by_others = sum(HAND_SIZE for seat in view.in_game if seat != view.seat)
    return move.laid == view.hand and view.stock_count <= drawn_by_others
