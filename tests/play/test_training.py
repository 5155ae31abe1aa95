import asyncio
from datetime import datetime, timedelta
from itertools import pairwise

from surefoot.auth.throttling import Limit, Limits
from surefoot.store.training import mistakes, puzzles
from tests.support.site import PASSWORD

# Opened at the bottom left, its third row reads 1 2 2 1 1 1 1.
LAYOUT = ("*..*..*", ".**..*.", ".......", ".......")
PROVABLE_MINE = (2, 1)
PUZZLE = """
    puzzle {
        id technique rows cutEdges minesLeft mistake { game click }
        answer { verdict cell { x y } isMine safe { x y } mines { x y } returnsAt }
    }
    refusal { code message }
"""
TRAINING = """
    now mistakesKept mistakesDue nextDueAt
    weakest { technique mistakes right wrong trend recent { games mistakes answers right } }
"""


async def lose(player, layout=LAYOUT):
    game = await player.open(await player.deal_layout(*layout), 0, 3)
    game = await player.open(game, *PROVABLE_MINE)
    assert game["status"] == "LOST"
    return game


async def next_puzzle(player, **technique):
    result = await player.mutate("nextPuzzle", PUZZLE, **technique)
    assert result["refusal"] is None
    return result["puzzle"]


async def answer(player, puzzle, cell, is_mine, selection=PUZZLE):
    x, y = cell
    arguments = {"puzzle": puzzle["id"], "x": x, "y": y, "isMine": is_mine}
    return await player.mutate("answerPuzzle", selection, **arguments)


async def key_to(site, puzzle):
    [row] = await site.sql("SELECT puzzle FROM training_puzzles WHERE id = $1", puzzle["id"])
    return puzzles.puzzle_json.read(row["puzzle"]).answers


async def solve(site, player, puzzle):
    first, *_ = await key_to(site, puzzle)
    found = (await answer(player, puzzle, first.cell, first.is_mine))["puzzle"]["answer"]
    assert found["verdict"] == "RIGHT"
    return found


async def give_up(player, puzzle):
    return (await player.mutate("giveUpPuzzle", PUZZLE, puzzle=puzzle["id"]))["puzzle"]["answer"]


async def training(player):
    return await player.query("training", TRAINING)


async def wait_until(site, player, moment):
    """Returns how long that was."""
    now, then = map(datetime.fromisoformat, ((await training(player))["now"], moment))
    await site.jump_to(then)
    return then - now


async def test_a_mistake_is_due_at_once_and_returns_turned_at_growing_intervals(site):
    guest = await site.guest()
    game = await lose(guest)
    found = await training(guest)
    assert (found["mistakesKept"], found["mistakesDue"]) == (1, 1)

    looks, waits = [["." * 7, "." * 7, "1221111", "0" * 7]], []
    for _ in range(4):
        puzzle = await next_puzzle(guest)
        assert puzzle["mistake"] == {"game": game["id"], "click": 2}
        assert puzzle["technique"] == found["weakest"]["technique"]
        assert puzzle["rows"] not in looks
        looks.append(puzzle["rows"])
        returns_at = (await solve(site, guest, puzzle))["returnsAt"]
        assert await next_puzzle(guest) is None
        assert (await training(guest))["nextDueAt"] == returns_at
        waits.append(await wait_until(site, guest, returns_at))
    assert waits[0] == timedelta(days=1)
    assert all(earlier < later for earlier, later in pairwise(waits))


async def test_a_missed_mistake_returns_soon(site):
    guest = await site.guest()
    await lose(guest)
    shown = await give_up(guest, await next_puzzle(guest))
    assert (shown["verdict"], shown["cell"]) == ("GAVE_UP", None)
    assert await next_puzzle(guest) is None
    assert await wait_until(site, guest, shown["returnsAt"]) == timedelta(minutes=10)
    assert await next_puzzle(guest)


async def test_the_same_mistake_in_a_retry_is_kept_once_and_is_due_again(site):
    guest = await site.guest()
    game = await lose(guest)
    await solve(site, guest, await next_puzzle(guest))
    retry = await guest.try_deal("retry", game=game["id"], **{"from": "BEFORE_FATAL_MOVE"})
    await guest.open(retry["game"], *PROVABLE_MINE)

    found = await training(guest)
    assert (found["mistakesKept"], found["mistakesDue"]) == (1, 1)
    assert found["weakest"]["recent"] == {"games": 2, "mistakes": 2, "answers": 1, "right": 1}
    assert (await next_puzzle(guest))["mistake"]["game"] == retry["game"]["id"]


async def test_a_wrong_answer_gets_its_proof(site):
    guest = await site.guest()
    selection = "puzzle { answer { verdict proof { cell { x y } isMine steps { text } } } }"
    puzzle = await next_puzzle(guest, technique="ONE_ONE")
    *_, last = await key_to(site, puzzle)
    found = (await answer(guest, puzzle, last.cell, not last.is_mine, selection))["puzzle"][
        "answer"
    ]
    assert found["verdict"] == "OPPOSITE"
    assert tuple(found["proof"]["cell"].values()) == last.cell
    assert found["proof"]["isMine"] is last.is_mine
    assert found["proof"]["steps"]


async def test_two_tabs_get_one_puzzle_and_the_first_answer_counts(site):
    guest = await site.guest()
    puzzle, again = await asyncio.gather(*(next_puzzle(guest, technique="REDUCING") for _ in "ab"))
    assert puzzle == again == await next_puzzle(guest, technique="REDUCING")
    assert puzzle["answer"] is None

    first, second = await asyncio.gather(give_up(guest, puzzle), give_up(guest, puzzle))
    right, *_ = await key_to(site, puzzle)
    late = await answer(guest, puzzle, right.cell, right.is_mine)
    assert first == second == late["puzzle"]["answer"]
    weakest = (await training(guest))["weakest"]
    assert (weakest["technique"], weakest["right"], weakest["wrong"]) == ("REDUCING", 0, 1)
    assert (await next_puzzle(guest, technique="REDUCING"))["id"] != puzzle["id"]


async def test_a_cell_that_is_no_answer_is_refused_and_counts_for_nothing(site):
    guest = await site.guest()
    await lose(guest)
    puzzle = await next_puzzle(guest)
    y, row = next((y, row) for y, row in enumerate(puzzle["rows"]) if "1" in row)
    for cell, cause in ((row.index("1"), y), "open already"), ((-1, 2**31 - 1), "x runs from 0"):
        refusal = (await answer(guest, puzzle, cell, False))["refusal"]
        assert refusal["code"] == "INVALID_INPUT"
        assert cause in refusal["message"]
    assert await next_puzzle(guest) == puzzle


async def test_a_puzzle_is_its_players_alone(site):
    ada, bo = await site.guest(), await site.guest()
    puzzle = await next_puzzle(ada, technique="ONE_NUMBER")
    read = f'puzzle(id: "{puzzle["id"]}") {{ id }}'
    assert await ada.query("training", read) == {"puzzle": {"id": puzzle["id"]}}
    assert await bo.query("training", read) == {"puzzle": None}
    assert await site.stranger().query("training", read) is None
    assert (await answer(bo, puzzle, (0, 0), False))["refusal"]["code"] == "NOT_FOUND"


async def test_no_puzzle_is_set_or_answered_during_a_daily(site):
    ada = await site.member("Ada")
    await lose(ada)
    puzzle = await next_puzzle(ada)
    daily = await ada.deal(mode="DAILY")
    for result in await ada.mutate("nextPuzzle"), await answer(ada, puzzle, (0, 0), False):
        assert result["refusal"]["code"] == "NOT_ALLOWED"
    await ada.give_up(daily)
    assert await next_puzzle(ada) == puzzle


async def test_a_lesson_is_done_by_its_puzzles_or_else_by_its_drill(site):
    guest = await site.guest()

    async def done():
        lessons = (await guest.query("training", "lessons { id isDone }"))["lessons"]
        return [lesson["id"] for lesson in lessons if lesson["isDone"]]

    for lesson in "guessing", "guessing", "first-steps":
        assert (await guest.mutate("finishDrill", lesson=lesson))["refusal"] is None
    assert (await guest.mutate("finishDrill", lesson="juggling"))["refusal"]["code"] == "NOT_FOUND"
    for _ in range(3):
        assert await done() == ["guessing"]
        await solve(site, guest, await next_puzzle(guest, technique="ONE_NUMBER"))
    assert await done() == ["first-steps", "guessing"]


async def test_a_guests_training_joins_the_account_is_exported_and_goes_with_it(site):
    ada, guest = await site.member("Ada"), await site.guest()
    for player in ada, guest:
        await lose(player)
        await player.mutate("finishDrill", lesson="guessing")
        puzzle = await next_puzzle(player)
    await lose(guest, ("*.....*", *LAYOUT[1:]))
    await training(guest)
    await guest.enter("signIn", name="Ada", password=PASSWORD, bringGames=True)

    assert await next_puzzle(ada) == puzzle
    await solve(site, ada, puzzle)
    found = await training(ada)
    assert found["mistakesKept"] == 2
    assert found["weakest"]["recent"] == {"games": 3, "mistakes": 3, "answers": 1, "right": 1}

    exported = (await ada.export())["training"]
    assert [len(exported[part]) for part in ("mistakes", "lastGames")] == [2, 3]
    assert [each["rows"] for each in exported["puzzles"]] == [puzzle["rows"]]
    assert exported["drillsSolved"] == ["guessing"]

    assert (await ada.mutate("deleteAccount", password=PASSWORD))["refusal"] is None
    for table in "mistakes", "puzzles", "tallies", "games", "drills":
        assert await site.sql(f"SELECT FROM training_{table}") == []


async def test_what_is_kept_is_bounded_and_new_mistakes_leave_room_for_those_being_learnt(
    site, monkeypatch
):
    monkeypatch.setattr(mistakes, "MOST_UNSEEN", 1)
    monkeypatch.setattr(puzzles, "MOST_ANSWERED", 1)
    guest = await site.guest()
    games = []
    for top_row in "*..*..*", "*.....*", "**....*":
        games.append((await lose(guest, (top_row, *LAYOUT[1:])))["id"])
        if len(games) == 1:
            await solve(site, guest, first := await next_puzzle(guest))
        await site.advance(1)
    await solve(site, guest, await next_puzzle(guest))

    exported = (await guest.export())["training"]
    assert [each["game"] for each in exported["mistakes"]] == [games[0], games[2]]
    assert len(exported["puzzles"]) == 1
    assert (await answer(guest, first, (0, 0), False))["refusal"]["code"] == "NOT_FOUND"


async def test_requests_are_rate_limited(start_site, monkeypatch):
    monkeypatch.setattr(Limits, "TRAINING", Limit("requests to Training", burst=1, every_ms=250))
    guest = await (await start_site(rate_limits=True)).guest()
    assert await next_puzzle(guest) is None
    for result in await guest.mutate("nextPuzzle"), await guest.mutate("finishDrill", lesson=""):
        assert result["refusal"]["code"] == "RATE_LIMITED"
