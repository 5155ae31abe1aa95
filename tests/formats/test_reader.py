"""Each file is read in a process of its own, which can harm nothing and outlives nobody."""

import asyncio
import gc
import signal
import sys
from pathlib import Path

import psutil
import pytest

from surefoot.engine.refusal import Refused
from surefoot.play.files import reader as reading
from surefoot.play.files.reader import MOST_FILE_BYTES, Caps, ReplayReader
from tests.support.replay_files import avf, evf, mvf, rawvf, rmv

pytestmark = pytest.mark.subprocess


@pytest.fixture
def started(monkeypatch):
    """The processes as they start. None is given its file, so each waits."""
    processes = asyncio.Queue()

    async def keep_waiting(process, _data):
        processes.put_nowait(process)
        return await process.stdout.read()

    monkeypatch.setattr(reading, "_exchange", keep_waiting)
    return processes


async def refusal(read):
    with pytest.raises(Refused) as refused:
        await read
    return refused.value.refusal


async def cancel(*tasks):
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def test_all_five_formats_are_read():
    reader = ReplayReader()
    games = await asyncio.gather(*(reader.read(w, w()) for w in (avf, rmv, mvf, evf, rawvf)))
    assert (games[0].status, games[0].elapsed_ms) == ("WON", 2340)
    assert len(set(games)) == 1


async def test_a_refusal_comes_back_from_the_process():
    assert "cheat mode" in (await refusal(ReplayReader().read(1, evf(mode=2)))).message


async def test_a_file_that_aborts_toollib_is_refused_and_leaves_no_trace(
    tmp_path, monkeypatch, capfd
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    refused = await refusal(ReplayReader().read(1, evf()[:-20]))
    assert refused.code == "INVALID_INPUT"
    assert refused.message == "This EVF file is cut short or damaged."
    assert list(tmp_path.iterdir()) == []
    assert not Path("/crash.log").exists()
    assert capfd.readouterr() == ("", "")


async def test_an_oversized_or_unknown_file_needs_no_process(started):
    reader = ReplayReader()
    assert "at most 4 MiB" in (await refusal(reader.read(1, bytes(MOST_FILE_BYTES + 1)))).message
    assert "not a replay file" in (await refusal(reader.read(1, b"hello"))).message
    assert started.empty()


async def test_the_process_is_told_no_secret_and_ends_with_its_caller(started, monkeypatch):
    monkeypatch.setenv("SUREFOOT_DATABASE_URL", "secret")
    task = asyncio.create_task(ReplayReader().read(1, evf()))
    process = await started.get()
    assert "secret" not in psutil.Process(process.pid).environ().values()
    await cancel(task)
    assert process.returncode == -signal.SIGKILL


async def test_a_process_that_runs_out_of_time_is_ended(started):
    refused = await refusal(ReplayReader(Caps(wall_seconds=0)).read(1, evf()))
    assert refused.code == "UNAVAILABLE"
    assert started.get_nowait().returncode == -signal.SIGKILL


@pytest.mark.parametrize(
    ("number", "code", "cause"),
    [(signal.SIGKILL, "UNAVAILABLE", "interrupted"), (signal.SIGSEGV, "INVALID_INPUT", "damaged")],
)
async def test_only_a_crash_is_blamed_on_the_file(number, code, cause, started):
    task = asyncio.create_task(ReplayReader().read(1, evf()))
    (await started.get()).send_signal(number)
    refused = await refusal(task)
    assert refused.code == code
    assert cause in refused.message


async def test_a_file_that_uses_up_its_cpu_time_is_refused():
    busy = rawvf("0 mv 0,0") + b"0 mv\n" * 100_000
    refused = await refusal(ReplayReader(Caps(cpu_seconds=0)).read(1, busy))
    assert refused.message == "This RAWVF file takes too long to read."


@pytest.mark.skipif(sys.platform != "linux", reason="macOS has no cap on memory")
async def test_a_file_that_uses_up_its_memory_is_refused():
    many_events = evf()[:-3] + b"\1\0\0\0\0\0" * 500_000 + bytes(3)
    refused = await refusal(ReplayReader(Caps(memory_bytes=128 << 20)).read(1, many_events))
    # It depends on whether Python or ms-toollib is the first to run out.
    assert refused.message.endswith(("too much memory to read.", "too long to read."))


async def test_an_answer_that_is_too_long_is_dropped(monkeypatch):
    monkeypatch.setattr(reading, "MOST_ANSWER_BYTES", 10)
    many_clicks = rawvf("0 mr 0,0;" * 14_000, closing="nonstandard")
    assert (await refusal(ReplayReader().read(1, many_clicks))).code == "UNAVAILABLE"


async def test_the_process_ends_when_the_server_is_gone(monkeypatch):
    async def send_and_vanish(process, data):
        process.stdin.write(data)
        process.stdin.close()
        return await process.stdout.read()

    monkeypatch.setattr(reading, "_exchange", send_and_vanish)
    long_to_read = rawvf() + b"\n" * 2_000_000
    assert (await refusal(ReplayReader().read(1, long_to_read))).code == "UNAVAILABLE"


async def test_a_file_that_was_not_all_taken_leaves_no_line_in_the_log(caplog):
    more_than_a_pipe_holds = rawvf() + b"\n" * 1_000_000
    read = ReplayReader(Caps(wall_seconds=0)).read(1, more_than_a_pipe_holds)
    assert (await refusal(read)).code == "UNAVAILABLE"
    await asyncio.sleep(0)
    gc.collect()  # which is when asyncio logs an error that nobody fetched
    assert not [record for record in caplog.records if record.name == "asyncio"]


async def test_one_callers_files_leave_a_place_to_another(started):
    reader = ReplayReader()
    tasks = [asyncio.create_task(reader.read("keen", evf())) for _ in range(3)]
    await started.get()
    tasks.append(asyncio.create_task(reader.read("other", evf())))
    await started.get()
    assert started.empty()
    await cancel(*tasks)
