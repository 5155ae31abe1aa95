"""The real `surefoot` command, run as a process of its own."""

import asyncio
import os
import re
import signal
import sys
import tempfile
from collections.abc import AsyncGenerator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import psutil

from . import janitor

SUREFOOT = (sys.executable, "-m", "surefoot.server")
PATIENCE_SECONDS = 90


def environment(**settings: object) -> dict[str, str]:
    """This process's, with only the given settings: a developer's own database is never reached."""
    kept = {"SUREFOOT_STATIC_DIR", "SUREFOOT_CACHE_DIR"}
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name in kept or not name.startswith("SUREFOOT_")
    }
    return inherited | {f"SUREFOOT_{name.upper()}": str(value) for name, value in settings.items()}


@dataclass(frozen=True)
class Outcome:
    status: int
    output: str
    errors: str

    @property
    def refusal(self) -> str:
        """The one line with which the command failed."""
        assert self.status == 1, self
        assert len(self.errors.splitlines()) == 1, self.errors
        return self.errors.strip()


async def surefoot(*arguments: object, **settings: object) -> Outcome:
    """Run a command that ends by itself."""
    process = await asyncio.create_subprocess_exec(
        *SUREFOOT,
        *map(str, arguments),
        env=environment(**settings),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    janitor.mind_process(process.pid)
    try:
        output, errors = await asyncio.wait_for(process.communicate(), PATIENCE_SECONDS)
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
    return Outcome(await process.wait(), output.decode(), errors.decode())


@dataclass(frozen=True)
class Server:
    process: asyncio.subprocess.Process
    url: str
    log_file: IO[bytes]

    @property
    def port(self) -> int:
        return int(self.url.rpartition(":")[2])

    @property
    def log(self) -> str:
        return Path(self.log_file.name).read_text()

    def running(self) -> psutil.Process:
        assert self.process.returncode is None, "It has ended, so its id may be another's."
        return psutil.Process(self.process.pid)

    def descendants(self) -> list[psutil.Process]:
        return self.running().children(recursive=True)

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Its exit status."""
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        await eventually(lambda: self.process.returncode is not None)
        return self.process.returncode


@asynccontextmanager
async def serving(
    *, command: Sequence[str | Path] = SUREFOOT, port: int = 0, **settings: object
) -> AsyncGenerator[Server]:
    """`surefoot serve`, once it has printed its address. Give it a data_dir or a database_url."""
    assert settings.keys() & {"data_dir", "database_url"}
    with tempfile.NamedTemporaryFile() as log_file:
        process = await asyncio.create_subprocess_exec(
            *command,
            "serve",
            env=environment(port=port, **settings),
            cwd="/",
            stdout=asyncio.subprocess.PIPE,
            stderr=log_file,
            start_new_session=True,
        )
        janitor.mind_process(process.pid)
        server = Server(process, "", log_file)
        try:
            line = await asyncio.wait_for(process.stdout.readline(), PATIENCE_SECONDS)
            address = re.search(r"http://\S+", line.decode())
            assert address, server.log
            yield Server(process, address[0], log_file)
        finally:
            await server.stop()


async def eventually(condition) -> None:
    """Wait for another process to bring something about. `condition` may be async."""
    pause = 0.005
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            answer = condition()
            if await answer if asyncio.iscoroutine(answer) else answer:
                return
            await asyncio.sleep(pause)
            pause = min(pause * 1.5, 0.1)  # asking may cost a connection to the database


def has_ended(process: psutil.Process) -> bool:
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
