"""Reaching the database that the settings name: the host's own, or the embedded one."""

import os
import re
from collections.abc import Generator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from ..failure import CommandFailed
from ..postgres import Cluster, DirectoryInUse, ProgramSource, default_cache_dir, default_data_dir
from ..settings import Settings

_HOST_AND_PORT = re.compile(r"(\[[^\]]+\]|[^:\[\]]*)(?::(?P<port>\d{0,5}))?")
_HIGHEST_PORT = 65_535


def data_dir_of(settings: Settings) -> Path:
    return settings.data_dir or default_data_dir()


def program_source_of(settings: Settings) -> ProgramSource:
    return ProgramSource(settings.postgres, settings.cache_dir or default_cache_dir())


def checked_url(url: str) -> str:
    """Drivers quote the part of a URL that they cannot read, and that is often the password."""
    if not _is_well_formed(url):
        raise CommandFailed(
            "The database URL is malformed. Write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, "
            "and percent-encode any @ / ? # [ or ] in the password."
        )
    return url


def own_database(url: str) -> str:
    """The host's URL, with this process and those that it starts made ready to use it."""
    _forget_a_closed_home()
    return checked_url(url)


def _forget_a_closed_home() -> None:
    """asyncpg and libpq both look in ~/.postgresql, and fail if they may not, as under systemd.

    Neither has an option not to look, but both are content to find nothing.
    """
    try:
        (Path.home() / ".postgresql").stat()
    except PermissionError:
        os.environ["HOME"] = os.devnull
    except (OSError, RuntimeError):  # there is no such folder, or no home
        pass


def _is_well_formed(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    hosts = map(_HOST_AND_PORT.fullmatch, parts.netloc.rpartition("@")[2].split(","))
    return (
        url.startswith(("postgresql://", "postgres://"))
        and url.count("@") == parts.netloc.count("@") <= 1
        and "#" not in url
        and all(host and int(host["port"] or 0) <= _HIGHEST_PORT for host in hosts)
        and all("=" in pair for pair in parts.query.split("&") if parts.query)
    )


@contextmanager
def existing_database(settings: Settings) -> Generator[str]:
    """Its URL. An embedded database is joined if it is running, and otherwise run meanwhile."""
    if settings.database_url:
        yield own_database(settings.database_url)
        return
    data_dir = data_dir_of(settings)
    with ExitStack() as stack:
        try:
            url = stack.enter_context(
                Cluster.run(data_dir, program_source_of(settings), create=False)
            ).url()
        except DirectoryInUse:
            url = Cluster.url_if_running(data_dir)
        if url is None:
            raise CommandFailed(f"The database in {data_dir} is starting or stopping. Try again.")
        yield url
