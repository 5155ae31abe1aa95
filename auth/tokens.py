"""The JWT that names a stored session."""

# PyJWT's types name those of `cryptography`, which HS256 does not need.
# pyright: reportUnknownMemberType=false

from uuid import UUID

import jwt

from ..store.clock import SECOND
from ..store.sessions import Session

_ALGORITHM = "HS256"
_SESSION = "sid"
# Release 1.0.0 would let a read-only session play. It accepts no token that lacks `sid`.
_READ_ONLY_SESSION = "rid"


class Tokens:
    def __init__(self, signing_key: bytes) -> None:
        self._key = signing_key

    def sign(self, session: Session) -> str:
        claims = {
            "sub": str(session.player_id),
            _READ_ONLY_SESSION if session.read_only else _SESSION: str(session.id),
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
                options={"require": ["exp"], "verify_exp": False},
            )
            named = claims.get(_SESSION) or claims.get(_READ_ONLY_SESSION)
            return UUID(str(named)) if now < claims["exp"] * SECOND else None
        except (jwt.InvalidTokenError, ValueError, TypeError, RecursionError):
            return None
