"""A process that clears up after a test run that was killed, and so ran no `finally`.

It is told, down a pipe, of each process and directory that the run makes. The pipe closes however
the run ends. It then ends those that are left, with their descendants, and touches nothing else.
"""

import json
import os
import shutil
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil


def mind_process(pid: int) -> None:
    """One that this process has just started."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        if process.ppid() == os.getpid():
            _tell({"pid": pid, "born": process.create_time()})


def mind_directory(directory: Path) -> None:
    """A temporary one. Any cluster that is running inside it is stopped."""
    _tell({"directory": str(directory)})


def _tell(note: dict[str, object]) -> None:
    os.write(_pipe(), json.dumps(note).encode() + b"\n")


@cache
def _pipe() -> int:
    theirs, ours = os.pipe()
    # Not by Popen, which would expect to be waited for, and would count as a test's subprocess.
    as_input = [(os.POSIX_SPAWN_DUP2, theirs, 0)]
    command = [sys.executable, "-P", __file__]
    os.posix_spawn(sys.executable, command, os.environ, file_actions=as_input)
    os.close(theirs)
    return ours


def _clear_up() -> None:
    os.setsid()  # out of reach of a signal to the run's whole group
    processes: list[psutil.Process] = []
    directories: list[Path] = []
    for note in map(json.loads, sys.stdin):
        if "directory" in note:
            directories.append(Path(note["directory"]))
            continue
        with suppress(psutil.NoSuchProcess):
            # From here on, psutil refuses to signal another process that is given the same id.
            if (process := psutil.Process(note["pid"])).create_time() == note["born"]:
                processes.append(process)
    for process in processes:
        _kill_family(process)
    for directory in filter(Path.exists, directories):
        _remove(directory)


def _kill_family(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        if process.name() == "postgres":  # killed, it would leave its shared memory behind
            return
        process.suspend()  # or it might replace a child
        children = process.children()
        process.kill()
        for child in children:
            _kill_family(child)


def _remove(directory: Path) -> None:
    from surefoot.server.postgres.postmaster import clear_abandoned  # seldom needed, and slow

    for pid_file in list(directory.rglob("postmaster.pid")):
        clear_abandoned(pid_file.parent)
    shutil.rmtree(directory, ignore_errors=True)


if __name__ == "__main__":
    _clear_up()
