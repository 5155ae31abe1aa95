"""Running PostgreSQL's client programs against any database, embedded or not."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote, urlsplit

from ...store.url import DatabaseUrl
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
        parsed = DatabaseUrl.parse(url)
        self._url, password = without_password(parsed.for_libpq())
        self._environment = os.environ | ({"PGPASSWORD": password} if password else {})
        self._key_password = parsed.option("sslpassword")
        if self._key_password and (parsed.option("service") or "PGSERVICE" in os.environ):
            raise CommandFailed("Move sslpassword from the database URL into its service file.")

    def dump(self, into: Writable, schema: str | None = None) -> None:
        """Write one consistent snapshot as SQL, which any role can load under any name.

        It is of the whole database, or of one schema, whose name is quoted as in SQL.
        """
        options = ["--encoding=UTF8", "--no-owner", "--no-privileges", "--no-comments"]
        self._run("pg_dump", [*options, *([f"--schema={schema}"] if schema else [])], into)

    def can_restrict(self) -> bool:
        """Whether psql knows `\\restrict`, which came in minor releases of every major version."""
        return "\\restrict" in Account().run([self._programs / "psql", "--help=commands"]).stdout

    def load(self, script: Path, *, first: str) -> None:
        """Run the statement `first`, then the script, in one transaction: all or nothing."""
        options = ["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"]
        # Not --single-transaction: with it, psql 14 commits after an error of psql's own.
        opening = ["--command=BEGIN", f"--command={first}"]
        closing = ["--command=ANALYZE", "--command=COMMIT"]
        self._run("psql", [*options, *opening, f"--file={script}", *closing], into=None)

    @contextmanager
    def _environment_with_secrets(self) -> Generator[dict[str, str]]:
        """No variable holds the password of a key, but a private service file can."""
        if not self._key_password:
            yield self._environment
            return
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="surefoot-") as file:
            print(f"[surefoot]\nsslpassword={self._key_password}", file=file, flush=True)
            yield self._environment | {"PGSERVICEFILE": file.name, "PGSERVICE": "surefoot"}

    def _run(self, program: str, options: list[str], into: Writable | None) -> None:
        command = [self._programs / program, "--no-password", f"--dbname={self._url}", *options]
        with (
            self._environment_with_secrets() as environment,
            tempfile.TemporaryFile("w+", errors="replace") as errors,
        ):
            with subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE if into else subprocess.DEVNULL,
                stderr=errors,
                env=environment,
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
