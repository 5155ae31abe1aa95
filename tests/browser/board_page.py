"""The play page as a test drives it."""

import json
from collections.abc import Awaitable, Callable, Iterable

from playwright.async_api import Locator, Page, WebSocket, expect

from tests.browser.cells import Cells, Point
from tests.support.logic import safe_cells

TABLE = ".play-table"
SETTLED = '.play[data-unanswered="0"][data-busy="false"]'

# A 1 at (1, 0) beside the mine at (0, 0), a 2 at (1, 1), a blank area around (2, 4), and two
# cells walled off at the bottom right, so that no test wins by accident.
GARDEN = """
*..*....
........
*.......
........
.....***
.....*..
"""

DEAL_LAYOUT = "mutation ($text: String!) { dealLayout(text: $text) { refusal { message } } }"
DEAL = """mutation ($size: Size!, $mode: Mode!) {
  deal(size: $size, mode: $mode) { refusal { message } }
}"""
ENTER = "mutation { enterAsGuest { refusal { message } } }"
MOVES = {"PlayOpen": "open", "PlayFlag": "flag", "PlayChord": "chord"}


# `expect` backs off between looks, which adds up over the hundreds of moves in a game.
WAIT_FOR = """(selector) => new Promise((resolve, reject) => {
  const look = () => {
    if (!document.querySelector(selector)) return;
    changes.disconnect();
    resolve();
  };
  const changes = new MutationObserver(look);
  changes.observe(document, { subtree: true, childList: true, attributes: true });
  // Playwright's clock may be in charge of the page's timers.
  AbortSignal.timeout(20000).onabort = () => reject(new Error(`Still waiting for ${selector}`));
  look();
})"""

OPEN_ALL_BUT = f"""async (mines) => {{
  const isSafe = ({{ dataset: {{ x, y }} }}) => !mines.includes(`${{x}},${{y}}`);
  const waitFor = {WAIT_FOR};
  for (const cell of [...document.querySelectorAll("{TABLE} [role=gridcell]")].filter(isSafe)) {{
    if (cell.dataset.cell !== ".") continue;
    cell.click();
    await waitFor('{SETTLED}');
  }}
}}"""


def cells_showing(rows: list[str], characters: str) -> list[Point]:
    return [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in characters]


class BoardPage(Cells):
    def __init__(self, page: Page):
        super().__init__(page, TABLE)
        self.root = page.locator(".play")
        self.counter = page.locator(".play-counter b")
        self.clock = page.get_by_role("timer")
        self.moves = page.locator(".play-moves")
        self.result = page.get_by_role("region", name="Result", exact=True)
        self.notices = page.locator(".play-notices")
        self.sent: list[tuple[str, int, int]] = []
        """Each move that the page has put on its socket, if it connected after this was made."""
        page.on("websocket", self._listen)

    @classmethod
    async def open(
        cls, page: Page, url: str, layout: str | None = None, *, size: str | None = None
    ) -> "BoardPage":
        """Visits the play page; with a layout or a size, as a new guest who has been dealt it."""
        if layout or size:
            await mutate(page, url, ENTER)
        if layout:
            await mutate(page, url, DEAL_LAYOUT, text=layout)
        elif size:
            await mutate(page, url, DEAL, size=size.upper(), mode="FREE")
        board = cls(page)
        await page.goto(url)
        await board.ready()
        return board

    async def ready(self) -> None:
        await self.page.evaluate(WAIT_FOR, f"{SETTLED} {TABLE} [role=grid]")

    async def reload(self) -> None:
        await self.page.reload()
        await self.ready()

    async def settled(self) -> None:
        """Waits until every deal and move has been answered."""
        await self.page.evaluate(WAIT_FOR, SETTLED)

    async def game_id(self) -> str:
        return await self.root.get_attribute("data-game")

    async def status(self) -> str:
        return await self.root.get_attribute("data-status")

    async def expect_status(self, status: str) -> None:
        await expect(self.root).to_have_attribute("data-status", status)

    def button(self, name: str) -> Locator:
        return self.root.get_by_role("button", name=name, exact=True)

    async def stored_clicks(self, site) -> list[tuple[str, int, int]]:
        """What the server has logged for this game, once the page has nothing more to send."""
        await self.settled()
        return await site.stored_clicks(await self.game_id())

    async def place(self) -> dict[str, float]:
        """Where the board lies in the window, and how large it is."""
        return await self.grid.bounding_box()

    async def choose_size(self, name: str) -> None:
        await self.root.get_by_role("radio", name=name).check()
        await self.settled()

    choose_mode = choose_size

    async def win(self, mines: Iterable[Point]) -> None:
        """By a script's clicks, for a test of what follows a win. `win_by_logic` takes a hand."""
        await self.page.evaluate(OPEN_ALL_BUT, [f"{x},{y}" for x, y in mines])
        await self.expect_status("WON")

    async def lose(self, mines: Iterable[Point]) -> None:
        await self.click(*min(set(mines) & set(cells_showing(await self.rows(), "."))))
        await self.expect_status("LOST")

    async def win_by_logic(self, mines: int, dig: Callable[[int, int], Awaitable[None]]) -> None:
        """Digs only the cells that the numbers on the page prove safe."""
        while await self.status() == "PLAYING":
            safe = safe_cells(await self.rows(), mines)
            assert safe, "The board needs a guess."
            for cell in sorted(safe, key=lambda cell: cell[::-1]):
                await dig(*cell)
            await self.settled()
        await self.expect_status("WON")

    def _listen(self, socket: WebSocket) -> None:
        def note(frame: str) -> None:
            payload = json.loads(frame).get("payload") or {}
            for operation, kind in MOVES.items():
                if f"mutation {operation}(" in payload.get("query", ""):
                    self.sent.append((kind, payload["variables"]["x"], payload["variables"]["y"]))

        socket.on("framesent", note)


async def mutate(page: Page, url: str, query: str, **variables) -> None:
    """Runs a mutation with the page's cookies."""
    response = await page.request.post(
        f"{url}/graphql", headers={"Origin": url}, data={"query": query, "variables": variables}
    )
    [result] = (await response.json())["data"].values()
    assert result["refusal"] is None
