"""The host's commands that change what a site holds. Running servers see their effect at once."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from ...auth.moderation import Moderation
from ...engine.refusal import Refused
from ...store.database import Database
from ...store.errors import DatabaseTooNew
from ..failure import CommandFailed
from .database import existing_database
from .flags import Flags, read_settings
from .survey import survey

T = TypeVar("T")
Action = Callable[[Moderation], Awaitable[T]]


def moderate(flags: Flags, action: Action[T]) -> T:
    return on_database(flags, lambda database: action(Moderation(database)))


def on_database(flags: Flags, action: Callable[[Database], Awaitable[T]]) -> T:
    with existing_database(read_settings(flags)) as url:
        if survey(url).format is None:  # connecting would fill it with our tables
            raise CommandFailed("That database holds no Surefoot data.")
        try:
            return asyncio.run(_apply(action, url))
        except (Refused, DatabaseTooNew) as error:
            raise CommandFailed(str(error)) from None


async def _apply(action: Callable[[Database], Awaitable[T]], url: str) -> T:
    async with Database.connect(url) as database:
        return await action(database)
