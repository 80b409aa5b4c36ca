"""The analysis board. Nothing is kept: each command names a position's text and the moves since."""
