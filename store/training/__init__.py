"""A player's training. Whoever writes it holds the player's lock."""

from uuid import UUID

from ..database import Connection
from . import mistakes, progress, puzzles


async def hand_over(connection: Connection, guest_id: UUID, member_id: UUID) -> None:
    """Adds a guest's training to a member's. What is left goes when the guest is deleted."""
    await mistakes.hand_over(connection, guest_id, member_id)
    await puzzles.hand_over(connection, guest_id, member_id)
    await progress.hand_over(connection, guest_id, member_id)
