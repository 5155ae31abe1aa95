"""When a guest joins an account and both have a place in one match, the earlier deal stands."""

from uuid import UUID

from ...engine.kinds import Status
from ...engine.scoring import spends_attempt
from ...store import game_rows, match_entries
from ...store.database import Connection
from ...store.stored_game import StoredGame
from .endings import abandon_locked


async def leave_one_entry_a_match(
    connection: Connection, member_id: UUID, guest_id: UUID, now: int
) -> list[StoredGame]:
    """Returns the games that it ended. The caller has locked both players and their live games."""
    ended: list[StoredGame] = []
    for earlier, later in await match_entries.in_common(connection, member_id, guest_id):
        first = earlier.game_id and await game_rows.find(connection, earlier.game_id)
        second = later.game_id and await game_rows.find(connection, later.game_id)
        if first and second and not spends_attempt(first.game):
            await game_rows.mark_dealt_again(connection, second.id)
            await match_entries.delete(connection, earlier.id)
            continue
        if first and second and second.game.is_live:
            # Giving it up would show the mines to one who is still playing that board.
            ending = Status.CUT_SHORT if first.game.is_live else Status.GAVE_UP
            ended.append(await abandon_locked(connection, second, ending, now))
        await match_entries.delete(connection, later.id)
    return ended
