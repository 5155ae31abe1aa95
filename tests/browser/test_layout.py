"""The board stays still, and what speaks of it is in view and covers nothing that matters."""

import pytest
from playwright.async_api import expect

from tests.browser.board_page import BoardPage, cells_showing
from tests.browser.hands import LAPTOP, PHONE, pause
from tests.browser.teaching import Teaching, opened_game
from tests.support.logic import mine_cells

TABLET = {"phone": True, "viewport": {"width": 768, "height": 1024}}

# The controls and cells on the screen that a notice lies over.
UNDER_A_NOTICE = """() => {
  const notices = [...document.querySelectorAll(".play-notices .notice")];
  return [...document.querySelectorAll("a, button, input, [role=gridcell]")].filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
    const over = stack.slice(0, Math.max(0, stack.indexOf(control)));
    return over.some((each) => notices.includes(each));
  }).map((control) => control.outerHTML);
}"""


async def follow_proof(board, at_each_step=None):
    await expect(board.page.locator(".stepper")).to_be_visible()
    while True:
        is_last = await board.button("Done").count() > 0
        button = board.button("Done" if is_last else "Next")
        await expect(button).to_be_in_viewport(ratio=1)
        await Teaching(board.page).expect_lit_cells_uncovered()
        if at_each_step:
            await at_each_step()
        await button.click()
        if is_last:
            return


@pytest.mark.parametrize(
    ("device", "size"),
    [(LAPTOP, "Expert"), (PHONE, "Intermediate"), (TABLET, "Expert")],
    ids=["laptop", "phone", "tablet"],
)
async def test_the_board_is_still_from_the_deal_to_the_last_proof(new_page, site, device, size):
    page = await new_page(**device)
    await page.clock.install()
    board = await BoardPage.open(page, site.url, size=size)
    place, mines = await board.place(), await site.mines(await board.game_id())
    await expect(board.grid).to_be_in_viewport(ratio=1)

    async def is_still():
        assert await board.place() == place

    for name in ("Hint", "Take the hint", "Explain it"):
        await board.button(name).click()
        await is_still()
    await follow_proof(board, is_still)
    await pause(page)
    ticks = board.grid.locator("[data-tone=safe]")
    assert await ticks.count() > 0
    while await ticks.count() and await board.status() == "PLAYING":
        await ticks.first.click()
        await board.settled()
        await is_still()

    await board.lose(mines)
    await expect(page.get_by_role("region", name="Review")).to_be_attached()
    await expect(board.result).to_be_in_viewport(ratio=1)
    await is_still()
    # Playwright scrolls the page if it has to try a click again.
    await expect(board.result).to_have_css("pointer-events", "auto")
    await board.button("See why").click()
    await follow_proof(board, is_still)
    await is_still()


async def test_on_a_phone_a_long_step_leaves_its_buttons_in_view(new_page, site):
    # As tall as Intermediate. It opens to a wall that takes two numbers at a time to read.
    rows = ["*" + "." * 15, *["." * 16] * 12, ".*.*" * 4, *["." * 16] * 2]
    board = await opened_game(await new_page(**PHONE), site, "\n".join(rows))
    await board.click(0, 0)
    await expect(board.result).to_have_css("pointer-events", "auto")
    await board.button("See why").click()

    await follow_proof(board)


async def test_a_tick_stays_until_its_cell_is_opened(new_page, site):
    page = await new_page(**LAPTOP)
    # The hint for this frees several cells at once.
    board = await BoardPage.open(page, site.url, "*...\n...*\n....\n....\n....")
    await board.click(3, 4)
    await board.settled()
    for name in ("Hint", "Explain it"):
        await board.button(name).click()
    await follow_proof(board)
    ticks = board.grid.locator("[data-tone=safe]")
    count = await ticks.count()
    assert count > 1

    await ticks.first.click()
    await board.settled()
    await board.reload()

    await expect(ticks).to_have_count(count - 1)


async def test_on_a_laptop_all_of_a_loss_stands_beside_the_board(new_page, site):
    page = await new_page(**LAPTOP)
    board = await BoardPage.open(page, site.url, size="Expert")
    rows, mines = await board.rows(), await site.mines(await board.game_id())
    # A needless guess has the longest verdict.
    await board.lose(set(mines) - mine_cells(rows, 99))
    place = await board.place()

    for part in (board.result, Teaching(page).review, page.locator(".play-picker")):
        await expect(part).to_be_in_viewport(ratio=1)
        assert (await part.bounding_box())["x"] > place["x"] + place["width"]


@pytest.mark.parametrize("size", ["Beginner", "Expert"])
@pytest.mark.lingers
async def test_on_a_phone_on_its_side_nothing_spills_out_of_its_column(new_page, site, size):
    phone = await new_page(phone=True, viewport={"width": 720, "height": 390})
    board = await BoardPage.open(phone, site.url, size=size)
    await site.linger(14 * 60)
    await board.lose(await site.mines(await board.game_id()))
    await expect(Teaching(phone).figure("Clicks")).to_have_text("1")

    for part in (".play-instruments", ".play-side"):
        assert await phone.locator(part).evaluate("(it) => it.scrollWidth - it.clientWidth") == 0


@pytest.mark.parametrize(("width", "height"), [(800, 500), (720, 390), (800, 600)])
async def test_in_a_small_window_each_card_comes_into_view(new_page, site, width, height):
    page = await new_page(viewport={"width": width, "height": height})
    board = await BoardPage.open(page, site.url, size="Expert")
    place = await board.place()
    # A board that is cut off would scroll to a hint near its edge.
    frame = page.locator(".board-frame")
    assert await frame.evaluate("(it) => it.scrollWidth - it.clientWidth") == 0

    await board.button("Hint").click()
    for name in ("Take the hint", "Explain it"):
        await expect(page.locator(".dock h2")).to_be_in_viewport(ratio=0.9)
        await board.button(name).click()
    await expect(page.locator(".stepper-words p").first).to_be_in_viewport(ratio=0.3)
    await board.button("Close").click()
    await board.button("Give up").click()

    await expect(board.result).to_be_in_viewport(ratio=0.99)
    assert await board.place() == place


async def test_expert_fills_an_upright_tablet(new_page, site):
    board = await BoardPage.open(await new_page(**TABLET), site.url)
    await board.choose_size("Expert")
    await expect(board.grid).to_be_in_viewport(ratio=1)
    assert (await board.place())["height"] > 0.8 * TABLET["viewport"]["height"]


async def test_on_a_phone_a_loss_at_the_foot_moves_nothing_and_hides_no_blast(new_page, site):
    phone = await new_page(**PHONE)
    board = await BoardPage.open(phone, site.url, size="Expert")
    await phone.evaluate("scrollTo(0, 0)")
    mines = await site.mines(await board.game_id())
    fatal = min(mines, key=lambda cell: abs(cell[0] - 21))
    place = await board.place()

    await board.tap(*fatal)

    await expect(board.result).to_be_in_viewport(ratio=1)
    await expect(board.result).to_have_css("pointer-events", "auto")
    await Teaching(phone).expect_uncovered("[data-cell=X]")
    assert await board.place() == place


async def test_on_a_short_phone_the_result_stays_below_a_board_that_fits(new_page, site):
    phone = await new_page(phone=True, viewport={"width": 360, "height": 600})
    board = await BoardPage.open(phone, site.url, size="Intermediate")

    await board.win(await site.mines(await board.game_id()))

    await expect(board.result.get_by_role("heading")).to_be_in_viewport(ratio=1)
    place, card = await board.place(), await board.result.bounding_box()
    assert card["y"] >= place["y"] + place["height"]


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
async def test_a_notice_covers_no_control_and_moves_no_cell(new_page, site, relay, device):
    page = await new_page(**device)
    board = await BoardPage.open(page, relay.url, size="Expert")
    await board.flag(*cells_showing(await board.rows(), ".")[0])
    await page.evaluate("scrollTo(0, 0)")
    place = await board.place()

    relay.cut()

    await expect(board.notices.locator(".notice")).to_be_in_viewport(ratio=1)
    assert await page.evaluate(UNDER_A_NOTICE) == []
    assert await board.place() == place
