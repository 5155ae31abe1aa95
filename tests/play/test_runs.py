"""Daily runs."""

from collections import defaultdict
from datetime import timedelta
from random import Random

import pytest

from surefoot.store.clock import day_of
from tests.support.client import code
from tests.support.clock import MONDAY_NOON

ONE_DAY = timedelta(days=1)
HOUR = 3600


async def run_of(member):
    run = (await member.me("dailyRun { current longest }"))["dailyRun"]
    return run["current"], run["longest"]


async def win_on(site, member, days_after_monday):
    await site.jump_to(MONDAY_NOON + days_after_monday * ONE_DAY)
    await member.win(await member.deal(mode="DAILY"))


async def test_a_run_lasts_until_a_day_is_over_without_a_win(site):
    member = await site.member("Ada")
    await win_on(site, member, 0)
    await win_on(site, member, 1)
    await site.jump_to(MONDAY_NOON + 2 * ONE_DAY)
    await member.give_up(await member.deal(mode="DAILY"))
    assert await run_of(member) == (2, 2)
    await site.jump_to(MONDAY_NOON + 3 * ONE_DAY)
    assert await run_of(member) == (0, 2)
    days = 'solvedDays(from: "2026-03-01", to: "2026-03-31") { day sizes }'
    assert (await member.me(days))["solvedDays"] == [
        {"day": "2026-03-02", "sizes": ["BEGINNER"]},
        {"day": "2026-03-03", "sizes": ["BEGINNER"]},
    ]


@pytest.mark.parametrize(("dealt_again", "expected"), [(False, (2, 2)), (True, (1, 1))])
async def test_a_day_cut_short_is_excused_unless_dealt_again(site, dealt_again, expected):
    member = await site.member("Ada")
    await win_on(site, member, 0)
    await site.jump_to(MONDAY_NOON + ONE_DAY)
    await member.deal(mode="DAILY")
    await site.jump_to(MONDAY_NOON + ONE_DAY + timedelta(hours=1))
    if dealt_again:
        await member.give_up(await member.deal(mode="DAILY"))
    await win_on(site, member, 2)
    assert await run_of(member) == expected


def run_from_raw_games(games, today):
    """Walks the calendar. `games` are (day, size, status), in the order dealt."""
    latest = defaultdict(dict)
    for day, size, status in games:
        latest[day][size] = status
    run = longest = 0
    day = MONDAY_NOON.date()
    while day <= today:
        statuses = set(latest[day].values())
        if "WON" in statuses:
            run += 1
        elif day < today and not statuses & {"PLAYING", "CUT_SHORT"}:
            run = 0
        longest, day = max(longest, run), day + ONE_DAY
    return run, longest


@pytest.mark.parametrize("seed", range(4))
async def test_the_stored_run_matches_the_raw_games(start_site, seed):
    rng = Random(seed)
    site = await start_site(absence_seconds=12 * HOUR, idle_seconds=20 * HOUR)
    member, seen = await site.member("Ada"), set()
    for _ in range(70):
        live = await member.query("currentGame", "id rows status mines")
        [step] = rng.choices(["play", "wait", "outage"], [6, 2, 1])
        if step == "wait":
            await site.advance(rng.choice([3, 7, 11, 13]) * HOUR)
        elif step == "outage":
            site.clock.set(site.clock.now() + rng.choice([4, 13]) * HOUR * 1000)
            await site.advance(0)
        elif live:
            await (member.win(live) if rng.random() < 0.6 else member.give_up(live))
        else:
            size = rng.choice(["BEGINNER", "BEGINNER", "INTERMEDIATE"])
            assert code(await member.try_deal(size=size, mode="DAILY")) in (None, "ALREADY_PLAYED")

        stored = await run_of(member)
        games = await site.sql("SELECT day, size, status FROM games ORDER BY serial")
        assert stored == run_from_raw_games(games, day_of(site.clock.now()))
        seen.add(stored)
    assert len(seen) > 1
