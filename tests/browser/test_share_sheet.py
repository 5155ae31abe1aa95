"""The device's share sheet. A browser under test has none, so the page is given one."""

from playwright.async_api import expect

from tests.browser.members import press

SHEET = """
  window.shared = [];
  const failures = ["AbortError", "NotAllowedError"];
  navigator.share = async ({ url }) => {
    shared.push(url);
    throw new DOMException("", failures.shift());
  };
"""


async def test_cancelling_is_no_error_and_a_sheet_that_fails_leads_to_copying(new_page, site):
    guest = await site.guest()
    game = await site.lose(guest, await guest.deal())
    link = f"{site.url}/game/{game['id']}"
    page = await new_page(permissions=["clipboard-read", "clipboard-write"])
    await page.add_init_script(SHEET)
    await page.goto(link)

    await press(page, "Share the replay")
    await press(page, "Share the replay")
    await press(page, "Copy instead")

    await expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert await page.evaluate("shared") == [link, link]
    assert await page.evaluate("navigator.clipboard.readText()") == link
