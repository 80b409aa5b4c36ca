"""A throwaway PostgreSQL, reached through a socket in its own folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg


def find_binaries() -> Path | None:
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: p.stat().st_mtime
    )
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


class Postgres:
    def __init__(self, binaries: Path, *, fsync: bool = False) -> None:
        self._binaries, self._fsync = binaries, fsync
        self._numbers = itertools.count()
        self.folder = Path(tempfile.mkdtemp(prefix="durak-pg-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=durak", "--encoding=UTF8")
        self.start()

    def start(self) -> None:
        options = f"-k {self.folder} -c listen_addresses= -c fsync={'on' if self._fsync else 'off'}"
        self._run("pg_ctl", "start", "--wait", f"--log={self.folder}/log", f"--options={options}")

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    def new_database(self) -> str:
        """A schema of its own, which is as empty as a new database and far quicker to make."""
        name = f"durak{next(self._numbers)}"
        url = f"postgresql://durak@/postgres?host={self.folder}&port=5432"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{url}&options=-csearch_path%3D{name}"

    def dump_and_load(self, url: str) -> None:
        """Do `pg_dump | psql` in place, which makes the tables anew in the order of their names."""
        schema = url.rpartition("%3D")[2]
        dump = subprocess.check_output([self._binaries / "pg_dump", "--clean", "-n", schema, url])
        psql = [str(self._binaries / "psql"), "--no-psqlrc", "--set=ON_ERROR_STOP=1", url]
        subprocess.run(psql, input=dump, stdout=subprocess.DEVNULL, check=True)

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run(
            [self._binaries / program, *arguments],
            env={"PGDATA": str(self.folder / "data"), "LC_ALL": "C", "PATH": os.defpath},
            cwd=self.folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )
