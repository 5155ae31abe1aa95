"""Everything that is stored about a player, as JSON. It shows no more of a board than the API."""

import json
from collections.abc import AsyncGenerator
from dataclasses import asdict
from datetime import date
from uuid import UUID

from ...auth.sessions import refuse_api_token, refuse_former_guest
from ...auth.throttling import Limits, Throttle
from ...engine.rows import layout_rows, live_rows
from ...engine.streaks import Streaks
from ...store import assessments, clicks, members, name_attempts, profiles, sessions, streaks
from ...store.clock import Clock, day_of, to_text
from ...store.database import Database
from ...store.history import HistoryFilter
from ...store.members import Member
from ...store.sessions import Session
from ...store.stored_game import StoredGame
from ...store.totals import Totals
from ..coaching.progress import progress_of
from ..coaching.training_export import training_of
from ..paging import LARGEST_PAGE
from ..playing.games import Games
from .groups_export import groups_of
from .matches_export import matches_of
from .rankings import Rankings
from .records import Records

_FORMAT = 1


class Export:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        games: Games,
        records: Records,
        rankings: Rankings,
        throttle: Throttle,
    ) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._records = records
        self._rankings = rankings
        self._throttle = throttle

    async def pieces(self, caller: Session) -> AsyncGenerator[str]:
        """The document a game at a time, so that memory does not grow with it."""
        refuse_api_token(caller)
        self._throttle.check(Limits.EXPORTS, caller.player_id)
        async with self._database.connection() as connection:
            member = await members.find(connection, caller.player_id)
        refuse_former_guest(caller, member)
        self._throttle.take(Limits.EXPORTS, caller.player_id)
        summary = await self._summary(caller.player_id, member)
        yield json.dumps(summary).removesuffix("}") + ', "games": ['
        separator, cursor = "\n", None
        while True:
            page = await self._records.history(
                caller.player_id, HistoryFilter(everything=True), LARGEST_PAGE, cursor
            )
            for stored in page.entries:
                yield separator + json.dumps(await self._game(stored))
                separator = ",\n"
            if (cursor := page.next_cursor) is None:
                break
        yield "\n]}\n"

    async def _summary(self, player_id: UUID, member: Member | None) -> dict[str, object]:
        now = self._clock.now()
        today = day_of(now)
        totals = await self._records.by_size_and_mode(player_id)
        by_grade = await self._records.by_grade(player_id)
        progress = await progress_of(self._database, player_id)
        async with self._database.connection() as connection:
            tokens = await sessions.api_tokens(connection, player_id, now)
            training = await training_of(connection, player_id)
            groups = await groups_of(connection, player_id)
            matches = await matches_of(connection, player_id, now)
            shows_more = await profiles.shows_more(connection, player_id)
            days = await streaks.solved_between(connection, player_id, date.min, date.max)
            left = member and await name_attempts.of_name(connection, member.folded_name, today)
        return {
            "format": _FORMAT,
            "exportedAt": _time(now),
            "player": {
                "id": str(player_id),
                "name": member and member.name,
                "joinedAt": _time(member and member.joined_at),
            },
            "apiTokens": [
                {
                    "name": token.name,
                    "readOnly": token.read_only,
                    "createdAt": _time(token.created_at),
                    "expiresAt": _time(token.expires_at),
                }
                for token in tokens
            ],
            "records": list(map(_record, totals)),
            "recordsByGrade": [_record(each) | {"grade": each.grade} for each in by_grade],
            "winStreaks": _streaks(progress.wins),
            "cleanStreaks": _streaks(progress.clean_wins),
            "gamesWaiting": progress.games_waiting,
            "dailyRun": asdict(await self._records.daily_run(player_id)),
            "solvedDays": [{"day": str(day.day), "sizes": day.solved_sizes} for day in days],
            "training": training,
            "profileShowsMore": shows_more,
            "groups": groups,
            **matches,
            "attemptsOfName": [
                {"day": str(today), "size": size, "spent": spent}
                for size, spent in (left or {}).items()
            ],
        }

    async def _game(self, stored: StoredGame) -> dict[str, object]:
        game = stored.game
        async with self._database.connection() as connection:
            log = await clicks.of_game(connection, stored.id)
            assessed = await assessments.of_game(connection, stored.id)
        if stored.origin and not await self._games.may_be_helped(stored.player_id):
            assessed = None
        entry = await self._rankings.entry_for(stored)
        may_copy = (await self._games.players_access(stored)).may_copy
        opening = stored.original_opening
        return {
            "id": str(stored.id),
            "mode": game.mode,
            "dealtMode": game.dealt_mode,
            "origin": stored.origin,
            "noGuess": game.no_guess,
            "size": game.size,
            "grade": game.grade if game.is_graded else None,
            "day": stored.day and str(stored.day),
            "sealedDay": stored.sealed_day and str(stored.sealed_day),
            "match": stored.match_id and str(stored.match_id),
            "dealtAgain": stored.dealt_again,
            "rank": entry and entry.rank,
            "mines": game.board.mine_count,
            "status": game.status,
            "unplayed": stored.unplayed,
            "moves": game.moves,
            "elapsedMs": game.elapsed_ms(self._clock.now()),
            "dealtAt": _time(game.dealt_at),
            "startedAt": _time(game.started_at),
            "endedAt": _time(game.ended_at),
            "startRows": live_rows(stored.as_dealt),
            "rows": game.rows,
            "layout": layout_rows(game.board) if may_copy else None,
            "opening": live_rows(opening) if may_copy and opening else None,
            "assessment": assessed and asdict(assessed),
            "clicks": [
                {"kind": c.kind, "x": c.x, "y": c.y, "atMs": c.at_ms, "counted": c.counted}
                for c in log
            ],
        }


def _record(line: Totals) -> dict[str, object]:
    return {
        "size": line.size,
        "mode": line.mode,
        "played": line.played,
        "solved": line.solved,
        "bestMs": line.best_ms,
    }


def _streaks(streaks: Streaks) -> list[dict[str, object]]:
    return [scope._asdict() | streak._asdict() for scope, streak in streaks.items()]


def _time(ms: int | None) -> str | None:
    return None if ms is None else to_text(ms)
