"""Named, long-lived sessions for third-party clients."""

from uuid import UUID

from ..engine.refusal import RefusalCode, Refused
from ..store import players, sessions
from ..store.clock import Clock
from ..store.database import Database
from ..store.sessions import Session, SessionKind
from .names import token_name
from .sessions import Grant, Sessions, require_manager

MOST_API_TOKENS = 20


class ApiTokens:
    def __init__(self, database: Database, clock: Clock, sessions: Sessions) -> None:
        self._database = database
        self._clock = clock
        self._sessions = sessions

    async def create(self, caller: Session, name: str, read_only: bool = False) -> Grant:
        require_manager(caller)
        name = token_name(name)
        async with self._database.transaction() as connection:
            # Under the lock, a token cannot slip past a change of password that ends the caller.
            await players.lock(connection, caller.player_id)
            await self._sessions.confirm(connection, caller.id)
            held = await sessions.api_tokens(connection, caller.player_id, self._clock.now())
            if len(held) >= MOST_API_TOKENS:
                raise Refused(
                    RefusalCode.NOT_ALLOWED,
                    f"A member can have {MOST_API_TOKENS} API tokens. Revoke one first.",
                )
            return await self._sessions.start(
                connection, caller.player_id, SessionKind.API, name, read_only
            )

    async def of_player(self, player_id: UUID) -> list[Session]:
        async with self._database.connection() as connection:
            return await sessions.api_tokens(connection, player_id, self._clock.now())

    async def revoke(self, caller: Session, token_id: UUID | None) -> None:
        require_manager(caller)
        async with self._database.connection() as connection:
            if token_id and await sessions.delete_api_token(connection, caller.player_id, token_id):
                return
        raise Refused(RefusalCode.NOT_FOUND, "You have no API token with that id.")
