"""A game played by ear: the test sees nothing of the page, and knows only what is spoken."""

import re

from tests.browser.cells import Point
from tests.browser.test_keyboard import HEARD_AS
from tests.support.logic import safe_cells

from .screen_reader import ScreenReader
from .window import until

CELL = re.compile(r"gridcell, (?P<state>[^,]+), row (?P<row>\d+), column (?P<column>\d+)")
OUTCOME = re.compile(r"polite: (Opened 1 cell: (?P<number>\d)|Opened|Solved)")


def place_of(cell: re.Match) -> Point:
    return int(cell["column"]) - 1, int(cell["row"]) - 1


def rows_of(cells: dict[Point, str]) -> list[str]:
    right, bottom = max(cells)
    return ["".join(cells[x, y] for x in range(right + 1)) for y in range(bottom + 1)]


async def read_board(reader: ScreenReader) -> dict[Point, str]:
    cells = filter(None, map(CELL.match, await reader.read_page()))
    return {place_of(cell): HEARD_AS.get(cell["state"], cell["state"]) for cell in cells}


async def tab_to_board(reader: ScreenReader) -> Point:
    async def tab():
        await reader.press("Tab")
        return CELL.search((await reader.hear(".+")).string)

    return place_of(await until(tab))


async def walk(reader: ScreenReader, cursor: Point, goal: Point) -> None:
    """Each step is chosen by the place that the last one spoke."""
    while cursor != goal:
        if cursor[0] != goal[0]:
            await reader.press("ArrowRight" if cursor[0] < goal[0] else "ArrowLeft")
        else:
            await reader.press("ArrowDown" if cursor[1] < goal[1] else "ArrowUp")
        cursor = place_of(await reader.hear(CELL))


async def test_a_game_is_won_from_speech_alone(page, site):
    await page.goto(site.url)
    reader = ScreenReader(page)
    await reader.start()
    cells = await until(lambda: read_board(reader))
    cursor = await tab_to_board(reader)
    await reader.press("s")
    mines = int((await reader.hear(r"(\d+) mines left"))[1])

    while sum(not cell.isdigit() for cell in cells.values()) > mines:
        safe = safe_cells(rows_of(cells), mines)
        assert safe, "What was spoken leaves only a guess."
        goal = min(safe, key=lambda cell: abs(cell[0] - cursor[0]) + abs(cell[1] - cursor[1]))
        await walk(reader, cursor, goal)
        cursor = goal
        await reader.press("Enter")
        if number := (await reader.hear(OUTCOME))["number"]:
            cells[goal] = number
        else:
            cells = await read_board(reader)

    await reader.hear(r"polite: Solved")
    assert "region, Result" in await reader.read_page()
    assert [game["status"] for game in await site.sql("SELECT status FROM games")] == ["WON"]
