"""What a process of the solver pool runs first. It imports nothing heavy, to start quickly."""

import multiprocessing
import os
import signal
import threading


def set_up_process() -> None:
    os.nice(10)
    # A terminal signals the whole process group. The server decides when its pool stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
