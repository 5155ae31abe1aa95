"""Arguments that several operations take."""

from typing import Annotated, TypeAlias
from uuid import UUID

import strawberry

from ..play.access import no_such_game
from ..schema.common import parse_id
from ..schema.describe import argument
from ..schema.enums import Size

GameId: TypeAlias = Annotated[strawberry.ID, argument("The game's id.")]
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


def game_id(text: str) -> UUID:
    parsed = parse_id(text)
    if parsed is None:
        raise no_such_game()
    return parsed
