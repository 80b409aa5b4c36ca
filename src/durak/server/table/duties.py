"""What the server does at a table unasked, and when. Times are in milliseconds of play time."""

from typing import Literal, NamedTuple

from ... import bots
from ...engine import Move, Seat, View
from ...engine.moves import DONE
from ...engine.rules import HAND_SIZE
from . import arranging, dealing, presence, untimed
from .events import CalledOff, Event, Moved, Resigned
from .room import Bot, Person
from .table import Table
from .timed_game import TO_BEGIN, Silence, TimedGame

#: A minded seat resigns after this much silence, or the shorter one if it is about to go out.
NEVER_RETURNED = 180_000
LONGER_THAN_A_CALL = 90_000
#: With a slow clock the time-outs alone take longer than `NEVER_RETURNED`.
MINDED_AT_LEAST = 60_000
#: The level that plays for people who are away or have resigned.
MINDER = "casual"


class Duty(NamedTuple):
    due: int
    kind: Literal["deal", "settle", "call_off", "held", "auto", "timeout", "forfeit", "bot"]
    seat: Seat = 0


class BotTurn(NamedTuple):
    """A bot's turn. Thinking takes long, so it is done elsewhere and brought to `bot_move`."""

    level: str
    view: View
    game: str
    seq: int
    since: int
    #: The character whose manner it has, if any.
    face: str = ""

    def answer_at(self, move: Move) -> int:
        """Late enough to hide the time spent thinking, which would tell of the bot's hand."""
        return self.since + (300 if move == DONE else 600)


def next_duty(table: Table) -> Duty | None:
    if table.phase == "starting":
        return Duty(table.room.since + dealing.ANSWERS_AWAITED, "deal")
    if (start := arranging.entrants_due(table.room)) is not None:
        return Duty(start, "settle")
    game = table.game
    if game is None or game.match.turn is None:
        rematch = arranging.rematch_due(table.room) if table.finished else None
        times = [due for due in (presence.hand_over_due(table.room), rematch) if due is not None]
        return Duty(min(times), "settle") if times else None
    # In a tournament no bot plays for anyone who could still score.
    if table.room.tournament and (gone := [s for s in table.absent if game.match.may_resign(s)]):
        return Duty(0, "forfeit", gone[0])
    turn = _turn_duty(table, game, game.match.turn)
    if not (game.silences or game.yet_to_begin):
        return turn
    forfeits = [
        Duty(_forfeits_at(game.silences[seat]), "forfeit", seat)
        for seat in game.minded
        if game.match.may_resign(seat)
    ]
    return min([turn, *forfeits, *_call_offs(table, game)])


def next_due(table: Table) -> int | None:
    duty = next_duty(table)
    return duty.due if duty else None


def _call_offs(table: Table, game: TimedGame) -> list[Duty]:
    """One for each seat that has yet to begin, and is to act or is away."""
    duties = []
    for seat in filter(game.match.may_resign, game.yet_to_begin):
        person = table.room.seats[seat]
        if seat == game.match.turn:
            duties.append(Duty(game.turn_since + TO_BEGIN, "call_off", seat))
        if isinstance(person, Person) and not person.here:
            duties.append(Duty(max(person.since, game.room.since) + TO_BEGIN, "call_off", seat))
    return duties


def _forfeits_at(silence: Silence) -> int:
    return max(silence.since + NEVER_RETURNED, silence.last_timeout + MINDED_AT_LEAST)


def _turn_duty(table: Table, game: TimedGame, seat: Seat) -> Duty:
    if game.is_played_by_bot(seat):
        return Duty(game.turn_since, "bot", seat)
    if game.held_move:
        return Duty(game.turn_since, "held", seat)
    if _moves_by_itself(table, game, seat):
        return Duty(min(game.auto_at, game.deadline(seat)), "auto", seat)
    return Duty(_times_out_at(table, game, seat), "timeout", seat)


def _times_out_at(table: Table, game: TimedGame, seat: Seat) -> int:
    if game.has_clock(seat):
        return game.deadline(seat)
    return untimed.deadline(table.room, seat, game.turn_since)


def _moves_by_itself(table: Table, game: TimedGame, seat: Seat) -> bool:
    person = table.room.seats[seat]
    # A pass by someone shown as away could only be forced, which would tell of their hand.
    auto_move = isinstance(person, Person) and person.auto_move and person.here
    if not auto_move and seat not in game.passing:
        return False
    moves = game.match.game.legal_moves()
    forced = not moves[0].cards
    return (auto_move and forced) or (seat in game.passing and moves[-1] == DONE)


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
    assert table.game
    if duty.kind == "call_off":
        absent = {late.seat for late in _call_offs(table, table.game) if late.due <= now}
        return CalledOff(tuple(sorted(absent)))
    if duty.kind == "held":
        return Moved(str(table.game.held_move), "held")
    return Moved(str(_safe_move(table.game.match.game.view(duty.seat))), duty.kind)


def _safe_move(view: View) -> Move:
    """Done, take, or the cheapest lead."""
    last = view.legal_moves()[-1]
    return bots.create("greedy").choose(view) if last.cards else last


def bot_turn(table: Table) -> BotTurn | None:
    duty, game = next_duty(table), table.game
    if duty is None or duty.kind != "bot" or game is None:
        return None
    who, match = table.room.seats[duty.seat], game.match
    level = who.level if isinstance(who, Bot) else MINDER
    face = who.avatar if isinstance(who, Bot) and who.mannered else ""
    return BotTurn(level, match.game.view(duty.seat), match.id, match.seq, game.turn_since, face)


def bot_move(table: Table, now: int, turn: BotTurn, move: Move) -> Event | None:
    """None if the game has moved on, or the seat's owner is back."""
    game, seat = table.game, turn.view.seat
    if game is None or (game.match.id, game.match.seq) != (turn.game, turn.seq):
        return None
    if table.finished or not game.is_played_by_bot(seat):
        return None
    long_gone = seat in game.minded and now - game.silences[seat].since >= LONGER_THAN_A_CALL
    # A bot keeps a seat warm, but wins no game for someone who never came back.
    return Resigned(seat) if long_gone and _may_go_out(turn.view, move) else Moved(str(move), "bot")


def _may_go_out(view: View, move: Move) -> bool:
    """Whether the move empties the hand, and the others could draw all that is left."""
    drawn_by_others = sum(HAND_SIZE for seat in view.in_game if seat != view.seat)
    return move.laid == view.hand and view.stock_count <= drawn_by_others
