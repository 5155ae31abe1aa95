"""Games that go out as files over HTTP, and come back."""

import asyncio
from datetime import timedelta
from uuid import uuid4

import pytest

from surefoot.auth.throttling import Limit, Limits
from surefoot.play.files.downloads import WRITERS
from surefoot.play.solving.pool import SHORT_GAME_CLICKS
from tests.support.client import PASSWORD, code
from tests.support.clock import MONDAY_NOON
from tests.support.imports import LAYOUT, get_replay, import_game, offline_game, post_replay

pytestmark = pytest.mark.subprocess

SAME = "layout rows status elapsedMs size"


async def file_of(site, game, extension="evf"):
    response, content = await get_replay(site.stranger(), game, extension)
    assert response.status == 200, content
    return content


async def lost_to_a_known_mine(site, player):
    game = await player.open(await player.deal_layout(*LAYOUT), 0, 0)
    await site.advance(1.5)
    return await player.open(game, 4, 0)


@pytest.mark.parametrize("extension", WRITERS)
async def test_a_game_comes_back_with_its_layout_rows_result_and_time(site, extension):
    ada, bo = await site.member("Ada"), await site.guest()
    dealt = await ada.deal()
    await site.advance(12.345)
    won = await ada.win(dealt)
    lost = await lost_to_a_known_mine(site, ada)
    dropped = await ada.open(await ada.deal_layout(*LAYOUT), 0, 0)
    await site.advance(2)
    await ada.flag(dropped, 4, 1)
    await site.advance(3)
    await ada.give_up(dropped)

    for game in won, lost, dropped:
        back = await import_game(bo, await file_of(site, game, extension))
        assert await bo.game(back, SAME) == await ada.game(game, SAME)
        assert await bo.game(back, "origin mode noGuess playerName") == {
            "origin": "FILE",
            "mode": "PRACTICE",
            "noGuess": True,
            "playerName": None,
        }


async def test_a_files_first_dig_is_no_guess_and_its_mistakes_are_not_trained(site):
    ada, bo = await site.guest(), await site.guest()
    back = await import_game(bo, await file_of(site, await lost_to_a_known_mine(site, ada)))

    assert await bo.game(back, "review { guesses verdict } assessment { guesses verdict }") == {
        "review": {"guesses": [2], "verdict": "KNOWN_MINE"},
        "assessment": {"guesses": 1, "verdict": "KNOWN_MINE"},
    }
    assert (await bo.try_deal("retry", game=back["id"]))["game"]["rows"] == ["0001."] * 4
    kept = [await each.query("training", "mistakesKept") for each in (ada, bo)]
    assert kept == [{"mistakesKept": 1}, {"mistakesKept": 0}]


async def test_a_file_is_stored_once_for_each_player_even_after_they_join_an_account(start_site):
    here, there = await start_site(), await start_site()
    ada, guest, other = await here.member("Ada"), await here.guest(), await here.guest()
    content = await file_of(here, await lost_to_a_known_mine(here, other))

    first, second = await asyncio.gather(
        import_game(guest, content), import_game(guest.at(there), content)
    )
    await guest.enter("signIn", name="Ada", password=PASSWORD, bringGames=True)

    assert first == second == await import_game(ada, content) != await import_game(other, content)
    assert await ada.me("games { entries { id } }") == {"games": {"entries": [first]}}


async def test_a_long_game_is_written_and_read_off_the_loop(site, monkeypatch):
    guest, solvers, sent_away = await site.guest(), site.services.solvers, []
    clicks = [[("FLAG", "UNFLAG")[at % 2], 4, 0, at] for at in range(SHORT_GAME_CLICKS + 1)]
    short, long = [await import_game(guest, offline_game(clicks=c)) for c in (clicks[:9], clicks)]
    monkeypatch.setattr(solvers, "charge", lambda who, _ms: sent_away.append(who))

    await file_of(site, short)
    assert not sent_away
    back = await import_game(guest, await file_of(site, long))
    assert len(sent_away) == 2
    assert await guest.game(back, SAME) == await guest.game(long, SAME)


async def test_a_cut_or_unknown_file_is_refused_with_its_cause(site):
    guest = await site.guest()
    content = await file_of(site, await lost_to_a_known_mine(site, guest))
    for body, cause in (content[:-20], "cut short"), (b"\x89PNG and so on", "known format"):
        response, answer = await post_replay(guest, body)
        assert (response.status, code(answer)) == (422, "INVALID_INPUT")
        assert cause in answer["refusal"]["message"]


async def test_a_download_is_an_attachment_for_any_origin_and_has_an_allowance(site, monkeypatch):
    monkeypatch.setattr(Limits, "REPLAY_FILES", Limit("downloads", burst=1, every_ms=3000))
    guest = await site.guest()
    game = await guest.give_up(await guest.deal())

    (sent, _), (refused, _) = [await get_replay(guest, game, "rawvf") for _ in range(2)]

    assert sent.content_disposition.filename == f"surefoot-beginner-{game['id'][:8]}.rawvf"
    assert (sent.content_disposition.type, sent.headers["Cache-Control"]) == (
        "attachment",
        "no-store",
    )
    assert sent.headers["Access-Control-Allow-Origin"] == "*"
    assert (refused.status, refused.headers["Retry-After"]) == (429, "3")


async def test_a_game_that_may_not_be_copied_is_like_none_even_to_its_player(site):
    ada = await site.member("Ada")
    sealed = await ada.give_up(await ada.deal(mode="DAILY"))
    never_laid = await ada.give_up(await ada.deal(mode="CLASSIC"))
    games = [sealed, never_laid, await ada.deal(), {"id": uuid4()}, {"id": "no%00id"}]

    answers = [await get_replay(ada, game, "evf") for game in games]

    assert {(response.status, body) for response, body in answers} == {(404, answers[0][1])}
    await site.jump_to(MONDAY_NOON + timedelta(days=1))
    assert await file_of(site, sealed)
