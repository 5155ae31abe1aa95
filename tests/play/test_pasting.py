"""Pasted boards through the API. tests/engine has the notations themselves."""

from tests.support import small_board

READING = """board { rows mines opening { x y } text } choices { description }
    marks { mark means count } refusal { code }"""
DISCORD = "\n".join(
    ["||:zero:||" * 58 + "||:one:||" + "||:bomb:||"]
    + ["||:zero:||" * 58 + "||:one:||" * 2]
    + ["||:zero:||" * 60] * 38
)


async def pasted_back(player, game):
    copied = await player.game(game, "layout layoutWithOpening")
    dealt = await player.deal_layout(copied["layoutWithOpening"])
    assert copied["layoutWithOpening"].endswith("\n" + copied["layout"])
    return await player.game(dealt, "status rows noGuess")


async def test_a_dealt_board_pasted_back_starts_from_its_opening(site):
    player = await site.guest()
    game = await player.deal()
    assert await player.game(game, "layoutWithOpening") == {"layoutWithOpening": None}
    await player.give_up(game)
    expected = {"status": "PLAYING", "rows": game["rows"], "noGuess": True}
    assert await pasted_back(player, game) == expected


async def test_a_board_that_was_dug_starts_from_its_first_dig(site):
    player = await site.guest()
    game = await player.open(await player.deal("EXPERT", "FIRST_DIG"), 4, 4)
    await player.give_up(game)
    expected = {"status": "PLAYING", "rows": game["rows"], "noGuess": True}
    assert await pasted_back(player, game) == expected


async def test_a_retry_from_part_way_keeps_the_first_opening(site, monkeypatch):
    small_board.deal_it_always(monkeypatch)
    player = await site.guest()
    game = await player.deal()
    await player.give_up(await player.open(game, 2, 1))
    retried = await player.try_deal("retry", **{"game": game["id"], "from": "END"})
    await player.give_up(retried["game"])
    assert (await pasted_back(player, retried["game"]))["rows"] == game["rows"]


async def test_a_board_that_needs_a_guess_is_not_called_no_guess(site):
    player = await site.guest()
    game = await player.open(await player.deal_layout("..*", "..."), 0, 0)
    await player.give_up(game)
    expected = {"status": "PLAYING", "rows": ["01.", "01."], "noGuess": False}
    assert await pasted_back(player, game) == expected


async def test_a_sealed_board_gives_no_opening(site):
    member = await site.member("Ada")
    game = await member.give_up(await member.deal(mode="DAILY"))
    assert await member.game(game, "layoutWithOpening") == {"layoutWithOpening": None}


async def test_a_stranger_is_shown_the_choices_and_can_say_what_a_mark_means(site):
    stranger = site.stranger()
    unsure = await stranger.query("readLayout", READING, text="#o\noo")
    assert (unsure["board"], unsure["refusal"]) == (None, {"code": "INVALID_INPUT"})
    assert len(unsure["choices"]) == 2
    asking = 'readLayout(text: "#o\\noo", marks: [{mark: "#", means: MINE}])'
    told = (await stranger.call(f"{{ {asking} {{ {READING} }} }}"))["readLayout"]
    assert told["board"] == {
        "rows": ["*.", ".."],
        "mines": 1,
        "opening": None,
        "text": "2x2x1\n*.\n..",
    }
    assert told["marks"][0] == {"mark": "o", "means": "SAFE", "count": 3}


async def test_analyse_takes_the_total_from_the_text(site):
    rows, stranger = ["3x2x1", "01H", "01H"], site.stranger()
    found = await stranger.query("analyse", "analysis { rows chances }", rows=rows)
    assert found["analysis"] == {"rows": ["01.", "01."], "chances": [[0, 0, 0.5]] * 2}
    read = await stranger.query("readPosition", READING, text="\n".join(rows))
    assert read["board"]["mines"] == 1


async def test_a_long_paste_is_read_and_refused_like_a_short_one(site):
    player = await site.guest()
    game = await player.deal_layout(DISCORD)
    assert await player.game(game, "width height mines") == {"width": 60, "height": 40, "mines": 1}
    assert (await player.query("readLayout", READING, text=DISCORD))["board"]["mines"] == 1
    cut = await player.try_deal("dealLayout", text=DISCORD[:-10])
    assert cut["refusal"]["code"] == "INVALID_INPUT"
