"""How the solver's processes start and stop."""

import asyncio
import multiprocessing
import os
import time

from surefoot.play.solving.pool import SolverPool


async def test_they_start_after_the_working_folder_is_deleted(site, tmp_path, monkeypatch):
    (clone := tmp_path / "clone").mkdir()
    monkeypatch.chdir(clone)
    clone.rmdir()

    assert await site.services.solvers.run("someone", os.getpid) != os.getpid()


def stop_during_a_job():
    async def serve():
        solvers = SolverPool(throttle=None)
        await solvers.run_in_background(os.getpid)
        job = asyncio.create_task(solvers.run_in_background(time.sleep, 0.2))
        await asyncio.sleep(0.05)  # for a process to take it
        job.cancel()
        solvers.close()

    asyncio.run(serve())


def test_a_worker_that_stops_during_a_job_exits_by_itself():
    worker = multiprocessing.get_context("spawn").Process(target=stop_during_a_job)
    worker.start()
    worker.join(timeout=20)
    worker.kill()
    assert worker.exitcode == 0
