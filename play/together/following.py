"""What the subscriptions to matches, groups and weeks send, and when each is read again."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from uuid import UUID

from ...engine.runs import ONE_DAY
from ...store.clock import SECOND, Clock, day_of, next_midnight
from ...store.events import Events, Topic
from ...store.groups import StoredGroup
from ...store.matches import StoredMatch
from ..starting.entering import no_such_match
from .followed import Followed, Rest
from .groups import Groups, no_such_group
from .matches import Matches, Roster
from .readings import Finding, Reading, cues_for
from .weeks import Weeks, WeekTable

TOP_OF_A_WEEK = 20
# A move's nudge is sent after its commit, so it is lost if its process dies just then.
_BEAT_WHILE_LIVE = 5 * SECOND
# Bars must be under a second behind.
_BARS = Rest(seconds_each=0.002, longest_seconds=0.5)
_GROUP = Rest(seconds_each=0.005, longest_seconds=5)
# Every win on the site is news, and each member who follows may read their own entry.
_WEEK = Rest(seconds_each=0.01, longest_seconds=30)


@dataclass(frozen=True, slots=True)
class FollowedGroup:
    stored: StoredGroup
    members: frozenset[UUID]


class Following:
    def __init__(
        self, clock: Clock, events: Events, matches: Matches, groups: Groups, weeks: Weeks
    ) -> None:
        self._clock = clock
        self._matches = matches
        self._groups = groups
        self._weeks = weeks
        self._followed_matches = Followed(clock, events, self._find_match, _BARS)
        self._followed_groups = Followed(clock, events, self._find_group, _GROUP)
        self._followed_week = Followed(clock, events, self._find_week, _WEEK)

    def match(self, match_id: UUID) -> AsyncGenerator[Reading[Roster]]:
        return self._followed_matches.follow(match_id)

    def group(self, group_id: UUID, player_id: UUID) -> AsyncGenerator[Reading[FollowedGroup]]:
        def check(group: FollowedGroup) -> None:
            if player_id not in group.members:
                raise no_such_group()

        return self._followed_groups.follow(group_id, check)

    def week(self) -> AsyncGenerator[Reading[WeekTable]]:
        return self._followed_week.follow(None)

    async def _find_match(self, match_id: UUID) -> Finding[Roster]:
        now = self._clock.now()
        roster = await self._matches.roster(match_id)
        if roster is None:
            raise no_such_match()
        attempts = [each.stored for each in roster.entrants if each.stored]
        live = [each for each in attempts if each.game.is_live]
        return Finding(
            roster,
            rows=len(roster.entrants),
            look_at=_next_look(
                now, [roster.match], min((each.deadline for each in live), default=None)
            ),
            cues=cues_for(Topic.MATCHES, [match_id]),
            hints=cues_for(Topic.GAMES, (each.id for each in live)),
            gist=[each.game.version for each in attempts],
        )

    async def _find_group(self, group_id: UUID) -> Finding[FollowedGroup]:
        now, reads = self._clock.now(), self._groups.reads
        # Before its members, so that nobody reads an invitation that was made after their removal.
        stored = await reads.find(group_id)
        if stored is None:
            raise no_such_group()
        members = frozenset(each.player_id for each in await reads.members(group_id))
        matches = await self._matches.of_group(group_id)
        # An attempt can run past midnight.
        dailies = await reads.dailies_since(group_id, day_of(now) - ONE_DAY)
        return Finding(
            FollowedGroup(stored, members),
            rows=len(members),
            look_at=_next_look(now, matches, dailies.deadline),
            cues=cues_for(Topic.GROUPS, [group_id])
            | cues_for(Topic.MATCHES, (each.id for each in matches)),
            hints=cues_for(Topic.PLAYERS, members) | cues_for(Topic.GAMES, dailies.live),
            gist=dailies.versions,
        )

    async def _find_week(self, _: None) -> Finding[WeekTable]:
        look_at = _next_look(self._clock.now(), [], None)
        table = await self._weeks.page(None, TOP_OF_A_WEEK, None)
        return Finding(table, len(table.page.entries), look_at, frozenset({(Topic.RANKINGS, None)}))


def _next_look(now: int, matches: list[StoredMatch], deadline: int | None) -> int:
    """`deadline` is the first of the live attempts', if there are any."""
    instants: list[int | None] = [next_midnight(now)]
    for match in matches:
        instants += match.schedule.starts_at, match.schedule.closes_at
    if deadline is not None:
        instants += deadline, now + _BEAT_WHILE_LIVE
    return min(each for each in instants if each is not None and each > now)
