"""A review's guesses and moments, through the API."""

# After a first dig at (0, 2), the top row is a coin toss, and the count proves the bottom row safe.
TOSS = ("*.", "..", "..", "..", "..", "*.", "..")


async def test_a_lucky_win_has_its_moments_each_with_a_proof_and_a_way_back(site):
    guest = await site.guest()
    game = await guest.deal_layout(*TOSS)
    await guest.open(game, 0, 2)
    await guest.flag(game, 0, 6)
    await site.advance(5)
    before_guess = await guest.flag(game, 0, 6)
    await site.advance(1)
    for cell in [(1, 5), (0, 6), (1, 6), (1, 0)]:
        won = await guest.open(game, *cell)
    assert won["status"] == "WON"

    selection = """review {
        guesses
        moments { kind click atMs pauseMs cells { x y } isMistake verdict unavoidable }
        positions: moments { position }
        guess: proofAt(click: 4) { cell { y } isMine }
        flag: proofAt(click: 2) { cell { x y } }
        forced: proofAt(click: 7) { isMine }
        none: proofAt(click: -1) { isMine }
    }"""
    review = (await site.stranger().game(game, selection))["review"]
    assert review["guesses"] == [4, 7]
    assert [list(moment.values()) for moment in review["moments"]] == [
        ["WRONG_FLAG", 2, 0, 0, [{"x": 0, "y": 6}], True, None, False],
        ["PAUSE", 3, 5000, 5000, [], False, None, False],
        ["GUESS", 4, 6000, 1000, [{"x": 1, "y": 5}], False, "NEEDLESS_GUESS", True],
        ["GUESS", 7, 6000, 0, [{"x": 1, "y": 0}], False, "FORCED_GUESS", False],
    ]
    assert review["guess"] == {"cell": {"y": 6}, "isMine": False}
    assert review["flag"] == {"cell": {"x": 0, "y": 6}}
    assert (review["forced"], review["none"]) == (None, None)

    again = await guest.try_deal("playOn", game=game["id"], afterClicks=3)
    assert again["game"]["rows"] == review["positions"][2]["position"] == before_guess["rows"]


async def test_a_coin_toss_keeps_its_verdict_and_says_that_it_would_have_come_anyway(site):
    guest = await site.guest()
    game = await guest.deal_layout(*TOSS)
    await guest.open(game, 0, 2)
    await guest.open(game, 0, 0)
    selection = "review { verdict unavoidable guesses moments { isFatal isMistake } }"
    assert (await guest.game(game, selection))["review"] == {
        "verdict": "NEEDLESS_GUESS",
        "unavoidable": True,
        "guesses": [2],
        "moments": [{"isFatal": True, "isMistake": False}],
    }
