"""A player's matches, as their export holds them. It has nothing of a board, nor of a rival."""

from uuid import UUID

from ...store import match_entries, matches
from ...store.clock import to_text
from ...store.database import Connection


async def matches_of(connection: Connection, player_id: UUID, now: int) -> dict[str, object]:
    return {
        "matches": [
            {
                "id": str(match.id),
                "size": match.terms.size,
                "grade": match.terms.grade,
                "admits": match.terms.admits,
                "isRace": match.terms.is_race,
                "isYours": match.maker_id == player_id,
                "createdAt": to_text(match.created_at),
                "closesAt": to_text(match.schedule.closes_at),
            }
            for match in await matches.of_player(connection, player_id, now, limit=None)
        ],
        "matchEntries": [
            {
                "match": str(entry.match_id),
                "enteredAt": to_text(entry.entered_at),
                "guestName": entry.guest_name,
                "game": entry.game_id and str(entry.game_id),
            }
            for entry in await match_entries.of_player(connection, player_id)
        ],
    }
