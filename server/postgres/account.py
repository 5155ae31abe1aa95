"""The user that PostgreSQL runs as. It refuses to run as root."""

import os
import pwd
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ..failure import CommandFailed

_UNPRIVILEGED_USERS = ("surefoot", "postgres", "_postgres", "nobody")


@dataclass(frozen=True)
class Account:
    """Another user to act as, or with no fields set, whoever runs this process."""

    uid: int | None = None
    gid: int | None = None

    @classmethod
    def for_directories(cls, *directories: Path) -> Self:
        """Root borrows the first other user who owns one of these, or else a system user."""
        if os.geteuid() != 0:
            return cls()
        for directory in directories:
            with suppress(OSError):
                status = directory.stat()
                if status.st_uid != 0:
                    return cls(status.st_uid, status.st_gid)
        for name in _UNPRIVILEGED_USERS:
            with suppress(KeyError):
                user = pwd.getpwnam(name)
                return cls(user.pw_uid, user.pw_gid)
        raise CommandFailed(
            "PostgreSQL does not run as root, and this machine has no user to run it as. "
            "Create a user named surefoot, or run Surefoot as an ordinary user."
        )

    def own(self, path: Path) -> None:
        if self.uid is not None and self.gid is not None:
            os.chown(path, self.uid, self.gid, follow_symlinks=False)

    def can_enter(self, directory: Path) -> bool:
        return self.run(["test", "-x", directory]).returncode == 0

    def run(
        self, command: Sequence[str | Path], given: str = ""
    ) -> subprocess.CompletedProcess[str]:
        """Run a program to its end. Its output and its errors both come back as `stdout`."""
        with self.start(command, stdin=subprocess.PIPE, output=subprocess.PIPE) as process:
            output, _ = process.communicate(given)
        return subprocess.CompletedProcess(process.args, process.returncode, output)

    def start(
        self, command: Sequence[str | Path], *, output: int, stdin: int = subprocess.DEVNULL
    ) -> subprocess.Popen[str]:
        # The host's PGDATA, PGPORT and the like are meant for some other cluster.
        environment = {"PATH": os.defpath, "LC_ALL": "C"}
        return subprocess.Popen(
            command,
            stdin=stdin,
            stdout=output,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            env=environment,
            cwd="/",
            user=self.uid,
            group=self.gid,
            extra_groups=None if self.uid is None else [],
            # Ctrl-C must reach only the server, which still has moves to commit.
            start_new_session=True,
        )
