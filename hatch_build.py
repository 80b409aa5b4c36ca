"""Builds the page into the wheel, so that installing the wheel needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves whatever `make page` last built.
        if version == "editable":
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("building Durak's page needs npm and Node 20.19+, 22.13+ or 24+")
        web = Path(self.root) / "web"
        if not (web / "node_modules").is_dir():
            subprocess.run([npm, "ci"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
        # The terminal and the server read the page's languages too.
        for words in web.glob("src/i18n/*/"):
            build_data["force_include"][str(words)] = f"durak/i18n/{words.name}"
