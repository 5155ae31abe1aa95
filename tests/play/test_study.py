"""Hints, reviews, replays, retries and analyses, through the API."""

import asyncio
import os

import pytest

from surefoot.engine.refusal import Refused
from tests.support.client import REFUSAL, cells, code

PROOF = "cell { x y } isMine steps { text }"
HINT = f"proof {{ {PROOF} }} game {{ mode dealtMode moves version }} {REFUSAL}"
# Opening the bottom row shows a 1-2-1 under the top one.
ONE_TWO_ONE = (".*.*.", ".....", ".....")


async def test_a_hint_proves_a_safe_cell_and_makes_the_game_practice(site):
    guest = await site.guest()
    game = await guest.deal("EXPERT")
    hint = await guest.mutate("hint", HINT, game=game["id"])
    assert tuple(hint["proof"]["cell"].values()) in await site.hidden_safe(game)
    assert hint["game"] == {"mode": "PRACTICE", "dealtMode": "FREE", "moves": 0, "version": 2}
    assert (await guest.flag(game, *cells(game, ".")[0]))["mode"] == "PRACTICE"


async def test_a_hint_that_is_not_allowed_changes_nothing(site):
    member = await site.member("Ada")

    async def assert_refused(game):
        assert code(await member.mutate("hint", HINT, game=game["id"])) == "NOT_ALLOWED"
        assert await member.game(game) == game

    await assert_refused(await member.deal(mode="FIRST_DIG"))
    await assert_refused(await member.open(await member.deal_layout("*.", "..", ".."), 0, 2))
    daily = await member.deal(mode="DAILY")
    await assert_refused(daily)
    position = {"rows": ["..", "11"], "mines": 1}
    assert code(await member.query("analyse", REFUSAL, **position)) == "NOT_ALLOWED"
    await member.give_up(daily)
    assert code(await member.query("analyse", REFUSAL, **position)) is None
    assert code(await member.mutate("hint", HINT, game=daily["id"])) == "GAME_OVER"


async def test_a_review_names_the_wrong_flag_behind_a_chord(site):
    guest = await site.guest()
    game = await guest.deal_layout(*ONE_TWO_ONE)
    await guest.open(game, 0, 2)
    await site.advance(2)
    before = await guest.flag(game, 0, 0)
    await guest.chord(game, 0, 1)

    review = await site.stranger().game(
        game,
        f"""review {{
            verdict position wrongFlags {{ x y }} proof {{ {PROOF} }}
            bbbv bbbvSolved bbbvPerSecond clicks {{ total chords }}
        }}""",
    )
    review = review["review"]
    assert (review["verdict"], review["position"]) == ("KNOWN_MINE", before["rows"])
    assert (review["wrongFlags"], review["proof"]["cell"]) == ([{"x": 0, "y": 0}], {"x": 1, "y": 0})
    assert (review["bbbv"], review["bbbvSolved"], review["bbbvPerSecond"]) == (4, 1, 0.5)
    assert review["clicks"] == {"total": 3, "chords": 1}


async def test_a_replay_rebuilds_every_position_page_by_page(site):
    guest = await site.guest()
    game = await guest.deal("INTERMEDIATE", "FIRST_DIG")
    seen = [game, await guest.flag(game, 1, 1), await guest.open(game, 0, 0)]
    for _ in range(3):
        await site.advance(1)
        seen.append(await guest.open(game, *(await site.hidden_safe(seen[-1]))[0]))
    assert (await guest.game(game, "replay { clickCount }"))["replay"] is None
    await guest.give_up(game)

    query = """query ($id: ID!, $after: String) { game(id: $id) { replay {
        startRows
        clicks(first: 2, after: $after) { nextCursor entries { atMs changes { x y cell } } }
        analysis(afterClicks: 2) { analysis { rows } }
    } } }"""
    clicks, after = [], None
    while not clicks or after:
        replay = (await site.stranger().call(query, id=game["id"], after=after))["game"]["replay"]
        clicks += replay["clicks"]["entries"]
        after = replay["clicks"]["nextCursor"]

    rows = [list(row) for row in replay["startRows"]]
    for click, expected in zip(clicks, seen[1:], strict=True):
        for change in click["changes"]:
            rows[change["y"]][change["x"]] = change["cell"]
        assert list(map("".join, rows)) == expected["rows"]
    assert [click["atMs"] for click in clicks] == [0, 0, 1000, 2000, 3000]
    assert replay["analysis"]["analysis"]["rows"] == seen[2]["rows"]


async def test_a_retry_begins_at_the_start_or_before_the_fatal_move(site):
    guest = await site.guest()
    dealt = await guest.deal("EXPERT")
    assert code(await guest.try_deal("retry", game=dealt["id"])) == "NOT_ALLOWED"
    before = await guest.open(dealt, *(await site.hidden_safe(dealt))[0])
    await site.lose(guest, before)

    for point, expected in [("START", dealt), ("BEFORE_FATAL_MOVE", before)]:
        game = (await guest.try_deal("retry", game=dealt["id"], **{"from": point}))["game"]
        assert (game["rows"], game["moves"]) == (expected["rows"], 0)
        assert (game["mode"], game["size"], game["noGuess"]) == ("PRACTICE", "EXPERT", True)
    won = await guest.win(game)
    refused = await guest.try_deal("retry", game=won["id"], **{"from": "BEFORE_FATAL_MOVE"})
    assert code(refused) == "NOT_ALLOWED"


async def test_a_copied_layout_deals_the_same_board(site):
    guest = await site.guest()
    game = await guest.give_up(await guest.deal("EXPERT"))
    pasted = await guest.deal_layout((await guest.game(game, "layout"))["layout"])
    assert (pasted["status"], pasted["size"], pasted["noGuess"]) == ("READY", None, False)
    lost = await site.lose(guest, pasted)
    assert lost["solution"] == game["solution"]
    assert await guest.game(lost, "review { verdict }") == {"review": {"verdict": "FORCED_GUESS"}}


async def test_custom_boards(site):
    guest = await site.guest()
    classic = await guest.try_deal("dealCustom", width=60, height=40, mines=900, noGuess=False)
    assert (await guest.open(classic["game"], 59, 39))["rows"][39][59] == "0"
    game = (await guest.try_deal("dealCustom", width=20, height=5, mines=12))["game"]
    for shape, expected in [((61, 40, 9), "INVALID_INPUT"), ((30, 30, 500), "TOO_HARD")]:
        arguments = dict(zip(("width", "height", "mines"), shape, strict=True))
        assert code(await guest.try_deal("dealCustom", **arguments)) == expected
    assert (await guest.win(game))["noGuess"]


async def test_analyse_answers_anyone(site):
    selection = f"""analysis {{
        safe {{ x }} chances proof(x: 1, y: 0) {{ isMine }} none: proof(x: 99, y: -1) {{ isMine }}
    }} {REFUSAL}"""
    stranger = site.stranger()
    found = await stranger.query("analyse", selection, rows=["..F..", "11211"], mines=2)
    assert found["analysis"] == {
        "safe": [{"x": 0}, {"x": 2}, {"x": 4}],
        "chances": [[0, 1, 0, 1, 0], [0] * 5],
        "proof": {"isMine": True},
        "none": None,
    }
    for rows, expected in [(["2.", "11"], "IMPOSSIBLE_POSITION"), (["..", "1"], "INVALID_INPUT")]:
        assert code(await stranger.query("analyse", selection, rows=rows, mines=1)) == expected


@pytest.mark.own_solver
async def test_moves_go_on_while_the_solver_is_busy(site, tmp_path):
    guest = await site.guest()
    game = await guest.deal()
    gate = tmp_path / "gate"
    os.mkfifo(gate)
    blocked = asyncio.create_task(site.services.solvers.run("someone", gate.read_text))
    await guest.win(game)
    assert not blocked.done()
    await asyncio.to_thread(gate.write_text, "open")
    assert await blocked == "open"


@pytest.mark.own_solver
async def test_a_solver_process_that_dies_is_replaced(site):
    with pytest.raises(Refused, match="interrupted"):
        await site.services.solvers.run("someone", os._exit, 1)
    assert await site.services.solvers.run("someone", os.getpid) != os.getpid()
