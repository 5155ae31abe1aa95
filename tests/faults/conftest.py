from contextlib import AsyncExitStack

import aiohttp
import pytest

from .fleet import running_fleet
from .stage import Stage


@pytest.fixture
async def start_stage(database_url):
    """Takes the number of server processes, and their settings. None may log an error."""
    async with AsyncExitStack() as stack:

        async def start_stage(servers, **settings):
            enter = stack.enter_async_context
            fleet = await enter(running_fleet(servers, database_url, **settings))
            stack.callback(_check_logs, fleet)
            http = await enter(aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()))
            return Stage(fleet, http, database_url)

        yield start_stage


def _check_logs(fleet):
    assert fleet.complaints() == []
