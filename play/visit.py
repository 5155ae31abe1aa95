"""Who is asking, and since when."""

from dataclasses import dataclass
from uuid import UUID

from ..engine.refusal import RefusalCode, Refused

LONGEST_KEY = 64


@dataclass(slots=True, eq=False)
class Line:
    """A socket, as far as games care: when the other end last gave a sign of life."""

    heard_at: int


@dataclass(frozen=True, slots=True)
class Visit:
    player_id: UUID
    # Taken when the request arrived, so that waiting its turn costs the player no time.
    at: int
    line: Line | None = None
    # False for a read-only token, whose reading of a live game does not keep its player present.
    is_contact: bool = True


def stored_key(key: str | None) -> bytes | None:
    if key is None:
        return None
    if len(key) > LONGEST_KEY:
        raise Refused(
            RefusalCode.INVALID_INPUT,
            f"A key is at most {LONGEST_KEY} characters long, and this one has {len(key)}.",
        )
    return key.encode("utf-8", "surrogatepass")


def made_by_key(first_use: tuple[str, UUID] | None, request: str, other: str) -> UUID | None:
    """What a key made when it was first used, if it was. It cannot serve another request."""
    if first_use is None:
        return None
    first_request, made = first_use
    if first_request != request:
        raise Refused(RefusalCode.INVALID_INPUT, f"That key was used for {other}. Pick a new one.")
    return made
