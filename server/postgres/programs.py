"""Finding PostgreSQL's programs: the machine's own if they will do, else a fetched copy."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ..failure import CommandFailed
from .account import Account
from .directories import default_cache_dir
from .fetch import fetch_postgres

OLDEST_MAJOR = 14
FETCHED_MAJOR = 17

SERVER_PROGRAMS = ("postgres", "initdb")
CLIENT_PROGRAMS = ("pg_dump", "psql")

_VERSIONED_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


@dataclass(frozen=True)
class ProgramSource:
    mode: Literal["auto", "fetch"] = "auto"
    cache_dir: Path = field(default_factory=default_cache_dir)

    def find(self, names: tuple[str, ...], account: Account, major: int | None = None) -> Path:
        """A folder of these programs that `account` can run, of exactly `major` if given."""
        if self.mode == "auto":
            for folder in _installed_folders(names[0]):
                found = _major_version(folder, names, account)
                if found is not None and (found == major if major else found >= OLDEST_MAJOR):
                    return folder
        folder = fetch_postgres(major or FETCHED_MAJOR, self.cache_dir)
        if _major_version(folder, names, account) is None:
            raise CommandFailed(
                f"PostgreSQL's user cannot run the programs in {folder}. "
                "Set SUREFOOT_CACHE_DIR to a directory that every user can reach."
            )
        return folder


def _major_version(folder: Path, names: tuple[str, ...], account: Account) -> int | None:
    """None if a program is missing there, or will not run."""
    try:
        if not all((folder / name).is_file() for name in names):
            return None
        answer = account.run([folder / names[0], "--version"])
    except OSError:
        return None
    version = re.search(r"\(PostgreSQL\) (\d+)", answer.stdout)
    return int(version[1]) if version else None


def _installed_folders(name: str) -> Iterator[Path]:
    if on_path := shutil.which(name):
        yield Path(on_path).resolve().parent
    with suppress(OSError, subprocess.CalledProcessError):
        answer = subprocess.run(["pg_config", "--bindir"], capture_output=True, check=True)
        yield Path(answer.stdout.decode().strip())
    for pattern in _VERSIONED_FOLDERS:
        yield from sorted(Path("/").glob(pattern), reverse=True)
