"""A name has one attempt a day, whoever holds it."""

import asyncio
from datetime import UTC, datetime

import pytest

from surefoot.auth.moderation import Moderation
from surefoot.play.pruning import prune
from tests.support.client import PASSWORD, code


async def leave(member):
    assert code(await member.mutate("deleteAccount", password=PASSWORD)) is None


async def refusal_of_daily(member):
    return code(await member.try_deal(size="BEGINNER", mode="DAILY"))


@pytest.mark.parametrize("gives_up", [True, False])
async def test_deleting_the_account_brings_no_fresh_attempt(site, gives_up):
    first = await site.member("Ada")
    game = await first.deal(mode="DAILY")
    if gives_up:
        await first.give_up(game)
    await leave(first)
    await leave(await site.member("Ada"))

    again = await site.member("ADA")

    free = await again.deal()
    assert await refusal_of_daily(again) == "ALREADY_PLAYED"
    assert (await again.game(free))["status"] == "PLAYING"
    assert (await again.query("today", "deals { canDeal spent game { id } }"))["deals"] == [
        {"canDeal": False, "spent": True, "game": None},
        *[{"canDeal": True, "spent": False, "game": None}] * 2,
    ]
    assert (await again.export())["attemptsOfName"] == [
        {"day": "2026-03-02", "size": "BEGINNER", "spent": True}
    ]
    assert not (await again.deal("EXPERT", "DAILY"))["dealtAgain"]
    assert await refusal_of_daily(await site.member("Bo")) is None


async def test_an_attempt_that_was_cut_short_is_dealt_again_with_its_mark(site):
    first = await site.member("Ada")
    game = await first.deal(mode="DAILY")
    await site.jump_to(datetime(2026, 3, 2, 13, tzinfo=UTC))
    assert (await first.game(game))["status"] == "CUT_SHORT"
    await leave(first)

    second = await site.member("Ada")
    assert (await second.deal(mode="DAILY"))["dealtAgain"]
    await leave(second)

    assert await refusal_of_daily(await site.member("Ada")) == "ALREADY_PLAYED"


async def test_both_names_of_a_renamed_member_have_had_the_attempt(site):
    member, moderation = await site.member("Ada"), Moderation(site.services.database)
    game = await member.deal(mode="DAILY")
    for name, new_name in [("Ada", "Bo"), ("Bo", "Ada")]:
        await moderation.rename(name, new_name)
        assert (await member.deal(mode="DAILY"))["id"] == game["id"]
    await moderation.rename("Ada", "Cy")
    await leave(member)

    for name in ("Ada", "Bo", "Cy"):
        assert await refusal_of_daily(await site.member(name)) == "ALREADY_PLAYED"


async def test_it_is_kept_without_the_name_and_only_for_the_day(site):
    await site.jump_to(datetime(2026, 3, 2, 23, 59, 50, tzinfo=UTC))
    early, late = await site.member("Adalbert"), await site.member("Bo")
    for member in (early, late):
        await member.deal(mode="DAILY")
    await leave(early)
    await prune(site.services.database, site.clock.now())
    [[row]] = await site.sql("SELECT name_attempts::text FROM name_attempts")
    assert "dalbert" not in row
    assert b"dalbert".hex() not in row

    await site.advance(10)
    await leave(late)

    for name in ("Adalbert", "Bo"):
        assert await refusal_of_daily(await site.member(name)) is None
    await prune(site.services.database, site.clock.now())
    assert await site.sql("SELECT FROM name_attempts") == []


async def test_a_deal_that_the_deletion_overtakes_shows_no_board(site, monkeypatch):
    member, heartbeat = await site.member("Ada"), site.services.heartbeat
    span = heartbeat.span

    async def after_leaving(at):
        monkeypatch.setattr(heartbeat, "span", span)
        await asyncio.create_task(leave(member))
        return await span(at)

    monkeypatch.setattr(heartbeat, "span", after_leaving)
    assert await refusal_of_daily(member) == "UNAUTHENTICATED"
