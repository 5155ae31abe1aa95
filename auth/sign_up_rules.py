"""Who may become a member, and under which names."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum

from .forbidden_names import ForbiddenNames
from .names import member_name, squeeze

_QUOTES = '"\u201c\u201d`'


class SignUpPolicy(StrEnum):
    OPEN = "OPEN"
    CODE = "CODE"
    CLOSED = "CLOSED"


@dataclass(frozen=True, slots=True)
class SignUpRules:
    policy: SignUpPolicy = SignUpPolicy.OPEN
    # From `hash_sign_up_code`. It counts only if the policy is CODE.
    code_hash: bytes = field(default=b"", repr=False)
    forbidden: ForbiddenNames = field(default_factory=ForbiddenNames, repr=False)

    def new_name(self, typed: str) -> str:
        """The name as it is to be stored, if it is well formed and the host allows it."""
        name = member_name(typed)
        self.forbidden.check(name)
        return name


OPEN_TO_ALL = SignUpRules()


def hash_sign_up_code(typed: str) -> bytes:
    """A code is read out or pasted, so case, spaces, dashes and quotes do not count."""
    return hashlib.sha256(squeeze(typed).strip(_QUOTES).encode("utf-8", "surrogatepass")).digest()
