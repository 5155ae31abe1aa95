"""Works each match's attempts and standings out from the raw games, to check the API."""

from collections.abc import Iterator

from .audit_players import elapsed_ms, grouped
from .evidence import Evidence
from .replay import points


def made_and_closed(evidence: Evidence) -> Iterator[str]:
    """Each answered request made one match, however often it was sent."""
    told = evidence.ledger.matches
    for match_id in told.keys() ^ evidence.matches.keys():
        yield f"match {match_id} was {'lost' if match_id in told else 'made unasked'}"
    for match_id in told.keys() & evidence.matches.keys():
        if evidence.matches[match_id]["cut_off"] != told[match_id].was_closed:
            yield f"match {match_id} is wrongly open or closed"


def attempts(evidence: Evidence) -> Iterator[str]:
    tries = _tries(evidence)
    for (player_id, match_id), games in tries.items():
        match, who = evidence.matches[match_id], f"player {player_id} in match {match_id}"
        if any(game["status"] != "CUT_SHORT" for game in games[:-1]):
            yield f"{who} had an attempt too many"
        if [game["dealt_again"] for game in games] != [False] + [True] * (len(games) - 1):
            yield f"{who} has second deals wrongly marked"
        if {(g["mines"], g["dealt_opened"]) for g in games} != {(match["mines"], match["opened"])}:
            yield f"{who} was dealt another board"
        if match["is_race"] and games[0]["started_at"] < match["starts_at"]:
            yield f"{who} began before the start"
        is_due = games[-1]["status"] == "CUT_SHORT" and not match["cut_off"]
        if evidence.may_deal.get((player_id, match_id)) != is_due:
            yield f"{who} has an attempt too {'few' if is_due else 'many'}"

    for player in evidence.ledger.players:
        for deal in player.deals:
            if deal.match and deal.refusal:
                games = tries.get((player.id, deal.match), ())
                if all(game["status"] == "CUT_SHORT" for game in games):
                    yield f"player {player.id} was refused an attempt at match {deal.match}"


def standings(evidence: Evidence) -> Iterator[str]:
    names = {each.id: each.name or f"Guest {each.id[:8]}" for each in evidence.ledger.players}
    latest = grouped((games[-1] for games in _tries(evidence).values()), lambda g: g["match_id"])
    for match_id, found in evidence.standings.items():
        games = latest[match_id]
        expected = [_standing(game, names[game["player_id"]], games) for game in games]
        dealt = [each for each in found if each["status"]]
        order = [(each["rank"] or len(found) + 1, -each["progress"]) for each in dealt]
        if _by_name(dealt) != _by_name(expected) or order != sorted(order):
            yield f"match {match_id} has the standings {found}, and not {expected}"


def _standing(game: dict, name: str, rivals: list[dict]) -> dict:
    given, opened = (len(points(game[each], game["width"])) for each in ("dealt_opened", "opened"))
    safe = game["width"] * game["height"] - game["mine_count"]
    score = _score(game)
    return {
        "name": name,
        "status": game["status"],
        "rank": score and 1 + sum(each < score for each in map(_score, rivals) if each),
        "progress": (opened - given) / (safe - given),
        "dealtAgain": game["dealt_again"],
    }


def _score(game: dict) -> tuple[int, int] | None:
    return (elapsed_ms(game), game["moves"]) if game["status"] == "WON" else None


def _by_name(standings: list[dict]) -> list[dict]:
    return sorted(standings, key=lambda each: each["name"])


def _tries(evidence: Evidence) -> dict[tuple[str, str], list[dict]]:
    games = [game for game in evidence.games if game["match_id"]]
    return grouped(games, lambda game: (game["player_id"], game["match_id"]))
