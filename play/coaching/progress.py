"""A player's streaks, kept up to date a bounded step at a time.

Their games are gone through in the order of their deals, and the tally remembers how far. So a
read looks only at what has ended since the last one, whichever release ended it.
"""

from dataclasses import dataclass
from itertools import takewhile
from uuid import UUID

from ...engine.streaks import StreakKind, Streaks, streaks_after
from ...store import assessments, players, summaries, tallies
from ...store.database import Connection, Database
from ...store.errors import DatabaseUnavailable
from ...store.rehearsal import is_storage_fault
from ...store.summaries import Summary
from ...store.tallies import Counted, Tally

_MOST_WAITING_COUNTED = 1000
_GAMES_A_STEP = 200
_STEPS_A_READ = 5


@dataclass(frozen=True, slots=True)
class Progress:
    wins: Streaks
    clean_wins: Streaks
    # Still to be assessed or counted.
    games_waiting: int


@dataclass(frozen=True, slots=True)
class _Count:
    # What can be stored, since nothing before it can change.
    settled: Counted
    # With the games after that too, as they stand.
    latest: Streaks
    is_partial: bool


@dataclass(frozen=True, slots=True)
class _Step:
    tally: Tally
    wins: Streaks
    clean_wins: Streaks
    # Whether it saw the player's last game.
    is_whole: bool
    # Whether it got no further, since a game is live or waits to be assessed.
    is_stuck: bool = False


async def progress_of(
    database: Database, player_id: UUID, most_steps: int = _STEPS_A_READ
) -> Progress:
    """It writes nothing, and takes no lock, unless a game has ended since the last call."""
    try:
        return await _read(database, player_id, most_steps)
    except DatabaseUnavailable as error:
        if not is_storage_fault(error.__cause__):
            raise
    # A database that is full or read-only still shows what it has.
    return await _read(database, player_id, most_steps=0)


async def _read(database: Database, player_id: UUID, most_steps: int) -> Progress:
    async with database.connection() as connection:
        tally = await tallies.of_player(connection, player_id)
        is_behind = await summaries.count_ended_after(connection, player_id, tally.finished_to, 1)
        step = _Step(tally, tally.wins.streaks, tally.clean_wins.streaks, is_whole=not is_behind)
        for _ in range(most_steps):
            if step.is_whole or step.is_stuck:
                break
            async with connection.transaction():
                if not await players.lock(connection, player_id):
                    break
                step = await _take_step(connection, player_id)
        waiting = await assessments.count_waiting(connection, player_id, _MOST_WAITING_COUNTED)
        if not step.is_whole:
            uncounted = await summaries.count_ended_after(
                connection, player_id, step.tally.finished_to, _MOST_WAITING_COUNTED
            )
            waiting = max(waiting, uncounted)
    return Progress(step.wins, step.clean_wins, waiting)


async def _take_step(connection: Connection, player_id: UUID) -> _Step:
    """The caller holds the player's lock."""
    before = await tallies.of_player(connection, player_id)
    games = await summaries.games_after(connection, player_id, before.summarised_to, _GAMES_A_STEP)
    if lacking := [game.game_id for game in games if game.lacks_summary]:
        await summaries.add_by_id(connection, lacking)
    ended = takewhile(lambda game: not game.is_live, games)
    summarised_to = max((game.serial for game in ended), default=before.summarised_to)

    async def count(counted: Counted, kind: StreakKind) -> _Count:
        found = await summaries.after(connection, player_id, counted.up_to, _GAMES_A_STEP)
        return _count(counted, found, summarised_to, kind)

    wins = await count(before.wins, StreakKind.WINS)
    clean_wins = await count(before.clean_wins, StreakKind.CLEAN_WINS)
    tally = Tally(summarised_to, wins.settled, clean_wins.settled)
    if tally != before:
        await tallies.put(connection, player_id, tally)
    is_whole = len(games) < _GAMES_A_STEP and not (wins.is_partial or clean_wins.is_partial)
    return _Step(tally, wins.latest, clean_wins.latest, is_whole, is_stuck=tally == before)


def _count(before: Counted, found: list[Summary], summarised_to: int, kind: StreakKind) -> _Count:
    def is_settled(summary: Summary) -> bool:
        may_change = summary.is_waiting and summary.result and summary.result.extends(kind) is None
        return summary.serial <= summarised_to and not may_change

    def after(streaks: Streaks, some: list[Summary]) -> Streaks:
        return streaks_after(streaks, (each.result for each in some if each.result), kind)

    settled = list(takewhile(is_settled, found))
    unsettled, is_partial = found[len(settled) :], len(found) == _GAMES_A_STEP
    if unsettled:
        up_to = min(summarised_to, unsettled[0].serial - 1)
    else:
        up_to = found[-1].serial if is_partial else summarised_to
    streaks = after(before.streaks, settled)
    return _Count(Counted(up_to, streaks), after(streaks, unsettled), is_partial)
