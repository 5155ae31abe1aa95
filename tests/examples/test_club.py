import sys
from datetime import UTC, datetime

from surefoot.server.web.graphql import http
from tests.support.following import counting
from tests.support.groups import form_group
from tests.support.tokens import read_only

from .programs import output_of, run

CLUB = sys.executable, "club.py"


async def test_the_clubs_bot_prints_its_news_in_two_requests(site, monkeypatch):
    async def win(member, seconds):
        game = await member.deal(mode="DAILY")
        await site.advance(seconds)
        return (await member.win(game))["id"]

    ada, bo, cy, outsider = [await site.member(name) for name in ("Ada", "Bo", "Cy", "Outsider")]
    await form_group(cy, ada, bo)
    await win(ada, 20)
    await site.jump_to(datetime(2026, 3, 3, 12, tzinfo=UTC))
    adas, bos, _ = await win(ada, 9), await win(bo, 7.25), await win(outsider, 1)
    await cy.give_up(await cy.deal(mode="DAILY"))
    await site.jump_to(datetime(2026, 3, 4, 6, tzinfo=UTC))
    token = (await read_only(cy)).token
    requests = counting(monkeypatch, http, "run")

    assert (await output_of(*CLUB, site.url, token=token)).splitlines() == [
        "The Moles, 2026-03-03",
        "",
        "Beginner",
        f"1. Bo 7.25 s {site.url}/game/{bos}",
        f"2. Ada 9.00 s {site.url}/game/{adas}",
        "",
        "Intermediate: no winner",
        "",
        "Expert: no winner",
        "",
        "Runs, in days",
        "Ada 2",
        "Bo 1",
        "",
        "The week from 2026-03-02",
        "1. Ada 2 solved in 29.00 s",
        "2. Bo 1 solved in 7.25 s",
    ]
    assert len(requests) == 2

    await form_group(cy, name="The Voles")
    refusal = (await run(*CLUB, site.url, token=token)).refusal
    assert refusal == "Name one of your groups: The Moles, The Voles."
    assert "The Voles, 2026-03-03" in await output_of(*CLUB, site.url, "The Voles", token=token)
