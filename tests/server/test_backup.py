"""Backing up and restoring, and that neither can lose data."""

import asyncio
import gzip
import re
import stat
import subprocess
from pathlib import Path

import pytest

from surefoot.server.commands.backup import back_up, restore
from surefoot.server.commands.survey import survey
from surefoot.server.failure import CommandFailed
from surefoot.server.postgres import Cluster, ProgramSource
from surefoot.server.postgres.account import Account
from surefoot.server.postgres.programs import CLIENT_PROGRAMS
from surefoot.store.database import Database
from tests.support.database import connected
from tests.support.process import SUREFOOT, environment, eventually, serving, surefoot

from .remote import Remote


async def contents(url: str) -> dict[str, list[str]]:
    """Every row, but for the heartbeats that a running server keeps rewriting."""
    async with connected(url) as connection:
        tables = await connection.fetch(
            "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'spans'"
        )
        return {
            name: sorted(row[0] for row in await connection.fetch(f"SELECT t::text FROM {name} t"))
            for (name,) in tables
        }


async def has_done_its_chores(url: str) -> bool:
    """Tallying is the last thing that the assessor does with a game."""
    rows = await contents(url)
    return bool(rows["packed_clicks"] and rows["tallies"])


async def add_row(url: str, name: str) -> None:
    async with connected(url) as connection:
        await connection.execute("INSERT INTO secrets VALUES ($1, 'x')", name)


async def run(command, file: Path, url: str, **options) -> None:
    await asyncio.to_thread(command, file, {"database_url": url}, **options)


@pytest.fixture
async def backup(database_url, tmp_path) -> Path:
    """A backup of `database_url`, which has gained a row since."""
    await add_row(database_url, "earlier")
    await run(back_up, tmp_path / "backup.sql.gz", database_url)
    await add_row(database_url, "later")
    return tmp_path / "backup.sql.gz"


@pytest.mark.subprocess
async def test_a_running_server_is_restored_whole_into_an_empty_directory(scratch_dir):
    old, new, file = scratch_dir / "old", scratch_dir / "new", scratch_dir / "my backup"
    async with serving(data_dir=old) as server:
        zoe = await Remote(server.url).sign_up("Zoë")
        await zoe.win(await zoe.deal("DAILY"))
        live = await zoe.deal()
        await eventually(lambda: has_done_its_chores(Cluster.url_if_running(old)))
        assert (await surefoot("backup", file, "--data-dir", old)).status == 0
        before = await contents(Cluster.url_if_running(old))
        refused = await surefoot("restore", file, "--replace", "--data-dir", old)
        assert "Stop every server" in refused.refusal
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert all(before[table] for table in ("members", "games", "summaries", "best_times"))

    assert (await surefoot("restore", file, "--data-dir", new)).status == 0
    with Cluster.run(new, durable=False) as cluster:
        assert await contents(cluster.url()) == before
        async with serving(database_url=cluster.url(), port=server.port):
            await zoe.win(live)


async def test_restore_overwrites_only_when_asked(backup, database_url):
    before = await contents(database_url)
    with pytest.raises(CommandFailed, match="Add --replace"):
        await run(restore, backup, database_url, replace=False)
    assert await contents(database_url) == before

    await run(restore, backup, database_url, replace=True)
    assert (await contents(database_url))["secrets"] == ['(earlier,"\\\\x78")']


async def test_a_backup_from_postgres_17_loads_into_an_older_one(backup, empty_database_url):
    header, _, script = gzip.decompress(backup.read_bytes()).partition(b"\n")
    backup.write_bytes(gzip.compress(header + b"\nSET transaction_timeout = 0;\n" + script))
    await run(restore, backup, empty_database_url, replace=False)
    assert len((await contents(empty_database_url))["secrets"]) == 1


@pytest.mark.parametrize("knows_it", [True, False])
async def test_restrict_is_sent_only_to_a_psql_that_knows_it(
    backup, empty_database_url, tmp_path, monkeypatch, knows_it
):
    """The stand-in for a psql of either age checks the script, and hands the rest to a real one."""
    header, _, script = gzip.decompress(backup.read_bytes()).partition(b"\n")
    script = re.sub(rb"(?m)^\\(un)?restrict .*\n", b"", script)
    backup.write_bytes(gzip.compress(b"%b\n\\restrict k\n%b\\unrestrict k\n" % (header, script)))
    major = (await asyncio.to_thread(survey, empty_database_url)).postgres_major
    real = ProgramSource().find(CLIENT_PROGRAMS, Account(), major)
    (tmp_path / "pg_dump").symlink_to(real / "pg_dump")
    (tmp_path / "psql").write_text(rf"""#!/bin/sh
        for option; do case $option in
            --help=commands) printf '%s\n' '\{"restrict" if knows_it else "quit"}'; exit ;;
            --file=*) script=${{option#*=}} ;;
        esac; done
        [ $(grep -c 'restrict k$' "$script") = {2 if knows_it else 0} ] || exit 1
        grep -v 'restrict k$' "$script" >"$script.rest" && mv "$script.rest" "$script"
        exec '{real}/psql' "$@"
    """)
    (tmp_path / "psql").chmod(0o755)
    monkeypatch.setattr(ProgramSource, "find", lambda *_: tmp_path)

    await run(restore, backup, empty_database_url, replace=False)
    assert len((await contents(empty_database_url))["secrets"]) == 1


async def test_restore_waits_for_servers_to_stop(backup, database_url):
    async with Database.connect(database_url) as database, database.connection():
        with pytest.raises(CommandFailed, match="Stop every server"):
            await run(restore, backup, database_url, replace=True)


async def test_a_damaged_backup_loses_nothing(backup, database_url):
    whole = backup.read_bytes()
    script = gzip.decompress(whole)
    middle = len(whole) // 2
    before = await contents(database_url)
    for damaged, reason in [
        (b"", "not a Surefoot backup"),
        (b"a shopping list", "not a Surefoot backup"),
        (whole[:-4], "damaged or cut short"),
        (whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :], "damaged"),
        (gzip.compress(script + b"SELECT 1 / 0;\n"), "psql failed: ERROR: +division by zero"),
        (gzip.compress(script.replace(b"format ", b"format 99", 1)), "Upgrade Surefoot"),
    ]:
        backup.write_bytes(damaged)
        with pytest.raises(CommandFailed, match=reason):
            await run(restore, backup, database_url, replace=True)
    assert await contents(database_url) == before


@pytest.mark.subprocess
def test_restore_says_when_it_has_no_room_to_unpack(backup, database_url):
    with_tiny_files = ["sh", "-c", 'ulimit -f 1 && exec "$@"', "sh"]
    command = [*with_tiny_files, *SUREFOOT, "restore", backup, "--replace"]
    ran = subprocess.run(
        command, env=environment(database_url=database_url), capture_output=True, check=False
    )
    [line] = ran.stderr.decode().splitlines()
    assert "into the temporary directory" in line


async def test_restore_refuses_a_database_that_could_not_be_served(backup, cluster):
    async with connected(cluster.url()) as admin:
        await admin.execute("CREATE DATABASE latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0")
    with pytest.raises(CommandFailed, match="Use UTF8"):
        await run(restore, backup, cluster.url("latin"), replace=False)
    assert await contents(cluster.url("latin")) == {}


async def test_backup_replaces_a_backup_but_no_other_file(backup, database_url, tmp_path):
    await run(back_up, backup, database_url)
    assert b"later" in gzip.decompress(backup.read_bytes())

    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    with pytest.raises(CommandFailed, match="is not a Surefoot backup"):
        await run(back_up, notes, database_url)
    assert notes.read_text() == "mine"
    assert sorted(tmp_path.iterdir()) == [backup, notes]


@pytest.mark.subprocess
async def test_a_wrong_database_does_not_replace_a_good_backup(
    backup, empty_database_url, scratch_dir
):
    good = backup.read_bytes()
    with pytest.raises(CommandFailed, match="holds no Surefoot data"):
        await run(back_up, backup, empty_database_url)
    outcome = await surefoot("backup", backup, "--data-dir", scratch_dir / "mistyped")
    assert "There is no Surefoot database in" in outcome.refusal
    assert backup.read_bytes() == good
    assert list(scratch_dir.iterdir()) == []
