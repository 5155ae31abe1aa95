"""The process that reads one replay file. `reader.py` starts it, and gives it its caps.

The file comes on standard input, and the answer goes to standard output.
"""

import os
import resource
import signal
import sys
import tempfile
import threading
from contextlib import suppress

from ...engine.formats.replaying import replay
from ...engine.formats.tape import unreadable
from ...engine.refusal import Refused
from .answers import encode
from .tapes import read_tape


def main(file_bytes: int, wall_seconds: int, cpu_seconds: int, memory_bytes: int) -> None:
    os.nice(10)
    _move_to_nowhere()
    # The kernel enforces these, so they hold while ms-toollib keeps Python from running.
    signal.alarm(wall_seconds)
    _cap(resource.RLIMIT_CORE, 0)
    _cap(resource.RLIMIT_CPU, cpu_seconds)
    _cap(resource.RLIMIT_AS, memory_bytes)
    _cap(resource.RLIMIT_FSIZE, 0)

    data = sys.stdin.buffer.read(file_bytes)
    threading.Thread(target=_exit_with_server, daemon=True).start()
    try:
        answer = replay(read_tape(data))
    except Refused as refused:
        answer = refused
    except MemoryError:
        answer = unreadable("This file takes too much memory to read.")
    sys.stdout.buffer.write(encode(answer))
    sys.stdout.buffer.flush()


def _move_to_nowhere() -> None:
    """ms-toollib leaves a `crash.log` where it aborts. No file can be made in a removed folder."""
    os.chdir("/")
    with suppress(OSError), tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)


def _cap(limit: int, most: int) -> None:
    # Refused where the host's own cap is lower, and by macOS for memory.
    with suppress(ValueError, OSError):
        resource.setrlimit(limit, (most, resource.getrlimit(limit)[1]))


def _exit_with_server() -> None:
    """The server holds standard input open for as long as it waits for the answer."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
