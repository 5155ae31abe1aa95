"""Reads replay files, each in a short-lived process, so that no file can harm the server."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from dataclasses import astuple, dataclass

import structlog

from ...auth.turns import Turns
from ...engine.durations import SECOND
from ...engine.finished import Finished
from ...engine.formats.detection import Format, format_of
from ...engine.formats.tape import damaged, unreadable
from ...engine.refusal import RefusalCode, Refused
from .answers import MOST_ANSWER_BYTES, decode

_MIB = 1 << 20
MOST_FILE_BYTES = 4 * _MIB
# In a larger file, there can be more events than fit in a process's memory.
_ALWAYS_FITS_BYTES = _MIB
_PROCESSES = 2
_RETRY_MS = 2 * SECOND
# All that Python may need to start. The rest of the environment holds secrets.
_PASSED_ON = ("PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "LD_LIBRARY_PATH", "TMPDIR")

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Caps:
    wall_seconds: int = 30
    cpu_seconds: int = 10
    memory_bytes: int = 512 * _MIB


class ReplayReader:
    def __init__(self, caps: Caps | None = None) -> None:
        self._caps = caps or Caps()
        # One at a time for each caller, so that another always finds a place free.
        self._turns = Turns(_PROCESSES, each=1)

    async def read(self, who: object, data: bytes) -> Finished:
        if len(data) > MOST_FILE_BYTES:
            raise unreadable(f"A replay file can be at most {MOST_FILE_BYTES // _MIB} MiB.")
        found = format_of(data)
        async with self._turns.turn(who):
            return await self._read_apart(found, data)

    async def _read_apart(self, found: Format, data: bytes) -> Finished:
        try:
            process = await self._start(len(data))
        except OSError as error:
            raise _interrupted(error.strerror) from error
        try:
            async with asyncio.timeout(self._caps.wall_seconds):
                answer = await _exchange(process, data)
                code = await process.wait()
        except TimeoutError:
            raise _interrupted("out of time") from None
        finally:
            await _end(process)

        if code == 0:
            return decode(answer)
        if code == -signal.SIGXCPU:
            raise unreadable(f"This {found} file takes too long to read.")
        if code in (-signal.SIGABRT, -signal.SIGSEGV):
            if len(data) > _ALWAYS_FITS_BYTES:
                raise unreadable(f"This {found} file is cut short, damaged, or too long to read.")
            raise damaged(found)
        raise _interrupted(f"exit code {code}")

    async def _start(self, file_bytes: int) -> Process:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", f"{__package__}.reader_process"),
            *map(str, (file_bytes, *astuple(self._caps))),
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            env={name: os.environ[name] for name in _PASSED_ON if name in os.environ},
            # A terminal signals the whole process group. The server decides when this one stops.
            start_new_session=True,
        )


async def _exchange(process: Process, data: bytes) -> bytes:
    assert process.stdin is not None
    assert process.stdout is not None
    process.stdin.write(data)
    try:
        await process.stdout.readexactly(MOST_ANSWER_BYTES)
    except asyncio.IncompleteReadError as ended:
        return ended.partial
    raise _interrupted("too long an answer")


async def _end(process: Process) -> None:
    assert process.stdin is not None
    assert process.stdout is not None
    if process.returncode is None:
        with suppress(ProcessLookupError):
            process.kill()
    process.stdin.close()
    # `wait` would never return while a full pipe is left unread.
    await process.stdout.read()
    await process.wait()
    # If it ended with part of the file unread, asyncio would log the broken pipe as an error.
    with suppress(ConnectionError):
        await process.stdin.wait_closed()


def _interrupted(cause: str | None) -> Refused:
    """For a failure that is the server's, and not the file's."""
    log.warning("reading a replay file was interrupted", reason=cause)
    return Refused(
        RefusalCode.UNAVAILABLE, "Reading the file was interrupted. Try again.", _RETRY_MS
    )
