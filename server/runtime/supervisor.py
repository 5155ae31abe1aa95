"""Several workers on one port. One that dies is replaced."""

import multiprocessing
import signal
import socket
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait

import structlog

from ..failure import CommandFailed
from ..logs import set_up_logs
from ..metrics import summed_over
from ..settings import Settings
from .signals import stop_signals
from .thresholds import collect_seldom
from .worker_metrics import Slot, new_slot

_RESTART_PAUSE_SECONDS = 1
_STOP_SECONDS = 30

log = structlog.stdlib.get_logger()


class _Worker:
    def __init__(
        self,
        settings: Settings,
        database_url: str,
        listener: socket.socket,
        slots: Sequence[Slot],
        slot: Slot,
    ) -> None:
        self.slot = slot
        # Spawned, as macOS requires: a fork would also inherit the data directory's lock.
        context = multiprocessing.get_context("spawn")
        self._report, theirs = context.Pipe(duplex=False)
        self.process = context.Process(
            target=_work, args=(settings, database_url, listener, slots, slot, theirs)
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
    slots = [new_slot() for _ in range(settings.workers)]
    try:
        for slot in slots:
            workers.append(_Worker(settings, database_url, listener, slots, slot))
        for worker in workers:
            worker.await_ready()
        on_ready()
        while True:
            slot = _bury_one(workers).slot
            workers.append(_Worker(settings, database_url, listener, slots, slot))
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


def _bury_one(workers: list[_Worker]) -> _Worker:
    """Wait for a worker to die, and take it off the list."""
    sentinels = [worker.process.sentinel for worker in workers]
    ended = wait(sentinels)
    dead = workers.pop(next(i for i, each in enumerate(sentinels) if each in ended))
    process = dead.process
    process.join()
    log.warning("A worker ended; replacing it", worker=process.pid, status=process.exitcode)
    return dead


def _stop(workers: list[_Worker]) -> None:
    for worker in workers:
        worker.process.terminate()
    deadline = time.monotonic() + _STOP_SECONDS
    for worker in workers:
        worker.process.join(max(0, deadline - time.monotonic()))
        worker.process.kill()
        worker.process.join()


def _work(
    settings: Settings,
    database_url: str,
    listener: socket.socket,
    slots: Sequence[Slot],
    slot: Slot,
    report: Connection,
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
        with summed_over(slots, slot):
            run_app(settings, database_url, listener, tell)
    except CommandFailed as failure:
        tell(str(failure))
