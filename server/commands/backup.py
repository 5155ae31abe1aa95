"""`surefoot backup` and `surefoot restore`."""

from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from ...store.errors import DatabaseTooNew
from ...store.migrate import migrations
from ..failure import CommandFailed
from ..postgres import Cluster, DirectoryInUse
from ..postgres.client import Client
from ..settings import Settings
from . import backup_file
from .database import checked_url, data_dir_of, existing_database, program_source_of
from .flags import Flags, read_settings
from .survey import survey

# The schema itself stays: before PostgreSQL 15, a database's owner does not own it.
_CLEAR = """
    DO $$
    DECLARE doomed text;
    BEGIN
        FOR doomed IN
            SELECT format('TABLE IF EXISTS public.%I', tablename)
            FROM pg_tables WHERE schemaname = 'public'
            UNION ALL
            SELECT 'ROUTINE IF EXISTS ' || oid::regprocedure FROM pg_proc
            WHERE pronamespace = 'public'::regnamespace
              AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
        LOOP
            EXECUTE 'DROP ' || doomed || ' CASCADE';
        END LOOP;
    END $$
"""
_STOP_FIRST = "A Surefoot server is using this database. Stop every server, then restore."


def back_up(file: Path, flags: Flags) -> None:
    """The database is not migrated first: a backup is the way back from an upgrade."""
    settings = read_settings(flags)
    with existing_database(settings) as url:
        found = survey(url)
        if found.format is None:
            raise CommandFailed("That database holds no Surefoot data to back up.")
        client = Client(url, found.postgres_major, program_source_of(settings))
        with backup_file.writing(file, found.format) as packed:
            client.dump(packed)


def restore(file: Path, flags: Flags, *, replace: bool) -> None:
    settings = read_settings(flags)
    with backup_file.unpacked(file) as backup:
        if backup.format > (newest := max(migrations())):
            raise CommandFailed(f"Cannot restore {file}. {DatabaseTooNew(backup.format, newest)}")
        with _database_to_fill(settings) as url:
            found = survey(url)
            if found.has_servers:  # they would go on serving the games and the key that they hold
                raise CommandFailed(_STOP_FIRST)
            if found.has_tables and not replace:
                raise CommandFailed(
                    "The database already holds data. Add --replace to discard it, "
                    "or restore into a new --data-dir or an empty database."
                )
            client = Client(url, found.postgres_major, program_source_of(settings))
            client.load(backup.script, first=_CLEAR if found.has_tables else "")


@contextmanager
def _database_to_fill(settings: Settings) -> Generator[str]:
    if settings.database_url:
        yield checked_url(settings.database_url)
        return
    try:
        with Cluster.run(data_dir_of(settings), program_source_of(settings)) as cluster:
            yield cluster.url()
    except DirectoryInUse:
        raise CommandFailed(_STOP_FIRST) from None
