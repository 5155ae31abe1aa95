"""`surefoot serve` as a host meets it: a process, a port, signals and a log."""

import asyncio
import json
import os
import shutil
import signal
import socket
import subprocess
import sys

import aiohttp
import psutil
import pytest

from tests.support.database import connected
from tests.support.gateway import gateway
from tests.support.process import SUREFOOT, eventually, has_ended, serving, surefoot

from .remote import Remote, get

pytestmark = pytest.mark.subprocess

CURRENT_GAME = "{ currentGame { id status mines rows } }"


def workers_of(server) -> list[psutil.Process]:
    children = psutil.Process(server.process.pid).children()
    living = [child for child in children if not has_ended(child)]
    return [child for child in living if "--multiprocessing-fork" in child.cmdline()]


async def test_a_game_survives_kill_9_and_a_second_server_is_refused(scratch_dir):
    data_dir = scratch_dir / "my games"
    async with serving(data_dir=data_dir) as first:
        player = await Remote(first.url).enter()
        game = await player.deal()
        second = await surefoot("serve", "--data-dir", data_dir, "--port", 0)
        assert "Another Surefoot is using" in second.refusal
        left_behind = first.descendants()
        await first.stop(signal.SIGKILL)

    async with serving(data_dir=data_dir, port=first.port) as restarted:
        await eventually(lambda: all(map(has_ended, left_behind)))
        assert await player.ask(CURRENT_GAME) == game
        await player.win(game)
        started = restarted.descendants()
        os.killpg(restarted.process.pid, signal.SIGINT)  # as Ctrl-C does
        assert await restarted.process.wait() == 0
        await eventually(lambda: all(map(has_ended, started)))
        assert "Traceback" not in restarted.log


async def test_workers_share_the_port_and_a_dead_one_is_replaced(scratch_dir):
    async with serving(data_dir=scratch_dir, workers=2, metrics_token="counted") as server:
        player = await Remote(server.url).enter()
        game = await player.deal()
        originals = workers_of(server)
        assert len(originals) == 2
        for worker in originals:
            worker.kill()
        await eventually(lambda: all(map(has_ended, originals)))
        await player.win(game)
        await eventually(lambda: len(workers_of(server)) == 2)

        status, metrics = await get(f"{server.url}/metrics", Authorization="Bearer counted")
        assert status == 200
        assert "surefoot_" in metrics

        started = server.descendants()
        assert await server.stop() == 0
        await eventually(lambda: all(map(has_ended, started)))
        events = [json.loads(line)["event"] for line in server.log.splitlines()]
        assert events.count("A worker ended; replacing it") == 2


async def test_workers_keep_their_counts_when_temporary_files_go(
    database_url, tmp_path, monkeypatch
):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    async with serving(database_url=database_url, workers=2, metrics_token="counted") as server:

        async def enter_and_count(expected):
            async def is_counted():
                _, text = await get(f"{server.url}/metrics", Authorization="Bearer counted")
                return f'_seconds_count{{field="enterAsGuest"}} {expected}.0' in text

            await Remote(server.url).enter()
            await eventually(is_counted)

        await enter_and_count(1)
        shutil.rmtree(tmp_path)
        await enter_and_count(2)
        originals = workers_of(server)
        for worker in originals:
            worker.kill()
        await eventually(lambda: all(map(has_ended, originals)))
        await enter_and_count(3)
        assert '"level": "error"' not in server.log


async def test_it_starts_with_a_home_that_it_may_not_read(database_url, tmp_path, monkeypatch):
    """As under systemd's ProtectHome. The driver looks there only for a database over TCP."""
    (home := tmp_path / "home").mkdir(mode=0)
    monkeypatch.setenv("HOME", str(home))
    bound_by_permissions = ("setpriv", "--bounding-set=-dac_override,-dac_read_search")
    command = (*bound_by_permissions, *SUREFOOT) if os.geteuid() == 0 else SUREFOOT
    async with (
        gateway(database_url) as url,
        serving(command=command, database_url=url, workers=2) as server,
    ):
        await Remote(server.url).enter()


async def test_too_few_connections_for_the_workers_is_one_line(database_url):
    outcome = await surefoot("serve", port=0, database_url=database_url, workers=34)
    assert "connections is 100, and Surefoot needs at least 102" in outcome.refusal


async def test_workers_do_not_outlive_their_supervisor(database_url):
    async with serving(database_url=database_url, workers=2) as server:
        started = server.descendants()
        await server.stop(signal.SIGKILL)
        await eventually(lambda: all(map(has_ended, started)))
        assert "Traceback" not in server.log


async def test_sigterm_tells_sockets_to_come_back(database_url):
    async with serving(database_url=database_url) as server, aiohttp.ClientSession() as session:
        address = f"{server.url}/graphql"
        async with session.ws_connect(address, protocols=["graphql-transport-ws"]) as client:
            await client.send_json({"type": "connection_init"})
            assert (await client.receive_json())["type"] == "connection_ack"
            status, closing = await asyncio.gather(server.stop(), client.receive())
    assert (status, closing.data) == (0, 1012)


async def test_malformed_http_is_neither_logged_nor_echoed(database_url):
    post = b"POST /graphql HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
    requests = [
        b"\x16\x03\x01 private\r\n\r\n",
        b"GET / HTTP/1.1\r\nCookie private\r\n\r\n",
        b"GET / HTTP/1.1\r\nCookie: private\x00\r\n\r\n",
        b"GET / HTTP/1.1\r\nCookie: " + b"private" * 2000 + b"\r\n\r\n",
        b"GET /private HTTP/9\r\n\r\n",
        post + b"Expect: private\xff\r\n\r\n",
        post + b"Content-Length: private\r\n\r\n",
        post + b"Transfer-Encoding: chunked\r\n\r\nprivate\r\n",
        post + b"Content-Encoding: gzip\r\nConnection: close\r\nContent-Length: 7\r\n\r\nprivate",
    ]
    async with serving(database_url=database_url) as server:
        for request in requests:
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            writer.write(request)
            answer = await reader.read()
            writer.close()
            assert answer.split()[1] == b"400", request
            assert b"private" not in answer
        _, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(post + b"Content-Length: 100\r\n\r\nprivate")
        writer.close()
        assert (await get(f"{server.url}/readyz"))[0] == 200
        await server.stop()
        assert "private" not in server.log
        assert "Traceback" not in server.log


async def test_a_port_in_use_is_one_line(scratch_dir):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = await surefoot("serve", "--port", port, data_dir=scratch_dir)
    assert f"Port {port} on 127.0.0.1 is already in use" in outcome.refusal


async def test_an_unwritable_data_directory_is_one_line(scratch_dir):
    (scratch_dir / "file").touch()  # not even root can make a directory inside a file
    outcome = await surefoot("serve", port=0, data_dir=scratch_dir / "file" / "data")
    assert f"Cannot use the data directory {scratch_dir}/file/data" in outcome.refusal


@pytest.mark.parametrize("workers", [1, 2])
async def test_an_unreachable_database_is_one_line(scratch_dir, workers):
    url = f"postgresql://me:private@/games?host={scratch_dir}"
    outcome = await surefoot("serve", port=0, database_url=url, workers=workers)
    assert "Cannot use the database" in outcome.refusal
    assert "private" not in outcome.refusal
    assert outcome.output == ""


async def test_a_database_newer_than_the_program_is_one_line(database_url):
    async with connected(database_url) as connection:
        await connection.execute("INSERT INTO migrations VALUES (9999)")
    outcome = await surefoot("serve", port=0, database_url=database_url)
    assert "Upgrade Surefoot" in outcome.refusal


def test_spawned_processes_import_little_with_the_command_line():
    script = "import sys, surefoot.server.cli; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"aiohttp", "asyncpg", "pydantic", "strawberry"} & set(modules)
