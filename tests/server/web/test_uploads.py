"""POST /replays as HTTP: who may send, how much, and how slowly."""

import asyncio
import gzip

import pytest
from aiohttp.compression_utils import ZLibDecompressor

from surefoot.auth.throttling import Limit, Limits
from surefoot.play.files.reader import MOST_FILE_BYTES
from surefoot.server.web import compressed, limits
from tests.support.client import Client, code
from tests.support.imports import import_game, offline_game, post_replay
from tests.support.process import eventually
from tests.support.tokens import read_only

ZIPPED = {"Content-Encoding": "gzip"}


async def refused(client, body, **headers):
    response, answer = await post_replay(client, body, **headers)
    return response.status, code(answer)


async def in_chunks(body):
    for start in range(0, len(body), 100_000):
        yield body[start : start + 100_000]


async def test_it_takes_a_token_that_may_play(site):
    ada = await site.member("Ada")
    made = await ada.mutate("createApiToken", "token", name="bot")
    body, cookie = offline_game(), f"surefoot_session={ada.token}"

    assert await refused(site.stranger(), body) == (401, "UNAUTHENTICATED")
    assert await refused(Client(site.http, site.url, "wrong"), body) == (401, "UNAUTHENTICATED")
    foreign_page = site.stranger(Cookie=cookie, Origin="https://elsewhere.example")
    assert await refused(foreign_page, body) == (401, "UNAUTHENTICATED")
    assert await refused(await read_only(ada), body) == (403, "NOT_ALLOWED")
    assert not await site.sql("SELECT FROM games")
    game = await import_game(Client(site.http, site.url, made["token"]), body)
    assert await import_game(site.stranger(Cookie=cookie), body) == game


async def test_any_content_type_and_a_compressed_body_will_do(site):
    guest, body = await site.guest(), offline_game()
    game = await import_game(guest, body)
    for kind in "text/plain; charset=x", "application/x-www-form-urlencoded", "multipart/form-data":
        assert (await post_replay(guest, body, **{"Content-Type": kind}))[1] == game
    assert (await post_replay(guest, gzip.compress(body), **ZIPPED))[1] == game


async def test_a_page_of_any_origin_may_send_and_read_the_answer(site):
    async with site.http.options(f"{site.url}/replays") as preflight:
        assert preflight.status == 204
        assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    response, _ = await post_replay(await site.guest(), offline_game())
    for each in preflight, response:
        assert each.headers["Access-Control-Allow-Origin"] == "*"
    assert response.headers["Cache-Control"] == "no-store"


async def test_the_size_limit_holds_however_the_body_is_sent(site):
    guest = await site.guest()
    largest = offline_game().ljust(MOST_FILE_BYTES)

    assert "id" in await import_game(guest, in_chunks(largest))
    for body, headers in [
        (largest + b" ", {}),
        (in_chunks(largest + b" "), {}),
        (gzip.compress(largest + b" ", compresslevel=1), ZIPPED),
    ]:
        response, answer = await post_replay(guest, body, **headers)
        assert (response.status, code(answer)) == (413, "INVALID_INPUT")
        assert "too large" in answer["refusal"]["message"]


@pytest.fixture(autouse=True)
def quick_to_close(monkeypatch):
    monkeypatch.setattr(compressed, "SECONDS_TO_READ_THE_ANSWER", 0.2)


@pytest.mark.parametrize(("path", "status"), [("replays", 413), ("graphql", 415), ("none", 405)])
async def test_what_is_left_of_a_compressed_body_is_not_unpacked(site, monkeypatch, path, status):
    sizes, unpack = [], ZLibDecompressor.decompress_sync

    def counted(*arguments, **options):
        sizes.append(len(unpacked := unpack(*arguments, **options)))
        return unpacked

    monkeypatch.setattr(ZLibDecompressor, "decompress_sync", counted)
    body, guest = gzip.compress(bytes(5 * MOST_FILE_BYTES)), await site.guest()
    headers = ZIPPED | guest.authorization
    async with site.http.post(f"{site.url}/{path}", data=body, headers=headers) as response:
        assert response.status == status
        await response.read()
    await site.stop()

    assert 0 < sum(sizes) < 2 * MOST_FILE_BYTES


@pytest.mark.parametrize(
    ("body", "headers", "status", "cause"),
    [
        (b"", {}, 400, "empty"),
        (b"no zip at all", ZIPPED, 400, "encoding is broken"),
        (offline_game()[:-9], {}, 422, "cut short"),
        (offline_game(opening={"x": 4, "y": 0}), {}, 422, "is a mine"),
    ],
    ids=["empty", "not zipped", "cut", "against the rules"],
)
async def test_a_bad_body_is_refused_with_its_cause(site, body, headers, status, cause):
    response, answer = await post_replay(await site.guest(), body, **headers)
    assert (response.status, code(answer)) == (status, "INVALID_INPUT")
    assert cause in answer["refusal"]["message"]


async def test_a_player_and_an_address_each_have_an_allowance(site, monkeypatch):
    monkeypatch.setattr(Limits, "IMPORTS", Limit("imports", burst=2, every_ms=5000))
    monkeypatch.setattr(Limits, "IMPORTS_AT_AN_ADDRESS", Limit("here", burst=3, every_ms=9000))
    ada, bo = await site.guest(), await site.guest()

    answers = [(await post_replay(each, offline_game()))[0] for each in (ada, ada, ada, bo, bo)]

    assert [(each.status, each.headers.get("Retry-After")) for each in answers] == [
        *[(200, None)] * 2,
        (429, "5"),
        (200, None),
        (429, "9"),
    ]


async def test_a_stalled_upload_holds_up_only_its_own_player_and_few_may_wait(site, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_UPLOADS_AN_ADDRESS", limits.UPLOADS_AN_ADDRESS + 1)
    slow, neighbour, go_on = await site.guest(), await site.guest(), asyncio.Event()
    admitted, admit = [], site.services.imports.admit
    monkeypatch.setattr(site.services.imports, "admit", lambda *who: admitted.append(admit(*who)))

    async def stalling():
        body = offline_game()
        yield body[:10]
        await go_on.wait()
        yield body[10:]

    async def stall(count):
        expected = len(admitted) + count
        tasks = [asyncio.create_task(import_game(slow, stalling())) for _ in range(count)]
        await eventually(lambda: len(admitted) == expected)
        return tasks

    stalled = await stall(limits.UPLOADS_AN_ADDRESS)
    await import_game(neighbour, offline_game())
    stalled += await stall(1)
    assert await refused(neighbour, offline_game()) == (429, "RATE_LIMITED")

    go_on.set()
    await asyncio.gather(*stalled)
    await import_game(neighbour, offline_game())


async def test_a_body_that_never_arrives_gives_up_its_place(site, monkeypatch):
    guest, never = await site.guest(), asyncio.Event()

    async def stalling():
        yield b"{"
        await never.wait()

    with monkeypatch.context() as patch:
        patch.setattr(limits, "UPLOAD_SECONDS", 0.01)
        assert await refused(guest, stalling()) == (408, "UNAVAILABLE")
    assert "id" in await import_game(guest, offline_game())
