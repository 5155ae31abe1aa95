"""The results of entering, leaving and managing an account."""

import strawberry

from .common import REFUSAL, Refusal
from .describe import about
from .players import ApiToken, Player


@strawberry.type(description="A new session. Over HTTP it is set as the cookie too.")
class SessionResult:
    token: str | None = about("Send it as `Authorization: Bearer TOKEN`.", default=None)
    player: Player | None = about("Whose session it is.", default=None)
    recovery_code: str | None = about(
        "Given once, by signUp and recoverAccount. Only the latest code can reset a password.",
        default=None,
    )
    refusal: Refusal | None = about(REFUSAL, default=None)


@strawberry.type(description="A new recovery code, in place of the old one.")
class RecoveryCodeResult:
    recovery_code: str | None = about("The code, which is given only this once.", default=None)
    refusal: Refusal | None = about(REFUSAL, default=None)


@strawberry.type(description="The result of signing out.")
class SignOutResult:
    refusal: Refusal | None = about(REFUSAL, default=None)


@strawberry.type(description="The result of a change to the account.")
class AccountResult:
    refusal: Refusal | None = about(REFUSAL, default=None)


@strawberry.type(description="A new API token.")
class ApiTokenResult:
    token: str | None = about("The secret, which is given only this once.", default=None)
    api_token: ApiToken | None = about("How it is listed in Player.apiTokens.", default=None)
    refusal: Refusal | None = about(REFUSAL, default=None)
