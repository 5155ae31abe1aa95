"""Several workers on one port. One that dies is replaced."""

import multiprocessing
import os
import signal
import socket
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait

import structlog
from prometheus_client import multiprocess

from ..failure import CommandFailed
from ..logs import set_up_logs
from ..settings import Settings
from .signals import stop_signals
from .thresholds import collect_seldom

_RESTART_PAUSE_SECONDS = 1
_STOP_SECONDS = 30

log = structlog.stdlib.get_logger()


class _Worker:
    def __init__(self, settings: Settings, database_url: str, listener: socket.socket) -> None:
        # Spawned, as macOS requires: a fork would also inherit the data directory's lock.
        context = multiprocessing.get_context("spawn")
        self._report, theirs = context.Pipe(duplex=False)
        self.process = context.Process(
            target=_work, args=(settings, database_url, listener, theirs)
        )
        with theirs:
            self.process.start()

    def await_ready(self) -> None:
        with self._report:
            try:
                failure = self._report.recv()
            except EOFError:
                failure = "A worker process died as it started."
        if failure:
            raise CommandFailed(failure)


def supervise(
    settings: Settings, database_url: str, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    """Returns by SystemExit, once a signal has come and the workers have finished their moves."""
    for number in stop_signals():
        signal.signal(number, _stop_once)
    workers: list[_Worker] = []
    with tempfile.TemporaryDirectory(prefix="surefoot-metrics-") as metrics_dir:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_dir
        try:
            for _ in range(settings.workers):
                workers.append(_Worker(settings, database_url, listener))
            for worker in workers:
                worker.await_ready()
            on_ready()
            while True:
                _bury_one(workers)
                workers.append(_Worker(settings, database_url, listener))
                try:
                    workers[-1].await_ready()
                except CommandFailed as failure:
                    log.error("A new worker did not start", reason=str(failure))
                    time.sleep(_RESTART_PAUSE_SECONDS)
        finally:
            listener.close()
            _stop(workers)


def _stop_once(*_: object) -> None:
    for number in stop_signals():  # a second Ctrl-C must not stop the database under the workers
        signal.signal(number, signal.SIG_IGN)
    raise SystemExit(0)


def _bury_one(workers: list[_Worker]) -> None:
    """Wait for a worker to die, and take it off the list."""
    sentinels = [worker.process.sentinel for worker in workers]
    ended = wait(sentinels)
    process = workers.pop(next(i for i, each in enumerate(sentinels) if each in ended)).process
    process.join()
    log.warning("A worker ended; replacing it", worker=process.pid, status=process.exitcode)
    multiprocess.mark_process_dead(process.pid)  # pyright: ignore[reportUnknownMemberType]


def _stop(workers: list[_Worker]) -> None:
    for worker in workers:
        worker.process.terminate()
    deadline = time.monotonic() + _STOP_SECONDS
    for worker in workers:
        worker.process.join(max(0, deadline - time.monotonic()))
        worker.process.kill()
        worker.process.join()


def _work(
    settings: Settings, database_url: str, listener: socket.socket, report: Connection
) -> None:
    """A worker's whole life. It reports None once it serves, or else why it cannot."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # no traceback for Ctrl-C during the import
    collect_seldom()
    from .worker import run_app

    def tell(failure: str | None = None) -> None:
        with suppress(BrokenPipeError):  # the supervisor is gone
            report.send(failure)

    set_up_logs(settings.log_format)
    try:
        run_app(settings, database_url, listener, tell)
    except CommandFailed as failure:
        tell(str(failure))
