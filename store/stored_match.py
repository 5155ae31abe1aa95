"""A match with all but its board, and how that is read."""

from dataclasses import dataclass
from typing import Self
from uuid import UUID

from asyncpg import Record

from ..engine.kinds import Grade, Size
from ..engine.matches import Admits, Schedule
from .match_entries import SHOWN

# What `from_row` reads. More conditions follow with AND.
SELECT = f"""
    SELECT matches.id, maker_id, size, grade, admits, group_id, matches.created_at, closes_at,
        is_race, starts_at, cut_off, rematch_id,
        EXISTS (SELECT FROM matches AS earlier WHERE earlier.rematch_id = matches.id) AS is_rematch,
        CASE WHEN maker.player_id IS NULL THEN (
            SELECT guest_name FROM match_entries
            WHERE match_id = matches.id AND player_id = maker_id
        ) WHEN NOT maker.banned THEN maker.name END AS maker_name,
        maker_id IS NOT NULL AND maker.player_id IS NULL AS maker_is_guest,
        coalesce(maker.banned, NOT EXISTS (SELECT FROM sessions WHERE player_id = maker_id))
            AS maker_is_gone,
        (SELECT count(*) FROM ({SHOWN}) AS shown WHERE match_id = matches.id) AS player_count
    FROM matches LEFT JOIN members AS maker ON maker.player_id = maker_id
    WHERE NOT removed
"""


@dataclass(frozen=True, slots=True)
class Terms:
    """What a match's maker chooses."""

    size: Size
    grade: Grade = Grade.STANDARD
    admits: Admits = Admits.ANYONE
    group_id: UUID | None = None
    is_race: bool = False


@dataclass(frozen=True, slots=True)
class StoredMatch:
    id: UUID
    terms: Terms
    schedule: Schedule
    created_at: int
    maker_id: UUID | None
    # None if they are gone, or are a guest who has yet to give one.
    maker_name: str | None
    maker_is_guest: bool
    # Deleted, banned, or a guest who has left their session and so has no way back.
    maker_is_gone: bool
    player_count: int
    rematch_id: UUID | None
    is_rematch: bool = False

    @classmethod
    def from_row(cls, row: Record) -> Self:
        size, grade, admits = Size(row["size"]), Grade(row["grade"]), Admits(row["admits"])
        return cls(
            id=row["id"],
            terms=Terms(size, grade, admits, row["group_id"], row["is_race"]),
            schedule=Schedule(row["closes_at"], row["is_race"], row["starts_at"], row["cut_off"]),
            created_at=row["created_at"],
            maker_id=row["maker_id"],
            maker_name=row["maker_name"],
            maker_is_guest=row["maker_is_guest"],
            maker_is_gone=row["maker_is_gone"],
            player_count=row["player_count"],
            rematch_id=row["rematch_id"],
            is_rematch=row["is_rematch"],
        )
