"""The app with no network, after one visit."""

import json
import struct

from playwright.async_api import expect

from scripts import first_board
from tests.browser.axe import axe_violations
from tests.browser.board_page import GARDEN, BoardPage
from tests.browser.first_board import FirstBoard
from tests.browser.installed import (
    BUILT,
    forget_downloads,
    install,
    make_next_release,
    until_installed,
)
from tests.browser.members import go, join
from tests.browser.test_offline_play import play_offline, visit_once

HOLD_IDLE_WORK = """{
  const idle = new Promise((resolve) => (window.becomeIdle = resolve));
  window.requestIdleCallback = (task) => idle.then(task);
}"""


async def test_what_needs_no_server_works_and_the_rest_says_so(app_page, site, relay):
    page = app_page
    await join(page, site, "Ada")
    await visit_once(page, f"{relay.url}/today")
    relay.cut()

    await page.goto(f"{relay.url}/account")
    await expect(page.get_by_role("main")).to_contain_text("This page needs a connection.")
    await expect(page.get_by_role("link", name="Play offline")).to_be_visible()
    await expect(page.get_by_text("Sign in")).to_have_count(0)
    assert await axe_violations(page) == []

    await go(page, "/help")
    await expect(page.locator("#clock")).to_contain_text("A game ends after 15 minutes")
    await go(page, "/settings")
    await expect(page.get_by_role("grid")).to_be_visible()
    await go(page, "/first-board")
    await FirstBoard(page).play_through()
    await go(page, "/guide")
    lesson = page.get_by_role("region", name="The 1-1 pattern")
    for x in 2, 3:
        await (
            lesson.get_by_role("grid", name="Drill").locator(f'[data-x="{x}"][data-y="2"]').click()
        )
    await expect(lesson.get_by_role("button", name="See why")).to_be_visible()

    await go(page, "/account")
    async with page.expect_response(lambda it: "finishDrill" in (it.request.post_data or "")):
        relay.mend()
    await expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    await expect(page.get_by_text("needs a connection")).to_have_count(0)


async def test_it_opens_behind_a_broken_proxy_and_on_a_line_that_hangs(app_page, relay):
    page, heading = app_page, app_page.get_by_role("heading", name="How to play")
    await install(page, f"{relay.url}/help")
    await forget_downloads(page)

    relay.lose_site()
    await go(page, "/records")
    await expect(page.get_by_role("link", name="Play offline")).to_be_visible()
    await page.goto(f"{relay.url}/help")
    await expect(heading).to_be_visible()
    for path in "/readyz", "/graphiql", "/graphql", "/export.json", "/replays/x", "/missing.png":
        assert (await page.goto(relay.url + path)).status == 502, path

    relay.mend()
    relay.answers_flow.clear()
    await page.goto(f"{relay.url}/help")
    await expect(heading).to_be_visible()


async def test_a_first_download_that_is_cut_short_still_gives_a_game(
    app_page, start_site, relay, tmp_path
):
    release = make_next_release(tmp_path / "release")
    for file in release.glob("assets/[A-M]*Page-*"):
        file.unlink()
    relay.switch_to((await start_site(static_dir=release)).url)
    board = await visit_once(app_page, relay.url)
    relay.cut()

    await app_page.goto(relay.url)

    await play_offline(board)


async def test_a_line_that_drops_before_the_first_download_only_delays_it(app_page, relay):
    await app_page.add_init_script(HOLD_IDLE_WORK)
    board = await BoardPage.open(app_page, relay.url, GARDEN)
    relay.cut()
    await board.click(1, 0)
    await expect(board.notices).to_contain_text("Connection lost")
    relay.mend()
    await board.settled()

    await app_page.evaluate("becomeIdle()")

    await until_installed(app_page)


def test_the_worker_lists_the_games_files_and_no_others():
    worker = (BUILT / "sw.js").read_text()
    for name in "index.html", "theme.js", "assets/GuidePage-", "assets/index-":
        assert f'"url":"{name}' in worker
    for name in "graphiql", "assets/graphiql", "assets/codemirror", "previews/", "sw.js":
        assert f'"url":"{name}' not in worker


def test_the_manifests_icons_are_as_large_as_it_says():
    icons = json.loads((BUILT / "manifest.webmanifest").read_text())["icons"]
    assert "maskable" in [icon.get("purpose") for icon in icons]
    for icon in (icon for icon in icons if icon["type"] == "image/png"):
        width, height = struct.unpack_from(">II", (BUILT / icon["src"][1:]).read_bytes(), 16)
        assert f"{width}x{height}" == icon["sizes"]


def test_the_web_apps_copy_of_the_first_board_is_not_stale():
    copy = json.loads(first_board.FILE.read_text("utf-8"))
    assert copy == first_board.for_the_web_app(), "Run `make schema`."
