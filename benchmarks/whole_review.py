"""The whole review of a won Expert game, with every moment's proof, asked of a real server."""

import asyncio
from collections.abc import Collection
from random import Random
from statistics import mean, median
from time import perf_counter

import uvloop

from surefoot.engine.board import Board
from surefoot.engine.clicks import Click
from surefoot.engine.dealing import no_guess_board
from surefoot.engine.kinds import ClickKind, Size
from surefoot.engine.recording import Recording
from surefoot.engine.rows import layout_rows
from surefoot.server.postgres import Cluster
from tests.support.sloppy import Habits, played

from .client import Json, Socket, WrongAnswer, enter_as_guest
from .figure import Figure
from .servers import Site, cpu_ms_of, postgres, surefoot

GAMES = 100
MEDIAN_LIMIT_MS = 100

_WINNER = Habits(blunder=0)
_DEAL = "mutation ($text: String!) { dealLayout(text: $text) { game { id } } }"
_FIELDS = {
    ClickKind.OPEN: "open(",
    ClickKind.CHORD: "chord(",
    ClickKind.FLAG: "flag(on: true, ",
    ClickKind.UNFLAG: "flag(on: false, ",
}
_REVIEW = """query ($id: ID!) { game(id: $id) { status review {
    bbbv guesses moments { kind click atMs position }
} } }"""


def measure() -> list[Figure]:
    with postgres() as cluster:
        return uvloop.run(_measure(cluster))


async def _measure(cluster: Cluster) -> list[Figure]:
    rng = Random(0)
    times: list[float] = []
    moments: list[int] = []
    async with surefoot(cluster, rate_limits=False) as site:
        socket = await Socket.connect(site.http, await enter_as_guest(site.http))
        warm_up, *games = [await _play(site, socket, _won_game(rng)) for _ in range(GAMES + 1)]
        # Ended games are assessed in the background, which is no part of a review.
        while (await socket.ask("{ me { gamesWaiting } }"))["me"]["gamesWaiting"]:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await _review(socket, warm_up)
        cpu_before = _cpu_ms(site)
        for game in games:
            began = perf_counter()
            moments.append(len((await _review(socket, game))["moments"]))
            times.append(1000 * (perf_counter() - began))
        server_ms, pool_ms = (
            (now - then) / GAMES for now, then in zip(_cpu_ms(site), cpu_before, strict=True)
        )
        await socket.close()

    name, middle = "Whole review of a won Expert game", median(times)
    target = f"under {MEDIAN_LIMIT_MS} ms"
    return [
        Figure(f"{name}, median", f"{middle:.0f} ms", "", target, middle < MEDIAN_LIMIT_MS),
        Figure(f"{name}, worst", f"{max(times):.0f} ms"),
        Figure(f"{name}, mean CPU in the solver pool", f"{pool_ms:.1f} ms"),
        Figure(f"{name}, mean CPU in the server", f"{server_ms:.1f} ms"),
        Figure(f"{name}, mean moments", f"{mean(moments):.1f}"),
    ]


def _cpu_ms(site: Site) -> tuple[float, float]:
    """The server's own, and its solver pool's."""
    return cpu_ms_of(site.process), sum(map(cpu_ms_of, site.process.children()))


def _won_game(rng: Random) -> Recording:
    """With nothing open, as a pasted layout is dealt, and a first dig in the board's opening."""
    grid, mines = Size.EXPERT.grid, Size.EXPERT.mines
    dealt = no_guess_board(grid, mines, rng)
    start = next(grid.points(dealt.opened & dealt.blanks))
    return played(Board(grid, mines, dealt.mines), rng, _WINNER, start)


async def _play(site: Site, socket: Socket, recording: Recording) -> str:
    """At full speed. The player's own times are written in before the last click ends the game."""
    dealt = await socket.ask(_DEAL, text="\n".join(layout_rows(recording.dealt)))
    game = dealt["dealLayout"]["game"]["id"]
    *clicks, last = recording.clicks
    for click in clicks:
        await _click(socket, game, click)
    await site.database.execute(
        """
        WITH earlier AS (
            UPDATE games SET started_at = started_at - $3 * interval '1 ms' WHERE id = $1
        )
        UPDATE clicks SET at_ms = ($2::integer[])[number] WHERE game_id = $1
        """,
        game,
        [click.at_ms for click in clicks],
        last.at_ms,
    )
    await _click(socket, game, last)
    return game


async def _click(socket: Socket, game: str, click: Click) -> None:
    move = f"{_FIELDS[click.kind]}game: $game, x: $x, y: $y) {{ counted }}"
    query = f"mutation ($game: ID!, $x: Int!, $y: Int!) {{ {move} }}"
    await socket.ask(query, game=game, x=click.x, y=click.y)


async def _review(socket: Socket, game_id: str) -> Json:
    game = (await socket.ask(_REVIEW, id=game_id))["game"]
    if game["status"] != "WON" or game["review"]["guesses"] is None:
        raise WrongAnswer(game)
    clicks = {f"c{n}": moment["click"] for n, moment in enumerate(game["review"]["moments"])}
    if clicks:
        await socket.ask(_proofs_query(clicks), id=game_id, **clicks)
    return game["review"]


def _proofs_query(names: Collection[str]) -> str:
    declared = " ".join(f"${name}: Int!" for name in names)
    proof = "{ technique steps { text } }"
    asked = " ".join(f"{name}: proofAt(click: ${name}) {proof}" for name in names)
    return f"query ($id: ID! {declared}) {{ game(id: $id) {{ review {{ {asked} }} }} }}"
