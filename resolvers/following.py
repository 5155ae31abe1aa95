from collections.abc import AsyncGenerator, AsyncIterator, Callable
from typing import TypeVar

import strawberry

from ..play.together.following import TOP_OF_A_WEEK
from ..play.together.groups import no_such_group
from ..play.together.readings import Reading
from ..schema.context import Info
from ..schema.describe import READS, about
from ..schema.feed import Feed
from ..schema.groups import Group
from ..schema.matches import Match
from ..schema.weeks import Week
from .arguments import GroupId, caller_id, required_id
from .matches import MatchId, match_id

S = TypeVar("S")
T = TypeVar("T")


def _each(info: Info, readings: AsyncGenerator[Reading[S]], present: Callable[[S], T]) -> Feed[T]:
    def read_through(reading: Reading[S]) -> T:
        info.context.reading = reading
        return present(reading.value)

    feed = info.context.feed = Feed(readings, read_through, is_shared=True)
    return feed


@strawberry.type
class TogetherSubscriptions:
    @about(
        "Sends a match at once, and whenever what is selected changes: at most about half a second"
        " after a move. Open to whoever has its id. It ends with the error NOT_FOUND if the match"
        " is removed. It does not count as being present.",
        cost=5 * READS,
        is_subscription=True,
    )
    def match(self, info: Info, id: MatchId) -> AsyncIterator[Match]:
        return _each(info, info.context.services.following.match(match_id(id)), Match.of_roster)

    @about(
        "Sends a group at once, and whenever what is selected changes, as at midnight. Changes are"
        " gathered for up to five seconds in a large group. For the play in its matches, follow"
        " those. It ends with the error NOT_FOUND once the caller is not in the group. It does not"
        " count as being present.",
        cost=20 * READS,
        is_subscription=True,
    )
    def group(self, info: Info, id: GroupId) -> AsyncIterator[Group]:
        player_id, group_id = caller_id(info), required_id(id, no_such_group)
        readings = info.context.services.following.group(group_id, player_id)
        return _each(info, readings, lambda group: Group.of(info, group.stored))

    @about(
        "Sends the top 20 of the whole site's current week at once, and whenever what is selected"
        " changes, as when the week turns over. Wins are gathered for longer as more follow it, up"
        " to 30 seconds.",
        cost=10 * READS,
        holds=TOP_OF_A_WEEK,
        is_subscription=True,
    )
    def week(self, info: Info) -> AsyncIterator[Week]:
        return _each(info, info.context.services.following.week(), Week.of)
