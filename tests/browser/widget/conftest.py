"""Builds and serves the widget's page, which is no part of the web app."""

import subprocess
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.once import made_once

FRONTEND = Path(__file__).parents[3] / "frontend"
# As strict as the site's.
CONTENT_POLICY = "default-src 'self'; img-src 'self' data:"


def _build(folder: Path) -> None:
    command = [FRONTEND / "node_modules/.bin/vite", "build", "widget-page", "--outDir", folder]
    subprocess.run(command, cwd=FRONTEND, check=True)


async def _add_policy(_: web.Request, response: web.StreamResponse) -> None:
    response.headers["Content-Security-Policy"] = CONTENT_POLICY


@pytest.fixture(scope="session")
async def widget_url(tmp_path_factory):
    app = web.Application()
    app.router.add_static("/", made_once(tmp_path_factory, "widget-page", _build))
    app.on_response_prepare.append(_add_policy)
    async with TestServer(app) as server:
        yield str(server.make_url("/index.html"))
