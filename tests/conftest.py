import gc
import logging

import pytest
from structlog.testing import capture_logs

from surefoot.server.runtime.thresholds import collect_seldom

collect_seldom()

pytest_plugins = [
    "tests.support.database",
    "tests.support.hashing",
    "tests.support.site",
    "tests.support.solver",
    "tests.support.subprocesses",
]
pytest.register_assert_rewrite("tests.support.client")

# These are long, or wait much of the time. Begun early, they overlap with the rest.
_FIRST = ("tests/test_packaging.py", "tests/faults/")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(_FIRST))


def pytest_collection_finish():
    # What has been imported stays, so no collection of garbage need walk it again.
    gc.freeze()


@pytest.fixture(scope="module", autouse=True)
def _earlier_objects_set_aside():
    """Caches and reports pile up over a run, and each full collection would walk them all."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def server_log(caplog):
    """What the service logs. An error fails the test, unless the test takes it out of the list."""
    with capture_logs() as entries:
        yield entries
    assert not [entry for entry in entries if entry["log_level"] == "error"]
    for phase in ("call", "teardown"):
        assert not [r for r in caplog.get_records(phase) if r.levelno >= logging.ERROR]
