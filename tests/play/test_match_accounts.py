"""What becomes of places and attempts when a guest joins an account, or an account goes."""

import pytest

from surefoot.auth.moderation import Moderation
from tests.support import matches
from tests.support.client import PASSWORD, code


async def bring(guest):
    joined = await guest.enter("signIn", name="Ada", password=PASSWORD, bringGames=True)
    assert joined["refusal"] is None


async def entries(client, match):
    return await matches.standings(client, match, "name dealtAgain game { id }")


async def test_a_guests_matches_places_and_live_attempt_go_along(site):
    ada, guest = await site.member("Ada"), await site.guest()
    hers, theirs = await matches.create(ada, key="k"), await matches.create(guest, key="k")
    await matches.change(ada, "joinMatch", hers)
    await matches.change(guest, "joinMatch", theirs, name="Bo")
    free, attempt = await ada.deal(), await matches.deal(guest, hers, name="Bo")

    await bring(guest)

    assert await entries(ada, hers) == [("Ada", False, {"id": attempt["id"]})]
    assert await entries(ada, theirs) == [("Ada", False, None)]
    assert (await ada.game(free))["status"] == "GAVE_UP"
    await ada.win(attempt)
    assert (await matches.create(ada, key="k"))["id"] == hers["id"]
    await matches.change(ada, "closeMatch", theirs)
    assert await ada.me("matches { id }") == {"matches": [{"id": m["id"]} for m in (hers, theirs)]}
    export = await ada.export()
    assert [each["isYours"] for each in export["matches"]] == [True, True]
    assert {each["match"]: each["game"] for each in export["matchEntries"]} == {
        hers["id"]: attempt["id"],
        theirs["id"]: None,
    }


@pytest.mark.parametrize("guest_is_first", [False, True])
async def test_the_earlier_attempt_stands(site, guest_is_first):
    ada, guest = await site.member("Ada"), await site.guest()
    first, second = (guest, ada) if guest_is_first else (ada, guest)
    cut, lost, live = [await matches.create(ada) for _ in range(3)]
    await matches.cut_short(site, first, await matches.deal(first, cut, name="Bo"))
    after_cut = await second.give_up(await matches.deal(second, cut, name="Bo"))
    loss = await site.lose(first, await matches.deal(first, lost, name="Bo"))
    await second.win(await matches.deal(second, lost, name="Bo"))
    earlier, later = [await matches.deal(each, live, name="Bo") for each in (first, second)]

    await bring(guest)

    assert await entries(ada, cut) == [("Ada", True, {"id": after_cut["id"]})]
    assert await entries(ada, lost) == [("Ada", False, {"id": loss["id"]})]
    assert await entries(ada, live) == [("Ada", False, {"id": earlier["id"]})]
    assert await ada.game(later, "status solution") == {"status": "CUT_SHORT", "solution": None}
    await ada.win(earlier)
    for match in (cut, lost, live):
        assert code(await matches.try_deal(ada, match)) == "ALREADY_PLAYED"


async def test_a_later_attempt_that_is_live_is_given_up(site):
    ada, guest = await site.member("Ada"), await site.guest()
    match = await matches.create(ada)
    await ada.give_up(await matches.deal(ada, match))
    later = await matches.deal(guest, match, name="Bo")
    await bring(guest)
    assert (await ada.game(later))["status"] == "GAVE_UP"


async def test_a_deleted_account_leaves_the_match_to_the_others_and_its_attempt_to_its_name(site):
    ada, guest = await site.member("Ada"), await site.guest()
    match, cut = await matches.create(ada), await matches.create(ada, admits="MEMBERS")
    await matches.cut_short(site, ada, await matches.deal(ada, cut))
    await matches.deal(ada, match)
    game = await matches.deal(guest, match, name="Bo")

    await ada.mutate("deleteAccount", password=PASSWORD)

    await guest.win(game)
    assert await matches.read(guest, match, "makerName state standings { name }") == {
        "makerName": None,
        "state": "OPEN",
        "standings": [{"name": "Bo"}],
    }
    heir = await site.member("ADA")
    refusal = (await matches.try_deal(heir, match))["refusal"]
    assert (refusal["code"], "your name" in refusal["message"]) == ("ALREADY_PLAYED", True)
    assert (await matches.deal(heir, cut))["dealtAgain"]

    await Moderation(site.services.database).rename("ADA", "Countess")
    assert code(await matches.try_deal(await site.member("Ada"), cut)) == "ALREADY_PLAYED"
