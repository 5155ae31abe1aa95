"""The whole site's table for a week."""

from tests.support.client import error_code
from tests.support.crowd import add_wins

PAGE = """
    query ($of: Date, $after: String) {
      week(of: $of, first: 2, after: $after) {
        from to total nextCursor entries { rank name isYours } myEntry { rank solved totalMs }
      }
    }
"""


async def test_it_is_public_and_paged_and_more_boards_beat_less_time(site):
    ann = await site.member("Ann")
    await add_wins(site.sql, "2026-03-08", "EXPERT", 2, first_ms=1000)
    await add_wins(site.sql, "2026-03-03", "BEGINNER", 1, first_ms=2000)
    await add_wins(site.sql, "2026-03-09", "BEGINNER", 1, first_ms=1)
    for size in ("BEGINNER", "INTERMEDIATE"):
        game = await ann.deal(size, "DAILY")
        await site.advance(5)
        await ann.win(game)

    first = (await site.stranger().call(PAGE))["week"]
    second = (await ann.call(PAGE, of="2026-03-08", after=first["nextCursor"]))["week"]

    assert [(each["rank"], each["name"]) for each in first["entries"] + second["entries"]] == [
        (1, "Ann"),
        (2, "Won in 1000"),
        (3, "Won in 2000"),
        (3, "Won in 2000"),
    ]
    assert (first["from"], first["to"], first["total"]) == ("2026-03-02", "2026-03-08", 4)
    assert first["myEntry"] is second["nextCursor"] is None
    assert second["myEntry"] == {"rank": 1, "solved": 2, "totalMs": 10_000}


async def test_any_date_or_cursor_gets_a_table_or_a_reason(site):
    reader = site.stranger()
    assert (await reader.call(PAGE, of="0001-01-01"))["week"]["to"] == "0001-01-07"
    assert (await reader.call(PAGE, of="9999-12-26"))["week"]["total"] == 0
    assert (await reader.call(PAGE, after=f"week-{'9' * 18}-{'9' * 39}"))["week"]["entries"] == []
    for wrong in ({"of": "9999-12-27"}, {"after": "best-1-2-3"}, {"after": "\0"}):
        assert error_code(await reader.answer(PAGE, **wrong)) == "INVALID_INPUT"
