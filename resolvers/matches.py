from typing import Annotated, TypeAlias
from uuid import UUID

import strawberry

from ..engine.matches import Admits
from ..play.starting.entering import no_such_match
from ..play.together.groups import no_such_group
from ..schema.common import parse_id
from ..schema.context import Info
from ..schema.describe import READS, about, argument
from ..schema.enums import Grade
from ..schema.games import GameResult
from ..schema.matches import Match, MatchResult
from ..schema.refusing import refusable
from ..store.stored_match import Terms
from .arguments import BoardSize, Key, caller_id, required_id
from .game_mutations import game_mutation

MatchId: TypeAlias = Annotated[strawberry.ID, argument("The match's id.")]
_MatchKey: TypeAlias = Annotated[
    str | None,
    argument(
        "Any string of up to 64 characters, which makes this safe to send again: a repeat is"
        " answered with the match as it stands. The same key with other arguments is refused."
    ),
]
_GuestName: TypeAlias = Annotated[
    str | None,
    argument(
        "What a guest is shown as, by the rules for members' names. It cannot be a member's, nor"
        " another's in this match. A guest who has a place, or had one in the match before a"
        " rematch, can leave it out. A member's is ignored."
    ),
]


def match_id(text: str) -> UUID:
    return required_id(text, no_such_match)


async def _result(info: Info, changed: UUID) -> MatchResult:
    stored = await info.context.services.matches.find(changed)
    if stored is None:
        raise no_such_match()
    return MatchResult(match=Match.of(stored))


@strawberry.type
class MatchQueries:
    @about("Open to whoever has its unguessable id. Null if there is no such match.", cost=READS)
    async def match(self, info: Info, id: MatchId) -> Match | None:
        parsed = parse_id(id)
        stored = parsed and await info.context.services.matches.find(parsed)
        return stored and Match.of(stored)


@strawberry.type
class MatchMutations:
    @refusable("Makes a match on a new board. Its maker enters it as anyone else does.")
    async def create_match(
        self,
        info: Info,
        size: BoardSize,
        grade: Annotated[Grade, argument("The grade of the board.")] = Grade.STANDARD,
        key: _MatchKey = None,
        admits: Annotated[Admits, argument("Who may enter.")] = Admits.ANYONE,
        group: Annotated[
            strawberry.ID | None,
            argument("A group of the caller's, which then lists it. GROUP needs one."),
        ] = None,
        lobby: Annotated[bool, argument("Hold it until startMatch, as a race.")] = False,
    ) -> MatchResult:
        maker_id = caller_id(info)
        group_id = None if group is None else required_id(group, no_such_group)
        terms = Terms(size, grade, admits, group_id, is_race=lobby)
        making = info.context.services.matches.making
        return await _result(info, await making.create(maker_id, terms, key))

    @refusable("Takes a place, which spends nothing. Only those with one share a race's start.")
    async def join_match(self, info: Info, match: MatchId, name: _GuestName = None) -> MatchResult:
        await info.context.services.matches.join(caller_id(info), match_id(match), name)
        return await _result(info, match_id(match))

    @refusable("Gives up the caller's place, if they have not been dealt.")
    async def leave_match(self, info: Info, match: MatchId) -> MatchResult:
        await info.context.services.matches.leave(caller_id(info), match_id(match))
        return await _result(info, match_id(match))

    @refusable(
        "For its maker. Sets a race's starting instant five seconds ahead, unless it has been set."
    )
    async def start_match(self, info: Info, match: MatchId) -> MatchResult:
        await info.context.services.matches.start(caller_id(info), match_id(match))
        return await _result(info, match_id(match))

    @game_mutation(
        "Spends the caller's one attempt. A guest gives a name to be shown by. Asking again returns"
        " the game while it is live. Before a race's start it is NOT_ALLOWED, with retryAfterMs"
        " during the countdown. For those who had a place, and ask within ten seconds of the start,"
        " the clock runs from that instant."
    )
    async def deal_match(
        self, info: Info, match: MatchId, name: _GuestName = None, key: Key = None
    ) -> GameResult:
        matches, visit = info.context.services.matches, info.context.visit()
        return GameResult.of(info, await matches.deal(visit, match_id(match), name, key))

    @refusable(
        "For its maker. No more is dealt, and the board is public once no game on it is live."
    )
    async def close_match(self, info: Info, match: MatchId) -> MatchResult:
        await info.context.services.matches.close(caller_id(info), match_id(match))
        return await _result(info, match_id(match))

    @refusable(
        "For its players and its maker. Gives a match like it on a new board, with a place in it."
        " The first to ask is its maker, and all who ask get the same one."
    )
    async def rematch(self, info: Info, match: MatchId, key: _MatchKey = None) -> MatchResult:
        making = info.context.services.matches.making
        return await _result(info, await making.rematch(caller_id(info), match_id(match), key))
