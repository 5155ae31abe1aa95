"""The `subprocess` mark, by which `make check` leaves out tests that run other programs.

A test that lacks the mark fails as it starts one. PostgreSQL's programs need no mark, and nor do
the solver's processes.
"""

import os
import subprocess
from pathlib import Path

import pytest

from surefoot.server.postgres.programs import CLIENT_PROGRAMS, SERVER_PROGRAMS

_TESTS = Path(__file__).parents[1]
_MARKED_FOLDERS = {"browser", "engines", "examples", "faults"}
_FOR_POSTGRES = {*SERVER_PROGRAMS, *CLIENT_PROGRAMS, "pg_config", "test"}


def pytest_itemcollected(item: pytest.Item) -> None:
    if any(item.path.is_relative_to(_TESTS / folder) for folder in _MARKED_FOLDERS):
        item.add_marker("subprocess")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item):
    """A hook, since a fixture would come too late to see what a session's fixtures start."""
    start = subprocess.Popen.__init__

    def start_only_postgres(process, args, *others, **options):
        program = args if isinstance(args, str | bytes | os.PathLike) else args[0]
        if Path(os.fsdecode(program)).name not in _FOR_POSTGRES:
            pytest.fail(f"This test runs {program}, so it needs @pytest.mark.subprocess.")
        start(process, args, *others, **options)

    with pytest.MonkeyPatch.context() as patch:
        if not item.get_closest_marker("subprocess"):
            patch.setattr(subprocess.Popen, "__init__", start_only_postgres)
        return (yield)
