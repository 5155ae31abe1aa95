"""One-time codes that stand in for e-mail. At 100 random bits, a fast hash keeps them safe."""

import hashlib
import secrets

# Crockford's base 32, which has no letter that can be taken for a digit.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


def new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(5)) for _ in range(4))


def hash_code(typed: str) -> bytes:
    """Ignores case, spaces and dashes."""
    plain = "".join(c for c in typed.upper().translate(_LOOKALIKES) if c.isalnum())
    return hashlib.sha256(plain.encode()).digest()
