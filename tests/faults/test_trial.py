"""A short run of the fault test, and proof that each of its checks can fail."""

import sys
from copy import deepcopy
from pathlib import Path

import pytest

from .ledger import Blow
from .report import CHECKS, audit, figures
from .strikes import Kind
from .trial import Trial

pytestmark = pytest.mark.durable

SMALL = {"servers": 2, "bots": 6, "absence_seconds": 2}


def busiest(evidence):
    return max(evidence.games, key=lambda game: game["clicks"])


def clicks(evidence):
    return evidence.clicks[busiest(evidence)["id"]]


def daily_win(evidence):
    return next(game for game in evidence.games if game["day"] and game["status"] == "WON")


def match_win(evidence):
    return next(game for game in evidence.games if game["match_id"] and game["status"] == "WON")


def winner(evidence):
    return evidence.profiles[daily_win(evidence)["player_id"]]


def top_entry(evidence):
    return next(found["entries"][0] for found in evidence.rankings.values() if found["entries"])


def blame_the_player_for_a_crash(evidence):
    game = next(game for game in evidence.games if game["status"] in ("ABSENT", "CUT_SHORT"))
    game["status"], evidence.ledger.games[game["id"]].endings_told = "ABSENT", set()
    halfway = game["ended_at"] - evidence.absence_ms // 2
    evidence.ledger.blows.append(Blow(halfway, halfway, None))


DAMAGE = [
    ("answered moves", lambda e: clicks(e).pop()),
    ("answered moves", lambda e: clicks(e).append(clicks(e)[0])),
    ("answered moves", lambda e: clicks(e).reverse()),
    ("replays", lambda e: busiest(e).update(opened=busiest(e)["dealt_opened"])),
    ("replays", lambda e: daily_win(e).update(status="LOST")),
    ("endings", lambda e: busiest(e).update(status="PLAYING")),
    ("endings", blame_the_player_for_a_crash),
    ("packing", lambda e: e.unpacked.add(busiest(e)["id"])),
    ("deals", lambda e: e.games.remove(busiest(e))),
    ("imports", lambda e: e.imported.append(e.imported[0])),
    ("imports", lambda e: e.clicks[e.imported[0]["id"]].pop()),
    ("imports", lambda e: e.summaries.pop(e.imported[0]["id"])),
    ("attempts", lambda e: e.games.append(daily_win(e) | {"dealt_again": True})),
    ("attempts", lambda e: (d := winner(e)["today"]["deals"][0]).update(canDeal=not d["canDeal"])),
    ("records", lambda e: winner(e)["me"]["records"].clear()),
    ("records", lambda e: winner(e)["me"]["byGrade"][0].update(grade="FIENDISH")),
    ("assessments", lambda e: e.summaries[daily_win(e)["id"]].update(assessed=False)),
    ("assessments", lambda e: e.mistakes.update({daily_win(e)["player_id"]: (1, 2)})),
    ("streaks", lambda e: winner(e)["me"]["record"]["winStreak"].update(longest=0)),
    ("runs", lambda e: winner(e)["me"]["dailyRun"].update(longest=0)),
    ("rankings", lambda e: top_entry(e).update(rank=2)),
    ("matches", lambda e: e.matches.pop(match_win(e)["match_id"])),
    ("matches", lambda e: e.matches[match_win(e)["match_id"]].update(cut_off=None)),
    ("attempts at matches", lambda e: e.games.append(match_win(e) | {"dealt_again": True})),
    ("attempts at matches", lambda e: e.may_deal.update({k: not v for k, v in e.may_deal.items()})),
    ("attempts at matches", lambda e: match_win(e).update(mines=b"")),
    ("standings", lambda e: e.standings[match_win(e)["match_id"]].pop(0)),
    ("standings", lambda e: e.standings[match_win(e)["match_id"]][0].update(rank=9)),
    ("answers and exits", lambda e: e.ledger.surprises.append("INTERNAL")),
    ("logs", lambda e: e.log_complaints.append("Traceback")),
]


async def test_one_fault_of_each_kind_loses_nothing_and_the_audit_would_notice(
    cluster, database_url
):
    trial = Trial(seed=1, faults=len(Kind), earlier_days=2, **SMALL)
    evidence = await trial.run(cluster, database_url)

    assert audit(evidence) == {}
    assert figures(evidence)["Moves"]["answered"] > 100
    assert {check for check, _ in DAMAGE} == CHECKS.keys()
    for number, (check, damage) in enumerate(DAMAGE):
        damaged = deepcopy(evidence)
        damage(damaged)
        assert list(CHECKS[check](damaged)), f"{check} missed damage {number}"


async def test_the_audit_fails_a_server_that_answers_before_it_commits(cluster, database_url):
    sabotaged = (sys.executable, str(Path(__file__).with_name("answering_early.py")))
    trial = Trial(seed=1, faults=2, kinds=[Kind.KILL], earlier_days=0, command=sabotaged, **SMALL)

    failures = audit(await trial.run(cluster, database_url))

    assert any(" lost " in problem for problem in failures["answered moves"])
