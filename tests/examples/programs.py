"""Runs a client as its user would: as a program, in examples/."""

import asyncio
import os
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tests.support import janitor
from tests.support.process import PATIENCE_SECONDS, Outcome

ROOT = Path(__file__).parents[2]


@asynccontextmanager
async def running(*command, token=""):
    process = await asyncio.create_subprocess_exec(
        *command,
        cwd=ROOT / "examples",
        env=os.environ | {"SUREFOOT_TOKEN": token, "no_proxy": "127.0.0.1"},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    janitor.mind_process(process.pid)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def run(*command, token=""):
    async with running(*command, token=token) as process:
        output, errors = await process.communicate()
    return Outcome(process.returncode, output.decode(), errors.decode())


async def output_of(*command, token=""):
    outcome = await run(*command, token=token)
    assert (outcome.status, outcome.errors) == (0, "")
    return outcome.output
