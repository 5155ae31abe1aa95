"""Today's best, from real wins."""

from datetime import UTC, datetime

import pytest

from tests.support.client import PASSWORD, error_code, operation

ENTRY = "rank name elapsedMs tooFast"
RANKING = f"day total nextCursor entries {{ {ENTRY} }} myEntry {{ rank }}"


async def win_daily(site, name, seconds, extra_moves=0):
    """Takes the given time. Without extra moves, every member makes the same ones."""
    member = await site.member(name)
    game = await member.deal(mode="DAILY")
    for _ in range(extra_moves):
        game = await member.flag(game, *min(await site.mines(game)))
    await site.advance(seconds)
    return member, await member.win(game)


def names_and_ranks(ranking):
    return [(entry["name"], entry["rank"]) for entry in ranking["entries"]]


async def test_time_then_moves_decide_and_ties_share_a_rank(site):
    slow, _ = await win_daily(site, "Slow", 30)
    await win_daily(site, "Wasteful", 20, extra_moves=2)
    await win_daily(site, "Twin 1", 20)
    await win_daily(site, "Twin 2", 20)
    loser = await site.member("Loser")
    await site.lose(loser, await loser.deal(mode="DAILY"))

    first = await slow.query("bestTimes", RANKING, size="BEGINNER", first=1)
    rest = await slow.query("bestTimes", RANKING, size="BEGINNER", after=first["nextCursor"])

    assert (first["total"], first["myEntry"], rest["nextCursor"]) == (4, {"rank": 4}, None)
    assert names_and_ranks(first) + names_and_ranks(rest) == [
        ("Twin 1", 1),
        ("Twin 2", 1),
        ("Wasteful", 3),
        ("Slow", 4),
    ]
    assert (await loser.query("bestTimes", RANKING, size="BEGINNER"))["myEntry"] is None
    assert (await site.stranger().query("bestTimes", RANKING, size="EXPERT"))["total"] == 0


@pytest.mark.parametrize(
    ("moves", "ms", "too_fast"), [(19, 1, False), (20, 1333, True), (30, 2000, False)]
)
async def test_a_win_at_over_fifteen_moves_a_second_is_marked(site, moves, ms, too_fast):
    member = await site.member("Ada")
    await member.give_up(await member.deal(mode="DAILY"))
    # Leave one safe cell hidden on the day's board, so that the test decides the number of moves.
    stored = (await site.stored((await site.sql("SELECT id::text FROM games"))[0][0])).game.board
    safe = stored.grid.everywhere & ~stored.mines
    await site.sql("UPDATE daily_boards SET opened = $1", (safe & safe - 1).to_bytes(12, "little"))
    member = await site.member("Bo")
    game = await member.deal(mode="DAILY")
    for _ in range(moves - 1):
        await member.flag(game, *min(await site.mines(game)))
    await site.advance(ms / 1000)
    assert (await member.open(game, *(await site.hidden_safe(game))[0]))["moves"] == moves

    everyone = await member.query("bestTimes", RANKING, size="BEGINNER")
    unmarked = await member.query("bestTimes", RANKING, size="BEGINNER", unmarkedOnly=True)

    assert everyone["entries"] == [{"rank": 1, "name": "Bo", "elapsedMs": ms, "tooFast": too_fast}]
    assert (unmarked["total"], unmarked["myEntry"]) == ((0, None) if too_fast else (1, {"rank": 1}))


async def test_the_subscription_follows_wins_in_any_process_and_midnight(site, start_site):
    far = await start_site()
    feed = await (await far.stranger().socket()).subscribe("bestTimes", RANKING, size="BEGINNER")
    assert (await feed.next())["entries"] == []

    ada, _ = await win_daily(site, "Ada", 30)
    assert names_and_ranks(await feed.next()) == [("Ada", 1)]
    await ada.win(await ada.deal("INTERMEDIATE", "DAILY"))
    await win_daily(site, "Bo", 20)
    assert names_and_ranks(await feed.next()) == [("Bo", 1), ("Ada", 2)]
    await ada.mutate("deleteAccount", password=PASSWORD)
    assert names_and_ranks(await feed.next()) == [("Bo", 1)]


async def test_the_subscription_rolls_over_at_midnight(site):
    await site.jump_to(datetime(2026, 3, 2, 23, 59, tzinfo=UTC))
    await win_daily(site, "Ada", 30)
    feed = await (await site.stranger().socket()).subscribe("bestTimes", RANKING, size="BEGINNER")
    assert (await feed.next())["total"] == 1
    await site.advance(30)
    rolled = await feed.next()
    assert (rolled["day"], rolled["entries"]) == ("2026-03-03", [])


@pytest.mark.parametrize("arguments", [{"first": 0}, {"first": 101}, {"after": "games-1"}])
async def test_a_bad_page_is_refused(site, arguments):
    arguments |= {"size": "EXPERT"}
    query = operation("query", "bestTimes", "total", arguments)
    assert error_code(await site.stranger().answer(query, **arguments)) == "INVALID_INPUT"
