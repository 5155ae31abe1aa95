"""The progress of ended attempts over time."""

import asyncio

import pytest

from surefoot.play.together import trails
from surefoot.store import clicks, packing
from tests.support import matches
from tests.support.following import counting
from tests.support.process import eventually

TRAILS = "name", "trail { atMs progress }", "splitsMs"


async def two_opens(site, player, match, name):
    """A second apart. Gives the game, and its marks."""
    game = await matches.deal(player, match, name=name)
    dealt_at, to_open, marks = site.clock.now(), len(await site.hidden_safe(game)), []
    for _ in range(2):
        site.clock.set(site.clock.now() + 1000)
        game = await player.open(game, *(await site.hidden_safe(game))[0])
        opened = to_open - len(await site.hidden_safe(game))
        marks.append({"atMs": site.clock.now() - dealt_at, "progress": opened / to_open})
    return game, marks


@pytest.mark.parametrize("kept_as", ["rows", "packed", "too long for the loop"])
async def test_a_stranger_sees_a_ghost_once_its_attempt_has_ended(site, monkeypatch, kept_as):
    ada = await site.guest()
    match = await matches.create(ada, size="EXPERT")
    game, marks = await two_opens(site, ada, match, "Ada")
    assert await matches.standings(site.stranger(), match, *TRAILS) == [("Ada", None, None)]

    await ada.give_up(game)
    if kept_as == "packed":
        async with site.services.database.connection() as connection:
            await packing.pack_some(connection, 1, 1)
        # The site's own packer may have taken it first.
        await eventually(lambda: site.sql("SELECT FROM packed_clicks"))
    monkeypatch.setattr(trails, "SHORT_GAME_CLICKS", 1 if kept_as == "too long for the loop" else 2)
    in_the_pool = counting(monkeypatch, site.services.solvers, "run_on")
    [(_, trail, splits)] = await matches.standings(site.stranger(), match, *TRAILS)

    # Two opens can fall in one step of the trail, and then the later stands for both.
    assert trail in (marks, marks[1:])
    assert splits == [
        next(mark["atMs"] for mark in marks if mark["progress"] >= step / 40)
        for step in range(1, 41)
        if step / 40 <= marks[1]["progress"]
    ]
    assert len(in_the_pool) == (kept_as == "too long for the loop")


async def test_many_who_ask_at_once_for_many_trails_cause_one_read(site, monkeypatch):
    match, last_marks = await matches.create(await site.guest(), size="EXPERT"), {}
    for name, wait in (("Ada", 0), ("Bob", 1), ("Cy", 2)):
        player = await site.guest()
        game = await matches.deal(player, match, name=name)
        site.clock.set(site.clock.now() + wait)
        await player.give_up(await player.open(game, *(await site.hidden_safe(game))[0]))
        last_marks[name] = [{"atMs": wait}]
    reads = counting(monkeypatch, clicks, "recordings_of")

    answers = await asyncio.gather(
        *(matches.standings(site.stranger(), match, "name", "trail { atMs }") for _ in range(4))
    )

    assert list(map(dict, answers)) == [last_marks] * 4
    assert len(reads) == 1
