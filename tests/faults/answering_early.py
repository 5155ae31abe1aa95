"""`surefoot`, sabotaged: it answers a move at once, and commits it a little later.

Left in peace it stores every move in the end. It is here to show that the audit can tell.
"""

import asyncio
import os

from surefoot.server.cli import main
from surefoot.store import game_rows
from surefoot.store.database import Database

_LAG_SECONDS = 0.5

_swap = game_rows.swap
_unwritten = asyncio.Queue()
_writers = []


async def _swap_later(connection, stored, logged) -> bool:
    if not stored.game.is_live:
        await _unwritten.join()
        return await _swap(connection, stored, logged)
    if not _writers:
        _writers.append(asyncio.create_task(_write()))
    _unwritten.put_nowait((asyncio.get_running_loop().time() + _LAG_SECONDS, stored, logged))
    return True


async def _write() -> None:
    async with Database.connect(os.environ["SUREFOOT_DATABASE_URL"]) as database:
        while True:
            due, stored, logged = await _unwritten.get()
            await asyncio.sleep(due - asyncio.get_running_loop().time())
            async with database.connection() as connection:
                await _swap(connection, stored, logged)
            _unwritten.task_done()


if __name__ == "__main__":
    game_rows.swap = _swap_later
    main(prog_name="surefoot")
