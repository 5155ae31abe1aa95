"""Running PostgreSQL's client programs against any database, embedded or not."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote, urlsplit

from ..failure import CommandFailed
from .account import Account
from .data_dir import complaint_in
from .programs import CLIENT_PROGRAMS, ProgramSource

# The script is a temporary file, so its name and line would be no help.
_PLACE_IN_SCRIPT = re.compile(r"^psql:.*?:\d+: ")


class Writable(Protocol):
    def write(self, data: bytes, /) -> int: ...


class Client:
    def __init__(self, url: str, major: int, source: ProgramSource) -> None:
        # A newer pg_dump would also work, but might write what this server cannot load again.
        self._programs = source.find(CLIENT_PROGRAMS, Account(), major)
        # Other users can read a command line, so the password goes in the environment.
        self._url, password = without_password(url)
        self._environment = os.environ | ({"PGPASSWORD": password} if password else {})

    def dump(self, into: Writable) -> None:
        """Write one consistent snapshot as SQL, which any role can load under any name."""
        options = ["--encoding=UTF8", "--no-owner", "--no-privileges", "--no-comments"]
        self._run("pg_dump", options, into)

    def load(self, script: Path, *, first: str) -> None:
        """Run the statement `first`, then the script, in one transaction: all or nothing."""
        options = ["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"]
        steps = [f"--command={first}", f"--file={script}", "--command=ANALYZE"]
        self._run("psql", [*options, "--single-transaction", *steps], into=None)

    def _run(self, program: str, options: list[str], into: Writable | None) -> None:
        command = [self._programs / program, "--no-password", f"--dbname={self._url}", *options]
        with tempfile.TemporaryFile("w+", errors="replace") as errors:
            with subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE if into else subprocess.DEVNULL,
                stderr=errors,
                env=self._environment,
            ) as process:
                if into and process.stdout:
                    shutil.copyfileobj(process.stdout, into)
            if process.returncode != 0:
                errors.seek(0)
                complaint = _PLACE_IN_SCRIPT.sub("", complaint_in(errors.read()))
                raise CommandFailed(f"{program} failed: {complaint}")


def without_password(url: str) -> tuple[str, str]:
    parts = urlsplit(url)
    credentials, at, hosts = parts.netloc.rpartition("@")
    user, _, password = credentials.partition(":")
    kept: list[str] = []
    for pair in filter(None, parts.query.split("&")):
        if pair.startswith("password="):
            password = pair.removeprefix("password=")
        else:
            kept.append(pair)
    query = "?" + "&".join(kept) if kept else ""
    return f"{parts.scheme}://{user}{at}{hosts}{parts.path}{query}", unquote(password)
