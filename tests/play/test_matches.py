"""Making a match, entering it, and its one attempt."""

from tests.support import matches
from tests.support.client import code


async def test_a_match_from_its_making_to_its_close(site):
    ada, guest, stranger = await site.member("Ada"), await site.guest(), site.stranger()
    match = await matches.create(ada)
    assert (match["state"], match["makerName"], match["standings"]) == ("OPEN", "Ada", [])

    hers = await matches.deal(ada, match, name="ignored")
    theirs = await matches.deal(guest, match, name="Bo")
    assert (hers["mode"], hers["day"], hers["rows"]) == ("MATCH", None, theirs["rows"])
    assert (await matches.deal(guest, match))["id"] == theirs["id"]
    assert (await guest.game(theirs, "match { id }"))["match"] == {"id": match["id"]}
    await site.lose(ada, hers)
    await guest.win(theirs)
    assert code(await matches.try_deal(ada, match)) == "ALREADY_PLAYED"
    assert await matches.standings(stranger, match, "name isGuest status rank game { id }") == [
        ("Bo", True, "WON", 1, None),
        ("Ada", False, "LOST", None, None),
    ]

    rematch = await matches.change(guest, "rematch", match)
    assert (await matches.change(ada, "rematch", match))["id"] == rematch["id"]
    assert await matches.standings(stranger, rematch, "name") == [("Ada",), ("Bo",)]

    assert code(await matches.try_change(guest, "closeMatch", match)) == "NOT_ALLOWED"
    closed = await matches.change(ada, "closeMatch", match)
    assert (closed["state"], closed["isSealed"]) == ("CLOSED", False)
    assert code(await matches.try_deal(await site.member("Cy"), match)) == "NOT_ALLOWED"
    assert await stranger.game(theirs, "guestName match { id }") == {
        "guestName": "Bo",
        "match": None,
    }
