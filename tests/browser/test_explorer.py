"""The bundled GraphiQL. Like every page here, it fails its test by calling another origin."""

from playwright.async_api import Page, expect

from tests.browser.members import join


async def run(page: Page, operation: str):
    button = page.get_by_role("button", name="Execute query")
    await expect(button).to_have_attribute("aria-haspopup", "menu")  # the editor has read its text
    await button.click()
    await page.get_by_role("menuitem", name=operation).click()


async def test_the_example_deals_plays_and_subscribes_without_touching_the_cookie(page, site):
    await join(page, site, "Ada")
    cookies = await page.context.cookies()
    await page.goto(f"{site.url}/graphiql")
    await expect(page.get_by_role("region", name="Query Editor")).to_contain_text("enterAsGuest")
    result = page.get_by_role("region", name="Result Window")

    await run(page, "Enter")
    await expect(result).to_contain_text('"token"')
    await run(page, "Deal")
    await expect(result).to_contain_text('"........."')
    await run(page, "Open")
    await expect(result).to_contain_text('"PLAYING"')
    await site.advance(7)
    await run(page, "Clock")
    await expect(result).to_contain_text('"elapsedMs": 7000')
    assert await page.context.cookies() == cookies

    await page.get_by_role("button", name="Show Documentation Explorer").click()
    await expect(page.get_by_role("link", name="Subscription")).to_be_visible()
