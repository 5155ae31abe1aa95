"""What a member leaves on the device."""

import json
import re

from playwright.async_api import expect

from tests.browser.board_page import BoardPage
from tests.browser.installed import BUILT, cached_files, until_installed
from tests.browser.members import go, join, press
from tests.browser.puzzles import PuzzlePage

UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
DUMP = """async () => {
  const done = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const dump = { local: { ...localStorage }, session: { ...sessionStorage }, databases: [] };
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      dump.databases.push(await done(database.transaction(store).objectStore(store).getAll()));
    }
  }
  return dump;
}"""


async def test_signing_out_leaves_nothing_of_the_member(app_page, site):
    page = app_page
    token = await join(page, site, "Wilhelmina")
    board = await BoardPage.open(page, site.url)
    await until_installed(page)
    game = await board.game_id()
    await board.win(await site.mines(game))
    replay = await page.goto(f"{site.url}/game/{game}")
    assert "by Wilhelmina" in await replay.text()
    await go(page, "/training/1-2")
    puzzle = await PuzzlePage(page, site).id()
    before = json.dumps(await page.evaluate(DUMP))
    assert game in before
    assert puzzle in before

    await go(page, "/account")
    await press(page, "Sign out")
    await expect(page.get_by_text("You are not signed in.")).to_be_visible()

    left = await page.evaluate(DUMP)
    assert not re.findall("|".join([UUID, "Wilhelmina", token, puzzle]), json.dumps(left))
    assert "BEGINNER FREE" in left["local"]["surefoot.best-times"]
    (files,) = (await cached_files(page)).values()
    assert [file for file in files if not (BUILT / file[1:]).is_file()] == []
    cached_page = await page.evaluate("caches.match('/index.html').then((page) => page.text())")
    assert cached_page == (BUILT / "index.html").read_text()
