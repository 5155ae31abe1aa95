"""Claiming a data directory, and making the cluster in it."""

import fcntl
import os
import shutil
import stat
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from ..failure import CommandFailed
from .account import Account

ROLE = "surefoot"
DATABASE = "surefoot"


class DirectoryInUse(CommandFailed):
    """Another Surefoot is running the cluster."""


@contextmanager
def claimed(data_dir: Path) -> Generator[None]:
    """Hold the directory against other servers. The system lets go if this process is killed."""
    for parent in reversed(data_dir.parents):
        if not parent.exists():
            parent.mkdir(exist_ok=True)
            parent.chmod(0o755)  # whatever the umask, PostgreSQL's user must get through
    data_dir.mkdir(mode=0o700, exist_ok=True)
    descriptor = os.open(data_dir, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise DirectoryInUse(
                f"Another Surefoot is using {data_dir}. Stop it, or choose another --data-dir."
            ) from None
        yield
    finally:
        os.close(descriptor)


def let_in(account: Account, data_dir: Path) -> None:
    """Let PostgreSQL's user pass through the data directory. Those above it are not ours."""
    for parent in reversed(data_dir.parents):
        if not account.can_enter(parent):
            raise CommandFailed(
                f"PostgreSQL cannot run as root, and {parent} is closed to other users. "
                "Choose a --data-dir outside it, or run Surefoot as an ordinary user."
            )
    if not account.can_enter(data_dir):
        data_dir.chmod(data_dir.stat().st_mode | stat.S_IXGRP | stat.S_IXOTH)


def cluster_major(cluster_dir: Path) -> int | None:
    """The major version that made the cluster, or None if there is no cluster yet."""
    if not cluster_dir.exists():
        return None
    try:
        return int((cluster_dir / "PG_VERSION").read_text())
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise CommandFailed(
            f"{cluster_dir} is not a PostgreSQL cluster. Move it, or choose another --data-dir."
        ) from None


def create_cluster(
    cluster_dir: Path, programs: Path, account: Account, durable: bool = True
) -> None:
    """Build it under another name first, so that a half-made cluster is never started."""
    draft = cluster_dir.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    account.own(draft)

    def run(program: str, *arguments: str, given: str = "") -> None:
        answer = account.run([programs / program, *arguments], given)
        if answer.returncode != 0:
            raise CommandFailed(f"Could not create {cluster_dir}: {complaint_in(answer.stdout)}")

    run(
        "initdb",
        f"--pgdata={draft}",
        f"--username={ROLE}",
        "--encoding=UTF8",
        "--locale=C",
        "--data-checksums",
        "--auth-local=trust",  # the socket's directory admits only its owner
        "--auth-host=reject",
        *([] if durable else ["--no-sync"]),
    )
    run(
        "postgres",
        *("--single", "-D", str(draft), "-c", "exit_on_error=on"),
        *([] if durable else ["-c", "fsync=off"]),
        "postgres",
        given=f"CREATE DATABASE {DATABASE}\n",
    )
    draft.rename(cluster_dir)


def complaint_in(output: str) -> str:
    """The line of a PostgreSQL program's output that says what went wrong."""
    lines = output.strip().splitlines() or ["it gave no reason"]
    markers = ("FATAL:", "PANIC:", "ERROR:", "error:")
    complaints = [line for line in lines if any(mark in line for mark in markers)]
    # A client that knocks during a recovery is turned away with a FATAL of its own.
    causes = [line for line in complaints if "the database system is" not in line]
    return (causes or complaints or lines[-1:])[0]
