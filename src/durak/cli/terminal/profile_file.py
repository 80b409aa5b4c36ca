"""A profile in a file that other terminals, and the player, may change at any time."""

from collections.abc import Callable
from pathlib import Path

from ...engine.data import Unchecked
from ...profile import Career, Profile
from ...profile.career import Report
from ...profile.file import MAX_PROFILE_BYTES, ProfileParts, read_profile, write_profile
from . import folder, summary_file

#: About a thousand games, each of which is replayed.
_SLOW_TO_COUNT = 2 * 2**20


class ProfileFile:
    """It takes in whatever its file holds before it writes, and so loses nothing.

    Games are replayed only when something other than a terminal has changed the file.
    """

    def __init__(self, path: Path, on_wait: Callable[[], None] = lambda: None) -> None:
        """`on_wait` is called before a count that takes seconds."""
        self.path, self._on_wait = path, on_wait
        self.summary_path = path.with_stem(f"{path.stem}-summary")
        self.career = Career()
        self.settings: dict[str, object] = {}
        #: The state of the file that is counted here. None while there is no file.
        self._stamp: folder.Stamp | None = None
        #: The profile as `read_profile` gives it. None until its games are needed.
        self._parts: ProfileParts | None = _parts_of(Profile())
        self._unwritten = False

    def read(self) -> None:
        """Bring `career` and `settings` up to date with the file."""
        stamp = folder.stamp(self.path)
        if stamp == self._stamp:
            return
        if stamp and not self._unwritten and (kept := summary_file.read(self.summary_path, stamp)):
            self.career, self.settings, self._parts = kept.career, kept.settings, None
            self._stamp = stamp
        else:
            self._become(self._recounted())
            self._stamp = stamp
            self._keep_summary()

    def read_games(self) -> ProfileParts:
        """`read`, and load the games too without replaying them."""
        self.read()
        if self._parts is None:
            self._parts = read_profile(self._content() or Profile().export().encode())
        return self._parts

    def record(self, game: Unchecked) -> Report:
        """Count a finished game unless it is here already. `read_games` must follow any `read`."""
        assert self._parts is not None
        if any(known["id"] == game["id"] for known in self._parts["games"]):
            return self.career.recall(game)
        kept, _, report = self.career.record(game)
        self._parts["games"].append(kept)
        self._parts["milestones"] = self.career.milestones
        if (save := self._parts["unfinished"]) and save["id"] == game["id"]:
            self._parts["unfinished"] = None
        self._unwritten = True
        return report

    def merge(self, content: bytes) -> int:
        """Add another profile file, and say how many of its games were new."""
        profile = self._recounted()
        count = profile.merge(content)
        self._become(profile)
        self._unwritten = True
        return count

    def write(self) -> None:
        with folder.locked(self.path):
            folder.write(self.path, write_profile(self.read_games()).encode())
            self._stamp, self._unwritten = folder.stamp(self.path), False
            self._keep_summary()

    def _recounted(self) -> Profile:
        """The file's games and those not written yet, each one replayed."""
        profile = Profile()
        if self._unwritten and self._parts:
            profile.merge(write_profile(self._parts).encode())
        if (content := self._content()) is not None:
            if len(content) > _SLOW_TO_COUNT:
                self._on_wait()
            profile.merge(content)
        return profile

    def _become(self, profile: Profile) -> None:
        self.career, self.settings = profile.career, profile.settings
        self._parts = _parts_of(profile)

    def _keep_summary(self) -> None:
        if self._stamp and not self._unwritten:
            counted = summary_file.Counted(self._stamp, self.career, self.settings)
            summary_file.write(self.summary_path, counted)

    def _content(self) -> bytes | None:
        return folder.read(self.path, MAX_PROFILE_BYTES)


def _parts_of(profile: Profile) -> ProfileParts:
    return read_profile(profile.export().encode())
