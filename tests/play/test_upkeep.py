"""Chores that go through every live game do so a part at a time."""

from uuid import UUID

from surefoot.play.live import presence
from tests.support.client import cells


async def test_players_stay_present_in_whichever_batch_they_fall(site, monkeypatch):
    monkeypatch.setattr(presence, "_BATCH", 2)
    monkeypatch.setattr(presence, "_REST_SECONDS", 0)
    games = []
    for _ in range(3):
        socket = await (await site.guest()).socket()
        games.append(game := await socket.deal())
        await (await socket.subscribe("game", "status", id=game["id"])).next()

    await site.advance(70)

    for game in games:
        assert (await site.stored(game)).absent_at > site.clock.now()


async def test_a_game_is_forgotten_once_overdue_though_an_older_one_goes_on(site):
    older, newer = await site.guest(), await site.guest()
    going, left = await older.deal("EXPERT"), await newer.deal("EXPERT")
    await older.flag(going, *cells(going, ".")[0])
    await newer.flag(left, *cells(left, ".")[0])
    await site.advance(30)
    await older.flag(going, *cells(going, ".")[1])

    site.services.moves.forget_overdue((await site.stored(left)).deadline)

    assert list(site.services.moves._last_seen) == [UUID(going["id"])]
