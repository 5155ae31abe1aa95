"""A server is killed while it packs what an older release stored."""

import signal

from tests.support.client import cells
from tests.support.database import connected
from tests.support.process import eventually

from .packed import unpack

GAMES = 100
_AS_AN_OLDER_RELEASE_LEFT_THEM = f"""
    CREATE TEMPORARY TABLE copies AS SELECT * FROM games, generate_series(1, {GAMES}) AS n;
    UPDATE copies SET id = lpad(to_hex(n), 32, '0')::uuid, status = 'GAVE_UP', ended_at = now();
    ALTER TABLE copies DROP n;
    INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM copies;
    INSERT INTO clicks
    SELECT id, number, at_ms, x, y, counted, action, kind, key FROM copies, clicks;
"""
_HOLD_UP_A_MIDDLE_GAME = f"""
    SELECT FROM clicks WHERE game_id = lpad(to_hex({GAMES // 2}), 32, '0')::uuid FOR KEY SHARE
"""


async def test_it_keeps_its_progress_and_the_next_one_finishes(start_stage, database_url):
    stage = await start_stage(1)
    player = await stage.guest(0)
    game = await player.deal()
    flags = cells(game, ".")[:3]
    await player.flag(game, *flags[0])
    await player.flag(game, *flags[1])

    async with connected(database_url) as admin:
        await admin.execute(_AS_AN_OLDER_RELEASE_LEFT_THEM)
        async with admin.transaction():
            await admin.execute(_HOLD_UP_A_MIDDLE_GAME)
            await stage.sql("INSERT INTO packing_walk DEFAULT VALUES")
            await stage.moves_are_held_up(1)
            await player.flag(game, *flags[2])  # play goes on
            await stage.fleet.stop(0, signal.SIGKILL)
            await stage.cut_held_up_connections()
        assert 0 < await stage.sql("SELECT count(*) FROM packed_clicks") < GAMES

        await stage.fleet.start(0)
        await eventually(lambda: stage.sql("SELECT count(*) = 3 FROM clicks"))
        packed = await admin.fetch("SELECT entries, keys FROM packed_clicks")

    logs = [[(click["x"], click["y"]) for click in unpack(*row)] for row in packed]
    assert logs == [flags[:2]] * GAMES
