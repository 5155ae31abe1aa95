from typing import Annotated, TypeAlias

import strawberry

from ..auth.sessions import Grant
from ..schema.common import parse_id
from ..schema.context import Info
from ..schema.describe import SOLVES, argument
from ..schema.players import ApiToken, Player
from ..schema.refusing import refusable
from ..schema.sessions import (
    AccountResult,
    ApiTokenResult,
    RecoveryCodeResult,
    SessionResult,
    SignOutResult,
)

_HASHES = SOLVES
_Name: TypeAlias = Annotated[str, argument("The member's name: 2 to 24 characters, any script.")]
_Password: TypeAlias = Annotated[str, argument("The member's current password.")]
_NewPassword: TypeAlias = Annotated[str, argument("The new password: 8 to 256 characters.")]
_BringGames: TypeAlias = Annotated[
    bool,
    argument(
        "If the caller is a guest, their games and totals join the account, and the guest is gone."
        " Their live game stays live, unless the member has one: then it is given up."
    ),
]


def _entered(info: Info, grant: Grant) -> SessionResult:
    info.context.entered(grant)
    player = Player.of(grant.session, grant.member_name)
    return SessionResult(token=grant.token, player=player, recovery_code=grant.recovery_code)


@strawberry.type
class AccountMutations:
    @refusable("Starts a session for a new guest, who can play all but today's deal.")
    async def enter_as_guest(self, info: Info) -> SessionResult:
        context = info.context
        return _entered(info, await context.services.sessions.enter_as_guest(context.address))

    @refusable(
        "Makes a member. A guest who calls it keeps their games, and goes on with the new token.",
        cost=_HASHES,
    )
    async def sign_up(
        self,
        info: Info,
        name: _Name,
        password: _NewPassword,
        code: Annotated[str | None, argument("The site's code, if its policy is CODE.")] = None,
    ) -> SessionResult:
        context = info.context
        grant = await context.services.accounts.sign_up(
            name,
            password,
            context.address,
            context.session,
            end_caller=context.line is None,
            code=code,
        )
        return _entered(info, grant)

    @refusable("Starts a session for a member.", cost=_HASHES)
    async def sign_in(
        self, info: Info, name: _Name, password: _Password, bring_games: _BringGames = False
    ) -> SessionResult:
        context, services = info.context, info.context.services
        with services.joining.bringing(context.session if bring_games else None) as welcome:
            grant = await services.accounts.sign_in(name, password, context.address, welcome)
        return _entered(info, grant)

    @refusable(
        "Sets a new password with the recovery code, and ends every other session and API token.",
        cost=_HASHES,
    )
    async def recover_account(
        self,
        info: Info,
        name: _Name,
        code: Annotated[str, argument("The latest recovery code. It works once.")],
        password: _NewPassword,
        bring_games: _BringGames = False,
    ) -> SessionResult:
        context, services = info.context, info.context.services
        with services.joining.bringing(context.session if bring_games else None) as welcome:
            grant = await services.accounts.recover(name, code, password, context.address, welcome)
        return _entered(info, grant)

    @refusable("Replaces the member's recovery code. Their sessions go on.", cost=_HASHES)
    async def new_recovery_code(self, info: Info, password: _Password) -> RecoveryCodeResult:
        context = info.context
        code = await context.services.accounts.new_recovery_code(
            context.require_session(), password, context.address
        )
        return RecoveryCodeResult(recovery_code=code)

    @refusable("Ends the caller's session, if they have one, and closes its sockets.")
    async def sign_out(self, info: Info) -> SignOutResult:
        if session := info.context.session:
            await info.context.services.sessions.end(session)
        info.context.left()
        return SignOutResult()

    @refusable("Ends every session and API token, and starts a new session.", cost=_HASHES)
    async def change_password(
        self, info: Info, current_password: _Password, new_password: _NewPassword
    ) -> SessionResult:
        context = info.context
        grant = await context.services.accounts.change_password(
            context.require_session(), current_password, new_password, context.address
        )
        return _entered(info, grant)

    @refusable("Makes a token that can play and read for a year, but not manage the account.")
    async def create_api_token(
        self,
        info: Info,
        name: Annotated[str, argument("A label of 1 to 60 characters.")],
        read_only: Annotated[
            bool,
            argument(
                "Every mutation is refused it, and its reading does not count as being present."
            ),
        ] = False,
    ) -> ApiTokenResult:
        context = info.context
        grant = await context.services.api_tokens.create(context.require_session(), name, read_only)
        return ApiTokenResult(token=grant.token, api_token=ApiToken.of(grant.session))

    @refusable("Ends an API token at once, and closes its sockets.")
    async def revoke_api_token(
        self, info: Info, id: Annotated[strawberry.ID, argument("The ApiToken's id.")]
    ) -> AccountResult:
        await info.context.services.api_tokens.revoke(info.context.require_session(), parse_id(id))
        return AccountResult()

    @refusable("Deletes the member for good, with their games and ranked wins.", cost=_HASHES)
    async def delete_account(self, info: Info, password: _Password) -> AccountResult:
        context = info.context
        await context.services.accounts.delete(context.require_session(), password, context.address)
        context.left()
        return AccountResult()
