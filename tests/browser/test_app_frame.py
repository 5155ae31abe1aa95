"""What every page shares: addresses, the look, the session, the socket and the weight."""

import asyncio
import gzip
import re

from playwright.async_api import WebSocketRoute, expect

from benchmarks.web_app import SUBSCRIPTIONS
from tests.browser.axe import axe_violations
from tests.browser.board_page import GARDEN, BoardPage
from tests.browser.members import join, press, submit, win_daily
from tests.support.client import PASSWORD

PLAY_PAGE_BUDGET = 60_000


async def test_the_play_page_keeps_to_its_budget(page, site):
    responses = []
    page.on("response", lambda response: responses.append(response))
    await BoardPage.open(page, site.url)
    code = [each for each in responses if re.search(r"\.(js|css)$", each.url)]
    weight = sum([len(gzip.compress(await each.body())) for each in code])
    assert PLAY_PAGE_BUDGET / 10 < weight <= PLAY_PAGE_BUDGET
    for asset in (each for each in code if "/assets/" in each.url):
        assert asset.headers["content-encoding"] in ("br", "gzip")
        assert "immutable" in asset.headers["cache-control"]


async def test_the_benchmarks_hold_the_subscriptions_that_the_play_page_does(page, site):
    frames = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.flag(0, 0)
    await board.settled()

    def names(texts):
        return set(re.findall(r"subscription (\w+)", " ".join(texts)))

    assert names(frames) == names(SUBSCRIPTIONS)


async def test_pages_have_addresses_titles_and_focus_and_back_works(page, site):
    await page.goto(f"{site.url}/nowhere")
    await expect(page).to_have_title("Page not found · Surefoot")
    await page.evaluate("window.sameDocument = true")

    await page.get_by_role("link", name="Best times").click()
    await expect(page).to_have_title("Best times · Surefoot")
    await expect(page.get_by_role("main")).to_be_focused()
    await page.get_by_label("Expert").check()
    await expect(page).to_have_url(f"{site.url}/best/expert")
    await expect(page.get_by_label("Expert")).to_be_focused()

    await page.go_back()
    await expect(page.get_by_label("Beginner")).to_be_checked()
    await page.go_back()
    await expect(page.get_by_role("heading", name="Off the map")).to_be_visible()
    assert await page.evaluate("window.sameDocument")


async def test_a_hash_link_reaches_into_a_page_that_has_yet_to_load(page, site):
    await page.goto(f"{site.url}/help#figures")
    await expect(page.locator("#figures")).to_be_focused()
    await expect(page.locator("#figures")).to_be_in_viewport()


async def test_a_phone_reaches_the_other_pages_through_the_menu(phone, site):
    await phone.goto(f"{site.url}/best")
    await press(phone, "Menu")
    await phone.get_by_role("link", name="Records").tap()
    await expect(phone.get_by_role("heading", level=1)).to_have_text("Records")
    await expect(phone.get_by_role("navigation", name="More")).to_be_hidden()


async def test_at_every_width_the_header_fits_and_leads_to_each_page_once(page, site):
    await page.goto(f"{site.url}/sign-up")
    # The longest name, and the reminder of its recovery code, make the fullest header.
    await submit(page, "Sign up", {"Name": "W" * 24, "Password": PASSWORD})
    header = page.get_by_role("banner")
    await expect(header.locator(".code-reminder").first).to_be_attached()
    await press(page, "Menu")
    for width in (320, 385, 449, 545, 641, 737, 961, 1121, 1265, 1441):
        await page.set_viewport_size({"width": width, "height": 800})
        assert await header.evaluate("bar => bar.scrollWidth - bar.clientWidth") == 0, width
        for name in ("Best times", "Training", "Records"):
            assert await header.get_by_role("link", name=name).count() == 1, width
        await expect(page.get_by_label("Main").get_by_role("link", name="Friends")).to_be_visible()


async def test_the_menu_needs_no_popover_and_a_press_outside_only_closes_it(new_page, site):
    page = await new_page(viewport={"width": 700, "height": 600})
    await page.add_init_script("""
      const set = Element.prototype.setAttribute;
      Element.prototype.setAttribute = function (name, value) {
        if (!name.startsWith("popover")) set.call(this, name, value);
      };
      for (const name of ["popover", "showPopover", "hidePopover"])
        delete HTMLElement.prototype[name];
    """)
    board = await BoardPage.open(page, site.url, GARDEN)
    menu, button = page.locator(".site-menu"), page.get_by_role("button", name="Menu")
    await expect(menu).to_be_hidden()

    for mouse_button in ("left", "right"):
        await button.click()
        await expect(menu.get_by_role("link", name="Sign in")).to_be_in_viewport()
        await board.click(0, 0, mouse_button)
        await expect(menu).to_be_hidden()
    assert board.sent == []

    await button.press("Enter")
    await page.keyboard.press("Tab")
    await expect(menu.get_by_role("link").first).to_be_focused()
    assert await axe_violations(page) == []
    await page.keyboard.press("Escape")
    await expect(menu).to_be_hidden()
    await expect(button).to_be_focused()
    await page.keyboard.press("Enter")
    await page.keyboard.press("Shift+Tab")
    await expect(menu).to_be_hidden()


async def test_a_page_that_fails_to_load_can_be_tried_again(page, site):
    await page.route("**/assets/RecordsPage-*.js", lambda route: route.abort())
    await page.goto(f"{site.url}/records")
    await expect(page.get_by_role("alert")).to_contain_text("did not load")
    await page.unroute_all()
    await press(page, "Try again")
    await expect(page.get_by_text("Finish a game and your record starts here.")).to_be_visible()


async def test_the_look_follows_the_system_until_chosen_and_needs_no_bundle(new_page, site):
    page = await new_page(color_scheme="dark")
    root = page.locator("html")
    await page.goto(f"{site.url}/nowhere")
    await expect(root).to_have_attribute("data-theme", "night")
    await page.emulate_media(color_scheme="light")
    await expect(root).to_have_attribute("data-theme", "day")
    await press(page, "Switch to Night")

    await page.route("**/assets/*.js", lambda route: route.abort())
    await page.reload()
    await expect(root).to_have_css("color-scheme", "dark")


async def test_tabs_opened_together_become_one_guest(page, site):
    entries = []
    tabs = [page, await page.context.new_page(), await page.context.new_page()]
    for tab in tabs:
        tab.on("request", lambda request: entries.append(request.post_data or ""))
    await asyncio.gather(*(BoardPage.open(tab, site.url) for tab in tabs))
    assert sum("enterAsGuest" in body for body in entries) == 1


async def test_a_silent_socket_is_replaced_and_its_subscriptions_carry_on(page, site):
    sockets: list[WebSocketRoute] = []
    await page.route_web_socket("**/graphql", lambda ws: sockets.append(ws.connect_to_server()))
    await page.clock.install()
    await page.goto(f"{site.url}/best")
    await expect(page.get_by_text("No wins yet")).to_be_visible()

    sockets[0].on_message(lambda _: None)
    await win_daily(site, "Ada", seconds=5)
    await expect(page.get_by_text("No wins yet")).to_be_visible()
    await page.clock.run_for(16_000)
    await expect(page.get_by_role("rowheader")).to_have_text("Ada")


async def test_a_page_left_open_renews_its_cookie_daily(page, site):
    await page.clock.install()
    await BoardPage.open(page, site.url)
    async with page.expect_response(
        lambda each: "query Me" in (each.request.post_data or "")
    ) as me:
        await page.clock.fast_forward("24:00:01")
    assert await (await me.value).header_value("set-cookie")


async def test_a_session_that_ended_during_a_drop_is_noticed(page, site):
    elsewhere = site.stranger()
    elsewhere.token = await join(page, site, "Ada")
    board = await BoardPage.open(page, site.url)
    await page.context.set_offline(True)
    await site.sockets_become(0)
    await elsewhere.mutate("signOut")
    game = await board.game_id()

    await page.context.set_offline(False)
    await expect(page.get_by_role("banner")).to_contain_text("Sign in")
    await expect(board.root).not_to_have_attribute("data-game", game)


async def test_a_browser_that_refuses_cookies_is_told_so(page, site):
    await page.add_init_script("""
      const send = fetch;
      window.fetch = (url, options) => send(url, { ...options, credentials: "omit" });
    """)
    await page.goto(site.url)
    await expect(page.get_by_role("alert")).to_contain_text("Allow cookies for this site.")
