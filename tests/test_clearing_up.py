"""Tests signal only what they started, and leave nothing running."""

import asyncio
import sys
from pathlib import Path

import psutil
import pytest

from surefoot.server.postgres import Cluster
from surefoot.server.postgres.account import Account
from tests.support import janitor
from tests.support.database import postmaster_of
from tests.support.process import eventually, has_ended

A_RUN_IN_MID_FAULT = """
import asyncio
from surefoot.server.postgres import Cluster
from tests.faults.fleet import frozen, running_fleet
from tests.support.database import reachable_directory

async def main():
    with reachable_directory() as directory, Cluster.run(directory, durable=False) as cluster:
        async with running_fleet(1, cluster.url()) as fleet:
            with fleet.paused(0), frozen(cluster):
                print(directory, flush=True)
                input()

asyncio.run(main())
"""


@pytest.mark.subprocess
async def test_a_run_that_is_killed_leaves_no_process_and_no_directory():
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    run = await asyncio.create_subprocess_exec(
        sys.executable, "-c", A_RUN_IN_MID_FAULT, cwd=Path(__file__).parents[1], **pipes
    )
    janitor.mind_process(run.pid)
    directory = Path((await run.stdout.readline()).decode().strip())
    started = psutil.Process(run.pid).children(recursive=True)
    assert "postgres" in [process.name() for process in started]

    run.kill()

    await eventually(lambda: all(map(has_ended, started)))
    assert not directory.exists()
    await run.wait()


def test_a_cluster_that_has_stopped_is_not_taken_for_this_process(tmp_path):
    stopped = Cluster(tmp_path, tmp_path, tmp_path, Account(), connections=1)
    with pytest.raises(AssertionError, match="PostgreSQL has stopped"):
        postmaster_of(stopped)
