"""Games played with no way to the site, from their deal to their review."""

from playwright.async_api import Page, expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage, cells_showing
from tests.browser.installed import forget_downloads, install

READ_SHELF = """() => new Promise((resolve) => {
  indexedDB.open("surefoot").onsuccess = ({ target: { result: database } }) => {
    const read = database.transaction("offline").objectStore("offline").get("shelf");
    read.onsuccess = () => (database.close(), resolve(read.result));
  };
})"""
UNTIL_STOCKED = f"""async () => {{
  const isFull = async () => (await indexedDB.databases()).some((it) => it.name === "surefoot")
    && (await ({READ_SHELF})())?.stock.EXPERT.length > 0;
  while (!(await isFull())) await new Promise((resolve) => setTimeout(resolve, 50));
}}"""
MY_GAMES = "{ me { games { entries { id status origin elapsedMs } } } }"


async def visit_once(page: Page, url: str) -> BoardPage:
    await install(page, url)
    await page.evaluate(UNTIL_STOCKED)
    await forget_downloads(page)
    return BoardPage(page)


async def play_offline(board: BoardPage) -> None:
    await board.button("Play offline").click()
    await expect(board.root).to_contain_text("boards left")
    await board.ready()


async def offline_mines(page: Page) -> list[tuple[int, int]]:
    return cells_showing((await page.evaluate(READ_SHELF))["game"]["solution"], "*")


async def imported_games(page: Page, url: str) -> list[dict]:
    asked = {"headers": {"Origin": url}, "data": {"query": MY_GAMES}}
    answer = await (await page.request.post(f"{url}/graphql", **asked)).json()
    return [game for game in answer["data"]["me"]["games"]["entries"] if game["origin"]]


async def test_a_game_is_won_with_no_network_from_the_start_and_later_reviewed(app_page, relay):
    board = await visit_once(app_page, relay.url)
    relay.cut()
    await app_page.goto(relay.url)

    await play_offline(board)
    assert await axe_violations(app_page) == []
    await expect(board.button("Hint")).to_have_count(0)
    await board.win_by_logic(10, lambda x, y: board.cell(x, y).dispatch_event("click"))
    await expect(board.result).to_contain_text("New best on this device")
    await expect(board.result).to_contain_text("review comes once you are online")

    relay.mend()

    await expect(app_page.get_by_role("region", name="Review")).to_contain_text("3BV")
    [stored] = await imported_games(app_page, relay.url)
    assert (stored["status"], stored["origin"]) == ("WON", "OFFLINE")
    saved = board.result.get_by_role("link", name="Saved")
    await expect(saved).to_have_attribute("href", f"/game/{stored['id']}")
    await board.button("Play again").click()
    await expect(board.button("Hint")).to_be_visible()


async def test_two_tabs_share_one_game_which_outlasts_them_and_goes_on_online(app_page, relay):
    first = await visit_once(app_page, relay.url)
    relay.cut()
    await play_offline(first)
    game, mines = await first.game_id(), await offline_mines(app_page)
    second = await BoardPage.open(await app_page.context.new_page(), relay.url)
    await second.flag(*mines[0])
    await expect(first.cell(*mines[0])).to_have_attribute("data-cell", "F")
    await first.flag(*mines[1])
    await app_page.close()
    await second.page.close()

    relay.mend()
    board = await BoardPage.open(await app_page.context.new_page(), relay.url)

    assert await board.game_id() == game
    assert cells_showing(await board.rows(), "F") == mines[:2]
    await expect(board.root).to_contain_text("Back online")
    await board.page.keyboard.press("F2")
    await expect(board.notices.get_by_role("link", name="See its review")).to_be_visible()
    await expect(board.button("Hint")).to_be_visible()
    assert [it["status"] for it in await imported_games(board.page, relay.url)] == ["GAVE_UP"]


async def test_an_online_game_is_left_knowingly_and_gets_its_unsent_moves(app_page, site, relay):
    board = await visit_once(app_page, relay.url)
    online = await board.game_id()
    mine = min(await site.mines(online))
    relay.cut()
    await board.flag(*mine)
    await board.button("Play offline").click()
    await app_page.get_by_role("dialog").get_by_role("button", name="Leave it").click()
    await expect(board.root).to_contain_text("boards left")

    relay.mend()

    await board.button("Go back to it").click()
    await expect(board.root).to_have_attribute("data-game", online)
    assert len(await board.stored_clicks(site)) == 1
    await expect(board.cell(*mine)).to_have_attribute("data-cell", "F")
