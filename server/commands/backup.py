"""`surefoot backup` and `surefoot restore`."""

from collections.abc import Generator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ...store.errors import DatabaseTooNew
from ...store.migrate import migrations
from ..failure import CommandFailed
from ..postgres import Cluster, DirectoryInUse
from ..postgres.client import Client
from ..settings import Settings
from . import backup_file, backup_script
from .database import data_dir_of, existing_database, own_database, program_source_of
from .flags import Flags, read_settings
from .survey import Survey, survey

# The schema itself stays: before PostgreSQL 15, a database's owner does not own it.
_CLEAR = """
    SET LOCAL search_path = {schema};
    DO $$
    DECLARE doomed text;
    BEGIN
        FOR doomed IN
            SELECT format('TABLE IF EXISTS %I.%I', schemaname, tablename)
            FROM pg_tables WHERE schemaname = current_schema()
            UNION ALL
            SELECT 'ROUTINE IF EXISTS ' || pg_proc.oid::regprocedure
            FROM pg_proc JOIN pg_namespace ON pg_namespace.oid = pronamespace
            WHERE nspname = current_schema()
              AND pg_proc.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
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
            if found.is_in_default_schema:
                client.dump(packed)
            else:  # the other schemas may be other users'
                packed.write(backup_script.note_of(schema := _schema_of(found)))
                client.dump(packed, schema)


def restore(file: Path, flags: Flags, *, replace: bool) -> None:
    settings = read_settings(flags)
    format = backup_file.verify(file)
    if format > (newest := max(migrations())):
        raise CommandFailed(f"Cannot restore {file}. {DatabaseTooNew(format, newest)}")
    with _database_to_fill(settings) as url:
        found = survey(url)
        if found.has_servers:  # they would go on serving the games and the key that they hold
            raise CommandFailed(_STOP_FIRST)
        if found.has_tables and not replace:
            raise CommandFailed(
                "The database already holds data. Add --replace to discard it, "
                "or restore into a new --data-dir or an empty database."
            )
        schema = _schema_of(found)
        client = Client(url, found.postgres_major, program_source_of(settings))
        fit = partial(backup_script.fitted, schema=schema, can_restrict=client.can_restrict())
        clear = _CLEAR.format(schema=schema) if found.has_tables else ""
        with backup_file.unpacked(file, fit) as backup:
            client.load(backup.script, first=clear)


def _schema_of(found: Survey) -> str:
    if found.schema is None:
        raise CommandFailed("No schema on this user's search_path exists. Create one.")
    if not found.schema.isprintable():
        raise CommandFailed("The schema's name holds a control character. Rename it.")
    return found.schema


@contextmanager
def _database_to_fill(settings: Settings) -> Generator[str]:
    if settings.database_url:
        yield own_database(settings.database_url)
        return
    try:
        with Cluster.run(data_dir_of(settings), program_source_of(settings)) as cluster:
            yield cluster.url()
    except DirectoryInUse:
        raise CommandFailed(_STOP_FIRST) from None
