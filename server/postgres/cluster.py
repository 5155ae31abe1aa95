"""Running the cluster in a data directory, on a private Unix socket."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Generator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Self
from urllib.parse import quote

from ..failure import CommandFailed
from .account import Account
from .data_dir import (
    DATABASE,
    ROLE,
    claimed,
    cluster_major,
    complaint_in,
    create_cluster,
    let_in,
)
from .postmaster import (
    PATIENCE_SECONDS,
    POLL_SECONDS,
    PORT,
    SOCKET_NAME,
    Postmaster,
    clear_abandoned,
)
from .programs import SERVER_PROGRAMS, ProgramSource

_CLUSTER_FOLDER = "postgres"
# A socket's whole path must fit in about 100 bytes, and clients read a comma as "or".
_FIT_FOR_A_SOCKET = re.compile(r"[\w./-]{1,80}", re.ASCII)

# Durability is left as PostgreSQL ships it: on.
_SERVER_SETTINGS = {
    "listen_addresses": "",
    "port": PORT,
    "unix_socket_permissions": "0700",
    "timezone": "UTC",
    "log_timezone": "UTC",
    "log_checkpoints": "off",
    # An error's details quote the row, which may hold a live layout or a password hash.
    "log_error_verbosity": "terse",
    "log_min_error_statement": "panic",
}
_WITHOUT_DURABILITY = {"fsync": "off", "full_page_writes": "off", "synchronous_commit": "off"}
# Its plain fsync leaves the data in the disk's cache, which a power cut empties.
_ON_MACOS = {"wal_sync_method": "fsync_writethrough"}


class Cluster:
    """Use `with Cluster.run(data_dir) as cluster`, and connect to `cluster.url()`."""

    def __init__(
        self,
        directory: Path,
        socket_dir: Path,
        programs: Path,
        account: Account,
        connections: int,
        durable: bool = True,
    ) -> None:
        self.directory = directory
        self.programs = programs
        self._socket_dir = socket_dir
        self._account = account
        self._connections = connections
        self._durable = durable
        self._process: subprocess.Popen[str] | None = None

    @classmethod
    @contextmanager
    def run(
        cls,
        data_dir: Path,
        source: ProgramSource | None = None,
        *,
        connections: int = 100,
        create: bool = True,
        durable: bool = True,
    ) -> Generator[Self]:
        """Create the cluster if need be, start it, and stop it on the way out.

        One that is not `durable` never waits for the disk, and is for data that is thrown away.
        """
        with ExitStack() as stack:
            try:
                data_dir = data_dir.resolve()
                directory = data_dir / _CLUSTER_FOLDER
                if not create and not directory.exists():
                    raise CommandFailed(
                        f"There is no Surefoot database in {data_dir}. "
                        "Give the server's own --data-dir or --database-url."
                    )
                stack.enter_context(claimed(data_dir))
                account = Account.for_directories(directory, data_dir)
                let_in(account, data_dir)
                major = cluster_major(directory)
                programs = (source or ProgramSource()).find(SERVER_PROGRAMS, account, major)
                if major is None:
                    create_cluster(directory, programs, account, durable)
                socket_dir = stack.enter_context(_socket_dir(directory, account))
                cluster = cls(directory, socket_dir, programs, account, connections, durable)
                stack.callback(cluster.stop)
                cluster.start()
            except OSError as error:
                raise CommandFailed(
                    f"Cannot use the data directory {data_dir}: {error.strerror}. "
                    "Choose another with --data-dir."
                ) from error
            yield cluster

    @staticmethod
    def url_if_running(data_dir: Path) -> str | None:
        """For joining a cluster that another Surefoot runs."""
        postmaster = Postmaster.of(data_dir / _CLUSTER_FOLDER)
        return _url(postmaster.socket_dir, DATABASE) if postmaster and postmaster.is_ready else None

    def url(self, database: str = DATABASE) -> str:
        """It stays the same across `stop` and `start`."""
        return _url(self._socket_dir, database)

    @property
    def pid(self) -> int | None:
        """None unless it is running."""
        return self._process.pid if self._process and self._process.poll() is None else None

    @property
    def has_socket(self) -> bool:
        """A cleaner of temporary files may remove it. Starting again makes another."""
        return (self._socket_dir / SOCKET_NAME).exists()

    def start(self) -> None:
        """Return once it takes connections, however long recovery from a crash takes."""
        if self.pid is not None:
            return
        clear_abandoned(self.directory)
        if self._socket_dir != self.directory and not self._socket_dir.exists():
            self._socket_dir.mkdir(mode=0o700)
            self._account.own(self._socket_dir)
        (self._socket_dir / f"{SOCKET_NAME}.lock").unlink(missing_ok=True)
        log_path = self.directory.with_suffix(".log")
        with open(log_path, "a+", errors="replace", opener=_open_privately) as log:
            self._account.own(log_path)  # a server that is not root's may be the next to write it
            log_start = log.tell()
            self._process = self._account.start(self._command(), output=log.fileno())
            while not ((postmaster := Postmaster.of(self.directory)) and postmaster.is_ready):
                if self.pid is None:
                    log.seek(log_start)
                    reason = complaint_in(log.read())
                    raise CommandFailed(f"PostgreSQL did not start (see {log_path}): {reason}")
                time.sleep(POLL_SECONDS)

    def stop(self, *, abruptly: bool = False) -> None:
        """An abrupt stop is a crash: nothing is flushed, and the next start recovers."""
        if self._process is None:
            return
        self._process.send_signal(signal.SIGQUIT if abruptly else signal.SIGINT)
        try:
            self._process.wait(PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()

    def _command(self) -> list[str | Path]:
        settings = _SERVER_SETTINGS | {
            "unix_socket_directories": self._socket_dir,
            "max_connections": self._connections,
        }
        if not self._durable:
            settings |= _WITHOUT_DURABILITY
        elif sys.platform == "darwin":
            settings |= _ON_MACOS
        options = [f"--{name}={value}" for name, value in settings.items()]
        return [self.programs / "postgres", "-D", self.directory, *options]


def _url(socket_dir: Path, database: str) -> str:
    return f"postgresql://{ROLE}@/{database}?host={quote(str(socket_dir))}&port={PORT}"


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NOFOLLOW, 0o600)


@contextmanager
def _socket_dir(cluster_dir: Path, account: Account) -> Generator[Path]:
    """The cluster's own directory if its path will do, else a short one that is as private."""
    if _FIT_FOR_A_SOCKET.fullmatch(str(cluster_dir)):
        yield cluster_dir
        return
    # Not TMPDIR: that may itself be long, or closed to PostgreSQL's user.
    short = Path(tempfile.mkdtemp(prefix="surefoot-", dir="/tmp"))
    try:
        account.own(short)
        yield short
    finally:
        shutil.rmtree(short, ignore_errors=True)
