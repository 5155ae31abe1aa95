"""`surefoot serve`: take the port, reach the database, and run the app until told to stop."""

import os
import resource
from collections.abc import Generator
from contextlib import contextmanager, suppress
from importlib.metadata import version

import click
import structlog

from ...store.connection_limits import FEWEST_FOR_A_SERVER
from ...store.url import unmet_variables
from ..failure import CommandFailed
from ..logs import set_up_logs
from ..postgres import Cluster
from ..postgres.watchdog import kept_running
from ..runtime.listener import address_of, bind
from ..runtime.supervisor import supervise
from ..settings import Settings
from .database import data_dir_of, own_database, program_source_of
from .flags import Flags, misspelt_settings, read_settings
from .survey import survey

_CONNECTIONS_BESIDE_POOL = 2  # one listens for events, and one keeps the heartbeat
_CONNECTIONS_FOR_COMMANDS = 20
_FILES_BESIDE_SOCKETS = 4096
_MACOS_OPEN_MAX = 10_240

log = structlog.stdlib.get_logger()


def serve(flags: Flags) -> None:
    settings = read_settings(flags)
    set_up_logs(settings.log_format)
    for variable, meant in misspelt_settings(os.environ).items():
        log.warning(f"{variable} is no setting, and is ignored. Did you mean {meant}?")
    _raise_open_file_limit(settings.max_sockets + _FILES_BESIDE_SOCKETS)
    with bind(settings.host, settings.port) as listener, _database(settings) as database_url:

        def announce() -> None:
            log.info(
                "Started",
                version=version("surefoot"),
                address=address_of(listener),
                sign_up=settings.sign_up,
            )
            click.echo(f"Surefoot is ready at {address_of(listener)}")

        if settings.workers == 1:
            from ..runtime.worker import run_app  # a supervisor has no use for the app

            run_app(settings, database_url, listener, announce)
        else:
            supervise(settings, database_url, listener, announce)


@contextmanager
def _database(settings: Settings) -> Generator[str]:
    if settings.database_url:
        url = own_database(settings.database_url)
        _check_it_can_serve(url, settings.workers)
        yield url
        return
    each = settings.pool_size + _CONNECTIONS_BESIDE_POOL
    connections = settings.workers * each + _CONNECTIONS_FOR_COMMANDS
    data_dir, source = data_dir_of(settings), program_source_of(settings)
    with Cluster.run(data_dir, source, connections=connections) as cluster, kept_running(cluster):
        yield cluster.url()


def _check_it_can_serve(url: str, workers: int) -> None:
    allowed, needed = survey(url).allowed_connections, workers * FEWEST_FOR_A_SERVER
    if allowed < needed:
        raise CommandFailed(
            f"The database's limit on connections is {allowed}, and Surefoot needs at least "
            f"{needed}: {FEWEST_FOR_A_SERVER} for each worker. "
            "Raise max_connections or the CONNECTION LIMIT."
        )
    for name in unmet_variables():  # not refused, since it may be meant for other programs
        log.warning("The database driver cannot honour this variable", variable=name)


def _raise_open_file_limit(needed: int) -> None:
    """Each player's socket is an open file, and shells start at 256 or 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    best = needed if hard == resource.RLIM_INFINITY else hard
    for limit in (best, _MACOS_OPEN_MAX):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limit), hard))
            return
