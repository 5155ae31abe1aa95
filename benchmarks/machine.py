"""What the figures were measured on."""

import os
import platform
import re
import resource
from pathlib import Path

import psutil


def describe_machine() -> str:
    memory = psutil.virtual_memory().total / 2**30
    return (
        f"{_processor()}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()},"
        f" Python {platform.python_version()}. Load average at the start: {os.getloadavg()[0]:.1f}."
    )


def stolen_seconds() -> float:
    """How long a virtual machine's cores have waited for its host. Only Linux tells."""
    return getattr(psutil.cpu_times(), "steal", 0)


def allow_open_files(count: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count), hard))


def _processor() -> str:
    facts = Path("/proc/cpuinfo")
    named = facts.exists() and re.search(r"model name\s*: (.+)", facts.read_text())
    return named[1] if named else platform.machine()
