"""Arguments that several operations take."""

from collections.abc import Callable
from typing import Annotated, TypeAlias
from uuid import UUID

import strawberry

from ..engine.refusal import Refused
from ..play.access import no_such_game
from ..schema.common import parse_id
from ..schema.context import Info
from ..schema.describe import argument
from ..schema.enums import Size

GameId: TypeAlias = Annotated[strawberry.ID, argument("The game's id.")]
GroupId: TypeAlias = Annotated[strawberry.ID, argument("The group's id.")]
BoardSize: TypeAlias = Annotated[Size, argument("The size of the board.")]
Key: TypeAlias = Annotated[
    str | None,
    argument(
        "Any string of up to 64 characters, which makes this safe to send again: a repeat is"
        " answered with the game as it stands. The same key with other arguments is refused."
    ),
]
UnmarkedOnly: TypeAlias = Annotated[
    bool, argument("Leave out wins that are dealtAgain or tooFast, from ranks and total too.")
]


def required_id(text: str, not_found: Callable[[], Refused]) -> UUID:
    """A malformed id is refused as an unknown one is."""
    parsed = parse_id(text)
    if parsed is None:
        raise not_found()
    return parsed


def game_id(text: str) -> UUID:
    return required_id(text, no_such_game)


def caller_id(info: Info) -> UUID:
    return info.context.require_session().player_id
