"""Only a press that was meant for the board makes a move."""

import pytest
from playwright.async_api import expect

from tests.browser.board_page import GARDEN, BoardPage, cells_showing
from tests.browser.hands import (
    LAPTOP,
    PHONE,
    Fingers,
    both_buttons,
    centre_of,
    double_press,
    pause,
    stop_time,
)
from tests.support.process import eventually

LEFT_FIRST, RIGHT_FIRST = ("left", "right"), ("right", "left")
IS_A_CELL_AT = "([x, y]) => document.elementFromPoint(x, y).closest('[role=grid]') !== null"

# As a browser's translator does, and heedless even of `translate="no"`.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const font = document.createElement("font");
    font.textContent = text.data;
    text.replaceWith(font);
  }
}"""


async def open_with_clock(page, url, layout=None, size=None):
    await page.clock.install()
    return await BoardPage.open(page, url, layout, size=size)


async def expert(page, site):
    return await open_with_clock(page, site.url, size="Expert")


async def test_two_buttons_make_one_chord_and_open_nothing_else(page, site):
    board = await open_with_clock(page, site.url, GARDEN)
    await board.click(1, 0)
    await board.flag(3, 0)
    mine, flag, number = (0, 0), (3, 0), (1, 0)

    for cell, presses in [(mine, LEFT_FIRST), (flag, RIGHT_FIRST), (number, LEFT_FIRST)]:
        await board.hover(*cell)
        await pause(page)
        await both_buttons(page, presses, LEFT_FIRST)

    assert (await board.stored_clicks(site))[2:] == [
        ("chord", *mine),
        ("unflag", *flag),
        ("chord", *flag),
        ("chord", *number),
    ]
    assert await board.status() == "PLAYING"


async def test_a_double_press_on_keep_playing_digs_nothing(new_page, site):
    page = await new_page(**LAPTOP)
    board = await expert(page, site)
    for cell in cells_showing(await board.rows(), ".")[:10]:
        await board.flag(*cell)
    flags = await board.stored_clicks(site)
    dialog = page.get_by_role("dialog")

    await page.keyboard.press("n")
    place = await centre_of(dialog.get_by_role("button", name="Keep playing"))
    await double_press(page, place, by_touch=False, between=expect(dialog).to_be_hidden)
    assert await page.evaluate(IS_A_CELL_AT, place)

    await board.cell(29, 15).press("n")
    await expect(dialog).to_be_visible()
    await stop_time(page)
    await page.keyboard.press("Enter")
    await expect(board.cell(29, 15)).to_be_focused()
    await page.keyboard.press("Enter")
    await page.clock.resume()
    assert await board.stored_clicks(site) == flags

    await pause(page)
    await page.mouse.click(*place)
    assert len(await board.stored_clicks(site)) == len(flags) + 1


@pytest.mark.parametrize("control", ["Expert", "Play again"])
async def test_a_double_tap_that_deals_expert_digs_nothing(new_page, site, control):
    phone = await new_page(**PHONE)
    board = await open_with_clock(phone, site.url)
    target = phone.get_by_role("radio", name="Expert")
    if control == "Play again":
        await board.choose_size("Expert")
        await pause(phone)
        await board.tap(*min(await site.mines(await board.game_id())))
        target = board.button("Play again")
    place, old = await centre_of(target), await board.game_id()

    async def dealt():
        await expect(board.root).not_to_have_attribute("data-game", old)
        assert await phone.evaluate(IS_A_CELL_AT, place)

    await double_press(phone, place, by_touch=True, between=dealt)

    assert await board.stored_clicks(site) == []


async def test_a_double_tap_on_a_hints_done_leaves_the_game_and_its_ticks_in_view(new_page, site):
    phone = await new_page(**PHONE)
    board = await expert(phone, site)
    game = await board.game_id()
    for name in ("Hint", "Take the hint", "Explain it"):
        await pause(phone)
        await board.button(name).tap()
    await expect(phone.locator(".stepper")).to_be_visible()
    while await board.button("Next").count():
        await pause(phone)
        await board.button("Next").tap()
    await pause(phone)
    done, place = await centre_of(board.button("Done")), await board.place()

    await double_press(
        phone, done, by_touch=True, between=expect(phone.locator(".dock")).to_be_hidden
    )

    assert await board.stored_clicks(site) == []
    assert (await board.game_id(), await board.place()) == (game, place)
    ticks = await board.grid.locator("[data-tone=safe]").all()
    tops = [(await tick.bounding_box())["y"] for tick in ticks]
    assert any(80 < top < 700 for top in tops)


async def test_a_double_tap_on_hint_asks_for_one(new_page, site):
    phone = await new_page(**PHONE)
    board = await open_with_clock(phone, site.url)

    await double_press(phone, await centre_of(board.button("Hint")), by_touch=True)

    await expect(board.button("Take the hint")).to_be_visible()


async def test_a_board_that_scrolls_to_a_step_takes_no_press_meanwhile(new_page, site):
    phone = await new_page(**PHONE)
    ledge_at_the_top = "\n".join(["*...", "....", "*...", *["...."] * 37])
    board = await open_with_clock(phone, site.url, ledge_at_the_top)
    await board.tap(3, 39)
    await board.settled()
    hint = await centre_of(board.button("Hint"))
    place = await board.place()

    async def has_scrolled():
        await phone.clock.run_for(10)
        return await board.place() != place

    await stop_time(phone)
    await phone.touchscreen.tap(*hint)
    await eventually(has_scrolled)
    await board.tap(0, 2)
    await phone.clock.resume()
    await pause(phone)
    await board.tap(0, 1)

    assert await board.stored_clicks(site) == [("open", 3, 39), ("open", 0, 1)]


async def test_a_press_does_not_outlast_the_board_that_it_was_aimed_at(new_page, site):
    phone = await new_page(**PHONE)
    board = await expert(phone, site)
    fingers = Fingers(await phone.context.new_cdp_session(phone))
    await stop_time(phone)

    await fingers.down(await board.centre(8, 8))
    await phone.set_viewport_size({"width": 720, "height": 390})
    await expect(board.grid.get_by_role("row")).to_have_count(16)
    await fingers.up()
    await expect(board.root).to_have_attribute("data-unanswered", "0")
    old = await board.game_id()
    await fingers.down(await board.centre(8, 8))
    await phone.keyboard.press("F2")
    await expect(board.root).not_to_have_attribute("data-game", old)
    await fingers.up()

    await phone.clock.resume()
    await board.settled()
    assert board.sent == []


async def test_a_quick_dig_after_f2_is_made_wherever_the_old_board_showed_a_number(page, relay):
    await page.add_init_script("localStorage.setItem('surefoot.click-chords', 'false')")
    board = await BoardPage.open(page, relay.url)
    await board.choose_mode("Classic")
    await board.click(4, 4)
    await board.settled()
    old = await board.game_id()
    relay.answers_flow.clear()

    await page.keyboard.press("F2")
    await page.keyboard.press("F2")
    await board.click(4, 4)
    relay.answers_flow.set()

    await expect(board.root).not_to_have_attribute("data-game", old)
    await board.settled()
    assert (await board.status(), board.sent) == ("PLAYING", [("open", 4, 4)] * 2)


async def test_the_flag_button_stays_down_through_a_reload_help_and_a_second_tab(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.button("Flag").click()

    await board.reload()
    await expect(board.root).to_contain_text("The Flag button is down")
    await board.click(0, 0)
    await board.root.get_by_role("link", name="Help").click()
    await page.go_back()
    await board.ready()
    await board.click(3, 0)
    second = await BoardPage.open(await page.context.new_page(), site.url)
    await second.click(0, 2)
    await second.settled()
    await second.button("Flag").click()

    await expect(board.button("Flag")).to_have_attribute("aria-pressed", "false")
    assert await board.stored_clicks(site) == [("flag", 0, 0), ("flag", 3, 0), ("flag", 0, 2)]


async def test_an_arrow_key_after_a_click_on_a_size_moves_the_cursor(page, site):
    board = await BoardPage.open(page, site.url)
    for _ in ("a new size", "the same one again"):
        await page.get_by_role("radio", name="Intermediate").click()
        await board.settled()
        game = await board.game_id()
        await page.keyboard.press("ArrowRight")
        await board.settled()
        assert await board.game_id() == game
    await expect(board.cell(2, 0)).to_be_focused()


async def test_shortcuts_work_on_a_greek_layout(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    devtools = await page.context.new_cdp_session(page)
    await board.cell(0, 0).focus()

    for key, code in [("φ", "KeyF"), ("σ", "KeyS")]:  # noqa: RUF001
        await devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})

    assert await board.stored_clicks(site) == [("flag", 0, 0)]
    await expect(board.spoken).to_contain_text("6 mines left. 0 seconds.")


async def test_a_cut_edge_shows_that_there_is_more(new_page, site):
    phone = await new_page(**PHONE)
    board = await BoardPage.open(phone, site.url, "\n".join(["*" + "." * 39] * 30))
    cue = "(grid, side) => getComputedStyle(grid.parentNode.parentNode, side).content !== 'none'"

    for cell, cues in [((0, 0), [False, True]), ((0, 29), [True, False])]:
        await board.centre(*cell)
        await phone.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert [await board.grid.evaluate(cue, side) for side in ("::before", "::after")] == cues


async def test_on_a_translated_page_the_figures_run_and_the_cells_are_left_alone(page, site):
    board = await open_with_clock(page, site.url, GARDEN)
    await board.click(1, 0)
    await board.settled()
    await page.evaluate(TRANSLATE)
    time = await board.clock.inner_text()

    await board.flag(0, 0)
    await pause(page)

    await expect(board.counter).to_have_text("6")
    await expect(board.moves).to_have_text("2 moves")
    await expect(board.clock).not_to_have_text(time)
    await expect(board.grid).to_have_attribute("translate", "no")
