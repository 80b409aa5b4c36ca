"""What a player may do in a game."""

from msgspec.structs import replace

from ...engine import IllegalMove, Refusal, Seat
from ...engine.cards import ONLY, Card, names_of, parse_card
from ...engine.moves import parse_move
from .. import commands
from ..errors import Error, Refused, illegal_move
from .asking import NO_ANSWER, Answer, throwers_in, why_not_thrown
from .events import Arranged, Event, Held, Moved, Passing, Resigned, Returned
from .table import Table
from .timed_game import TimedGame


def decide(table: Table, guest: str, command: commands.Playing) -> Event | None:
    seat, game = table.room.seat_of(guest), table.game
    if seat is None:
        raise Refused(Error.NOT_SEATED)
    if isinstance(command, commands.Back):
        return returned(table, guest)
    if game is None:
        raise Refused(Error.WRONG_PHASE, "the cards are not dealt yet")
    if isinstance(command, commands.Play):
        return _play(game, seat, command)
    if not game.match.may_resign(seat):
        raise Refused(Error.WRONG_PHASE, "this seat is no longer in the game")
    if isinstance(command, commands.Resign):
        return Resigned(seat)
    if not game.bout_seq <= command.seq <= game.match.seq:
        raise Refused(Error.STALE, "that bout is over")
    if isinstance(command, commands.Hold):
        return _hold(game, seat, command)
    return None if command.on == (seat in game.passing) else Passing(seat, command.on)


def returned(table: Table, guest: str) -> Returned | None:
    seat, game = table.room.seat_of(guest), table.game
    if seat is None or game is None or table.finished:
        return None
    return Returned(seat) if seat in game.silences else None


def resigned(table: Table, guest: str) -> Resigned | None:
    seat, game = table.room.seat_of(guest), table.game
    if seat is None or game is None:
        return None
    return Resigned(seat) if game.match.may_resign(seat) else None


def struck_off(table: Table, guest: str) -> Event | None:
    """Before the deal there is no game to resign, so the seat is barred, and resigns at it."""
    if table.game or guest in table.room.barred:
        return resigned(table, guest)
    return Arranged(replace(table.room, barred=(*table.room.barred, guest)))


def _play(game: TimedGame, seat: Seat, command: commands.Play) -> Moved:
    """Whether the cards may be laid is checked once, as the table follows the move."""
    match = game.match
    if command.game not in (None, match.id) or command.seq not in (None, match.seq):
        raise Refused(Error.STALE)
    if seat != match.turn or seat in match.resigned:
        over = match.outcome or seat in match.resigned
        raise _refused(Refusal.GAME_OVER if over else Refusal.NOT_YOUR_TURN)
    try:
        return Moved(str(parse_move(command.move)))
    except ValueError as error:
        raise illegal_move(IllegalMove(str(error))) from None


def _hold(game: TimedGame, seat: Seat, command: commands.Hold) -> Held | None:
    """An answer may cross with any move on its way here, and loses no more by that than it must."""
    asking, position = game.asking, game.match.game.position()
    if command.game != game.match.id:
        raise Refused(Error.STALE)
    may_throw = asking.since or throwers_in(position)
    if asking.seq is None or seat not in may_throw:
        raise Refused(Error.STALE, "this seat is not being asked to throw in")
    cards = [card for card in _read_cards(command.cards) if not position.on_table & ONLY[card]]
    for card in cards:
        if reason := why_not_thrown(position, seat, card):
            raise _refused(reason)
    # A pass counts only for the table that the player saw.
    done = command.done and seat in asking.since and command.seq >= asking.seq
    answer = Answer(tuple(cards[: position.room(position.defender)]), done)
    if answer == asking.held.get(seat, NO_ANSWER):
        return None
    return Held(seat, tuple(names_of(answer.cards)), done)


def _read_cards(names: list[str]) -> list[Card]:
    try:
        cards = [parse_card(name) for name in names]
    except ValueError as error:
        raise illegal_move(IllegalMove(str(error))) from None
    if len(set(cards)) < len(cards):
        raise _refused(Refusal.CARD_TWICE)
    return cards


def _refused(reason: Refusal) -> Refused:
    return illegal_move(IllegalMove(reason.value, reason))
