"""Fetching conda-forge's build of PostgreSQL, once, into a cache."""

import asyncio
import fcntl
import os
import shutil
import sys
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from ..failure import CommandFailed


def fetch_postgres(major: int, cache_dir: Path) -> Path:
    """The folder of that version's programs. A fetch that was cut short starts again."""
    prefix = cache_dir.absolute() / f"postgresql-{major}"
    finished = prefix / ".finished"
    try:
        if not finished.exists():
            with _readable_by_all(), _alone_in(cache_dir):
                if not finished.exists():
                    _fetch_into(prefix, major)
                    finished.touch()
    except Exception as error:  # rattler's errors share no base class
        reason = str(error).strip().partition("\n")[0]
        raise CommandFailed(
            f"Could not fetch PostgreSQL {major} into {cache_dir} ({reason}). "
            f"Try again, set SUREFOOT_CACHE_DIR, install PostgreSQL {major} yourself, "
            "or give --database-url."
        ) from error
    return prefix / "bin"


def _fetch_into(prefix: Path, major: int) -> None:
    print(f"Fetching PostgreSQL {major} from conda-forge. This happens once.", file=sys.stderr)
    downloads = prefix.with_name("downloads")
    # The programs have their prefix written into them, so they cannot be staged and then moved.
    shutil.rmtree(prefix, ignore_errors=True)
    with ThreadPoolExecutor(1) as thread:  # the caller's thread may have a loop of its own
        thread.submit(asyncio.run, _install(prefix, major, downloads)).result()
    shutil.rmtree(downloads, ignore_errors=True)


async def _install(prefix: Path, major: int, downloads: Path) -> None:
    import rattler  # large, and most starts never need it

    packages = await rattler.solve(
        ["conda-forge"],
        [f"postgresql {major}.*"],
        gateway=rattler.Gateway(cache_dir=downloads / "index", show_progress=True),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(packages, prefix, cache_dir=downloads / "packages", show_progress=True)


@contextmanager
def _alone_in(directory: Path) -> Generator[None]:
    directory.mkdir(parents=True, exist_ok=True)
    with (directory / "fetch.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextmanager
def _readable_by_all() -> Generator[None]:
    """What root fetches, another user runs."""
    previous = os.umask(0o022)
    try:
        yield
    finally:
        os.umask(previous)
