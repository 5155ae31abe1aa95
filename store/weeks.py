"""Each member's total for a week. The database keeps those, and the counts for a cheap rank."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from uuid import UUID

from .database import Connection
from .group_members import ROLL

_COARSEST_SCALE = 22


class WeekPlace(NamedTuple):
    """Where a member sorts. The id orders exact ties, which share a rank all the same."""

    score: int
    player_id: UUID


@dataclass(frozen=True, slots=True)
class WeekLine:
    player_id: UUID
    name: str
    solved: int
    total_ms: int
    # Both are None for a group's member who has solved nothing.
    score: int | None
    rank: int | None


async def total(connection: Connection, monday: date) -> int:
    query = "SELECT coalesce(sum(members), 0) FROM week_counts WHERE monday = $1 AND scale = $2"
    return await connection.fetchval(query, monday, _COARSEST_SCALE)


async def page(
    connection: Connection, monday: date, limit: int, after: WeekPlace | None
) -> list[WeekLine]:
    # Only the first row is ranked by counting; the others follow from it, in the same snapshot.
    rows = await connection.fetch(
        """
        WITH page AS (
            SELECT player_id, solved, total_ms, score FROM week_totals
            WHERE monday = $1 AND (score, player_id) > ($2, $3)
            ORDER BY score, player_id LIMIT $4
        ), first AS MATERIALIZED (
            SELECT members_ahead($1, score, NULL) AS better,
                   members_ahead($1, score, player_id) AS listed_before
            FROM (SELECT score, player_id FROM page ORDER BY score, player_id LIMIT 1) AS top
        )
        SELECT player_id, (SELECT name FROM members WHERE player_id = page.player_id),
               solved, total_ms, score,
               CASE rank() OVER by_score WHEN 1 THEN better ELSE listed_before END
                   + rank() OVER by_score
        FROM page, first
        WINDOW by_score AS (ORDER BY score)
        ORDER BY score, player_id
        """,
        monday,
        *(after or WeekPlace(-1, UUID(int=0))),
        limit,
    )
    return [WeekLine(*row) for row in rows]


async def of_players(connection: Connection, monday: date, players: list[UUID]) -> list[WeekLine]:
    rows = await connection.fetch(
        """
        SELECT asked, (SELECT name FROM members WHERE player_id = asked), solved, total_ms, score,
               members_ahead($1, score, NULL) + 1
        FROM unnest($2::uuid[]) AS asked, LATERAL (
            -- OFFSET keeps the planner to the player's own index, whatever its statistics say.
            SELECT solved, total_ms, score FROM week_totals
            WHERE player_id = asked AND monday = $1 OFFSET 0
        ) AS totals
        """,
        monday,
        players,
    )
    return [WeekLine(*row) for row in rows]


async def of_group(connection: Connection, monday: date, group_id: UUID) -> list[WeekLine]:
    """Every member, ranked within the group."""
    rows = await connection.fetch(
        f"""
        SELECT player_id, name, coalesce(solved, 0), coalesce(total_ms, 0), score,
               CASE WHEN score IS NOT NULL THEN rank() OVER (ORDER BY score) END
        FROM ({ROLL}) AS roll LEFT JOIN LATERAL (
            SELECT solved, total_ms, score FROM week_totals
            WHERE player_id = roll.player_id AND monday = $2 OFFSET 0
        ) AS totals ON true
        ORDER BY score, folded_name
        """,
        group_id,
        monday,
    )
    return [WeekLine(*row) for row in rows]
