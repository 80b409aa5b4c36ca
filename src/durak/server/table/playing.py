"""What a player may do in a game."""

from ...engine import IllegalMove, Refusal, Seat
from ...engine.moves import parse_move
from .. import commands
from ..errors import Error, Refused, illegal_move
from .events import Event, Moved, Passing, Resigned, Returned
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


def _play(game: TimedGame, seat: Seat, command: commands.Play) -> Moved:
    """Whether the cards may be laid is checked once, as the table follows the move."""
    match = game.match
    if command.game not in (None, match.id) or command.seq not in (None, match.seq):
        raise Refused(Error.STALE)
    if seat != match.turn or seat in match.resigned:
        over = match.outcome or seat in match.resigned
        reason = Refusal.GAME_OVER if over else Refusal.NOT_YOUR_TURN
        raise illegal_move(IllegalMove(reason.value, reason))
    try:
        return Moved(str(parse_move(command.move)))
    except ValueError as error:
        raise illegal_move(IllegalMove(str(error))) from None
