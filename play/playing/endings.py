"""Storing a game's ending with all that it changes. The caller holds the transaction."""

from dataclasses import replace
from datetime import date
from uuid import UUID

from ...engine.deadlines import overdue_ending
from ...engine.game import abandon
from ...engine.kinds import Size, Status
from ...engine.refusal import accepted
from ...engine.runs import ONE_DAY, close_day
from ...engine.scoring import final_ms, is_too_fast, is_unplayed, score
from ...store import best_times, formats, game_rows, packing, spans, streaks, summaries, totals
from ...store.best_times import Win
from ...store.database import Connection
from ...store.events import announce_activity
from ...store.game_rows import LoggedClick
from ...store.stored_game import StoredGame
from ...store.totals import Totals


async def store_ending(
    connection: Connection, ended: StoredGame, logged: LoggedClick | None = None
) -> bool:
    """False if the game has changed meanwhile, and nothing was stored."""
    if not await game_rows.swap(connection, ended, logged):
        return False
    game, player_id = ended.game, ended.player_id
    if ended.clicks:
        await packing.queue(connection, ended.id)
    if ended.unplayed:
        await game_rows.mark_unplayed(connection, ended.id)
    elif scored := score(game):
        solved = int(scored.solved)
        added = Totals(game.size, game.dealt_mode, 1, solved, scored.time_ms, game.grade)
        await totals.add(connection, player_id, added)
    if game.started_at is not None and not ended.unplayed:
        await summaries.add(connection, [ended])
    if ended.ranked_in:
        day, size = ended.ranked_in
        await _update_run(connection, player_id, day)
        if game.status is Status.WON:
            win = Win(final_ms(game), game.moves, ended.dealt_again, is_too_fast(game))
            await best_times.add(connection, player_id, day, size, win)
    await announce_activity(connection, player_id)
    return True


async def abandon_locked(
    connection: Connection, live: StoredGame, ending: Status, at: int
) -> StoredGame:
    """Ends a game that its player did not choose to end."""
    game = accepted(abandon(live.game, ending, max(at, live.clicked_at)))
    unplayed = is_unplayed(game) and await formats.all_can_read(connection, formats.UNPLAYED_GAME)
    ended = replace(live, game=game, revision=live.revision + 1, unplayed=unplayed)
    await store_ending(connection, ended)
    return ended


async def replace_locked(connection: Connection, live: StoredGame, now: int) -> StoredGame:
    """Ends a game to make way for another."""
    return await abandon_locked(connection, live, Status.GAVE_UP, now)


async def time_out_locked(connection: Connection, overdue: StoredGame, now: int) -> StoredGame:
    was_heard = await spans.lasted(connection, overdue.heard_by, overdue.deadline, now)
    server_was_up = was_heard and not await game_rows.has_unstored_move(connection, overdue.id)
    ending = overdue_ending(overdue.idle_at, overdue.absent_at, server_was_up)
    return await abandon_locked(connection, overdue, ending, overdue.deadline)


async def _update_run(connection: Connection, player_id: UUID, day: date) -> None:
    attempts = await game_rows.latest_attempts(connection, player_id, day)
    statuses: dict[Size, Status] = {size: each.game.status for size, each in attempts.items()}
    before = await streaks.latest(connection, player_id, up_to=day - ONE_DAY, limit=1)
    await streaks.put(connection, player_id, close_day(day, statuses, next(iter(before), None)))
