"""The running score in lines."""

from ...match.match import Frame
from .words import Words


def score_lines(words: Words, frame: Frame) -> list[str]:
    """A heading, and the players from best to worst. There are none for a single game."""
    score = frame.get("score")
    if score is None:
        return []
    goal = score["goal"]
    heading = [words("score.title"), words("score.played", count=score["games"])]
    if goal:
        heading[0] = words(f"score.goal.{goal['kind']}", count=goal["count"])
    rows = sorted(zip(score["tallies"], frame["players"], strict=True), key=lambda r: r[0]["place"])
    return [
        " · ".join(heading),
        *(
            f"{tally['place']}. {words.player(player)} · {words('score.tally', **tally)}"
            for tally, player in rows
        ),
    ]
