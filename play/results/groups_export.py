"""A member's groups, for their export. It tells nothing of the other members, and no invitation."""

from uuid import UUID

from ...store import group_members
from ...store.clock import to_text
from ...store.database import Connection


async def groups_of(connection: Connection, player_id: UUID) -> list[dict[str, object]]:
    return [
        {
            "id": str(each.group_id),
            "name": each.group_name,
            "joinedAt": to_text(each.joined_at),
            "isYours": each.is_owner,
        }
        for each in await group_members.memberships(connection, player_id)
    ]
