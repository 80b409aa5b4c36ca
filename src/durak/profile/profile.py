"""A whole profile in memory, for programs that keep it as a file."""

from ..engine.data import Unchecked
from ..match.family import FamilyGame
from ..match.solo import Save
from .career import Career, Report
from .entry import HistoryEntry
from .family_games import is_further, read_family_games
from .file import (
    Picture,
    ProfileParts,
    RuleSet,
    Setup,
    StoredGame,
    read_games,
    read_profile,
    write_profile,
)
from .milestones import merge_milestones


class Profile:
    """The set of a player's finished games.

    >>> mine, other = Profile(), Profile()
    >>> mine.merge(other.export().encode())
    0
    >>> mine.career.rank.id
    'recruit'
    """

    def __init__(self) -> None:
        self.games: dict[str, StoredGame] = {}
        self.career = Career()
        #: The page's, kept only to be exported again.
        self.settings: dict[str, object] = {}
        self.picture: Picture | None = None
        self.setup: Setup | None = None
        self.rule_sets: dict[str, RuleSet] = {}
        #: When each setting, the "picture" and the "setup" were chosen, where that is known.
        self.chosen: dict[str, int] = {}
        #: A game against bots that a file brought, until it is among the finished ones.
        self.unfinished: Save | None = None
        #: Games on one device, kept only to be exported again.
        self.family_games: dict[str, FamilyGame] = {}
        self._entries: dict[str, HistoryEntry] = {}

    def record(self, game: Unchecked) -> Report:
        """Count a finished game unless it is here already, and report on it."""
        if game.get("id") in self.games:
            return self.career.recall(game)
        kept, entry, report = self.career.record(game)
        self.games[entry.id], self._entries[entry.id] = kept, entry
        self._keep_unfinished(self.unfinished)
        return report

    def merge(self, content: bytes) -> int:
        """Add a profile file, and say how many of its games were new.

        A bad file raises `DocumentError` and changes nothing.
        """
        parts, known = read_profile(content), len(self.games)
        family_games = read_family_games(parts["family_games"])
        for game, entry in zip(parts["games"], list(read_games(parts["games"])), strict=True):
            self.games.setdefault(entry.id, game)
            self._entries.setdefault(entry.id, entry)
        milestones = merge_milestones(self.career.milestones, parts["milestones"])
        self.career, _ = Career.of(self._entries.values(), milestones)
        self._merge_choices(parts)
        for saved in parts["rule_sets"]:
            self.rule_sets.setdefault(saved["name"], saved)
        for theirs in family_games:
            if is_further(theirs, self.family_games.get(theirs["id"])):
                self.family_games[theirs["id"]] = theirs
        self._keep_unfinished(self.unfinished, parts["unfinished"])
        return len(self.games) - known

    def _merge_choices(self, parts: ProfileParts) -> None:
        """Of two choices the later one stands, and this profile's own if neither is dated."""

        def takes(name: str, has_own: bool) -> bool:
            time = parts["chosen"].get(name, -1)
            if has_own and time <= self.chosen.get(name, -1):
                return False
            if time >= 0:
                self.chosen[name] = time
            return True

        for name, value in parts["settings"].items():
            if takes(name, name in self.settings):
                self.settings[name] = value
        if parts["picture"] and takes("picture", self.picture is not None):
            self.picture = parts["picture"]
        if parts["setup"] and takes("setup", self.setup is not None):
            self.setup = parts["setup"]

    def _keep_unfinished(self, *saves: Save | None) -> None:
        self.unfinished = next((s for s in saves if s and s["id"] not in self.games), None)

    def export(self) -> str:
        in_order = sorted(self._entries.values(), key=lambda entry: entry.order)
        return write_profile(
            {
                "settings": self.settings,
                "picture": self.picture,
                "setup": self.setup,
                "rule_sets": list(self.rule_sets.values()),
                "chosen": self.chosen,
                "unfinished": self.unfinished,
                "family_games": [*self.family_games.values()],
                "milestones": self.career.milestones,
                "games": [self.games[entry.id] for entry in in_order],
            }
        )
