"""Checks a past day's ranking: replays every win by the rules below, with no token.

It confirms that all played one board, that each time is that of the winning click, and the order.
"""

import json
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import product
from typing import Any
from urllib.request import Request, urlopen

Cell = tuple[int, int]

WINS = """query ($size: Size!, $day: Date, $after: String) {
  bestTimes(size: $size, day: $day, first: 100, after: $after) {
    total nextCursor board { layout opening }
    entries { rank name elapsedMs moves game { id playerName layout replay { startRows } } }
  }
}"""
CLICKS = """query ($id: ID!, $after: String) {
  game(id: $id) { replay { clicks(after: $after) { nextCursor entries { kind x y atMs } } } }
}"""


class Board:
    def __init__(self, layout: str, opening: list[str]) -> None:
        self.layout = cells(layout.split())
        self.mines = {cell for cell, mark in self.layout.items() if mark == "*"}
        self.opened = {cell for cell, mark in cells(opening).items() if mark != "."}
        self.flags: set[Cell] = set()

    def around(self, cell: Cell) -> set[Cell]:
        x, y = cell
        return self.layout.keys() & product((x - 1, x, x + 1), (y - 1, y, y + 1))

    def dig(self, cell: Cell) -> None:
        if cell not in self.opened and cell not in self.flags:
            self.opened.add(cell)
            if not self.around(cell) & self.mines:
                for near in self.around(cell):
                    self.dig(near)

    def click(self, kind: str, cell: Cell) -> bool:
        """Whether it changed the board, and so was a move."""
        before, near = (len(self.opened), len(self.flags)), self.around(cell)
        if cell in self.opened:
            if kind == "CHORD" and len(near & self.flags) == len(near & self.mines):
                for each in near:
                    self.dig(each)
        elif kind == "OPEN":
            self.dig(cell)
        elif kind == "FLAG":
            self.flags.add(cell)
        elif kind == "UNFLAG":
            self.flags.discard(cell)
        return (len(self.opened), len(self.flags)) != before

    def is_won(self) -> bool:
        return self.opened == self.layout.keys() - self.mines


def cells(rows: list[str]) -> dict[Cell, str]:
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}


def require(holds: object, fault: str) -> None:
    if not holds:
        raise SystemExit(fault)


def ask(site: str, query: str, **variables: object) -> Any:
    body = json.dumps({"query": query, "variables": variables}).encode()
    request = Request(site.rstrip("/") + "/graphql", body, {"Content-Type": "application/json"})
    while True:
        try:
            with urlopen(request, timeout=60) as response:
                answer = json.load(response)
        except OSError as error:
            raise SystemExit(f"No answer from {site}: {error}") from None
        if "errors" not in answer:
            return answer["data"]
        error = answer["errors"][0]
        require(error["extensions"]["code"] == "RATE_LIMITED", error["message"])
        time.sleep(error["extensions"]["retryAfterMs"] / 1000)


def pages(site: str, query: str, *path: str, **variables: object) -> Iterator[Any]:
    after = None
    while True:
        page = ask(site, query, after=after, **variables)
        for field in path:
            page = page[field]
        yield page
        if not (after := page["nextCursor"]):
            return


def check_win(site: str, win: Any, dealt: Any) -> None:
    name, game = win["name"], win["game"]
    require(game and game["replay"], f"{name}'s game cannot be seen.")
    require(game["playerName"] == name, f"{name}'s game is another's.")
    played = {"layout": game["layout"], "opening": game["replay"]["startRows"]}
    require(played == dealt, f"{name}'s board is not the day's.")

    board, moves, clock = Board(**dealt), 0, 0
    for page in pages(site, CLICKS, "game", "replay", "clicks", id=game["id"]):
        for click in page["entries"]:
            require(not board.is_won() and click["atMs"] >= clock, f"{name}'s clicks are amiss.")
            moves += board.click(click["kind"], (click["x"], click["y"]))
            clock = click["atMs"]
    require(board.is_won(), f"{name}'s clicks do not win.")
    require(clock == win["elapsedMs"], f"{name}'s time is {clock} ms, not {win['elapsedMs']}.")
    require(moves == win["moves"], f"{name}'s moves are {moves}, not {win['moves']}.")


def audit(site: str, day: date, size: str) -> int:
    ranking = list(pages(site, WINS, "bestTimes", size=size, day=str(day)))
    wins, dealt = [win for page in ranking for win in page["entries"]], ranking[0]["board"]
    require(dealt or not wins, f"The {size} board of {day} is still sealed.")
    names = {win["name"] for win in wins}
    require(len(wins) == len(names) == ranking[0]["total"], "The wins do not add up.")
    for win in wins:
        check_win(site, win, dealt)

    # The faster win is ahead, then fewer moves. Equal ones share a rank.
    results = [(win["elapsedMs"], win["moves"]) for win in wins]
    require(results == sorted(results), "The wins are out of order.")
    ranks: dict[tuple[int, int], int] = {}
    for place, (win, result) in enumerate(zip(wins, results, strict=True), 1):
        require(win["rank"] == ranks.setdefault(result, place), f"{win['name']}'s rank is wrong.")
    return len(wins)


def main(site: str, day: date | None) -> None:
    today = date.fromisoformat(ask(site, "{ today { day } }")["today"]["day"])
    day = day or today - timedelta(1)
    require(day < today, f"{day} is not over, so its boards are still sealed.")
    for size in "BEGINNER", "INTERMEDIATE", "EXPERT":
        print(f"{day} {size}: {audit(site, day, size)} confirmed")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", default="http://127.0.0.1:8080")
    parser.add_argument("day", nargs="?", type=date.fromisoformat, help="default: yesterday")
    main(**vars(parser.parse_args()))
