"""A match's page, and the bars beside its board, as a test drives them."""

from playwright.async_api import Locator, Page, expect

from tests.browser.board_page import BoardPage
from tests.browser.members import press
from tests.support.process import eventually

COUNTDOWN_SECONDS = 5


class MatchPage:
    def __init__(self, page: Page):
        self.page = page
        self.entry = page.get_by_role("region", name="Your part")
        self.countdown = page.get_by_role("timer", name="Seconds to the start")
        self.waiting = page.get_by_role("list", name="In the lobby").get_by_role("listitem")
        self.players = page.get_by_role("rowheader")

    @classmethod
    async def open(cls, page: Page, url: str, match: dict) -> "MatchPage":
        await page.goto(f"{url}/match/{match['id']}")
        return cls(page)

    async def match(self) -> dict:
        await self.entry.wait_for()
        return {"id": self.page.url.rpartition("/")[2]}

    async def enter(self, button: str, name: str | None = None) -> None:
        if name:
            await self.page.get_by_label("Your name").fill(name)
        await press(self.page, button)

    async def take_place(self, name: str | None = None) -> None:
        await self.enter("Join the race", name)
        await self.expect_place()

    async def expect_place(self) -> None:
        await expect(self.entry).to_contain_text("You have a place.")

    async def play(self, name: str | None = None) -> "MatchBoard":
        await self.enter("Play", name)
        return await self.board()

    async def board(self) -> "MatchBoard":
        """Waits for the play page to come."""
        board = MatchBoard(self.page)
        await board.ready()
        return board


class MatchBoard(BoardPage):
    def __init__(self, page: Page):
        super().__init__(page)
        self.bars = page.locator(".bar")

    async def lose(self, mines) -> None:
        """By a script's click: a hand's could fall where Play was, and count as its second half."""
        await self.cell(*min(mines)).dispatch_event("click")
        await self.expect_status("LOST")

    async def hear_of_rematch(self) -> None:
        """With the page's clock stopped, lets it creep on until the wait to join has begun."""

        async def has_begun() -> bool:
            await self.page.clock.run_for(50)
            return await self.button("Stay").is_visible()

        await eventually(has_begun)

    def bar(self, name: str) -> Locator:
        return self.bars.filter(has=self.page.get_by_text(name, exact=True))

    def figure(self, name: str) -> Locator:
        """How far a bar has got, or how its game ended."""
        return self.bar(name).locator(".bar-figure")


async def watch(page: Page, name: str) -> None:
    await page.get_by_role("link", name=f"Watch {name}").click()
    await expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def notice(page: Page) -> Locator:
    """What any page says of the match that its player was last in."""
    return page.locator(".match-call")
