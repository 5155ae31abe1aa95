"""Who may become a member, and under which names."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class SignUpRules:
    pass


OPEN_TO_ALL = SignUpRules()
