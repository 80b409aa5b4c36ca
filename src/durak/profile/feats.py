"""The things done in one game that achievements count."""

from itertools import pairwise

from ..engine.cards import OF_RANK
from .played import Played

ACES = OF_RANK[-1]
TOP_THREE = sum(OF_RANK[-3:])


def feats_of(game: Played) -> dict[str, int]:
    """How often each was done. With undo anything can be arranged, so nothing counts."""
    if game.assisted:
        return {}
    feats = _in_play(game) | (_in_winning(game) if game.result == "win" else {})
    feats |= _in_going_out(game) if game.won_on_cards else {}
    return {name: int(times) for name, times in feats.items() if times}


def _in_play(game: Played) -> dict[str, int]:
    seat, top_trumps = game.seat, game.trumps & TOP_THREE
    laid = [bout.laid_by(seat) for bout in game.bouts]
    transfers = [bout.transfers for bout in game.bouts if game.rules.variant == "perevodnoy"]
    lowest_trump = game.trumps & game.rules.lowest_rank
    return {
        "epaulettes": game.epaulettes_given,
        "both_epaulettes": game.epaulettes_given == 2,
        "decorated": game.epaulettes_received > 0,
        "draws": game.result == "draw",
        "six_beaten": sum(len(bout.table) >= 6 for bout in game.beaten_off),
        "four_laid": sum(_has_four(cards) for cards in laid if cards.bit_count() >= 4),
        "ten_given": sum(bout.cards.bit_count() >= 10 for bout in game.forced_takes),
        "transfers": sum(seats.count(seat) for seats in transfers),
        "transferred_on": sum(second == seat for s in transfers for _, second in pairwise(s)),
        "ace_under_lowest": sum(
            move.laid == lowest_trump and move.target is not None and ACES >> move.target & 1
            for move in game.moves
        ),
        "top_trumps": any(hand & top_trumps == top_trumps for hand in game.hands),
    }


def _has_four(cards: int) -> bool:
    return any(cards & rank == rank for rank in OF_RANK)


def _in_winning(game: Played) -> dict[str, int]:
    levels = {game.players[seat].bot for seat in game.opponents}
    return {
        "wins": 1,
        f"wins_with_{game.rules.deck}": 1,
        "team_wins": game.rules.teams,
        "master_wins": levels == {"master"},
        "wins_over_people": any(game.players[seat].bot is None for seat in game.outplayed),
    }


def _in_going_out(game: Played) -> dict[str, int]:
    last_hand = game.endgame_hand
    last_move = game.moves[-1] if game.moves else None
    left = sum(game.end.hands[seat].bit_count() for seat in game.outcome.holders)
    return {
        "dealt_no_trump": not game.dealt & game.trumps,
        "endgame_without_trump": bool(last_hand) and not last_hand & game.trumps,
        "never_took": len(game.beaten_off) == len(game.defences) >= 3,
        "comeback": max(hand.bit_count() for hand in game.hands) >= 15,
        "out_on_trump_ace": bool(last_move and last_move.laid & game.trumps & ACES),
        "out_in_defence": bool(last_move and last_move.kind == "beat"),
        "by_one_card": left == 1 and game.rules.players == 2,
        "first_of_five": game.rules.players >= 5 and game.place_of(game.seat) == 1,
    }
