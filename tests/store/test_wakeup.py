import asyncio

from surefoot.store.wakeup import Wakeup


async def test_it_wakes_its_waiter_and_stays_set_until_it_is_cleared():
    wakeup = Wakeup()
    waiting = asyncio.create_task(wakeup.wait())
    await asyncio.sleep(0)
    assert not waiting.done()

    wakeup.set()
    wakeup.set()
    await waiting
    await wakeup.wait()

    wakeup.clear()
    assert not wakeup.is_set()


async def test_another_can_wait_once_a_waiter_is_cancelled():
    wakeup = Wakeup()
    cancelled = asyncio.create_task(wakeup.wait())
    await asyncio.sleep(0)
    cancelled.cancel()
    await asyncio.wait([cancelled])

    asyncio.get_running_loop().call_soon(wakeup.set)
    await wakeup.wait()
    assert wakeup.is_set()
