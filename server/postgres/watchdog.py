"""Starting the embedded database again if it dies, or loses its socket, under a running server."""

import threading
from collections.abc import Generator
from contextlib import contextmanager

import structlog

from ..failure import CommandFailed
from .cluster import Cluster

_PERIOD_SECONDS = 1

log = structlog.stdlib.get_logger()


@contextmanager
def kept_running(cluster: Cluster) -> Generator[None]:
    finished = threading.Event()

    def watch() -> None:
        while not finished.wait(_PERIOD_SECONDS):
            try:
                _mend(cluster)
            except (CommandFailed, OSError) as error:
                log.error("The embedded database did not start", reason=str(error))

    thread = threading.Thread(target=watch, name="postgres-watchdog")
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


def _mend(cluster: Cluster) -> None:
    if cluster.pid is None:
        log.warning("The embedded database stopped; starting it again")
    elif not cluster.has_socket:
        log.warning("The embedded database's socket was removed; starting it again")
        cluster.stop()
    cluster.start()
