"""Deals and moves, over HTTP and the socket alike."""

import asyncio

import pytest

from surefoot.play.playing import moves
from tests.support.client import REFUSAL, cells, code

FLAG = f"""
    mutation ($game: ID!, $x: Int!, $y: Int!, $key: String) {{
        flag(game: $game, x: $x, y: $y, key: $key) {{ counted game {{ moves rows }} {REFUSAL} }}
    }}
"""


@pytest.fixture(params=["http", "socket"])
async def player(request, site):
    guest = await site.guest()
    return guest if request.param == "http" else await guest.socket()


@pytest.mark.parametrize(
    ("size", "shape"),
    [("BEGINNER", (9, 9, 10)), ("INTERMEDIATE", (16, 16, 40)), ("EXPERT", (30, 16, 99))],
)
async def test_logic_wins_a_dealt_game(site, player, size, shape):
    game = await player.deal(size)
    assert (game["width"], game["height"], game["mines"]) == shape
    assert (game["status"], game["moves"], game["solution"]) == ("PLAYING", 0, None)
    assert cells(game, "0")

    await site.advance(12.345)
    won = await player.win(game)
    await site.advance(5)

    assert await player.game(game) == won
    assert (won["elapsedMs"], won["minesLeft"]) == (12_345, 0)
    assert set(cells(won, "F")) == await site.mines(game)


async def test_a_loss_shows_every_kind_of_cell(player):
    game = await player.deal_layout("*.*", "...", "*..")
    await player.flag(game, 0, 0)
    await player.flag(game, 1, 0)
    await player.open(game, 1, 1)
    lost = await player.open(game, 2, 0)
    assert (lost["status"], lost["moves"]) == ("LOST", 4)
    assert lost["rows"] == ["FWX", ".3.", "*.."]
    assert lost["solution"] == ["*2*", "231", "*10"]


async def test_a_click_that_changes_nothing_is_logged_but_is_no_move(site, player):
    game = await player.deal()
    await site.advance(2)
    result = await player.move("chord", game, *cells(game, "0")[0])
    assert (result["counted"], result["refusal"]) == (False, None)
    assert result["game"] == game | {"elapsedMs": 2000}
    assert list(map(tuple, await site.sql("SELECT kind, at_ms, counted FROM clicks"))) == [
        ("CHORD", 2000, False)
    ]


async def test_a_flag_toggles_unless_told_which_way(player):
    game = await player.deal()
    x, y = cells(game, ".")[0]
    steps = [
        ({}, "F", True),
        ({"on": True}, "F", False),
        ({}, ".", True),
        ({"on": False}, ".", False),
    ]
    for arguments, cell, counted in steps:
        result = await player.move("flag", game, x, y, **arguments)
        assert (result["game"]["rows"][y][x], result["counted"]) == (cell, counted)


@pytest.mark.parametrize("mode", ["FIRST_DIG", "CLASSIC"])
@pytest.mark.parametrize("corner", [(0, 0), (29, 15)])
async def test_the_clock_starts_at_the_first_dig(site, mode, corner):
    player = await site.guest()
    game = await player.deal("EXPERT", mode)
    x, y = corner
    beside = (abs(x - 1), y)
    flagged = await player.flag(game, *beside)
    await site.advance(20)
    assert (flagged["status"], flagged["moves"]) == ("READY", 1)
    assert flagged["noGuess"] == (mode == "FIRST_DIG")

    dug = await player.open(game, x, y)
    await site.advance(3)

    assert (dug["rows"][y][x], cells(dug, "F")) == ("0", [beside])
    assert await player.game(game, "status elapsedMs") == {"status": "PLAYING", "elapsedMs": 3000}


async def test_refusals_change_nothing(site, player):
    game = await player.deal()
    other = await (await site.guest()).deal()
    for target, x, y, expected in [
        (game, 9, 0, "INVALID_INPUT"),
        (game, 0, -1, "INVALID_INPUT"),
        (other, 0, 0, "NOT_FOUND"),
        ({"id": "nonsense"}, 0, 0, "NOT_FOUND"),
        ({"id": "00000000-0000-0000-0000-000000000000"}, 0, 0, "NOT_FOUND"),
    ]:
        for field in ("open", "flag", "chord"):
            assert code(await player.move(field, target, x, y)) == expected
    assert code(await player.move("open", game, 0, 0, key="k" * 65)) == "INVALID_INPUT"
    assert code(await player.try_deal(size="EXPERT", mode="PRACTICE")) == "INVALID_INPUT"
    assert code(await player.try_deal("giveUp", game=other["id"])) == "NOT_FOUND"
    assert await player.game(game) == game
    assert await site.sql("SELECT * FROM clicks") == []


async def test_a_stranger_cannot_deal_or_move(site):
    game = await (await site.guest()).deal()
    for stranger in (site.stranger(), await site.stranger().socket()):
        assert code(await stranger.try_deal(size="BEGINNER")) == "UNAUTHENTICATED"
        assert code(await stranger.move("open", game, 0, 0)) == "UNAUTHENTICATED"


async def test_an_ending_is_final(player):
    game = await player.give_up(await player.deal())
    assert (game["status"], game["moves"]) == ("GAVE_UP", 0)
    for result in (
        await player.move("open", game, 0, 0),
        await player.try_deal("giveUp", game=game["id"]),
    ):
        assert (code(result), result["game"]) == ("GAME_OVER", game)


@pytest.mark.parametrize("key", ["k", "", "\0", "\ud800", "🔑" * 64], ids=ascii)
async def test_a_key_is_applied_once_even_after_the_ending(player, key):
    game = await player.deal()
    (x, y), other = cells(game, ".")[:2]
    first = await player.move("flag", game, x, y, key=key)
    assert await player.move("flag", game, x, y, key=key) == first
    assert code(await player.move("flag", game, *other, key=key)) == "INVALID_INPUT"
    assert code(await player.move("flag", game, x, y, on=True, key=key)) == "INVALID_INPUT"

    ended = await player.give_up(game)
    again = await player.move("flag", game, x, y, key=key)
    assert again == {"game": ended, "counted": True, "refusal": None}


async def test_a_deal_key_makes_one_game(player):
    game = await player.deal(key="once")
    assert await player.deal(key="once") == game
    assert code(await player.try_deal(size="EXPERT", key="once")) == "INVALID_INPUT"
    newer = await player.deal()
    assert (await player.deal(key="once"))["status"] == "GAVE_UP"
    assert await player.query("currentGame", "id") == {"id": newer["id"]}


async def test_a_burst_applies_in_order_and_only_once(site):
    socket = await (await site.guest()).socket()
    game = await socket.deal("EXPERT")
    hidden = cells(game, ".")
    targets = [hidden[i * i % 7] for i in range(200)]

    async def burst():
        feeds = [
            await socket.send(FLAG, game=game["id"], x=x, y=y, key=f"move {i}")
            for i, (x, y) in enumerate(targets)
        ]
        return [await feed.next() for feed in feeds]

    assert [result["game"]["moves"] for result in await burst()] == list(range(1, 201))
    after = await socket.game(game)
    assert all(result["counted"] for result in await burst())
    assert await socket.game(game) == after
    assert list(map(tuple, await site.sql("SELECT x, y FROM clicks ORDER BY number"))) == targets


async def test_moves_that_were_sent_outlive_their_socket(site):
    guest = await site.guest()
    socket, game = await guest.socket(), await guest.deal("EXPERT")
    for x, y in cells(game, ".")[:50]:
        await socket.send(FLAG, game=game["id"], x=x, y=y)
    await socket.close()
    await site.sockets_become(0)
    assert (await guest.game(game))["moves"] == 50


async def test_simultaneous_moves_through_two_processes_all_apply(site, start_site):
    guest = await site.guest()
    devices = [guest, guest.at(await start_site())]
    game = await guest.deal("EXPERT")
    targets = cells(game, ".")[:20]
    await asyncio.gather(
        *(device.flag(game, x, y, key=f"{x} {y}") for x, y in targets for device in devices)
    )
    game = await guest.game(game)
    assert (game["moves"], cells(game, "F")) == (20, targets)


async def test_a_game_survives_a_restart(site, start_site):
    guest = await site.guest()
    game = await guest.deal("EXPERT")
    game = await guest.flag(game, *cells(game, ".")[0])
    await site.stop()

    guest = guest.at(await start_site())
    assert await guest.query("currentGame", "id rows") == {"id": game["id"], "rows": game["rows"]}
    await guest.win(game)


async def test_a_new_deal_gives_up_the_live_game(site):
    guest = await site.guest()
    games = await asyncio.gather(*(guest.deal() for _ in range(10)))
    statuses = sorted([(await guest.game(game))["status"] for game in games])
    assert statuses == ["GAVE_UP"] * 9 + ["PLAYING"]


async def test_a_game_holds_a_limited_number_of_clicks(site, monkeypatch):
    monkeypatch.setattr(moves, "MOST_CLICKS", 3)
    guest = await site.guest()
    game = await guest.deal()
    x, y = cells(game, ".")[0]
    results = [await guest.move("flag", game, x, y) for _ in range(4)]
    assert list(map(code, results)) == [None, None, None, "NOT_ALLOWED"]
    assert "clicks" in results[-1]["refusal"]["message"]
    assert (await guest.give_up(game))["moves"] == 3
