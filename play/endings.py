"""Storing a game's ending with all that it changes. The caller holds the transaction."""

from dataclasses import replace
from datetime import date
from uuid import UUID

from ..engine.game import Game, abandon
from ..engine.kinds import Mode, Size, Status
from ..store import best_times, games, records, spans, streaks
from ..store.best_times import Win
from ..store.clock import SECOND
from ..store.database import Connection
from ..store.events import announce_activity
from ..store.games import LoggedClick
from ..store.records import RecordLine
from ..store.stored_game import StoredGame
from .runs import ONE_DAY, close_day

_FASTEST_MOVES_A_SECOND = 15
_FEWEST_MOVES_TO_JUDGE = 20


async def store_ending(
    connection: Connection, ended: StoredGame, logged: LoggedClick | None = None
) -> bool:
    """False if the game has changed meanwhile, and nothing was stored."""
    if not await games.swap(connection, ended, logged):
        return False
    game = ended.game
    if ended.unplayed:
        await games.mark_unplayed(connection, ended.id)
    elif line := _record_line(game):
        await records.add(connection, ended.player_id, line)
    if ended.day and game.size:
        await _update_run(connection, ended.player_id, ended.day)
        if game.status is Status.WON:
            await best_times.add(connection, ended.player_id, ended.day, game.size, _win(ended))
    await announce_activity(connection, ended.player_id)
    return True


async def abandon_locked(
    connection: Connection, live: StoredGame, ending: Status, at: int
) -> StoredGame:
    """Ends a game that its player did not choose to end.

    The page deals boards unasked, so one with no move is not held against them, unless a daily.
    """
    game = abandon(live.game, ending, max(at, live.clicked_at))
    assert isinstance(game, Game), game
    unplayed = game.moves == 0 and live.day is None
    ended = replace(live, game=game, revision=live.revision + 1, unplayed=unplayed)
    await store_ending(connection, ended)
    return ended


async def replace_locked(connection: Connection, live: StoredGame, now: int) -> StoredGame:
    """Ends a game to make way for another."""
    return await abandon_locked(connection, live, Status.GAVE_UP, now)


async def time_out_locked(connection: Connection, overdue: StoredGame, now: int) -> StoredGame:
    if not await spans.lasted(connection, overdue.heard_by, overdue.deadline, now):
        ending = Status.CUT_SHORT
    elif overdue.idle_at <= overdue.absent_at:
        ending = Status.IDLE
    else:
        ending = Status.ABSENT
    return await abandon_locked(connection, overdue, ending, overdue.deadline)


def _record_line(game: Game) -> RecordLine | None:
    if game.started_at is None or game.status is Status.CUT_SHORT:
        return None
    solved = game.status is Status.WON and not game.hinted
    timed = solved and game.mode is not Mode.PRACTICE
    best_ms = _final_ms(game) if timed else None
    return RecordLine(game.size, game.dealt_mode, played=1, solved=int(solved), best_ms=best_ms)


def _win(won: StoredGame) -> Win:
    elapsed_ms, moves = _final_ms(won.game), won.game.moves
    too_fast = (
        moves >= _FEWEST_MOVES_TO_JUDGE and moves * SECOND > _FASTEST_MOVES_A_SECOND * elapsed_ms
    )
    return Win(elapsed_ms, moves, won.dealt_again, too_fast)


def _final_ms(ended: Game) -> int:
    return ended.elapsed_ms(now=ended.dealt_at)


async def _update_run(connection: Connection, player_id: UUID, day: date) -> None:
    attempts = await games.latest_attempts(connection, player_id, day)
    statuses: dict[Size, Status] = {size: each.game.status for size, each in attempts.items()}
    before = await streaks.latest(connection, player_id, up_to=day - ONE_DAY, limit=1)
    await streaks.put(connection, player_id, close_day(day, statuses, next(iter(before), None)))
