"""Holds each stored game against what its player was told, and against its own clicks."""

from collections import Counter
from collections.abc import Iterator

from .evidence import Evidence
from .ledger import LIVE, GameNotes
from .replay import Replay, points

_TIMED_OUT = ("IDLE", "ABSENT", "CUT_SHORT")
# The servers take their time from PostgreSQL, and may be behind it by the time of one answer.
_CLOCK_ERROR_MS = 500


def answered_moves(evidence: Evidence) -> Iterator[str]:
    for game_id, notes in evidence.ledger.games.items():
        answered = [(m.digest, m.action, m.x, m.y) for m in notes.moves if m.was_accepted]
        clicks = evidence.clicks[game_id]
        stored = [(c["key"], c["action"], c["x"], c["y"]) for c in clicks]
        if lost := Counter(answered) - Counter(stored):
            yield f"game {game_id} lost {lost.total()} answered moves, such as {next(iter(lost))}"
        elif extra := Counter(stored) - Counter(answered):
            yield f"game {game_id} holds a move twice, or one that was refused: {next(iter(extra))}"
        elif stored != answered:
            yield f"game {game_id} holds its moves out of order"


def replays(evidence: Evidence) -> Iterator[str]:
    for game in evidence.games:
        notes = evidence.ledger.games[game["id"]]
        if problem := _replay_problem(game, evidence.clicks[game["id"]], notes):
            yield f"game {game['id']}: {problem}"


def endings(evidence: Evidence) -> Iterator[str]:
    for game in evidence.games:
        if problem := _ending_problem(game, evidence):
            yield f"game {game['id']} is {game['status']}, but {problem}"


def packing(evidence: Evidence) -> Iterator[str]:
    for game_id in evidence.unpacked:
        yield f"game {game_id} was never packed"


def _replay_problem(game: dict, clicks: list[dict], notes: GameNotes) -> str | None:
    def stored(column: str) -> set:
        return points(game[column], game["width"])

    replay = Replay(game["width"], game["height"], stored("mines"), stored("dealt_opened"))
    answers = {move.digest: move.answer for move in notes.moves if move.was_accepted}
    pictures = [replay.rows]
    for number, click in enumerate(clicks, start=1):
        if replay.ending or click["number"] != number:
            return f"click {click['number']} follows a gap or the ending"
        counted = replay.click(click["action"], (click["x"], click["y"]))
        if counted:
            pictures.append(replay.rows)
        if {click["counted"], answers.get(click["key"], click)["counted"]} != {counted}:
            return f"click {number} was miscounted"

    if (replay.opened, replay.flagged, replay.exploded, len(pictures) - 1, len(clicks)) != (
        *map(stored, ("opened", "flagged", "exploded")),
        game["moves"],
        game["clicks"],
    ):
        return "its state is not what its clicks come to"
    if replay.ending != (game["status"] if game["status"] in ("WON", "LOST") else None):
        return f"it is {game['status']}, and its clicks come to {replay.ending or 'no ending'}"
    if replay.ending and game["ended_at"] - game["started_at"] != clicks[-1]["at_ms"]:
        return "its time is not that of its last click"
    # The answer to a move that was sent again may show a later position, so go by its count.
    for told in (answer["game"] for answer in answers.values()):
        shows_no_mines = told["status"] in (*LIVE, "CUT_SHORT")
        if shows_no_mines and pictures[told["moves"] :][:1] != [told["rows"]]:
            return f"its player was shown a position after {told['moves']} moves that never was"
    return None


def _ending_problem(game: dict, evidence: Evidence) -> str | None:
    status, notes = game["status"], evidence.ledger.games[game["id"]]
    if status in LIVE:
        return "its player left long ago"
    if notes.endings_told - {status}:
        return f"its player was told {', '.join(notes.endings_told)}"
    if status == "GAVE_UP" and not notes.gave_up:
        return "its player never gave up"
    if status not in _TIMED_OUT:
        return None

    moves = [click["at_ms"] for click in evidence.clicks[game["id"]] if click["counted"]]
    moved_at = (game["started_at"] or game["dealt_at"]) + max(moves, default=0)
    earliest = min(notes.contact_at + evidence.absence_ms, moved_at + evidence.idle_ms)
    if game["ended_at"] < earliest - _CLOCK_ERROR_MS:
        return f"it ended {earliest - game['ended_at']} ms before its deadline"
    if status != "CUT_SHORT" and _was_struck(game, notes, evidence):
        return "its server died or lost the database between the last contact and the deadline"
    return None


def _was_struck(game: dict, notes: GameNotes, evidence: Evidence) -> bool:
    """Says yes only when it is certain, whichever of the game's servers stored the contact."""
    heard_at = game["absent_at"] - evidence.absence_ms
    struck = {
        blow.server
        for blow in evidence.ledger.blows
        if heard_at + _CLOCK_ERROR_MS < blow.after
        and blow.before < game["ended_at"] - _CLOCK_ERROR_MS
    }
    return None in struck or notes.servers <= struck
