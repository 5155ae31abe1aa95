"""Keeps the load and the database off the server's core, as they would be on other machines."""

import os
from collections.abc import Generator
from contextlib import contextmanager, suppress

import psutil

from surefoot.server.postgres import Cluster
from tests.support.database import postmaster_of


@contextmanager
def core_to_itself(server: psutil.Process, cluster: Cluster) -> Generator[None]:
    """The server's solver pool shares that core. Only Linux lets a program choose."""
    cores: list[int] = sorted(getattr(os, "sched_getaffinity", lambda _: ())(0))
    if len(cores) < 2:
        yield
        return
    _confine(server, cores[-1:])
    _confine(postmaster_of(cluster), cores[:-1])
    psutil.Process().cpu_affinity(cores[:-1])
    try:
        yield
    finally:
        psutil.Process().cpu_affinity(cores)


def _confine(parent: psutil.Process, cores: list[int]) -> None:
    """Children that start later inherit it."""
    parent.cpu_affinity(cores)
    for child in parent.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            child.cpu_affinity(cores)
