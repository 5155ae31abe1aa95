"""The JWT that names a stored session."""

# PyJWT's types name those of `cryptography`, which HS256 does not need.
# pyright: reportUnknownMemberType=false

from uuid import UUID

import jwt

from ..store.clock import SECOND
from ..store.sessions import Session

_ALGORITHM = "HS256"


class Tokens:
    def __init__(self, signing_key: bytes) -> None:
        self._key = signing_key

    def sign(self, session: Session) -> str:
        claims = {
            "sub": str(session.player_id),
            "sid": str(session.id),
            "exp": session.expires_at // SECOND,
        }
        return jwt.encode(claims, self._key, _ALGORITHM)

    def session_id(self, token: str, now: int) -> UUID | None:
        """None if the token is malformed, forged or expired."""
        try:
            claims = jwt.decode(
                token,
                self._key,
                algorithms=[_ALGORITHM],
                # PyJWT would check the expiry against this machine's clock.
                options={"require": ["exp", "sid"], "verify_exp": False},
            )
            return UUID(str(claims["sid"])) if now < claims["exp"] * SECOND else None
        except (jwt.InvalidTokenError, ValueError, TypeError, RecursionError):
            return None
