"""A game with what the service keeps beside it, and its row in the games table."""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self, TypeAlias
from uuid import UUID

from asyncpg import Record

from ..engine.board import Board
from ..engine.game import Game
from ..engine.grid import Cells, Grid
from ..engine.kinds import Grade, Mode, Origin, Size, Status

# What `from_row` reads. With `*`, a migration that adds a column would break running processes.
COLUMNS = """
    id, player_id, dealt_mode, size, width, height, mine_count, no_guess, day, dealt_again,
    laid_at_deal, dealt_opened, dealt_flagged, dealt_at, revision, version, status, hinted, mines,
    opened, flagged, exploded, moves, clicks, started_at, clicked_at, ended_at, idle_at, absent_at,
    heard_by, sealed_day, opening, unplayed, grade, match_id, origin
"""


class DailyBoard(NamedTuple):
    day: date
    size: Size


# A board that several play: a daily's, or a match's by its id.
SharedBoard: TypeAlias = DailyBoard | UUID


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: UUID
    player_id: UUID
    game: Game
    # Its mines are not laid if the player picks the first cell.
    as_dealt: Board
    idle_at: int
    absent_at: int
    heard_by: int
    clicked_at: int
    day: date | None = None
    dealt_again: bool = False
    clicks: int = 0
    # Grows with every write but a contact, wasted clicks too, which leave `game.version` alone.
    revision: int = 0
    # For practice on a daily's board, finished under its seal or dealt as a past day's: its day.
    sealed_day: date | None = None
    # For a retry that began part-way: the cells that a retry from the start has open.
    opening: Cells | None = None
    # Replaced or timed out before its first move, and so in no record and no history.
    unplayed: bool = False
    # For an attempt at a match, or practice on its board while that was sealed.
    match_id: UUID | None = None
    # For a game that was played elsewhere and stored once it had ended. It is in no record.
    origin: Origin | None = None

    @property
    def deadline(self) -> int:
        return min(self.idle_at, self.absent_at)

    def is_overdue(self, now: int) -> bool:
        return self.game.is_live and now >= self.deadline

    @property
    def board_day(self) -> date | None:
        """The day of the daily whose board this is. A retry of a public game does not know it."""
        return self.day or self.sealed_day

    @property
    def shared_board(self) -> SharedBoard | None:
        """The board whose seal covers this game."""
        day, size = self.board_day, self.game.size
        return DailyBoard(day, size) if day and size else self.match_id

    @property
    def ranked_in(self) -> tuple[date, Size] | None:
        """The day and the size of the ranking that it plays for."""
        size = self.game.size
        return (self.day, size) if self.game.traits.is_ranked and self.day and size else None

    @property
    def starting_board(self) -> Board:
        """The board that the logged clicks replay on."""
        return replace(self.as_dealt, mines=self.game.board.mines)

    @property
    def original_opening(self) -> Board | None:
        """For a retry that began part-way: the board that a retry from the start is dealt."""
        if self.opening is None:
            return None
        return replace(self.as_dealt, opened=self.opening, flagged=0)

    @classmethod
    def from_row(cls, row: Record) -> Self:
        grid, mines = Grid(row["width"], row["height"]), unpack(row["mines"])
        game = Game(
            board=Board(
                grid,
                row["mine_count"],
                mines,
                unpack(row["opened"]),
                unpack(row["flagged"]),
                unpack(row["exploded"]),
            ),
            size=Size(row["size"]) if row["size"] else None,
            dealt_mode=Mode(row["dealt_mode"]),
            no_guess=row["no_guess"],
            status=Status(row["status"]),
            dealt_at=row["dealt_at"],
            started_at=row["started_at"],
            ended_at=row["ended_at"],
            moves=row["moves"],
            hinted=row["hinted"],
            version=row["version"],
            grade=Grade(row["grade"]),
        )
        return cls(
            id=row["id"],
            player_id=row["player_id"],
            game=game,
            as_dealt=Board(
                grid,
                row["mine_count"],
                mines if row["laid_at_deal"] else 0,
                unpack(row["dealt_opened"]),
                unpack(row["dealt_flagged"]),
            ),
            idle_at=row["idle_at"],
            absent_at=row["absent_at"],
            heard_by=row["heard_by"],
            clicked_at=row["clicked_at"],
            day=row["day"],
            dealt_again=row["dealt_again"],
            clicks=row["clicks"],
            revision=row["revision"],
            sealed_day=row["sealed_day"],
            opening=None if row["opening"] is None else unpack(row["opening"]),
            unplayed=row["unplayed"],
            match_id=row["match_id"],
            origin=row["origin"] and Origin(row["origin"]),
        )


def pack(cells: Cells) -> bytes:
    return cells.to_bytes((cells.bit_length() + 7) // 8, "little")


def unpack(data: bytes) -> Cells:
    return int.from_bytes(data, "little")
