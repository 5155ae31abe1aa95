"""What is stored of a game's review."""

from typing import Self

import strawberry

from ..play.access import Access
from .context import Info
from .describe import about
from .enums import Technique, Verdict


@strawberry.type(description="The gist of an ended game's review, cheap enough for a list.")
class Assessment:
    guesses: int | None = about(
        "How many guesses its review lists. A win with none is clean, and any other is lucky."
        " Null past the solver's budget."
    )
    verdict: Verdict | None = about("Null unless the game is LOST, and past the solver's budget.")
    technique: Technique | None = about("What would have avoided the loss. Null if nothing would.")

    @classmethod
    async def of(cls, info: Info, access: Access) -> Self | None:
        context, stored = info.context, access.stored
        assessor, games = context.services.assessor, context.services.games
        viewer = context.player_id if stored.origin else None
        if viewer and not await context.once(games.may_be_helped, viewer):
            return None
        found = await assessor.of_game(stored.id)
        if found is None and access.is_own:
            await context.once(assessor.progress, stored.player_id)
            found = await assessor.of_game(stored.id)
        if found is None:
            return None
        return cls(guesses=found.guesses, verdict=found.verdict, technique=found.technique)
