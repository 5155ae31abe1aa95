"""How far each player's games have been gone through, and their streaks up to there.

A player's streaks of one kind are a JSON list of `[size, mode, grade, current, longest]`.
"""

import json
from dataclasses import dataclass, field
from uuid import UUID

from ..engine.kinds import Grade, Mode, Size
from ..engine.streaks import Scope, Streak, Streaks
from .database import Connection


@dataclass(frozen=True, slots=True)
class Counted:
    """The streaks as they stood after the game with this serial number."""

    up_to: int = 0
    streaks: Streaks = field(default_factory=dict[Scope, Streak])


@dataclass(frozen=True, slots=True)
class Tally:
    # Up to this serial number every game has ended, and has its summary if it is due one.
    summarised_to: int = 0
    wins: Counted = field(default_factory=Counted)
    clean_wins: Counted = field(default_factory=Counted)

    @property
    def finished_to(self) -> int:
        return min(self.summarised_to, self.wins.up_to, self.clean_wins.up_to)


async def of_player(connection: Connection, player_id: UUID) -> Tally:
    query = """
        SELECT summarised_to, wins_to, win_streaks, clean_wins_to, clean_streaks
        FROM tallies WHERE player_id = $1
    """
    if (row := await connection.fetchrow(query, player_id)) is None:
        return Tally()
    return Tally(
        row["summarised_to"],
        Counted(row["wins_to"], _read(row["win_streaks"])),
        Counted(row["clean_wins_to"], _read(row["clean_streaks"])),
    )


async def put(connection: Connection, player_id: UUID, tally: Tally) -> None:
    """The caller holds the player's lock."""
    await connection.execute(
        """
        INSERT INTO tallies (
            player_id, summarised_to, wins_to, win_streaks, clean_wins_to, clean_streaks
        ) VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (player_id) DO UPDATE SET
            summarised_to = $2, wins_to = $3, win_streaks = $4, clean_wins_to = $5,
            clean_streaks = $6
        """,
        player_id,
        tally.summarised_to,
        tally.wins.up_to,
        _write(tally.wins.streaks),
        tally.clean_wins.up_to,
        _write(tally.clean_wins.streaks),
    )


async def make_room(connection: Connection, player_id: UUID, for_games_of: UUID) -> None:
    """If any of the other's games belongs among those counted, the count starts afresh."""
    query = "SELECT min(serial) FROM games WHERE player_id = $1"
    first: int | None = await connection.fetchval(query, for_games_of)
    if first is not None and first <= (await of_player(connection, player_id)).summarised_to:
        await put(connection, player_id, Tally(summarised_to=first - 1))


def _write(streaks: Streaks) -> str:
    return json.dumps([[*scope, *streak] for scope, streak in streaks.items()])


def _read(text: str) -> Streaks:
    return {
        Scope(size and Size(size), mode and Mode(mode), grade and Grade(grade)): Streak(*figures)
        for size, mode, grade, *figures in json.loads(text)
    }
