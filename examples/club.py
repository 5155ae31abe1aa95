"""Prints a group's news: yesterday's winners with their replays, the runs and the week's table.

SUREFOOT_TOKEN holds the token of one of its members. A read-only one is enough.
"""

import json
import os
from argparse import ArgumentParser
from datetime import date, timedelta
from typing import Any
from urllib.request import Request, urlopen

GROUPS = "{ today { day } me { groups { id name } } }"
NEWS = """query ($id: ID!, $day: Date) {
  group(id: $id) {
    name
    Beginner: day(size: BEGINNER, day: $day) { ...win }
    Intermediate: day(size: INTERMEDIATE, day: $day) { ...win }
    Expert: day(size: EXPERT, day: $day) { ...win }
    members { member { name } dailyRun { current } }
    week(of: $day) { from entries { rank name solved totalMs } }
  }
}
fragment win on Standing { rank name elapsedMs game { id } }"""


def ask(site: str, query: str, **variables: object) -> Any:
    body = json.dumps({"query": query, "variables": variables}).encode()
    token = os.environ.get("SUREFOOT_TOKEN", "")
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    try:
        with urlopen(Request(f"{site}/graphql", body, headers), timeout=60) as response:
            answer = json.load(response)
    except OSError as error:
        raise SystemExit(f"No answer from {site}: {error}") from None
    if "errors" in answer:
        raise SystemExit(answer["errors"][0]["message"])
    return answer["data"]


def seconds(ms: int) -> str:
    return f"{ms / 1000:.2f} s"


def print_news(site: str, day: date, group: Any) -> None:
    print(f"{group['name']}, {day}")
    for size in "Beginner", "Intermediate", "Expert":
        winners = [each for each in group[size] if each["rank"]]
        print(f"\n{size}" if winners else f"\n{size}: no winner")
        for win in winners:
            # Just after midnight, someone may still be playing the board.
            link = f"{site}/game/{win['game']['id']}" if win["game"] else "(still sealed)"
            print(f"{win['rank']}. {win['name']} {seconds(win['elapsedMs'])} {link}")

    print("\nRuns, in days")
    for each in sorted(group["members"], key=lambda each: -each["dailyRun"]["current"]):
        if days := each["dailyRun"]["current"]:
            print(f"{each['member']['name']} {days}")

    print(f"\nThe week from {group['week']['from']}")
    for line in group["week"]["entries"]:
        if line["solved"]:
            total = seconds(line["totalMs"])
            print(f"{line['rank']}. {line['name']} {line['solved']} solved in {total}")


def main(site: str, group: str | None) -> None:
    site = site.rstrip("/")
    if not site.startswith(("http://", "https://")):
        raise SystemExit(f"{site} is no site's address. Give that first, and then the group.")
    found = ask(site, GROUPS)
    if not found["me"]:
        raise SystemExit("Set SUREFOOT_TOKEN to a valid token.")
    ids = [each["id"] for each in found["me"]["groups"] if group in (None, each["name"])]
    if len(ids) != 1:
        names = ", ".join(each["name"] for each in found["me"]["groups"])
        raise SystemExit(f"Name one of your groups: {names or 'you are in none'}.")
    yesterday = date.fromisoformat(found["today"]["day"]) - timedelta(1)
    print_news(site, yesterday, ask(site, NEWS, id=ids[0], day=str(yesterday))["group"])


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", default="http://127.0.0.1:8080")
    parser.add_argument("group", nargs="?", help="its name, if you are in several")
    main(**vars(parser.parse_args()))
