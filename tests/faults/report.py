"""The audit's verdict, and the figures that show how much there was to lose."""

from collections import Counter
from collections.abc import Iterable

from . import audit_games, audit_matches, audit_players
from .evidence import Evidence
from .strikes import HITS

CHECKS = {
    "answered moves": audit_games.answered_moves,
    "replays": audit_games.replays,
    "endings": audit_games.endings,
    "packing": audit_games.packing,
    "deals": audit_players.deals,
    "imports": audit_players.imports,
    "attempts": audit_players.attempts,
    "records": audit_players.records,
    "assessments": audit_players.assessments,
    "streaks": audit_players.streaks,
    "runs": audit_players.runs,
    "rankings": audit_players.rankings,
    "matches": audit_matches.made_and_closed,
    "attempts at matches": audit_matches.attempts,
    "standings": audit_matches.standings,
    "answers and exits": lambda evidence: evidence.ledger.surprises,
    "logs": lambda evidence: evidence.log_complaints,
}
_ENDINGS = ("WON", "LOST", "GAVE_UP", "IDLE", "ABSENT", "CUT_SHORT")
_SHOWN_OF_EACH = 5


def audit(evidence: Evidence) -> dict[str, list[str]]:
    """The checks that failed, with what each found."""
    return {name: found for name, check in CHECKS.items() if (found := list(check(evidence)))}


def figures(evidence: Evidence) -> dict[str, dict[str, int]]:
    ledger, games = evidence.ledger, evidence.games
    moves = [move for notes in ledger.games.values() for move in notes.moves]
    dailies = [game for game in games if game["day"]]
    in_matches = [game for game in games if game["match_id"]]
    refused = [deal for player in ledger.players for deal in player.deals if deal.refusal]
    members = sum(player.name is not None for player in ledger.players)
    statuses = Counter(game["status"] for game in games)
    runs = [profile["me"]["dailyRun"] for profile in evidence.profiles.values()]
    return {
        "Hits": {hit: ledger.hits[hit] for hit in HITS},
        "Players": {"members": members, "guests": len(ledger.players) - members},
        "Moves": {
            "answered": sum(move.was_accepted for move in moves),
            "sent again": sum(len(move.sent_at) > 1 for move in moves),
            "sent again though stored": _stored_before_resending(evidence),
        },
        "Games": {
            "dealt": len(games),
            "imported": len(evidence.imported),
            "of another grade": sum(game["grade"] != "STANDARD" for game in games),
            "assessed": sum(summary["assessed"] for summary in evidence.summaries.values()),
            "packed": sum(g["clicks"] > 0 and g["id"] not in evidence.unpacked for g in games),
            "through several servers": sum(len(n.servers) > 1 for n in ledger.games.values()),
        },
        "Endings": {status: statuses[status] for status in _ENDINGS},
        "Dailies": {
            "dealt": len(dailies),
            "second deals": sum(game["dealt_again"] for game in dailies),
            "refused": sum(not deal.match for deal in refused),
            "ranked": sum(game["status"] == "WON" for game in dailies),
            "days in the longest run": max(run["longest"] for run in runs),
        },
        "Matches": {
            "made": len(evidence.matches),
            "races": sum(match["is_race"] for match in evidence.matches.values()),
            "closed": sum(match["cut_off"] for match in evidence.matches.values()),
            "deals": len(in_matches),
            "second deals": sum(game["dealt_again"] for game in in_matches),
            "refused": sum(bool(deal.match) for deal in refused),
        },
    }


def describe(counts: dict[str, dict[str, int]], failures: dict[str, list[str]]) -> Iterable[str]:
    for heading, group in counts.items():
        yield f"{heading:<9}" + ", ".join(f"{count:,} {what}" for what, count in group.items())
    yield "Passed   " + ", ".join(name for name in CHECKS if name not in failures)
    for name, found in failures.items():
        yield f"FAILED   {name}: {len(found):,}"
        yield from (f"         {problem}" for problem in found[:_SHOWN_OF_EACH])


def _stored_before_resending(evidence: Evidence) -> int:
    """The moves that would have been made twice but for their keys."""
    total = 0
    for game in evidence.games:
        sent = {move.digest: move.sent_at for move in evidence.ledger.games[game["id"]].moves}
        for click in evidence.clicks[game["id"]]:
            sent_at = sent.get(click["key"], ())
            if len(sent_at) > 1 and game["started_at"]:
                total += game["started_at"] + click["at_ms"] < sent_at[-1] - 10
    return total
