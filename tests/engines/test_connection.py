"""A line that is cut, as each engine's own network code meets it."""

import asyncio
import time

import pytest

from tests.browser.board_page import GARDEN

MOVES = [("open", 1, 0), ("flag", 0, 0), ("open", 2, 0), ("flag", 3, 0), ("open", 4, 0)]


async def test_unsent_moves_survive_a_reload(player, window, relay):
    await player.arrive(GARDEN, relay.url)
    await player.click(1, 0)
    await player.settled()
    relay.delay = 3600  # so the old page sends nothing in the moment before it goes
    for kind, x, y in MOVES[1:]:
        await player.click(x, y, "right" if kind == "flag" else "left")
    assert await player.hook("unanswered") == "4"

    relay.delay = 0
    await window.reload()

    assert await player.stored_clicks() == MOVES
    assert (await player.rows())[0] == "F11F1..."


@pytest.mark.parametrize("engine", ["firefox"], indirect=True)
async def test_the_page_is_back_within_three_seconds_of_a_long_cut(player, relay):
    """Firefox holds back each new socket longer after one that failed, by a clock of its own."""
    await player.arrive(GARDEN, relay.url)
    relay.cut()
    await player.click(1, 0)
    await asyncio.sleep(47)
    await player.expect_text(".play-notices", "Connection lost")

    relay.mend()
    mended_at = time.monotonic()
    await player.settled()

    assert time.monotonic() - mended_at < 3
    assert await player.stored_clicks() == MOVES[:1]
