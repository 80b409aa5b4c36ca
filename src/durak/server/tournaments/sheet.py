"""A tournament's standings as rows for a spreadsheet."""

from ... import translations
from ..safety.lens import Lens
from ..spreadsheet import Cell
from .showing import RoundResult, Snapshot

_FIGURES = ("points", "opposition", "wins", "games", "byes", "missed")


def standings(snapshot: Snapshot, language: str, lens: Lens) -> tuple[list[str], list[list[Cell]]]:
    """The headings and the rows. A tournament of rounds has a column for each."""
    words = translations.messages(language, "tournament")
    rounds = range(1, snapshot.tournament.round + 1 if snapshot.tournament.terms.rounds else 0)

    def cell(played: RoundResult | None) -> Cell:
        if played and played["result"] in ("bye", "absent"):
            return words[f"result.{played['result']}"]
        return played["points"] if played else None

    rows: list[list[Cell]] = []
    for guest, row in snapshot.rows.items():
        results = {played["round"]: played for played in snapshot.results.get(guest, [])}
        player = snapshot.player(lens, guest)
        rows.append([
            row["place"],
            player["name"] if player else translations.messages(language, "ranking")["deleted"],
            *(row["points"], row["opposition"], row["wins"]),
            *(row["games"], row["byes"], row["missed"]),
            *(cell(results.get(number)) for number in rounds),
            None if row["state"] == "in" else words[f"state.{row['state']}"],
            player["id"] if player else None,
        ])  # fmt: skip
    headings = [words[f"column.{name}"] for name in ("place", "name", *_FIGURES)]
    headings += [f"{words['column.round']} {number}" for number in rounds]
    return [*headings, words["column.state"], words["column.guest"]], rows
