"""A pasted or dropped board is shown as it was read, and what is shown is what is used."""

from playwright.async_api import Locator, expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage
from tests.browser.members import press

# Three by two, with mines at the top left and the bottom right.
MBF = bytes([3, 2, 0, 2, 0, 0, 2, 1])
PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\r"
# Either letter could be the mine.
AMBIGUOUS = "abb\nbba\nbbb"

DROP = """(box, bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dropped"));
  box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


async def drop(box: Locator, content: bytes) -> None:
    await box.evaluate(DROP, list(content))


async def test_a_layout_is_dealt_as_the_player_saw_it_read(page, site):
    await page.goto(f"{site.url}/practice")
    form = page.get_by_role("form", name="A pasted board")
    box = form.get_by_label("Layout")
    await drop(box, MBF)
    await expect(form.get_by_role("status")).to_contain_text("Read as 3 \u00d7 2, 2 mines.")
    await expect(form.get_by_role("button", name="Play this layout")).to_be_in_viewport()
    await expect(form.locator("[data-cell='.']")).to_have_count(6)
    await form.get_by_label("Show the mines").check()
    await expect(form.locator("[data-cell='*']")).to_have_count(2)

    await box.fill(AMBIGUOUS)
    assert await form.get_by_role("grid", name="The board as it was read").count() == 0
    await drop(box, PICTURE)
    await expect(form.get_by_role("alert")).to_contain_text("neither text nor")
    await expect(box).to_have_value(AMBIGUOUS)
    await expect(form.get_by_role("grid")).to_have_count(2)
    assert await axe_violations(page) == []

    await form.get_by_role("radio", name="2 mines").check()
    await page.reload()
    await expect(form.get_by_role("radio", name="2 mines")).to_be_checked()
    await press(page, "Play this layout")
    board = BoardPage(page)
    await board.expect_status("READY")
    await board.click(0, 0)
    await board.expect_status("LOST")
    assert await board.rows() == ["X..", "..*", "..."]


async def test_a_position_takes_its_mines_from_its_file_and_its_marks_from_the_player(page, site):
    await page.goto(f"{site.url}/analyse")
    async with page.expect_file_chooser() as chosen:
        await press(page, "Choose a file")
    content = "5x3x3\r\nHHHHH\r\nHHHHH\r\n11211".encode("utf-16")
    await (await chosen.value).set_files({"name": "a.mine", "mimeType": "", "buffer": content})
    await expect(page.get_by_text("3 safe cells and 2 certain mines.")).to_be_visible()
    mines = page.get_by_label("Mines", exact=True)
    await expect(mines).to_have_value("3")

    await mines.fill("2")
    await page.get_by_text("Say what each mark means").click()
    meaning = page.get_by_role("combobox", name="H 10 cells")
    await meaning.select_option("Flag")
    await page.reload()
    await expect(page.locator("[data-cell=F]")).to_have_count(10)
    await expect(page.get_by_text("8 safe cells and 2 certain mines.")).to_be_visible()
    await expect(meaning).to_have_value("FLAG")
    assert await axe_violations(page) == []
