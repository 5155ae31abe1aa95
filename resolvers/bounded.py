"""Runs an operation a field at a time, within its caller's share and a limit on its answer.

A price is worked out beforehand, from what each list usually holds. This weighs what the lists did
hold, and adds up the prices of the dear fields that run inside them. One field at a time also means
one read at a time, in one task, which a `Meter` can time.
"""

# graphql-core's executor is only partly typed.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false

import asyncio
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from operator import length_hint
from typing import Any, TypeVar, cast

from graphql import GraphQLError, GraphQLObjectType, GraphQLResolveInfo, GraphQLSchema
from graphql.execution import Executor
from graphql.execution.collect_fields import FieldDetailsList, GroupedFieldSet
from graphql.pyutils import Path

from ..schema.context import Context
from ..schema.describe import CHARACTERS_A_COST, cost_of

HEAVIEST_ANSWER = 60_000
# Three times what an operation may cost, so that only lists far longer than usual can reach it.
MOST_WORK_IN_LISTS = 75_000
# An error is located by reading through the document, and repeats its path.
_ERROR_WEIGHT = 200
_WEIGHT_BETWEEN_PAUSES = 400
# Standard introspection weighs about a third of this for each type, field and argument.
_WEIGHT_TO_INTROSPECT_A_PART = 60
# The `position_context` of all that is inside a list. graphql-core only hands that down.
_IN_A_LIST: Any = object()

K = TypeVar("K")


class AnswerTooHeavy(GraphQLError):
    def __init__(self, what: str = "answer's weight", most: int = HEAVIEST_ANSWER) -> None:
        super().__init__(
            f"The {what} is past the limit of {most:,}. Ask for fewer fields."
            " A change that had been made by then stands."
        )


class BoundedExecutor(Executor[Context]):
    _weight = 0.0
    _work = 0
    _most_weight = HEAVIEST_ANSWER
    _pause_at = float(_WEIGHT_BETWEEN_PAUSES)

    def execute_fields(
        self,
        parent_type: GraphQLObjectType,
        source_value: Any,
        path: Path | None,
        grouped_field_set: GroupedFieldSet,
        position_context: Any,
    ) -> Any:
        def execute(key: str) -> Any:
            if path is None:  # a mutation's field may change what the one before it has read
                self.context_value.forget_reads()
            at = Path(path, key, parent_type.name)
            details = grouped_field_set[key]
            return self.execute_field(parent_type, source_value, details, at, position_context)

        return self._in_order({}, iter(grouped_field_set), execute)

    execute_fields_serially = execute_fields

    def complete_iterable_value(
        self,
        item_type: Any,
        field_details_list: FieldDetailsList,
        info: GraphQLResolveInfo[Context],
        path: Path,
        items: Iterable[Any],
        position_context: Any,
    ) -> Any:
        results = list(items)

        def complete(index: int) -> Any:
            completed: list[Any] = []
            at = path.add_key(index, None)
            self.complete_list_item_value(
                results[index], completed, item_type, field_details_list, info, at, _IN_A_LIST
            )
            return completed[0]

        return self._in_order(results, iter(range(len(results))), complete)

    def execute_collected_subfields(
        self,
        parent_type: GraphQLObjectType,
        source_value: Any,
        path: Path,
        grouped_field_set: GroupedFieldSet,
        new_defer_usages: Any,
        position_context: Any,
    ) -> Any:
        if parent_type.name == "__Schema":
            self._most_weight = HEAVIEST_ANSWER + _weight_to_introspect(self.schema)
        if position_context is _IN_A_LIST:
            self._add_work(_dear_fields(parent_type), grouped_field_set)
        data = self.execute_fields(
            parent_type, source_value, path, grouped_field_set, position_context
        )
        characters = sum(map(len, grouped_field_set))
        if type(data) is dict:
            characters += sum(map(length_hint, cast(dict[str, object], data).values()))
            self._add(len(grouped_field_set) + characters / CHARACTERS_A_COST)
        else:  # to raise now would leave it never awaited, so the next object does
            self._weight += len(grouped_field_set) + characters / CHARACTERS_A_COST
        return data

    def handle_field_error(
        self,
        raw_error: Exception,
        return_type: Any,
        field_details_list: FieldDetailsList,
        path: Path,
    ) -> None:
        if isinstance(raw_error, AnswerTooHeavy):
            raise raw_error
        characters = sum(map(length_hint, path.as_list()))
        self._add(_ERROR_WEIGHT + characters / CHARACTERS_A_COST)
        super().handle_field_error(raw_error, return_type, field_details_list, path)

    def _add(self, weight: float) -> None:
        self._weight += weight
        if self._weight > self._most_weight:
            raise AnswerTooHeavy

    def _add_work(self, costs: dict[str, int], selected: GroupedFieldSet) -> None:
        if costs:
            self._work += sum(costs.get(each[0].node.name.value, 0) for each in selected.values())
            if self._work > MOST_WORK_IN_LISTS:
                raise AnswerTooHeavy("work inside the answer's lists", MOST_WORK_IN_LISTS)

    def _in_order(self, results: Any, keys: Iterator[K], work_out: Callable[[K], Any]) -> Any:
        """Fills in each result. It returns an awaitable only if it has to wait."""
        for key in keys:
            results[key] = work_out(key)
            if self.is_awaitable(results[key]) or self._weight > self._pause_at:
                return self._go_on(results, key, keys, work_out)
        return results

    async def _go_on(
        self, results: Any, begun: K, keys: Iterator[K], work_out: Callable[[K], Any]
    ) -> Any:
        if has_waited := self.is_awaitable(results[begun]):
            results[begun] = await results[begun]
        for key in keys:
            if has_waited or self._weight > self._pause_at:
                await self._pause()
            results[key] = work_out(key)
            if has_waited := self.is_awaitable(results[key]):
                results[key] = await results[key]
        return results

    async def _pause(self) -> None:
        if self._weight > self._pause_at:
            self._pause_at = self._weight + _WEIGHT_BETWEEN_PAUSES
            await asyncio.sleep(0)
        if meter := self.context_value.meter:
            await meter.pause()


@cache
def _dear_fields(parent_type: GraphQLObjectType) -> dict[str, int]:
    """The cost of each field that is more than a plain value."""
    return {
        name: cost for name, field in parent_type.fields.items() if (cost := cost_of(field)) > 1
    }


@cache
def _weight_to_introspect(schema: GraphQLSchema) -> int:
    """Room that grows with the schema, so that a client can always read all of it."""
    types: list[Any] = list(schema.type_map.values())
    fields = [field for each in types for field in getattr(each, "fields", {}).values()]
    values = sum(len(getattr(each, "values", ())) for each in types)
    arguments = sum(len(getattr(field, "args", ())) for field in fields)
    return _WEIGHT_TO_INTROSPECT_A_PART * (len(types) + len(fields) + values + arguments)
