"""What a player's figures are made from: tallies, their last games, and the drills solved."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from ...engine.techniques import Technique
from ...engine.training.progress import STRETCH, Tally
from ..database import Connection

_LAST_KEPT = 2 * STRETCH


class GameMistakes(NamedTuple):
    game_id: UUID
    ended_at: int
    missed: Sequence[Technique]


async def add_tally(
    connection: Connection, player_id: UUID, technique: Technique, more: Tally
) -> None:
    await connection.execute(
        """
        INSERT INTO training_tallies AS kept
            (player_id, technique, mistakes, right_answers, wrong_answers, last_answers)
        VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (player_id, technique) DO UPDATE SET
            mistakes = kept.mistakes + excluded.mistakes,
            right_answers = kept.right_answers + excluded.right_answers,
            wrong_answers = kept.wrong_answers + excluded.wrong_answers,
            last_answers = (excluded.last_answers || kept.last_answers)[1:$7]
        """,
        player_id,
        technique,
        more.mistakes,
        more.right,
        more.wrong,
        more.last_answers,
        _LAST_KEPT,
    )


async def tallies(connection: Connection, player_id: UUID) -> dict[Technique, Tally]:
    rows = await connection.fetch(
        """
        SELECT technique, mistakes, right_answers, wrong_answers, last_answers
        FROM training_tallies WHERE player_id = $1 ORDER BY technique
        """,
        player_id,
    )
    return {
        Technique(technique): Tally(mistakes, right, wrong, tuple(last))
        for technique, mistakes, right, wrong, last in rows
    }


async def add_game(connection: Connection, player_id: UUID, game: GameMistakes) -> None:
    query = """
        INSERT INTO training_games (player_id, game_id, ended_at, missed) VALUES ($1, $2, $3, $4)
    """
    await connection.execute(query, player_id, *game)
    await _trim_games(connection, player_id)


async def last_games(connection: Connection, player_id: UUID) -> list[GameMistakes]:
    """The newest first."""
    rows = await connection.fetch(
        """
        SELECT game_id, ended_at, missed FROM training_games
        WHERE player_id = $1 ORDER BY ended_at DESC, game_id
        """,
        player_id,
    )
    return [
        GameMistakes(game_id, ended_at, [Technique(each) for each in missed])
        for game_id, ended_at, missed in rows
    ]


async def add_drill(connection: Connection, player_id: UUID, lesson_id: str) -> None:
    query = "INSERT INTO training_drills (player_id, lesson) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    await connection.execute(query, player_id, lesson_id)


async def drills_solved(connection: Connection, player_id: UUID) -> set[str]:
    query = "SELECT lesson FROM training_drills WHERE player_id = $1"
    return {row["lesson"] for row in await connection.fetch(query, player_id)}


async def hand_over(connection: Connection, guest_id: UUID, member_id: UUID) -> None:
    for technique, tally in (await tallies(connection, guest_id)).items():
        await add_tally(connection, member_id, technique, tally)
    for lesson_id in await drills_solved(connection, guest_id):
        await add_drill(connection, member_id, lesson_id)
    query = "UPDATE training_games SET player_id = $2 WHERE player_id = $1"
    await connection.execute(query, guest_id, member_id)
    await _trim_games(connection, member_id)


async def _trim_games(connection: Connection, player_id: UUID) -> None:
    await connection.execute(
        """
        DELETE FROM training_games WHERE player_id = $1 AND game_id IN (
            SELECT game_id FROM training_games WHERE player_id = $1
            ORDER BY ended_at DESC, game_id OFFSET $2
        )
        """,
        player_id,
        _LAST_KEPT,
    )
