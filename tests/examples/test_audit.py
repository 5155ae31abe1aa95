"""examples/audit.py confirms an honest ranking, and no other."""

import asyncio
import sys
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from surefoot.auth.pace import Pace
from surefoot.auth.throttling import Limit, Limits
from surefoot.engine.kinds import Size
from surefoot.engine.reading import read_layout
from surefoot.engine.refusal import Refused
from surefoot.play.paging import LARGEST_CLICK_PAGE, LARGEST_PAGE
from surefoot.store import best_times, daily_boards
from surefoot.store.stored_game import pack
from tests.support.doubles import add_doubles

from .programs import output_of, run

AUDIT = sys.executable, "audit.py"
TUESDAY = datetime(2026, 3, 3, 12, tzinfo=UTC)
# The deal opens the left side. Another opening clears the right.
ROWS = [*["....*...."] * 8, "....*...*"]
LAYOUT = read_layout("\n".join(ROWS))
QUICKLY = [("open", 8, 0)]
# A flag stops the opening at (7, 3), which only the last chord opens. Four clicks are wasted.
FUSSILY = [
    *(("flag", 7, 3), ("open", 7, 3), ("flag", 0, 0), ("open", 8, 0), ("chord", 8, 7)),
    *(("flag", 7, 3), ("flag", 8, 8), ("chord", 7, 7), ("open", 7, 2)),
]


async def winner(site, name, clicks, seconds):
    async with site.services.database.connection() as connection:
        board = LAYOUT.open(LAYOUT.grid.cell(0, 0))
        await daily_boards.find_or_make(connection, date(2026, 3, 2), Size.BEGINNER, lambda: board)
    member = await site.member(name)
    game, socket = await member.deal(mode="DAILY"), await member.socket()
    await site.advance(seconds)
    sent = [
        await socket.send(
            f"mutation ($game: ID!, $x: Int!, $y: Int!) {{ {kind}(game: $game, x: $x, y: $y)"
            " { game { status } } }",
            game=game["id"],
            x=x,
            y=y,
        )
        for kind, x, y in clicks
    ]
    assert (await asyncio.gather(*(each.next() for each in sent)))[-1]["game"]["status"] == "WON"
    await socket.close()
    return member


async def test_it_confirms_every_page_of_wins_and_clicks_and_waits_when_told(site, monkeypatch):
    monkeypatch.setattr(Pace, "has_company", lambda *_: False)  # or it would wait its turn
    await add_doubles(site, await winner(site, "Ada", QUICKLY, 5), LARGEST_PAGE)
    await winner(site, "Bo", [("chord", 0, 0)] * LARGEST_CLICK_PAGE + FUSSILY, 5)
    assert "still sealed" in (await run(*AUDIT, site.url, "2026-03-02")).refusal
    assert "is not over" in (await run(*AUDIT, site.url, "2027-03-02")).refusal
    await site.jump_to(TUESDAY)
    waits = []

    class PassingTime(Limit):
        def check(self, clear_at, now):
            try:
                super().check(clear_at, now)
            except Refused:
                waits.append(None)
                site.clock.set(clear_at)
                raise

    monkeypatch.setattr(Limits, "SOLVING", PassingTime("replays", burst=50, every_ms=20))

    assert (await output_of(*AUDIT, site.url)).splitlines() == [
        "2026-03-02 BEGINNER: 102 confirmed",
        "2026-03-02 INTERMEDIATE: 0 confirmed",
        "2026-03-02 EXPERT: 0 confirmed",
    ]
    assert waits


@pytest.fixture
async def fault(site):
    """Runs the audit on a day of two wins, and gives the fault that it finds."""
    await winner(site, "Ada", FUSSILY, 5)
    await winner(site, "Bo", QUICKLY, 7)
    await site.jump_to(TUESDAY)

    async def fault():
        return (await run(*AUDIT, site.url, "2026-03-02")).refusal

    return fault


async def test_it_finds_a_tampered_time_or_count_of_moves(site, fault):
    await site.sql("UPDATE best_times SET moves = moves - 1 WHERE elapsed_ms = 7000")
    assert await fault() == "Bo's moves are 1, not 0."
    await site.sql("UPDATE best_times SET elapsed_ms = 4000 WHERE elapsed_ms = 7000")
    assert await fault() == "Bo's time is 7000 ms, not 4000."


async def test_it_finds_a_tampered_board(site, fault):
    other = pack(read_layout("\n".join(reversed(ROWS))).mines)
    await site.sql("UPDATE games SET mines = $1", other)
    assert await fault() == "Ada's board is not the day's."
    await site.sql("UPDATE daily_boards SET mines = $1", other)
    assert await fault() == "Ada's clicks do not win."


async def test_it_finds_a_tampered_order(fault, monkeypatch):
    honest_page = best_times.page

    def tamper(change):
        async def page(*arguments):
            return change(await honest_page(*arguments))

        monkeypatch.setattr(best_times, "page", page)

    tamper(lambda wins: [replace(win, rank=3 - win.rank) for win in reversed(wins)])
    assert await fault() == "The wins are out of order."
    tamper(lambda wins: [replace(win, rank=1) for win in wins])
    assert await fault() == "Bo's rank is wrong."
    tamper(lambda wins: wins[1:])
    assert await fault() == "The wins do not add up."
