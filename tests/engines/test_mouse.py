"""Each gesture of a real mouse stores the clicks that were meant, and no other."""

import pytest

from tests.browser.board_page import GARDEN

from .screen import click, down, key, move, pause, up

ONE, MINE = (1, 0), (0, 0)
OPENED_ONE, FLAGGED_MINE, CHORDED_ONE = ("open", *ONE), ("flag", *MINE), ("chord", *ONE)
CHORDED_ROWS = ["F11.....", "221....."]

# Longer than the time in which the page takes a `click` for the echo of an earlier release.
A_THOUGHT = pause(0.7)


@pytest.fixture
async def garden(player):
    """The garden, with the 1 beside its first mine open."""
    await player.arrive(GARDEN)
    await player.click(*ONE)
    await player.settled()


def both_buttons(presses: str, releases: str):
    return *map(down, presses.split()), *map(up, releases.split())


@pytest.mark.usefixtures("garden")
class TestInTheGarden:
    async def test_the_cell_under_the_release_opens(self, player, window):
        await window.perform(move(*await player.cell(*MINE)), down())
        assert await player.stored_clicks() == [OPENED_ONE]

        await window.perform(move(*await player.cell(2, 0)), up())
        assert await player.stored_clicks() == [OPENED_ONE, ("open", 2, 0)]

    async def test_a_release_off_the_board_opens_nothing(self, player, window):
        await window.perform(move(*await player.cell(*MINE)), down())
        await player.expect_count("[data-pressed]", 1)

        await window.perform(move(5, 400), up())

        await player.expect_count("[data-pressed]", 0)
        assert await player.stored_clicks() == [OPENED_ONE]

    async def test_the_right_button_flags_on_the_press(self, player, window):
        await window.perform(move(*await player.cell(*MINE)), down("right"))
        assert await player.stored_clicks() == [OPENED_ONE, FLAGGED_MINE]

        await window.perform(up("right"))
        # The browser's menu, had it opened, would swallow this.
        await player.click(2, 0)
        assert await player.stored_clicks() == [OPENED_ONE, FLAGGED_MINE, ("open", 2, 0)]

    async def test_the_middle_button_chords(self, player):
        await player.click(*MINE, "right")
        await player.click(*ONE, "middle")

        assert await player.stored_clicks() == [OPENED_ONE, FLAGGED_MINE, CHORDED_ONE]
        assert (await player.rows())[:2] == CHORDED_ROWS

    async def test_both_buttons_on_a_number_chord_once_in_any_order(self, player, window):
        await player.click(*MINE, "right")
        meant = [OPENED_ONE, FLAGGED_MINE]
        orders = "left right", "right left"

        for presses in orders:
            for releases in orders:
                gesture = both_buttons(presses, releases)
                await window.perform(move(*await player.cell(*ONE)), A_THOUGHT, *gesture)
                meant.append(CHORDED_ONE)
                assert await player.stored_clicks() == meant, (presses, releases)
        assert (await player.rows())[:2] == CHORDED_ROWS

    async def test_both_buttons_on_a_hidden_mine_open_nothing(self, player, window):
        gesture = both_buttons("left right", "left right")
        await window.perform(move(*await player.cell(*MINE)), A_THOUGHT, *gesture)

        # A move is sent even if it seems to change nothing.
        assert await player.stored_clicks() == [OPENED_ONE, ("chord", *MINE)]
        assert (await player.rows())[0] == ".1......"

    async def test_both_buttons_on_a_true_flag_do_not_open_it(self, player, window):
        await player.click(*MINE, "right")

        await window.perform(A_THOUGHT, *both_buttons("right left", "left right"))

        assert ("open", *MINE) not in await player.stored_clicks()
        assert await player.hook("status") == "PLAYING"

    async def test_flag_slide_and_chord_in_one_gesture(self, player, window):
        mine, one = await player.cell(*MINE), await player.cell(*ONE)

        await window.perform(move(*mine), A_THOUGHT, down("right"), move(*one))
        await window.perform(*click("left"), up("right"))

        assert await player.stored_clicks() == [OPENED_ONE, FLAGGED_MINE, CHORDED_ONE]
        assert (await player.rows())[:2] == CHORDED_ROWS

    async def test_the_flag_button_makes_clicks_flag_while_numbers_still_chord(self, player):
        await player.press("Flag")
        await player.click(*MINE)
        await player.click(*ONE)
        await player.press("Flag")
        await player.click(4, 0)

        meant = [OPENED_ONE, FLAGGED_MINE, CHORDED_ONE, ("open", 4, 0)]
        assert await player.stored_clicks() == meant


async def test_a_double_click_on_keep_playing_digs_nothing(player, window, site):
    # As large as Expert, and all hidden, so that a cell to dig lies under the question.
    await player.arrive("\n".join(["*" + "." * 29] * 16))
    for cell in [(1, 0), (1, 1), (1, 2)]:
        await player.click(*cell)
    await player.settled()
    await site.advance(30)
    await player.click(1, 3)
    meant = await player.stored_clicks()
    await player.press("New game")
    spot = await player.control("Keep playing")

    await window.perform(move(*spot), *click(), pause(0.1), *click())

    await player.expect_count("dialog[open]", 0)
    under = "(x, y) => document.elementFromPoint(x, y).dataset.cell"
    assert await player.stored_clicks() == meant
    assert await window.run(under, *spot) == "."


async def test_a_quick_dig_after_f2_is_made_on_the_new_board(player, window):
    await player.arrive()
    first_game = await player.hook("game")
    await player.press("Classic")
    await player.expect_game_after(first_game)
    await player.click(4, 4)
    await player.settled()
    old_game = await player.hook("game")

    await window.perform(key("F2"), pause(0.05), *click())

    await player.expect_game_after(old_game)
    assert await player.stored_clicks() == [("open", 4, 4)]
