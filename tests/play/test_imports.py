"""What an imported game is, what it counts for, and that it is stored once."""

import asyncio
from random import Random

from surefoot.auth.sessions import SESSION_LIFE
from surefoot.engine.dealing import no_guess_board
from surefoot.engine.kinds import Size
from surefoot.engine.rows import layout_rows
from surefoot.play.playing.moves import MOST_CLICKS
from surefoot.play.pruning import prune
from surefoot.store import summaries
from surefoot.store.errors import DatabaseUnavailable
from tests.support.client import PASSWORD, code, error_code
from tests.support.imports import LAYOUT, import_game, offline_game, post_replay

HITS_A_KNOWN_MINE = [["OPEN", 4, 0, 50]]
RECORDS = """
    record { played solved bestMs winStreak { longest } } records { played }
    practice: record(mode: PRACTICE) { played solved bestMs } dailyRun { longest }
"""


def beginner_win():
    board = no_guess_board(Size.BEGINNER.grid, Size.BEGINNER.mines, Random(1))
    x, y = next(board.grid.points(board.opened & board.blanks))
    clicks, left = [], board
    while not left.is_cleared:
        cell = next(left.grid.points(left.grid.everywhere & ~(left.opened | left.mines)))
        clicks.append(["OPEN", *cell, 10 * len(clicks)])
        left = left.open(left.grid.cell(*cell))
    return offline_game(layout=layout_rows(board), opening={"x": x, "y": y}, clicks=clicks)


async def count(site, table):
    return len(await site.sql(f"SELECT FROM {table}"))


async def test_an_offline_game_is_ended_practice_with_its_replay_review_and_retry(site):
    guest = await site.guest()
    game = await import_game(guest, offline_game())

    assert await guest.game(
        game,
        "imported origin mode status size noGuess moves elapsedMs startedAt endedAt layout"
        " review { guesses clicks { total wasted } } assessment { guesses }"
        " replay { startRows clicks { entries { atMs } } }",
    ) == {
        "imported": True,
        "origin": "OFFLINE",
        "mode": "PRACTICE",
        "status": "WON",
        "size": None,
        "noGuess": True,
        "moves": 3,
        "elapsedMs": 1234,
        "startedAt": "2026-03-01T09:59:58.766000+00:00",
        "endedAt": "2026-03-01T10:00:00+00:00",
        "layout": "\n".join(LAYOUT),
        "review": {"guesses": [], "clicks": {"total": 4, "wasted": 1}},
        "assessment": {"guesses": 0},
        "replay": {
            "startRows": ["0001."] * 4,
            "clicks": {"entries": [{"atMs": at} for at in (400, 700, 900, 1234)]},
        },
    }
    assert (await count(site, "clicks"), await count(site, "packed_clicks")) == (0, 1)
    retry = (await guest.try_deal("retry", game=game["id"]))["game"]
    assert retry["rows"] == ["0001."] * 4
    assert await guest.game(retry, "imported origin") == {"imported": False, "origin": None}


async def test_it_is_in_the_history_and_in_no_record_or_ranking(site):
    ada = await site.member("Ada")
    before = await ada.me(RECORDS)
    game = await import_game(ada, beginner_win())

    assert await ada.game(game, "size status") == {"size": "BEGINNER", "status": "WON"}
    for order in "NEWEST", "FASTEST":
        listed = await ada.me(f"gamesWaiting games(order: {order}) {{ entries {{ id }} }}")
        assert listed == {"gamesWaiting": 0, "games": {"entries": [game]}}
    assert await ada.me(RECORDS) == before
    assert await ada.query("bestTimes", "total", size="BEGINNER") == {"total": 0}


async def test_a_wrong_date_is_brought_within_the_last_five_years(site):
    guest = await site.guest()
    for told, stored in ("9999-12-31T23:59:59Z", "2026-03-02T12"), ("0001-01-01", "2021-03-03T12"):
        game = await import_game(guest, offline_game(endedAt=told))
        assert (await guest.game(game))["endedAt"].startswith(stored)


async def test_the_longest_game_is_stored_whole(site):
    guest = await site.guest()
    clicks = [[("FLAG", "UNFLAG")[at % 2], 4, 0, at] for at in range(MOST_CLICKS)]
    game = await import_game(guest, offline_game(clicks=clicks))
    assert (await guest.game(game))["moves"] == len(await site.stored_clicks(game["id"]))
    assert (await guest.game(game))["moves"] == MOST_CLICKS


async def test_a_key_is_stored_once_whoever_sends_it_and_however_they_race(start_site):
    here, there = await start_site(), await start_site()
    players, body = [await here.guest() for _ in range(3)], offline_game()

    senders = [player.at(site) for player in players for site in (here, there)]
    answers = await asyncio.gather(*(import_game(sender, body) for sender in senders))

    assert answers == [answers[0]] * len(senders)
    assert await count(here, "games") == 1
    assert await import_game(players[0], offline_game()) != answers[0]


async def test_an_import_that_fails_leaves_nothing_and_can_be_sent_again(site, monkeypatch):
    async def fail(*_):
        raise DatabaseUnavailable

    guest, body = await site.guest(), offline_game()
    with monkeypatch.context() as patch:
        patch.setattr(summaries, "add", fail)
        response, _ = await post_replay(guest, body)
    assert (response.status, await count(site, "games")) == (503, 0)
    assert (await guest.game(await import_game(guest, body)))["status"] == "WON"


async def test_nothing_is_imported_while_an_older_process_runs(site):
    guest = await site.guest()
    await site.sql("UPDATE spans SET format = 13")
    response, answer = await post_replay(guest, offline_game())
    assert (response.status, code(answer), await count(site, "games")) == (503, "UNAVAILABLE", 0)


async def test_a_live_daily_goes_on_and_gets_no_help_from_an_imported_game(site):
    ada = await site.member("Ada")
    practice = await ada.give_up(await ada.open(await ada.deal_layout(*LAYOUT), 0, 0))
    daily = await ada.deal(mode="DAILY")
    game = await import_game(ada, offline_game(clicks=[]))
    await site.services.assessor.drain()

    async def help_in(ended):
        async def ask(selection):
            return await ada.answer(f'{{ game(id: "{ended["id"]}") {{ {selection} }} }}')

        review = await ask("review { proof { cell { x } } }")
        analysis = await ask("replay { analysis(afterClicks: 0) { refusal { code } } }")
        [exported] = [each for each in (await ada.export())["games"] if each["id"] == ended["id"]]
        return (
            error_code(review) if "errors" in review else None,
            code(analysis["data"]["game"]["replay"]["analysis"]),
            (await ada.game(ended, "assessment { guesses }"))["assessment"] is not None,
            exported["assessment"] is not None,
        )

    assert await ada.query("currentGame", "id version") == {"id": daily["id"], "version": 1}
    assert await help_in(game) == ("NOT_ALLOWED", "NOT_ALLOWED", False, False)
    assert await help_in(practice) == (None, None, True, True)
    await ada.give_up(daily)
    assert await help_in(game) == (None, None, True, True)


async def test_the_mistakes_of_an_offline_game_are_trained(site):
    guest = await site.guest()
    await import_game(guest, offline_game(clicks=HITS_A_KNOWN_MINE))
    assert await guest.query("training", "mistakesKept") == {"mistakesKept": 1}


async def test_imports_join_an_account_are_exported_and_go_with_their_player(site):
    ada, guest, body = await site.member("Ada"), await site.guest(), offline_game()
    game = await import_game(guest, body)
    await guest.enter("signIn", name="Ada", password=PASSWORD, bringGames=True)

    assert await import_game(ada, body) == game
    [exported] = (await ada.export())["games"]
    assert (exported["id"], exported["origin"]) == (game["id"], "OFFLINE")
    assert (exported["layout"], len(exported["clicks"])) == (LAYOUT, 4)

    await import_game(await site.guest(), offline_game())
    assert code(await ada.mutate("deleteAccount", password=PASSWORD)) is None
    assert await count(site, "packed_clicks") == 1
    await prune(site.services.database, site.clock.now() + SESSION_LIFE + 1)
    assert await count(site, "games") == await count(site, "packed_clicks") == 0
