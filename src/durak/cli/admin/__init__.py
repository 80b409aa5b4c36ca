"""`durak admin`: what a server's operator needs. docs/admin.md is its manual.

Each command imports the server's parts itself, so that the other commands start without them.
"""

from . import databases, feedback, guests, likeness, prizes, reports, seasons, tournaments, words
from .groups import group

admin = group("Run a server: seasons, tournaments, prizes, guests, reports, feedback and backups.")
seasons.app.command()(likeness.likeness)
admin.add_typer(seasons.app, name="season")
admin.add_typer(tournaments.app, name="tournament")
admin.add_typer(prizes.app, name="prize")
admin.add_typer(guests.app, name="guest")
admin.add_typer(reports.app, name="report")
admin.add_typer(words.app, name="word")
admin.command()(feedback.feedback)
admin.command()(databases.backup)
admin.command()(databases.restore)
admin.command()(databases.move)
