"""One caller's requests to the solver neither hold up another's, nor load what is then refused."""

import asyncio
import os

import pytest

from surefoot.auth.throttling import Limits
from surefoot.engine.refusal import Refused
from surefoot.store import clicks, members
from tests.support.client import code


async def test_a_hint_passes_a_caller_who_has_filled_their_queue(site, tmp_path):
    guest, solvers = await site.guest(), site.services.solvers
    game = await guest.deal()
    os.mkfifo(gate := tmp_path / "gate")
    works = [gate.read_text, *[os.getpid] * 99]
    queued = [asyncio.create_task(solvers.run("someone", work)) for work in works]
    try:
        assert code(await guest.mutate("hint", game=game["id"])) is None
        assert not any(each.done() for each in queued)
        with pytest.raises(Refused, match="You have 100 requests waiting"):
            await solvers.run("someone", os.getpid)
    finally:
        await asyncio.to_thread(gate.write_text, "open")
        await asyncio.gather(*queued)


@pytest.mark.parametrize(
    "selection",
    [
        "review { bbbv }",
        "replay { clicks { nextCursor } }",
        "replay { analysis(afterClicks: 0) { refusal { code } } }",
    ],
)
async def test_nothing_is_loaded_once_the_allowance_is_spent(site, monkeypatch, selection):
    guest = await site.guest()
    game = await guest.give_up(await guest.deal())
    player_id = (await site.stored(game)).player_id
    site.services.solvers._throttle.charge(Limits.SOLVING, player_id, 100_000)
    monkeypatch.delattr(clicks, "recording_of")

    answer = await guest.answer(f'{{ game(id: "{game["id"]}") {{ {selection} }} }}')

    assert "RATE_LIMITED" in str(answer)


async def test_equal_reads_in_one_field_are_made_once(site, monkeypatch):
    guest, reads, find = await site.guest(), [], members.find
    game = await guest.deal()

    def counted(*arguments):
        reads.append(arguments)
        return find(*arguments)

    monkeypatch.setattr(members, "find", counted)
    await guest.game(game, " ".join(f"a{number}: playerName" for number in range(38)))
    assert len(reads) == 1
