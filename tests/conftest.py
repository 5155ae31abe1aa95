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

# What `make hosting` runs. The longest come first, so that they overlap with the rest.
_HOSTING = (
    "tests/test_packaging.py",
    "tests/faults/",
    "tests/server/test_serve.py",
    "tests/server/test_backup.py",
    "tests/server/test_postgres.py",
    "tests/releases/test_rolling_upgrade.py",
)


def pytest_configure(config):
    config.addinivalue_line("markers", "hosting: `make hosting` runs it, and `make test` does not")


def pytest_itemcollected(item):
    if item.nodeid.startswith(_HOSTING):
        item.add_marker("hosting")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in _HOSTING])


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
