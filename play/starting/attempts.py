"""What a member has had of a day's boards, under this account or an earlier one of its name."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from ...engine.kinds import Size
from ...engine.scoring import spends_attempt
from ...store import game_rows, members, name_attempts
from ...store.database import Connection
from ...store.stored_game import StoredGame


@dataclass(frozen=True, slots=True)
class Attempts:
    # The account's own.
    latest: StoredGame | None = None
    was_dealt: bool = False
    is_spent: bool = False


def may_deal_daily(latest_attempt: StoredGame | None) -> bool:
    return latest_attempt is None or not spends_attempt(latest_attempt.game)


async def attempts_of(connection: Connection, player_id: UUID, day: date) -> dict[Size, Attempts]:
    member = await members.find(connection, player_id)
    of_name = await name_attempts.of_name(connection, member.folded_name, day) if member else {}
    own = await game_rows.latest_attempts(connection, player_id, day)
    return (
        dict.fromkeys(Size, Attempts())
        | {size: Attempts(None, True, spent) for size, spent in of_name.items()}
        | {size: Attempts(each, True, not may_deal_daily(each)) for size, each in own.items()}
    )
