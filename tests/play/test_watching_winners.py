"""Who sees whose game on a daily board, through the ranking and by its id."""

from .test_rankings import win_daily

WINNERS = "entries { name game { id } member { name dailyRun { current } } }"


async def test_a_finisher_sees_the_winners_games_and_a_stranger_does_not(site):
    _, won = await win_daily(site, "Ada", 5)
    loser = await site.member("Bo")
    await site.lose(loser, await loser.deal(mode="DAILY"))

    [seen] = (await loser.query("bestTimes", WINNERS, size="BEGINNER"))["entries"]
    [unseen] = (await site.stranger().query("bestTimes", WINNERS, size="BEGINNER"))["entries"]

    assert seen["game"] == {"id": won["id"]}
    assert unseen == seen | {"game": None}
    assert unseen["member"] == {"name": "Ada", "dailyRun": {"current": 1}}
