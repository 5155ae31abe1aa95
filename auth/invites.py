"""The secret that admits a member to a group: 80 random bits, in 16 characters."""

import re
import secrets
from urllib.parse import unquote

from .names import squeeze

# Crockford's base 32, which has no letter that can be taken for a digit.
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOKALIKES = str.maketrans("oil", "011")
_LENGTH = 16
_LONGEST_PASTE = 2000
_IN_A_LINK = re.compile(rf"/join/([0-9a-z]{{{_LENGTH}}})")
_BY_ITSELF = re.compile(rf"\W*([0-9a-z]{{{_LENGTH}}})\W*")


def new_invite() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def invite_in(pasted: str) -> str | None:
    """Takes it by itself or in a link. Case, spaces, dashes and quotes do not count."""
    text = squeeze(unquote(pasted[:_LONGEST_PASTE]))
    found = _IN_A_LINK.search(text) or _BY_ITSELF.fullmatch(text)
    return found and found[1].translate(_LOOKALIKES)
