"""The replay routes, when a client gets them wrong or the server stops under it."""

import asyncio

import pytest
from aiohttp import FormData

from tests.support.client import code
from tests.support.imports import import_game, offline_game, post_replay
from tests.support.process import eventually


async def test_a_stopping_server_tells_unfinished_uploads_to_come_again(site, monkeypatch):
    guest, never = await site.guest(), asyncio.Event()
    admitted, admit = [], site.services.imports.admit
    monkeypatch.setattr(site.services.imports, "admit", lambda *who: admitted.append(admit(*who)))

    async def stalling():
        yield b"{"
        await never.wait()

    arriving = asyncio.create_task(post_replay(guest, stalling()))
    await eventually(lambda: len(admitted) == 1)
    waiting = asyncio.create_task(post_replay(guest, offline_game()))
    await eventually(lambda: len(admitted) == 2)
    await site.stop()

    for response, answer in await asyncio.gather(arriving, waiting):
        assert (response.status, code(answer)) == (503, "UNAVAILABLE")
        assert "restarting" in answer["refusal"]["message"]
        assert "Retry-After" in response.headers


async def test_a_file_in_a_form_is_told_how_to_come(site):
    form = FormData()
    form.add_field("file", offline_game(), filename="game.json")

    response, answer = await post_replay(await site.guest(), form)

    assert (response.status, code(answer)) == (400, "INVALID_INPUT")
    assert "--data-binary" in answer["refusal"]["message"]


@pytest.mark.parametrize("ending", ["", ".avf", ".evf.gz"])
async def test_a_download_in_no_written_format_names_those_that_are(site, ending):
    game = await import_game(await site.guest(), offline_game())

    async with site.http.get(f"{site.url}/replays/{game['id']}{ending}") as response:
        assert response.status == 404
        answer = await response.json()

    assert code(answer) == "NOT_FOUND"
    assert ".evf or .rawvf" in answer["refusal"]["message"]
