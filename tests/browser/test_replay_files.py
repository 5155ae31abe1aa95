"""Replay files, dropped on the page and downloaded from it."""

from playwright.async_api import Page, expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import GARDEN, BoardPage
from tests.browser.members import go
from tests.browser.teaching import WALL, Teaching, opened_game


async def drop(page: Page, path) -> None:
    """Drags a file from the desktop to the header, as the browser itself would."""
    devtools = await page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        await devtools.send("Input.dispatchDragEvent", {"type": step, "x": 9, "y": 9, "data": data})


async def lost_game(site, mine: tuple[int, int] = (1, 1)) -> str:
    guest = await site.guest()
    game = await guest.deal_layout(*WALL.split())
    await guest.open(game, 4, 3)
    await site.advance(2)
    await guest.open(game, *mine)
    return game["id"]


async def test_a_downloaded_game_is_dropped_beside_a_live_one_and_reviewed(page, site, tmp_path):
    await page.goto(f"{site.url}/game/{await lost_game(site)}")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download as EVF").click()
    await (await download.value).save_as(path := tmp_path / "lost.evf")

    board = await opened_game(page, site, WALL)
    place = await board.place()
    await drop(page, path)
    await expect(board.notices).to_contain_text("1 game imported.")
    assert (await board.place(), await board.status()) == (place, "PLAYING")

    await page.get_by_role("link", name="Watch it").click()
    await expect(page.get_by_text("2.000 s and 2 moves. Imported by you.")).to_be_visible()
    await expect(Teaching(page).figure("Clicks")).to_have_text("2")
    await expect(page.get_by_role("link", name="Train on it")).to_have_count(0)
    await go(page, "/records")
    await expect(page.get_by_role("rowheader", name="From a file")).to_have_count(1)


async def test_a_file_dropped_while_the_line_is_down_can_be_dropped_again(
    page, site, relay, tmp_path
):
    answer = await page.request.get(f"{site.url}/replays/{await lost_game(site)}.evf")
    (path := tmp_path / "lost.evf").write_bytes(await answer.body())
    board = await BoardPage.open(page, relay.url, GARDEN)
    relay.cut()
    await board.click(1, 0)
    await expect(board.notices).to_contain_text("Connection lost")

    await drop(page, path)
    await expect(board.notices).to_contain_text("Not imported.")

    relay.mend()
    await board.settled()
    await drop(page, path)
    await expect(board.notices).to_contain_text("1 game imported.")
    await expect(board.notices).not_to_contain_text("Not imported.")


async def test_several_files_are_listed_and_outlast_a_cut_line_and_one_opens(phone, site):
    async def file_of(name: str, mine: tuple[int, int]):
        answer = await phone.request.get(f"{site.url}/replays/{await lost_game(site, mine)}.rawvf")
        return {"name": name, "mimeType": "text/plain", "buffer": await answer.body()}

    first, second = await file_of("<b>first", (1, 1)), await file_of("second", (3, 1))
    await phone.goto(f"{site.url}/records")
    await phone.get_by_role("link", name="Review a replay file").click()
    card = phone.get_by_role("region", name="Review a replay file")
    picker = card.locator("[type=file]")
    await phone.route("**/replays", lambda route: route.abort(), times=1)
    await picker.set_input_files([{**first, "name": "notes", "buffer": b"Buy milk"}, first])
    await card.get_by_role("button", name="Try again").tap()
    await expect(card).to_contain_text("1 game imported, 1 file refused.")
    await expect(card.get_by_role("listitem")).to_contain_text(["notes Refused", "<b>first"])
    assert await axe_violations(phone) == []

    await picker.set_input_files(second)
    await expect(phone.get_by_text("From a file, and in no record")).to_be_visible()
