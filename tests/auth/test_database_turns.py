import asyncio

from surefoot.auth.database_turns import FAILURES_OF_AN_OUTAGE, DatabaseTurns
from surefoot.store.errors import DatabaseUnavailable


async def queue_up(turns, failing):
    """Which of the requests were let in."""
    let_in = []

    async def request(number, fails):
        async with turns.turn(number):
            let_in.append(number)
            await asyncio.sleep(0)
            if fails:
                raise DatabaseUnavailable

    answers = await asyncio.gather(
        *(request(*each) for each in enumerate(failing)), return_exceptions=True
    )
    assert [isinstance(answer, DatabaseUnavailable) for answer in answers] == failing
    return let_in


async def test_in_an_outage_the_queue_is_refused_and_whoever_comes_later_is_tried():
    turns = DatabaseTurns(1)
    assert len(await queue_up(turns, [True] * 50)) == FAILURES_OF_AN_OUTAGE
    assert len(await queue_up(turns, [False] * 50)) == 50


async def test_scattered_failures_turn_nobody_else_away():
    assert len(await queue_up(DatabaseTurns(1), [True, True, False] * 10)) == 30
