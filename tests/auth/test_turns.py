import asyncio

from surefoot.auth.turns import Turns


async def order_of(turns, callers):
    served = []

    async def request(who):
        async with turns.turn(who):
            served.append(who)
            await asyncio.sleep(0)

    await asyncio.gather(*map(request, callers))
    return "".join(served)


async def test_a_newcomer_waits_for_one_request_of_a_caller_who_has_many():
    assert await order_of(Turns(1), "aaaabbc") == "abcabaa"


async def test_a_request_that_is_given_up_leaves_nothing_behind():
    turns = Turns(1)
    async with turns.turn("a"):
        waiting = asyncio.create_task(order_of(turns, "ab"))
        while not turns.requests_of("b"):  # noqa: ASYNC110
            await asyncio.sleep(0)
        assert turns.requests_of("a") == 2
        waiting.cancel()
        await asyncio.wait([waiting])

    assert (turns.requests_of("a"), turns.requests_of("b")) == (0, 0)
    assert await order_of(turns, "ba") == "ba"
