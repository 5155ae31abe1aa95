"""The baseline for a move: a mutation that does nothing, on stock Strawberry and aiohttp.

Like Surefoot, it runs on uvloop and caches parsing and validation.
"""

import asyncio
import socket
import subprocess
import sys
from collections.abc import Generator
from contextlib import contextmanager

import psutil
import strawberry
import uvloop
from aiohttp import web
from strawberry.aiohttp.views import GraphQLView
from strawberry.extensions import ParserCache, ValidationCache

from tests.support import janitor

NO_OP = "mutation { nothing }"


@strawberry.type
class Query:
    up: bool = True


@strawberry.type
class Mutation:
    @strawberry.mutation
    def nothing(self) -> bool:
        return True


@contextmanager
def bare_server() -> Generator[tuple[str, psutil.Process]]:
    """Its address and its process."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen([sys.executable, "-m", __name__], stdin=listener.fileno()) as child,
    ):
        try:
            janitor.mind_process(child.pid)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}", psutil.Process(child.pid)
        finally:
            child.terminate()


async def _serve() -> None:
    schema = strawberry.Schema(Query, Mutation, extensions=[ParserCache, ValidationCache])
    app = web.Application()
    app.router.add_get("/graphql", GraphQLView(schema))
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.SockSite(runner, socket.socket(fileno=sys.stdin.fileno())).start()
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(_serve())
