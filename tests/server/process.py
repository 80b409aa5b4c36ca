"""`durak serve` as a process of its own, which can be killed."""

import asyncio
import sys
from collections.abc import Mapping
from pathlib import Path


class ServerProcess:
    def __init__(self, location: Path | str, log: Path, *flags: str) -> None:
        url = location if isinstance(location, str) else f"sqlite:///{location}"
        self._flags, self.log = ("--database", url, *flags), log
        self.url = ""
        self.process: asyncio.subprocess.Process

    async def start(self, env: Mapping[str, str] | None = None) -> None:
        """On a free port the first time, and on the same one after that."""
        port = self.url.rpartition(":")[2] or "0"
        with self.log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "durak", "serve", "--port", port, *self._flags),
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                env=env,
            )
        assert self.process.stdout
        line = (await self.process.stdout.readline()).decode()
        assert line.startswith("Durak is at "), self.log.read_text()
        self.url = line.split()[-1]

    async def kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()
        await self.process.communicate()
