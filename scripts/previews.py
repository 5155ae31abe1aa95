"""Draws the pictures of link previews into frontend/public/previews/, in the web app's own styles.

The board in them is made up here, so no picture can tell anything of a real one.
"""

import re
from pathlib import Path

from playwright.sync_api import sync_playwright

from surefoot.server.web.previews.tags import PICTURE_HEIGHT, PICTURE_WIDTH

from .chromium import find_lightest_chromium

FRONTEND = Path(__file__).parents[1] / "frontend"
_STYLES = ("styles/tokens.css", "board/colours.css", "board/board.css")
_BOARD = """
    0 0 0 1 F . .
    0 0 0 1 2 . .
    1 1 0 0 1 . .
    F 1 0 1 2 . .
    2 2 1 2 F . .
    . . . . . . .
    . . . . . . .
"""
_LAYOUT = """
    body { margin: 0; height: 100vh; display: flex; align-items: center; gap: 48px;
      padding: 0 72px; background: var(--paper); color: var(--ink); font: 32px/1.35 var(--font);
      box-sizing: border-box; border-bottom: 14px solid var(--accent) }
    main { flex: 1; display: grid; gap: 26px }
    header { display: flex; align-items: center; gap: 18px; font: 700 44px var(--font-display) }
    header img { width: 68px }
    h1 { margin: 0; font: 700 68px/1.1 var(--font-display); letter-spacing: -1px }
    p { margin: 0; color: var(--ink-soft) }
    .board { --cell-size: 60px; --columns: 7; --board-padding: 10px; rotate: 3deg }
    .board-frame { border-width: 2px; border-radius: 22px; box-shadow: var(--shadow) }
    .bars { display: grid; gap: 14px; width: 480px }
    .bars i { height: 20px; border-radius: 10px;
      background: linear-gradient(90deg, var(--accent) var(--to), var(--sunken) 0) }
"""
_BARS = "".join(f'<i style="--to: {share}%"></i>' for share in (82, 64, 37))
_PICTURES = {
    "daily": "<h1>The daily board</h1><p>The same for everyone.<br>One attempt, no guessing.</p>",
    "match": f'<h1>Your move</h1><p>One board, one attempt each.</p><p class="bars">{_BARS}</p>',
    "group": "<h1>Come and<br>join us</h1><p>A board a day, with friends.</p>",
    "replay": "<h1>Watch the<br>replay</h1><p>A game, click by click.</p>",
}


def _board() -> str:
    def cell(face: str) -> str:
        return f'<div class="cell" data-face="{face}">{re.sub("[^1-8]", "", face)}</div>'

    rows = ("".join(map(cell, line.split())) for line in _BOARD.strip().splitlines())
    grid = "".join(f'<div role="row">{row}</div>' for row in rows)
    return f'<div class="board"><div class="board-frame"><div role="grid">{grid}</div></div></div>'


def _page(words: str) -> str:
    styles = "".join(f'<link rel="stylesheet" href="src/{name}">' for name in _STYLES)
    logo = '<header><img src="public/icon.svg">Surefoot</header>'
    return f"<!doctype html>{styles}<style>{_LAYOUT}</style><main>{logo}{words}</main>{_board()}"


def draw_all() -> None:
    chromium = find_lightest_chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": PICTURE_WIDTH, "height": PICTURE_HEIGHT})
        page.goto((FRONTEND / "index.html").as_uri())  # from where the styles can be read
        for name, words in _PICTURES.items():
            page.set_content(_page(words), wait_until="networkidle")
            page.screenshot(path=FRONTEND / "public" / "previews" / f"{name}.png")


if __name__ == "__main__":
    draw_all()
