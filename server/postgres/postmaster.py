"""What a cluster's own files say of its server, and clearing up after one that was abandoned."""

import signal
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil

from ..failure import CommandFailed

PORT = 5432  # only part of the socket's name: nothing listens on TCP
SOCKET_NAME = f".s.PGSQL.{PORT}"
PATIENCE_SECONDS = 60
POLL_SECONDS = 0.02


@dataclass(frozen=True)
class Postmaster:
    """The parts of postmaster.pid that matter here."""

    pid: int
    socket_dir: Path
    is_ready: bool

    @classmethod
    def of(cls, cluster_dir: Path) -> Self | None:
        """None if the file is missing, or not yet written out in full."""
        try:
            lines = (cluster_dir / "postmaster.pid").read_text(errors="replace").splitlines()
            return cls(int(lines[0]), Path(lines[4]), lines[7].strip() == "ready")
        except (FileNotFoundError, IndexError, ValueError):
            return None


def clear_abandoned(cluster_dir: Path) -> None:
    """Shut down whatever a killed Surefoot left running. The caller holds the directory's lock."""
    pid_file = cluster_dir / "postmaster.pid"
    if not pid_file.exists():
        return
    last = Postmaster.of(cluster_dir)
    deadline = time.monotonic() + PATIENCE_SECONDS
    # The recorded id alone proves nothing: after a reboot it belongs to some other process.
    while survivors := [each for each in psutil.process_iter() if _serves(each, cluster_dir)]:
        if time.monotonic() > deadline:
            raise CommandFailed(
                f"An earlier PostgreSQL (process {survivors[0].pid}) is still using "
                f"{cluster_dir}, and does not stop."
            )
        last = Postmaster.of(cluster_dir) or last
        postmasters = [process for process in survivors if last and process.pid == last.pid]
        # With no postmaster, a process may wait for ever on a lock that a killed one held.
        for process in postmasters or survivors:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(signal.SIGINT if postmasters else signal.SIGQUIT)
        for process in survivors:
            with suppress(psutil.NoSuchProcess):
                process.resume()  # one that is paused heeds no other signal
        time.sleep(POLL_SECONDS)
    pid_file.unlink(missing_ok=True)
    if last and last.socket_dir != cluster_dir:
        with suppress(OSError):
            last.socket_dir.rmdir()


def _serves(process: psutil.Process, cluster_dir: Path) -> bool:
    """Every process of a server works in the cluster's directory, and the first also names it.

    Both are asked because root in a container may not read another user's working directory.
    """
    try:
        return process.name() == "postgres" and (
            str(cluster_dir) in process.cmdline() or cluster_dir.samefile(process.cwd())
        )
    except (psutil.Error, OSError):
        return False
