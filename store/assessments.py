"""The games that wait to be assessed, and what was found. Both are columns of `summaries`."""

from dataclasses import dataclass
from uuid import UUID

from ..engine.techniques import Technique
from ..engine.verdicts import Verdict
from .database import Connection

_ABOVE_ALL_PLAYERS = UUID(int=2**128 - 1)


@dataclass(frozen=True, slots=True)
class Assessed:
    # None past the solver's budget.
    guesses: int | None
    verdict: Verdict | None
    technique: Technique | None


async def of_game(connection: Connection, game_id: UUID) -> Assessed | None:
    query = "SELECT guesses, verdict, technique FROM summaries WHERE game_id = $1 AND assessed"
    if (row := await connection.fetchrow(query, game_id)) is None:
        return None
    guesses, verdict, technique = row
    return Assessed(guesses, verdict and Verdict(verdict), technique and Technique(technique))


async def count_waiting(connection: Connection, player_id: UUID, most: int) -> int:
    query = """
        SELECT count(*) FROM (
            SELECT FROM summaries WHERE player_id = $1 AND waiting ORDER BY serial LIMIT $2
        ) AS found
    """
    return await connection.fetchval(query, player_id, most)


async def waiting_among_latest(
    connection: Connection, player_id: UUID, games: int, now: int
) -> list[UUID]:
    """Newest first. It includes those that a process has claimed, but none that has just failed."""
    query = """
        SELECT game_id FROM (
            SELECT game_id, serial, waiting, failures, held_until FROM summaries
            WHERE player_id = $1 ORDER BY serial DESC LIMIT $2
        ) AS latest
        WHERE waiting AND (failures = 0 OR held_until <= $3) ORDER BY serial DESC
    """
    return [row["game_id"] for row in await connection.fetch(query, player_id, games, now)]


async def claim_next(
    connection: Connection, before_player: UUID | None, now: int, until: int
) -> tuple[UUID, UUID] | None:
    """Holds the newest waiting game of the next player, by falling id. Returns player and game."""
    row = await connection.fetchrow(
        """
        UPDATE summaries SET held_until = $3 WHERE game_id = (
            SELECT game_id FROM summaries
            WHERE waiting AND player_id < $1 AND (held_until IS NULL OR held_until <= $2)
            ORDER BY player_id DESC, serial DESC LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        )
        RETURNING player_id, game_id
        """,
        before_player or _ABOVE_ALL_PLAYERS,
        now,
        until,
    )
    return None if row is None else (row["player_id"], row["game_id"])


async def is_waiting(connection: Connection, game_id: UUID) -> bool:
    query = "SELECT waiting FROM summaries WHERE game_id = $1"
    return bool(await connection.fetchval(query, game_id))


async def put(connection: Connection, game_id: UUID, player_id: UUID, found: Assessed) -> bool:
    """True just once for a game, and only if it is still that player's."""
    query = """
        UPDATE summaries SET
            waiting = false, held_until = NULL, assessed = true,
            guesses = $3, verdict = $4, technique = $5
        WHERE game_id = $1 AND player_id = $2 AND waiting
    """
    values = found.guesses, found.verdict, found.technique
    return await connection.execute(query, game_id, player_id, *values) == "UPDATE 1"


async def note_failure(connection: Connection, game_id: UUID, retry_at: int, most: int) -> None:
    """After `most` failures the game waits no more, and stays unassessed."""
    query = """
        UPDATE summaries SET failures = failures + 1, held_until = $2, waiting = failures + 1 < $3
        WHERE game_id = $1 AND waiting
    """
    await connection.execute(query, game_id, retry_at, most)
