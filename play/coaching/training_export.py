"""A player's training, as their export holds it."""

from uuid import UUID

from ...store.clock import to_text
from ...store.database import Connection
from ...store.training import mistakes, progress, puzzle_json, puzzles
from ...store.training.mistakes import KeptMistake, Origin
from ...store.training.puzzles import Reply, SetPuzzle


async def training_of(connection: Connection, player_id: UUID) -> dict[str, object]:
    return {
        "mistakes": [_mistake(each) for each in await mistakes.of_player(connection, player_id)],
        "puzzles": [_puzzle(each) for each in await puzzles.of_player(connection, player_id)],
        "techniques": [
            {
                "technique": technique,
                "mistakes": tally.mistakes,
                "right": tally.right,
                "wrong": tally.wrong,
                "lastAnswers": tally.last_answers,
            }
            for technique, tally in (await progress.tallies(connection, player_id)).items()
        ],
        "lastGames": [
            {"game": str(each.game_id), "endedAt": to_text(each.ended_at), "missed": each.missed}
            for each in await progress.last_games(connection, player_id)
        ],
        "drillsSolved": sorted(await progress.drills_solved(connection, player_id)),
    }


def _mistake(kept: KeptMistake) -> dict[str, object]:
    return {
        **_origin(kept.origin),
        **puzzle_json.as_dict(kept.puzzle),
        "timesShown": kept.times_shown,
        "stability": kept.schedule.stability,
        "difficulty": kept.schedule.difficulty,
        "reviewedAt": to_text(kept.schedule.reviewed_at),
        "dueAt": to_text(kept.schedule.due_at),
    }


def _puzzle(shown: SetPuzzle) -> dict[str, object]:
    return {
        "id": str(shown.id),
        **puzzle_json.as_dict(shown.puzzle),
        "mistake": shown.origin and _origin(shown.origin),
        "answer": shown.reply and _reply(shown.reply),
    }


def _origin(origin: Origin) -> dict[str, object]:
    return {"game": str(origin.game_id), "click": origin.click, "madeAt": to_text(origin.made_at)}


def _reply(reply: Reply) -> dict[str, object]:
    answer = reply.answer
    return {
        "at": to_text(reply.at),
        "cell": answer and answer.cell,
        "isMine": answer and answer.is_mine,
    }
