"""An analysis in words: a line for each move, and what was guessed."""

from collections.abc import Sequence

from ...coach.analysing import GUESSES, RankedMove
from ...engine.sketch import Sketch
from .drawing import move_text
from .screen import Screen

_BAR = 10
_PROVEN = {1.0: "win", 0.5: "draw", 0.0: "loss"}


def show_ranking(screen: Screen, sketch: Sketch, ranked: Sequence[RankedMove]) -> None:
    words, view = screen.words, sketch.view
    if view.turn is None:
        screen.say(words("board.over"))
    elif not ranked:
        screen.say(words("board.terminal.off_turn", seat=view.turn))
    else:
        screen.say(words("board.chance"), "bold")
    texts = [move_text(words, view.to_dict(), each.move, teams=view.rules.teams) for each in ranked]
    for each, text in zip(ranked, texts, strict=True):
        bar = "▮" * round(each.chance * _BAR)
        proof = words(f"board.proven.{_PROVEN[each.chance]}") if each.proven else ""
        line = f"{each.chance:4.0%} {bar:{_BAR}} {text:{max(map(len, texts))}}  {proof}"
        screen.say(line.rstrip())
    if ranked and sketch.forgotten:
        screen.say(words("board.gap.discard", count=sketch.forgotten))
    if ranked and sketch.lacks_trump_card:
        screen.say(words("board.gap.trump_card"))
    if ranked and not sketch.is_whole:
        screen.say(words("board.gap.averaged", guesses=GUESSES))
