"""Keeps a read-only token from changing anything. `Api` puts this guard on every mutation."""

from typing import Any

from strawberry.extensions import FieldExtension
from strawberry.extensions.field_extension import AsyncExtensionResolver, SyncExtensionResolver
from strawberry.types.field import StrawberryField

from ..auth.sessions import refuse_read_only
from .context import Info


class _Guard(FieldExtension):
    def resolve(
        self, next_: SyncExtensionResolver, source: Any, info: Info, **arguments: Any
    ) -> Any:
        _check_may_change(info)
        return next_(source, info, **arguments)

    async def resolve_async(
        self, next_: AsyncExtensionResolver, source: Any, info: Info, **arguments: Any
    ) -> Any:
        _check_may_change(info)
        return await next_(source, info, **arguments)


def _check_may_change(info: Info) -> None:
    if info.context.is_read_only:
        refuse_read_only(info.context.require_session())


def guard(mutation: StrawberryField) -> None:
    # The first extension runs innermost, so `refusable` makes the result's `refusal` of this one.
    if not any(isinstance(each, _Guard) for each in mutation.extensions):
        mutation.extensions.insert(0, _Guard())
