"""The embedded cluster, with real PostgreSQL programs."""

import asyncio
import os
import shutil
import signal
import stat
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import asyncpg
import pytest

from surefoot.server.failure import CommandFailed
from surefoot.server.postgres import Cluster, DirectoryInUse, ProgramSource
from surefoot.server.postgres.account import Account
from surefoot.server.postgres.data_dir import complaint_in
from surefoot.server.postgres.programs import SERVER_PROGRAMS
from surefoot.server.postgres.watchdog import kept_running
from tests.support.database import connected, postmaster_of
from tests.support.process import eventually, has_ended


async def ask(cluster: Cluster, query: str):
    async with connected(cluster.url()) as connection:
        return await connection.fetchval(query)


@pytest.mark.durable
async def test_it_is_durable_private_and_never_root(cluster):
    for setting in ("fsync", "synchronous_commit", "full_page_writes", "data_checksums"):
        assert await ask(cluster, f"SHOW {setting}") == "on"
    assert await ask(cluster, "SHOW listen_addresses") == ""
    socket_dir = Path(await ask(cluster, "SHOW unix_socket_directories"))
    assert stat.S_IMODE(socket_dir.stat().st_mode) == 0o700
    assert postmaster_of(cluster).uids().effective != 0


@pytest.mark.parametrize(("platform", "writes_through"), [("darwin", True), ("linux", False)])
def test_on_macos_it_writes_through_the_disks_cache(tmp_path, platform, writes_through):
    """The program only repeats its options: PostgreSQL has this one on macOS alone."""
    (tmp_path / "postgres").write_text('#!/bin/sh\necho "$@"\n')
    (tmp_path / "postgres").chmod(0o755)
    cluster = Cluster(tmp_path / "cluster", tmp_path, tmp_path, Account(), connections=1)
    with patch.object(sys, "platform", platform), pytest.raises(CommandFailed) as echoed:
        cluster.start()
    assert ("--wal_sync_method=fsync_writethrough" in str(echoed.value)) == writes_through


def test_a_client_that_was_turned_away_is_not_given_as_the_cause_of_a_failed_start():
    knock = "FATAL:  the database system is starting up"
    cause = 'FATAL:  could not write to file "pg_wal/xlogtemp.7": No space left on device'
    assert complaint_in(f"LOG:  redo starts\n{knock}\n{cause}\nLOG:  shut down\n") == cause
    assert complaint_in(f"{knock}\nLOG:  shut down\n") == knock


def test_a_directory_in_use_is_refused(cluster):
    with pytest.raises(DirectoryInUse, match="Another Surefoot is using"):
        Cluster.run(cluster.directory.parent).__enter__()
    assert cluster.pid is not None


async def test_a_long_odd_path_keeps_its_data_through_crashes(scratch_dir, monkeypatch):
    monkeypatch.setenv("PGDATA", str(scratch_dir / "elsewhere"))
    data_dir = scratch_dir / ("long " * 30) / "Zoë's games, 100%"
    with Cluster.run(data_dir) as cluster:
        await ask(cluster, "CREATE TABLE kept AS SELECT 7 AS number")
        socket_dir = Path(await ask(cluster, "SHOW unix_socket_directories"))
        assert stat.S_IMODE(socket_dir.stat().st_mode) == 0o700

        cluster.stop(abruptly=True)
        cluster.start()
        assert await ask(cluster, "SELECT number FROM kept") == 7

        with kept_running(cluster):
            killed = cluster.pid
            os.kill(killed, signal.SIGKILL)
            await eventually(lambda: cluster.pid not in (None, killed))
        with kept_running(cluster):
            shutil.rmtree(socket_dir)  # as a cleaner of temporary files might
            await eventually(lambda: cluster.has_socket)
        assert stat.S_IMODE(socket_dir.stat().st_mode) == 0o700
        assert await ask(cluster, "SELECT number FROM kept") == 7
        postmaster = postmaster_of(cluster)
    assert has_ended(postmaster)
    assert not socket_dir.exists()


async def test_a_stuck_process_of_a_killed_cluster_does_not_keep_it_down(scratch_dir):
    with Cluster.run(scratch_dir) as cluster:
        stuck = asyncio.create_task(ask(cluster, "DO $$ BEGIN LOOP END LOOP; END $$"))
        running = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'DO %'"
        await eventually(lambda: ask(cluster, running))
        os.kill(cluster.pid, signal.SIGKILL)
        await eventually(lambda: cluster.pid is None)

        cluster.start()

        assert await ask(cluster, running) == 0
        with pytest.raises(asyncpg.PostgresConnectionError):
            await stuck


@pytest.mark.subprocess
async def test_a_process_that_took_over_the_recorded_id_is_left_alone(scratch_dir):
    with Cluster.run(scratch_dir) as cluster:
        pid_file = cluster.directory / "postmaster.pid"
        rest = pid_file.read_text().partition("\n")[2]
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        pid_file.write_text(f"{bystander.pid}\n{rest}")
        with Cluster.run(scratch_dir) as cluster:
            assert await ask(cluster, "SELECT 1") == 1
        bystander.communicate(b"\n")
    assert bystander.returncode == 0

    with (cluster.directory / "postgresql.conf").open("a") as configuration:
        configuration.write("work_mem = 'plenty'\n")
    with pytest.raises(
        CommandFailed, match=r"did not start \(see .*postgres.log\).*contains errors"
    ):
        Cluster.run(scratch_dir).__enter__()


def test_a_folder_that_is_no_cluster_is_left_alone(scratch_dir):
    (scratch_dir / "postgres").mkdir()
    (scratch_dir / "postgres" / "notes.txt").write_text("mine")
    with pytest.raises(CommandFailed, match="is not a PostgreSQL cluster"):
        Cluster.run(scratch_dir).__enter__()
    assert (scratch_dir / "postgres" / "notes.txt").read_text() == "mine"


def test_a_directory_that_postgres_cannot_reach_is_refused(scratch_dir):
    closed = scratch_dir / "closed"
    closed.mkdir(mode=0o000)
    with pytest.raises(CommandFailed, match=r"closed to other users|Permission denied"):
        Cluster.run(closed / "data").__enter__()


class TestChoosingPrograms:
    """Programs that only say their version stand for releases that this machine lacks."""

    @staticmethod
    def install(folder: Path, major: int) -> Path:
        folder.mkdir(parents=True)
        for name in SERVER_PROGRAMS:
            (folder / name).write_text(f"#!/bin/sh\necho '{name} (PostgreSQL) {major}.1'\n")
            (folder / name).chmod(0o755)
        (folder.parent / ".finished").touch()
        return folder

    @pytest.fixture
    def on_path(self, tmp_path, monkeypatch):
        folder = self.install(tmp_path / "system" / "bin", 98)
        monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
        return folder

    def test_the_machines_own_come_first(self, tmp_path, on_path):
        assert ProgramSource("auto", tmp_path).find(SERVER_PROGRAMS, Account()) == on_path

    def test_an_existing_cluster_gets_its_own_major_version(self, tmp_path, on_path):
        cached = self.install(tmp_path / "postgresql-97" / "bin", 97)
        assert ProgramSource("auto", tmp_path).find(SERVER_PROGRAMS, Account(), 97) == cached

    def test_fetch_skips_the_search(self, tmp_path, on_path):
        cached = self.install(tmp_path / "postgresql-98" / "bin", 98)
        assert ProgramSource("fetch", tmp_path).find(SERVER_PROGRAMS, Account(), 98) == cached

    def test_a_cache_that_cannot_be_written_is_named(self, tmp_path):
        (tmp_path / "file").touch()
        with pytest.raises(CommandFailed, match=r"Could not fetch PostgreSQL \d+ into .*file"):
            ProgramSource("fetch", tmp_path / "file").find(SERVER_PROGRAMS, Account())
