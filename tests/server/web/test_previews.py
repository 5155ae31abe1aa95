"""What a chat is told of a link."""

import asyncio
import shutil
import struct
from datetime import UTC, datetime
from html.parser import HTMLParser
from pathlib import Path
from uuid import uuid4

import pytest
from structlog.testing import capture_logs

from surefoot.auth.throttling import Limits
from surefoot.server.web.previews import serving
from surefoot.server.web.previews.words import time_words
from surefoot.store.errors import DatabaseUnavailable
from tests.support import groups, matches
from tests.support.client import error_code
from tests.support.imports import import_game, offline_game

from .raw import cookie, fetch

FRONTEND = Path(__file__).parents[3] / "frontend"
MARKUP = r'"><b>&\1\g<0>{0}$&'
NO_INVITE = "/join/" + "0" * 16


@pytest.fixture
def start(start_site, tmp_path, monkeypatch):
    """A site with the real page and pictures, whose reads are never too slow."""
    monkeypatch.setattr(serving, "PATIENCE_SECONDS", 30)
    root = shutil.copytree(FRONTEND / "public", tmp_path / "static")
    shutil.copy(FRONTEND / "index.html", root)
    return lambda **settings: start_site(static_dir=root, **settings)


@pytest.fixture
async def site(start):
    return await start()


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found, self.elements = {}, []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.elements.append(tag)
        given = dict(attrs)
        if tag == "meta" and "content" in given:
            key = given.get("property") or given["name"]
            assert key not in self.found
            self.found[key] = given["content"]


async def page_at(site, path, **headers):
    response = await fetch(site, "GET", path, headers=headers)
    assert (response.status, response.content_type) == (200, "text/html")
    return await response.text()


async def tags_at(site, path, **headers):
    tags = Tags(await page_at(site, path, **headers))
    assert "b" not in tags.elements
    assert tags.elements.count("title") == 1
    return tags.found


async def test_each_kind_of_link_has_words_and_a_picture(site):
    for path in "/", "/today", "/best/expert/2026-03-01", "/match/x", NO_INVITE, "/game/x":
        tags = await tags_at(site, path)
        for key in "title", "description", "image":
            assert tags[f"og:{key}"] == tags[f"twitter:{key}"] != ""
        assert tags["og:image"].startswith(f"{site.url}/")
        picture = await site.http.get(tags["og:image"])
        assert picture.content_type == "image/png"
        assert struct.unpack_from(">II", await picture.read(), 16) == (1200, 630)


async def test_an_imported_game_is_credited_to_nobody(site):
    game = await import_game(await site.member("Ada"), offline_game())
    page = await page_at(site, f"/game/{game['id']}")
    assert "an imported game" in page
    assert "Ada" not in page


async def test_a_daily_is_plain_for_everyone_until_it_is_unsealed(site):
    ada = await site.member(MARKUP)
    game = await ada.deal(mode="DAILY")
    link, unknown = f"/game/{game['id']}", await page_at(site, f"/game/{uuid4()}")
    assert await page_at(site, link, **cookie(ada.token)) == unknown
    await site.advance(12)
    await ada.win(game)
    assert await page_at(site, link, **cookie(ada.token), **ada.authorization) == unknown

    ranking = await tags_at(site, "/best/beginner/2026-03-02")
    assert ranking["og:title"] == "Beginner daily, 2 March 2026"
    assert f"1 player solved it. Fastest: {MARKUP}, in 12.000 s." in ranking["og:description"]

    await site.jump_to(datetime(2026, 3, 3, tzinfo=UTC))
    tags = await tags_at(site, link)
    assert tags["og:title"] == f"Beginner, solved in 12.000 s by {MARKUP}"
    assert tags["og:url"] == site.url + link

    await site.sql("UPDATE members SET banned = true")
    assert await page_at(site, link) == unknown


async def test_a_match_names_its_maker_and_a_guest_as_a_guest(site):
    guest = await site.guest()
    match = await matches.create(guest)
    game = await site.lose(guest, await matches.deal(guest, match, name=MARKUP))
    link = f"/match/{match['id']}"
    tags = await tags_at(site, link)
    assert tags["og:title"] == f"Beginner match from {MARKUP} (guest)"
    assert "no sign-up" in tags["og:description"]
    assert await page_at(site, f"/game/{game['id']}") == await page_at(site, "/game/x")
    assert (await fetch(site, "GET", link)).headers["X-Robots-Tag"] == "noindex"

    await matches.change(guest, "closeMatch", match)
    assert "It has closed, with 1 player." in (await tags_at(site, link))["og:description"]
    assert (await tags_at(site, f"/game/{game['id']}"))["og:title"].endswith("by a guest")


async def test_an_invitation_tells_a_name_and_a_size_and_guesses_are_counted(site):
    group = await groups.form_group(await site.member("Ada"), name=MARKUP)
    link = f"/join/{group['invite']}"
    tags = await tags_at(site, link)
    assert tags["og:title"] == f"Join {MARKUP}"
    assert tags["og:description"].startswith("A group of 1 member.")
    assert not any(secret in str(tags) for secret in ("Ada", group["id"]))

    [wrong] = {await page_at(site, NO_INVITE) for _ in range(Limits.WRONG_INVITES.burst)}
    assert await page_at(site, link) == wrong
    asked = await site.stranger().answer('{ invitation(invite: "x") { groupName } }')
    assert error_code(asked) == "RATE_LIMITED"


async def test_odd_addresses_get_the_page_and_log_nothing(site):
    odd = "/game/%00", "/join/%ED%A0%80", "/match/%22%3E%3Cb%3E", "/best/huge", "/BEST/Expert/"
    days = (f"/best/expert/{day}" for day in ("0000-00-00", "0001-01-01", "9999-12-31"))
    with capture_logs() as logs:
        for path in *odd, *days:
            assert "og:image" in await tags_at(site, path)
    assert logs == []


async def test_any_name_has_a_page(site):
    for name in "x.js", "a%2Fb.png", "50%25", "..%20":
        assert '<div id="app">' in await page_at(site, f"/member/{name}")


async def test_only_a_trusted_proxy_names_the_site_and_no_host_is_kept(site, start):
    forwarded = {"X-Forwarded-Host": "play.example", "X-Forwarded-Proto": "https"}
    behind = await start(trusted_proxies="127.0.0.1")
    assert (await tags_at(behind, "/today", **forwarded))["og:url"] == "https://play.example/today"

    false = await fetch(site, "GET", "/today", headers={"Host": "false.example"})
    assert false.headers["Cache-Control"] == "private, no-cache"
    assert (await tags_at(site, "/today", **forwarded))["og:url"] == f"{site.url}/today"
    assert "og:image" not in await tags_at(site, "/today", Host='a"><b>/')


async def test_head_and_a_second_look_send_no_body_and_other_pages_stay_a_file(site):
    whole, head = [await fetch(site, method, "/today") for method in ("GET", "HEAD")]
    for header in "Content-Length", "ETag", "Content-Security-Policy":
        assert head.headers[header] == whole.headers[header]
    again = {"If-None-Match": whole.headers["ETag"]}
    assert (await fetch(site, "GET", "/today", headers=again)).status == 304
    assert (await fetch(site, "GET", "/best", headers=again)).status == 200
    assert await page_at(site, "/help") == (FRONTEND / "index.html").read_text()


async def test_a_slow_database_holds_up_no_page_and_is_asked_little(site, monkeypatch):
    match = await matches.create(await site.member("Ada"))
    link, plain = f"/match/{match['id']}", await page_at(site, "/match/x")
    asked, unstuck = [], asyncio.Event()

    async def stuck(match_id):
        asked.append(match_id)
        await unstuck.wait()
        raise DatabaseUnavailable

    with monkeypatch.context() as patch:
        patch.setattr(serving, "PATIENCE_SECONDS", 0.01)
        patch.setattr(site.services.matches, "find", stuck)
        assert {await page_at(site, link) for _ in range(6)} == {plain}
        assert len(asked) == serving.MOST_READS_OF_AN_ADDRESS
        unstuck.set()
        assert await page_at(site, link) == plain
    assert "Ada" in await page_at(site, link)


def test_times_are_written_as_the_web_app_writes_them():
    times = [time_words(ms) for ms in (7250, 59_999, 83_400, 3_609_001)]
    assert times == ["7.250 s", "59.999 s", "1:23.400", "1:00:09.001"]
