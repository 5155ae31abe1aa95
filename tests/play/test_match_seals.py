"""A match's board is secret until it has closed and no attempt at it is live."""

from uuid import UUID

from surefoot.play.pruning import prune
from surefoot.play.together.matches import remove_match
from surefoot.store.clock import DAY
from tests.support import matches
from tests.support.client import code


async def sees(viewer, game):
    return await viewer.game(game, "id") is not None


async def test_only_those_who_have_finished_see_ended_games_and_practice_is_as_sealed(site):
    ada, bo, cy, stranger = *[await site.guest() for _ in range(3)], site.stranger()
    match = await matches.create(ada)
    hers = await ada.give_up(await matches.deal(ada, match, name="Ada"))
    practice = (await ada.try_deal("retry", game=hers["id"], **{"from": "END"}))["game"]
    await ada.give_up(practice)
    again = (await ada.try_deal("retry", game=practice["id"], **{"from": "END"}))["game"]
    await ada.win(again)
    his, theirs = await matches.deal(bo, match, name="Bo"), await matches.deal(cy, match, name="Cy")
    await site.lose(bo, his)
    await matches.change(ada, "closeMatch", match)

    assert (await matches.standings(stranger, match, "name status")).count(("Ada", "GAVE_UP")) == 1
    assert not await sees(ada, theirs)
    for game in (hers, practice, again):
        assert [await sees(each, game) for each in (bo, cy, stranger)] == [True, False, False]
        assert await bo.game(game, "layout myAttempt { id }") == {
            "layout": None,
            "myAttempt": {"id": his["id"]},
        }
        refused = await ada.try_deal("retry", game=game["id"])
        assert "once it has closed" in refused["refusal"]["message"]
    assert code(await bo.try_deal("retry", game=hers["id"], **{"from": "END"})) == "NOT_ALLOWED"
    assert [game["layout"] for game in (await ada.export())["games"]] == [None] * 3

    # Practice keeps nobody waiting.
    await ada.try_deal("retry", game=hers["id"], **{"from": "END"})
    await cy.win(theirs)
    assert (await stranger.game(again, "layout"))["layout"]


async def test_a_removed_match_is_gone_but_its_live_attempts_stay_sealed(site):
    ada, bo, stranger = await site.member("Ada"), await site.guest(), site.stranger()
    before = await matches.create(ada)
    match = await matches.change(ada, "rematch", before)
    hers = await ada.give_up(await matches.deal(ada, match))
    his = await matches.deal(bo, match, name="Bo")

    await remove_match(site.services.database, UUID(match["id"]), site.clock.now())

    assert await matches.read(ada, match) is None
    assert await ada.me("matches { id rematchId }") == {
        "matches": [{"id": before["id"], "rematchId": None}]
    }
    assert code(await matches.try_deal(await site.guest(), match, name="Cy")) == "NOT_FOUND"
    assert not await sees(stranger, hers)
    await bo.win(his)
    assert await stranger.game(his, "status guestName") == {"status": "WON", "guestName": None}


async def test_a_match_closes_after_seven_days_and_is_pruned_ninety_later(site):
    ada, stranger = await site.member("Ada"), site.stranger()
    match, made_at = await matches.create(ada), site.clock.now()
    game = await ada.give_up(await matches.deal(ada, match))

    async def after(ms):
        site.clock.set(made_at + ms)
        await prune(site.services.database, site.clock.now())
        found = await matches.read(stranger, match)
        return found and found["state"], await sees(stranger, game)

    assert await after(7 * DAY - 1) == ("OPEN", False)
    assert await after(7 * DAY) == ("CLOSED", True)
    assert await after(97 * DAY) == ("CLOSED", True)
    assert await after(97 * DAY + 1) == (None, True)
