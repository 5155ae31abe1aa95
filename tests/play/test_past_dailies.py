"""Practice on the board of a day that is over."""

from datetime import UTC, datetime

from tests.support.client import GAME, REFUSAL, code, error_code

DEAL = f"""mutation ($size: Size!, $day: Date!, $key: String) {{
    dealPastDaily(size: $size, day: $day, key: $key) {{ game {{ {GAME} }} {REFUSAL} }}
}}"""
LISTED = "query ($from: Date!, $to: Date!) { pastDailies(from: $from, to: $to) { day sizes } }"
MARCH = {"from": "2026-03-01", "to": "2026-03-31"}


async def practise(client, day="2026-03-02", size="BEGINNER", key=None):
    return (await client.call(DEAL, size=size, day=day, key=key))["dealPastDaily"]


async def listed(client):
    return (await client.call(LISTED, **MARCH))["pastDailies"]


async def test_a_board_is_practised_only_once_nobody_can_play_it_for_a_rank(site):
    await site.jump_to(datetime(2026, 3, 2, 23, 59, 50, tzinfo=UTC))
    ada, guest = await site.member("Ada"), await site.guest()
    await ada.give_up(await ada.deal("EXPERT", "DAILY"))
    attempt = await ada.deal(mode="DAILY")

    assert await listed(guest) == []
    assert code(await practise(guest, size="EXPERT")) == "NOT_ALLOWED"
    await site.advance(20)
    assert await listed(guest) == [{"day": "2026-03-02", "sizes": ["EXPERT"]}]
    assert code(await practise(guest)) == "NOT_ALLOWED"
    in_the_way = await practise(ada, size="EXPERT")
    assert (code(in_the_way), in_the_way["game"]["id"]) == ("GAME_IN_PROGRESS", attempt["id"])

    await ada.give_up(attempt)
    game = (await practise(guest, key="a"))["game"]

    assert await listed(guest) == [{"day": "2026-03-02", "sizes": ["BEGINNER", "EXPERT"]}]
    assert (game["mode"], game["day"], game["rows"]) == ("PRACTICE", None, attempt["rows"])
    assert await site.mines(game) == await site.mines(attempt)
    assert (await practise(guest, key="a"))["game"]["id"] == game["id"]
    assert code(await practise(guest, size="EXPERT", key="a")) == "INVALID_INPUT"


async def test_a_win_earns_no_rank_and_no_run(site):
    ada = await site.member("Ada")
    await ada.give_up(await ada.deal(mode="DAILY"))
    await site.jump_to(datetime(2026, 3, 3, 12, tzinfo=UTC))

    await ada.win((await practise(ada))["game"])

    assert await site.sql("SELECT FROM best_times") == []
    assert await ada.me("dailyRun { longest } record { solved }") == {
        "dailyRun": {"longest": 0},
        "record": {"solved": 0},
    }


async def test_practice_knows_its_day_and_can_be_compared_with_that_days_games(site):
    ada, guest = await site.member("Ada"), await site.guest()
    won = await ada.win(await ada.deal(mode="DAILY"))
    await site.jump_to(datetime(2026, 3, 3, 12, tzinfo=UTC))

    practice = (await practise(guest))["game"]
    assert await guest.game(won, "myAttempt { id }") == {"myAttempt": None}
    await guest.give_up(practice)
    # This one began part-way, so its times do not compare.
    finishing = await guest.try_deal("retry", **{"game": practice["id"], "from": "END"})
    await guest.give_up(finishing["game"])
    await ada.give_up((await practise(ada))["game"])

    assert await guest.game(won, "myAttempt { id day boardDay isPublic }") == {
        "myAttempt": {"id": practice["id"], "day": None, "boardDay": won["day"], "isPublic": True}
    }
    assert await ada.game(practice, "myAttempt { id }") == {"myAttempt": {"id": won["id"]}}


async def test_no_board_is_made_for_a_day_that_had_none(site):
    guest = await site.guest()
    live = await guest.deal()

    for day, expected in [
        ("2026-03-01", "NOT_FOUND"),
        ("0001-01-01", "NOT_FOUND"),
        ("2026-03-03", "NOT_ALLOWED"),
        ("9999-12-31", "NOT_ALLOWED"),
    ]:
        assert code(await practise(guest, day)) == expected
        ranking = await guest.query("bestTimes", "board { layout }", size="BEGINNER", day=day)
        assert ranking == {"board": None}

    assert await site.sql("SELECT FROM daily_boards") == []
    assert (await guest.game(live))["status"] == "PLAYING"
    for last in ("2026-02-28", "2026-05-02"):
        assert error_code(await guest.answer(LISTED, **MARCH | {"to": last})) == "INVALID_INPUT"
