"""Turns a raised refusal into the `refusal` of a field's result."""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

from strawberry.extensions import FieldExtension
from strawberry.extensions.field_extension import AsyncExtensionResolver
from strawberry.types.field import StrawberryField

from ..engine.refusal import RefusalCode, Refused
from .common import Refusal
from .context import Info
from .describe import WRITES, about

_WORTH_RESENDING = (RefusalCode.UNAVAILABLE, RefusalCode.RATE_LIMITED)

# Gives the other fields of a refused result, by name.
Beside: TypeAlias = Callable[[Info, Refused], dict[str, object]]


class _Refusing(FieldExtension):
    def __init__(self, in_order: bool, beside: Beside | None) -> None:
        self._in_order = in_order
        self._beside = beside

    def apply(self, field: StrawberryField) -> None:
        self._result = cast(Any, field.type)

    async def resolve_async(
        self, next_: AsyncExtensionResolver, source: Any, info: Info, **arguments: Any
    ) -> Any:
        context = info.context
        if self._in_order and context.halted_by:
            context.refused += (context.halted_by.code,)
            return self._result(refusal=Refusal.of(context.halted_by))
        try:
            return await next_(source, info, **arguments)
        except Refused as refused:
            context.refused += (refused.refusal.code,)
            if self._in_order and refused.refusal.code in _WORTH_RESENDING:
                context.halted_by = refused.refusal
            others = self._beside(info, refused) if self._beside else {}
            return self._result(refusal=Refusal.of(refused.refusal), **others)


def refusable(
    description: str, cost: int = WRITES, in_order: bool = False, beside: Beside | None = None
) -> Any:
    """A field whose result has a `refusal`.

    If an `in_order` field is refused for now, those behind it are too, so that the client can
    send them all again and none has overtaken another.
    """
    return about(description, cost, extensions=[_Refusing(in_order, beside)])
