"""Tournaments: rounds or an arena, played at ordinary tables. docs/tournaments.md is the manual.

`scoring` and `pairing` are pure. `store` keeps the rows, `entering` and `directing` change them
under the tournament's lock, and `showing` says what anyone may see.
"""
