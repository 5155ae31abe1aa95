"""The pace's time is a number that the tests move, and that work adds to."""

import asyncio

import pytest

from surefoot.auth.pace import Lanes, Meter, Pace


class Time:
    def __init__(self):
        self.seconds = 0.0

    def __call__(self):
        return self.seconds


@pytest.fixture
def time():
    return Time()


@pytest.fixture
async def pace(time, monkeypatch):
    """Its timers fire at once, so that it looks at the time in every round of the loop."""
    loop = asyncio.get_running_loop()
    monkeypatch.setattr("surefoot.auth.pace._call_later", lambda _, look: loop.call_soon(look))
    pace = Pace(time)
    await Meter(pace, "another player", "elsewhere").turn(Lanes.LIGHT)
    return pace


async def work(pace, time, session, lane, seconds, address="here"):
    """Holds the loop for that long, once its turn has come. Returns when that was."""
    meter = Meter(pace, session, address)

    async def hold():
        await meter.turn(lane)
        began = time.seconds
        time.seconds += seconds
        return began

    return await meter.timed(hold())


async def as_time_passes(time, *jobs):
    running = asyncio.gather(*jobs)
    while not running.done():
        await asyncio.sleep(0)
        time.seconds += 0.001
    return running.result()


@pytest.mark.parametrize("lane", [Lanes.LIGHT, Lanes.HEAVY], ids=["light", "heavy"])
async def test_a_caller_gets_a_burst_and_then_their_share_however_many_ask(pace, time, lane):
    began = await as_time_passes(time, *[work(pace, time, "ada", lane, 0.05) for _ in range(30)])

    assert began == sorted(began)
    assert began[2] < 0.11
    assert 0.05 * 20 / (began[-1] - began[-21]) == pytest.approx(lane.share, rel=0.02)


async def test_neither_another_caller_nor_another_lane_waits_for_it(pace, time):
    await work(pace, time, "ada", Lanes.HEAVY, 0.4)

    heavy, *others = await as_time_passes(
        time,
        work(pace, time, "ada", Lanes.HEAVY, 0),
        work(pace, time, "ada", Lanes.LIGHT, 0),
        work(pace, time, "bo", Lanes.HEAVY, 0),
        work(pace, time, None, Lanes.HEAVY, 0),
    )

    assert heavy > 2
    assert others == pytest.approx([0.4] * 3, abs=0.002)


async def test_many_guests_at_one_address_share_its_heavy_work(pace, time):
    guests = [work(pace, time, f"guest {number}", Lanes.HEAVY, 0.05) for number in range(50)]
    *began, elsewhere = await as_time_passes(
        time, *guests, work(pace, time, "bo", Lanes.HEAVY, 0, "elsewhere")
    )
    assert 0.05 * 20 / (began[-1] - began[-21]) == pytest.approx(1 / 3, rel=0.02)
    assert elsewhere < 1


async def test_a_caller_with_the_server_to_themselves_is_not_held_back(pace, time):
    time.seconds += 61
    began = await as_time_passes(
        time, *[work(pace, time, "ada", Lanes.HEAVY, 0.05) for _ in range(30)]
    )
    assert began[-1] - began[0] == pytest.approx(29 * 0.05)


async def test_waiting_is_not_charged_for(pace, time):
    meter, answered = Meter(pace, "ada", "here"), asyncio.Event()

    async def read():
        await meter.turn(Lanes.LIGHT)
        await answered.wait()

    reading = asyncio.ensure_future(asyncio.wait_for(meter.timed(read()), None))
    for _ in range(3):
        await asyncio.sleep(0)
    time.seconds += 10
    answered.set()
    await reading

    assert await as_time_passes(time, work(pace, time, "ada", Lanes.LIGHT, 0)) == [
        pytest.approx(10, abs=0.002)
    ]


async def test_work_that_has_begun_goes_on_before_new_work_begins(pace, time):
    done = []

    async def in_pieces(name):
        meter = Meter(pace, "ada", "here")

        async def pieces():
            await meter.turn(Lanes.HEAVY)
            for _ in range(3):
                time.seconds += 0.2
                done.append(name)
                await meter.pause()

        await meter.timed(pieces())

    await as_time_passes(time, in_pieces("a"), in_pieces("b"))
    assert "".join(done) == "aaabbb"


async def test_a_request_that_is_given_up_holds_nobody_back(pace, time):
    await work(pace, time, "ada", Lanes.LIGHT, 0.2)
    given_up = asyncio.create_task(work(pace, time, "ada", Lanes.LIGHT, 100))
    await asyncio.sleep(0)
    given_up.cancel()

    [began] = await as_time_passes(time, work(pace, time, "ada", Lanes.LIGHT, 0))

    assert given_up.cancelled()
    assert began < 1


async def test_quiet_callers_are_forgotten_and_one_in_debt_is_not(pace, time):
    await work(pace, time, "ada", Lanes.LIGHT, 0.2)
    for number in range(12_000):
        await work(pace, time, f"guest {number}", Lanes.LIGHT, 0)

    assert len(pace._accounts) < 6000
    assert not pace.account(Lanes.LIGHT, "ada").is_open()
