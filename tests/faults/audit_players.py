"""Works attempts, records, streaks, runs and rankings out from the raw games, to check the API."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from itertools import groupby

from tests.support.imports import WINNING

from .evidence import Evidence


def deals(evidence: Evidence) -> Iterator[str]:
    """Each answered deal made one game, however often it was sent, and no other game was made."""
    by_player = grouped(evidence.games, lambda game: game["player_id"])
    for player in evidence.ledger.players:
        told = [deal.game["id"] for deal in player.deals if deal.refusal is None]
        stored = [game["id"] for game in by_player.pop(player.id, ())]
        if list(dict.fromkeys(told)) != stored:
            yield f"player {player.id} was dealt {told}, and has {stored}"
    for player_id in by_player:
        yield f"player {player_id} has games, and is nobody's bot"


def imports(evidence: Evidence) -> Iterator[str]:
    """Each answered import made one whole game. The other checks hold that it counts in nothing."""
    by_player = grouped(evidence.imported, lambda game: game["player_id"])
    for player in evidence.ledger.players:
        if (stored := [game["id"] for game in by_player[player.id]]) != player.imports:
            yield f"player {player.id} imported {player.imports}, and has {stored}"
    for game in evidence.imported:
        clicks = [(c["x"], c["y"], c["at_ms"]) for c in evidence.clicks[game["id"]]]
        if clicks != [tuple(click[1:]) for click in WINNING] or game["status"] != "WON":
            yield f"game {game['id']} is not the game that was imported"
        if game["id"] not in evidence.summaries:
            yield f"game {game['id']} was imported, and has no summary"


def attempts(evidence: Evidence) -> Iterator[str]:
    dailies = [game for game in evidence.games if game["day"]]
    boards = grouped(dailies, lambda game: (game["day"], game["size"]))
    for (day, size), games in boards.items():
        if len({(game["mines"], game["dealt_opened"]) for game in games}) > 1:
            yield f"{day} has more than one {size} board"

    tries = grouped(dailies, lambda game: (game["player_id"], str(game["day"]), game["size"]))
    for (player_id, day, size), games in tries.items():
        if any(game["status"] != "CUT_SHORT" for game in games[:-1]):
            yield f"player {player_id} had an attempt too many at {size} on {day}"
        if [game["dealt_again"] for game in games] != [False] + [True] * (len(games) - 1):
            yield f"player {player_id} has second deals wrongly marked at {size} on {day}"

    def is_spent(player_id: str, day: str, size: str) -> bool:
        return any(game["status"] != "CUT_SHORT" for game in tries.get((player_id, day, size), ()))

    for player in evidence.ledger.players:
        for refused in (deal.game for deal in player.deals if deal.refusal and not deal.match):
            if not is_spent(player.id, refused["day"], refused["size"]):
                yield f"player {player.id} was refused an attempt at {refused['size']}"
        today = evidence.profiles[player.id]["today"]
        for deal in today["deals"]:
            is_due = player.name is not None and not is_spent(player.id, today["day"], deal["size"])
            if deal["canDeal"] != is_due:
                yield f"player {player.id} has an attempt too {'few' if is_due else 'many'} today"


def records(evidence: Evidence) -> Iterator[str]:
    def figures(games: list[dict], timed_grade: str) -> tuple[int, int, int | None]:
        won = [game for game in games if game["status"] == "WON"]
        times = [elapsed_ms(game) for game in won if game["grade"] == timed_grade]
        return len(games), len(won), min(times, default=None)

    by_player = grouped(filter(_counts, evidence.games), lambda game: game["player_id"])
    for player_id, profile in evidence.profiles.items():
        played = by_player[player_id]
        lines = grouped(played, lambda game: (game["size"], game["dealt_mode"]))
        graded = grouped(played, lambda game: (game["size"], game["dealt_mode"], game["grade"]))
        expected = {line: figures(games, "STANDARD") for line, games in lines.items()}
        expected |= {line: figures(games, line[2]) for line, games in graded.items()}
        told = [
            tuple(line.values()) for line in profile["me"]["records"] + profile["me"]["byGrade"]
        ]
        found = {line[:-3]: line[-3:] for line in told}
        if found != expected:
            yield f"player {player_id} has the records {found}, and not {expected}"


def assessments(evidence: Evidence) -> Iterator[str]:
    """Each game that counts was assessed, and no mistake was counted twice."""
    for game in filter(_counts, evidence.games):
        summary = evidence.summaries.get(game["id"], {})
        if not summary.get("assessed"):
            yield f"game {game['id']} was not assessed"
        elif summary["verdict"] and game["status"] != "LOST":
            yield f"game {game['id']} has a verdict, and was not lost"
    for player_id, (listed, counted) in evidence.mistakes.items():
        if listed != counted:
            yield f"player {player_id} made {listed} mistakes, and {counted} were counted"


def streaks(evidence: Evidence) -> Iterator[str]:
    def streak(wins: list[bool]) -> dict[str, int]:
        lengths = [len(list(run)) * is_win for is_win, run in groupby(wins)] or [0]
        return {"current": lengths[-1], "longest": max(lengths)}

    by_player = grouped(filter(_counts, evidence.games), lambda game: game["player_id"])
    for player_id, profile in evidence.profiles.items():
        results = [
            (game["status"] == "WON", evidence.summaries.get(game["id"], {}).get("guesses"))
            for game in by_player[player_id]
        ]
        expected = {
            "winStreak": streak([won for won, _ in results]),
            "cleanStreak": streak(
                [won and guesses == 0 for won, guesses in results if not won or guesses is not None]
            ),
        }
        if (found := profile["me"]["record"]) != expected:
            yield f"player {player_id} has the streaks {found}, and not {expected}"


def runs(evidence: Evidence) -> Iterator[str]:
    by_player = grouped(evidence.games, lambda game: game["player_id"])
    for player_id, profile in evidence.profiles.items():
        dailies = [game for game in by_player[player_id] if game["day"]]
        expected = _run(dailies, date.fromisoformat(profile["today"]["day"]))
        if (found := profile["me"]["dailyRun"]) != expected:
            yield f"player {player_id} has the run {found}, and not {expected}"


def rankings(evidence: Evidence) -> Iterator[str]:
    names = {player.id: player.name for player in evidence.ledger.players}
    won = [game for game in evidence.games if game["status"] == "WON"]
    by_board = grouped(won, lambda game: (game["day"], game["size"]))
    for (day, size, unmarked_only), found in evidence.rankings.items():
        wins = [_win(game, names[game["player_id"]]) for game in by_board[day, size]]
        if unmarked_only:
            wins = [win for win in wins if not (win["dealtAgain"] or win["tooFast"])]
        expected = {
            win["name"]: win | {"rank": 1 + sum(_score(other) < _score(win) for other in wins)}
            for win in wins
        }
        entries = found["entries"]
        if (
            {entry["name"]: entry for entry in entries} != expected
            or not found["total"] == len(entries) == len(wins)
            or entries != sorted(entries, key=_score)
        ):
            yield f"the {size} ranking of {day} is {found}, and not {list(expected.values())}"


def _counts(game: dict) -> bool:
    # A bot gives up by giveUp alone: it deals only once its last game has ended.
    was_meant = game["moves"] or game["day"] or game["match_id"] or game["status"] == "GAVE_UP"
    return bool(was_meant and game["started_at"]) and game["status"] != "CUT_SHORT"


def _run(dailies: list[dict], today: date) -> dict[str, int]:
    last_attempts = {(game["day"], game["size"]): game for game in dailies}.values()
    by_day = grouped(last_attempts, lambda game: game["day"])
    day, current, longest = min(by_day, default=today), 0, 0
    while day <= today:
        statuses = {game["status"] for game in by_day[day]}
        if "WON" in statuses:
            current += 1
        elif day < today and "CUT_SHORT" not in statuses:
            current = 0
        longest = max(longest, current)
        day += timedelta(days=1)
    return {"current": current, "longest": longest}


def _win(game: dict, name: str) -> dict:
    ms, moves = elapsed_ms(game), game["moves"]
    return {
        "name": name,
        "elapsedMs": ms,
        "moves": moves,
        "dealtAgain": game["dealt_again"],
        "tooFast": moves >= 20 and moves * 1000 > 15 * ms,
    }


def _score(win: dict) -> tuple[int, int]:
    return win["elapsedMs"], win["moves"]


def elapsed_ms(game: dict) -> int:
    return game["ended_at"] - game["started_at"]


def grouped(games: Iterable[dict], key: Callable[[dict], object]) -> dict:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return groups
