"""One pool of real solver processes, which the sites of a test process share."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from surefoot.play.solving import pool


class _SharedProcesses(ProcessPoolExecutor):
    def shutdown(self, *_, **__):
        """Outlasts the site that closes it."""


@pytest.fixture(scope="session")
def solver_processes():
    processes = _SharedProcesses(2, multiprocessing.get_context("spawn"), pool.set_up_process)
    yield processes
    ProcessPoolExecutor.shutdown(processes, cancel_futures=True)


@pytest.fixture(autouse=True)
def shared_solver(request, solver_processes, monkeypatch):
    """Spares each site the start of its own processes, unless the test is marked `own_solver`."""
    if not request.node.get_closest_marker("own_solver"):
        monkeypatch.setattr(pool, "ProcessPoolExecutor", lambda *_, **__: solver_processes)
