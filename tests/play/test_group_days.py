"""A group's day, its runs and its week."""

from datetime import timedelta

from surefoot.auth.moderation import Moderation
from surefoot.engine.kinds import Size
from tests.support.clock import MONDAY_NOON
from tests.support.groups import form_group, read_group

MONDAY = MONDAY_NOON.date()


async def day_of(client, group, day=None):
    arguments = f', day: "{day}"' if day else ""
    found = await read_group(
        client, group, f"day(size: BEGINNER{arguments}) {{ name status rank }}"
    )
    return [tuple(each.values()) for each in found["day"]]


async def win_in(site, client, seconds):
    game = await client.deal(mode="DAILY")
    await site.advance(seconds)
    return await client.win(game)


async def test_a_day_lists_every_member_and_ranks_within_the_group(site):
    ann, bo, cy, di, ed, outsider = [
        await site.member(n) for n in ["Ann", "Bo", "Cy", "Di", "Ed", "Out"]
    ]
    group = await form_group(ann, bo, cy, di, ed)
    await win_in(site, outsider, 1)
    await win_in(site, di, 3)
    await win_in(site, ed, 2)
    await bo.give_up(await bo.deal(mode="DAILY"))
    await cy.deal(mode="DAILY")
    await ann.deal("EXPERT", "DAILY")

    rest = [("Bo", "GAVE_UP", None), ("Cy", "PLAYING", None), ("Ann", None, None)]
    assert await day_of(ann, group) == [("Ed", "WON", 1), ("Di", "WON", 2), *rest]
    week = "week { from to total entries { name rank solved totalMs } myEntry { name } }"
    assert (await read_group(bo, group, week))["week"] == {
        "from": "2026-03-02",
        "to": "2026-03-08",
        "total": 5,
        "entries": [
            {"name": "Ed", "rank": 1, "solved": 1, "totalMs": 2000},
            {"name": "Di", "rank": 2, "solved": 1, "totalMs": 3000},
            *({"name": n, "rank": None, "solved": 0, "totalMs": 0} for n in ("Ann", "Bo", "Cy")),
        ],
        "myEntry": {"name": "Bo"},
    }

    moderation = Moderation(site.services.database)
    await moderation.strike("Ed", Size.BEGINNER, MONDAY)
    await moderation.ban("Bo")
    assert await day_of(ann, group) == [("Di", "WON", 1), ("Ed", "WON", None), *rest[1:]]


async def test_a_day_shows_the_latest_attempt_and_no_game_past_its_deadline(site):
    ann, bo = await site.member("Ann"), await site.member("Bo")
    group = await form_group(ann, bo)
    await bo.deal(mode="DAILY")
    await site.sql("UPDATE games SET absent_at = dealt_at, heard_by = -1")
    assert (await day_of(ann, group))[0] == ("Bo", "CUT_SHORT", None)
    await win_in(site, bo, 1)
    assert (await day_of(ann, group))[0] == ("Bo", "WON", 1)


async def test_past_days_and_runs_stay_and_the_week_turns_over_on_monday(site):
    ann, bo = await site.member("Ann"), await site.member("Bo")
    group = await form_group(ann, bo)
    await site.jump_to(MONDAY_NOON + timedelta(days=6, hours=12, seconds=-1))
    await win_in(site, bo, 2)

    found = await read_group(
        ann,
        group,
        """
        today members { member { name } dailyRun { current } }
        week { from entries { solved } }
        last: week(of: "2026-03-08") { from entries { solved } }
        """,
    )
    assert found["today"] == found["week"]["from"] == "2026-03-09"
    assert [each["dailyRun"]["current"] for each in found["members"]] == [0, 1]
    assert [each["solved"] for each in found["week"]["entries"]] == [0, 0]
    assert found["last"] == {"from": "2026-03-02", "entries": [{"solved": 1}, {"solved": 0}]}
    assert await day_of(ann, group, "2026-03-08") == [("Bo", "WON", 1), ("Ann", None, None)]
    for day in (None, "0001-01-01", "9999-12-31"):
        assert await day_of(ann, group, day) == [("Ann", None, None), ("Bo", None, None)]
