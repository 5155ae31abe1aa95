"""What a newcomer needs to know before they sign up."""

import strawberry

from .describe import about
from .enums import SignUpPolicy


@strawberry.type(description="What the host asks of a new member.")
class SignUpRules:
    policy: SignUpPolicy = about("Who may call signUp.")
