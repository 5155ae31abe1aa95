"""Sets a player's puzzles, takes their answers, and reports how they are doing."""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from random import Random
from secrets import randbits
from uuid import UUID, uuid4

from ...auth.sessions import lock_player
from ...auth.throttling import Limits, Throttle
from ...engine.refusal import RefusalCode, Refused
from ...engine.solver import Proof
from ...engine.techniques import Technique
from ...engine.training.endless import new_puzzle
from ...engine.training.lessons import lesson_called
from ...engine.training.progress import Progress, Tally
from ...engine.training.puzzle import Answer, PuzzleVerdict
from ...store.clock import Clock
from ...store.database import Connection, Database
from ...store.training import mistakes, progress, puzzles
from ...store.training.mistakes import Backlog, Origin
from ...store.training.puzzles import Reply, SetPuzzle
from ..playing.games import Games
from ..solving.pool import SolverPool
from .assessor import Assessor
from .spacing import next_schedule


@dataclass(frozen=True, slots=True)
class Report:
    now: int
    backlog: Backlog
    techniques: dict[Technique, Progress]
    drills_solved: set[str]


def no_such_puzzle() -> Refused:
    message = "You have no such puzzle, or it is too old to be kept. Ask for the next one."
    return Refused(RefusalCode.NOT_FOUND, message)


class Training:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        games: Games,
        solvers: SolverPool,
        throttle: Throttle,
        assessor: Assessor,
    ) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._solvers = solvers
        self._throttle = throttle
        self._assessor = assessor

    async def report(self, player_id: UUID) -> Report:
        await self._assessor.catch_up(player_id)
        now = self._clock.now()
        async with self._database.connection() as connection:
            backlog = await mistakes.backlog(connection, player_id, now)
            tallies = await progress.tallies(connection, player_id)
            games = [each.missed for each in await progress.last_games(connection, player_id)]
            drills = await progress.drills_solved(connection, player_id)
        techniques = {t: Progress.of(t, tallies.get(t, Tally()), games) for t in Technique}
        return Report(now, backlog, techniques, drills)

    async def puzzle(self, player_id: UUID, puzzle_id: UUID) -> SetPuzzle | None:
        async with self._database.connection() as connection:
            return await puzzles.find(connection, player_id, puzzle_id)

    async def next_endless(self, player_id: UUID, technique: Technique) -> SetPuzzle:
        await self._admit(player_id)
        async with self._database.connection() as connection:
            if waiting := await puzzles.unanswered(connection, player_id, technique):
                return waiting
        made = await self._solvers.run(player_id, new_puzzle, technique, Random(randbits(128)))
        async with self._locked(player_id) as connection:
            # Another tab may have asked meanwhile.
            if waiting := await puzzles.unanswered(connection, player_id, technique):
                return waiting
            new = SetPuzzle(uuid4(), made)
            await puzzles.add(connection, player_id, new)
            return new

    async def next_mistake(self, player_id: UUID) -> SetPuzzle | None:
        await self._admit(player_id)
        await self._assessor.catch_up(player_id)
        async with self._locked(player_id) as connection:
            if waiting := await puzzles.unanswered(connection, player_id, None):
                return waiting
            due = await mistakes.latest_due(connection, player_id, self._clock.now())
            if due is None:
                return None
            new = SetPuzzle(uuid4(), due.puzzle.at_showing(due.times_shown), due.origin)
            await puzzles.add(connection, player_id, new)
            await mistakes.count_showing(connection, player_id, due.origin.key)
            return new

    async def answer(self, player_id: UUID, puzzle_id: UUID, answer: Answer | None) -> SetPuzzle:
        """None is giving up. Only the first answer counts."""
        await self._admit(player_id)
        async with self._locked(player_id) as connection:
            found = await puzzles.find(connection, player_id, puzzle_id)
            if found is None:
                raise no_such_puzzle()
            if found.reply:
                return found
            is_right = found.puzzle.verdict_on(answer) is PuzzleVerdict.RIGHT
            now, origin = self._clock.now(), found.origin
            returns_at = origin and await _reschedule(connection, player_id, origin, is_right, now)
            reply = Reply(now, answer, returns_at)
            await puzzles.put_reply(connection, player_id, puzzle_id, reply)
            tally = Tally(right=int(is_right), wrong=int(not is_right), last_answers=(is_right,))
            await progress.add_tally(connection, player_id, found.puzzle.technique, tally)
            return replace(found, reply=reply)

    async def proof(self, player_id: UUID, answered: SetPuzzle) -> Proof | None:
        reply = answered.reply
        return reply and await self._solvers.run(
            player_id, answered.puzzle.proof_after, reply.answer
        )

    async def finish_drill(self, player_id: UUID, lesson_id: str) -> None:
        self._throttle.take(Limits.TRAINING, player_id)
        lesson = lesson_called(lesson_id)
        async with self._locked(player_id) as connection:
            await progress.add_drill(connection, player_id, lesson.id)

    async def _admit(self, player_id: UUID) -> None:
        """A mistake can be from a pasted board, and so from a position of the player's choosing."""
        self._throttle.take(Limits.TRAINING, player_id)
        await self._games.check_may_be_helped(player_id, "Puzzles are")

    @asynccontextmanager
    async def _locked(self, player_id: UUID) -> AsyncGenerator[Connection]:
        async with self._database.transaction() as connection:
            await lock_player(connection, player_id)
            yield connection


async def _reschedule(
    connection: Connection, player_id: UUID, origin: Origin, is_right: bool, now: int
) -> int | None:
    """When the mistake returns. None if it is no longer kept."""
    if (kept := await mistakes.find(connection, player_id, origin.key)) is None:
        return None
    schedule = next_schedule(kept.schedule, is_right, now)
    await mistakes.reschedule(connection, player_id, origin.key, schedule)
    return schedule.due_at
