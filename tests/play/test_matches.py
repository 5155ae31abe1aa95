"""Making a match, entering it, and its one attempt."""

import asyncio
from collections import Counter
from uuid import UUID, uuid4

from surefoot.auth.moderation import Moderation
from surefoot.engine.matches import OPEN_FOR
from surefoot.play.starting import entering
from surefoot.play.together import match_making
from surefoot.store import matches as stored_matches
from tests.support import matches
from tests.support.client import PASSWORD, REFUSAL, code
from tests.support.process import eventually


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


async def test_a_key_makes_one_match_and_each_match_has_its_own_board(site):
    guest = await site.guest()
    first, repeat = await asyncio.gather(*(matches.create(guest, key="k") for _ in range(2)))
    assert first["id"] == repeat["id"]
    assert code(await matches.try_create(guest, size="EXPERT", key="k")) == "INVALID_INPUT"
    assert code(await matches.try_change(guest, "rematch", first, key="k")) == "INVALID_INPUT"

    gentle = [await matches.create(guest, grade="GENTLE") for _ in range(2)]
    game = await matches.deal(guest, gentle[0], name="Bo", key="k")
    assert await guest.game(game, "grade") == {"grade": "GENTLE"}
    await guest.give_up(game)
    assert (await matches.deal(guest, gentle[0], key="k"))["id"] == game["id"]
    assert len(await site.sql("SELECT DISTINCT mines FROM matches")) == 3


async def test_an_attempt_has_the_dailys_rules_and_leaves_the_daily_alone(site):
    ada = await site.member("Ada")
    match, other = await matches.create(ada), await matches.create(ada)
    free = await ada.deal()
    first = await matches.deal(ada, match)
    assert (await ada.game(free))["status"] == "GAVE_UP"

    assert await ada.game(first, "ahead") == {"ahead": None}
    assert code(await ada.mutate("hint", game=first["id"])) == "NOT_ALLOWED"
    analysis = await ada.query("analyse", REFUSAL, rows=first["rows"], mines=10)
    assert code(analysis) == "NOT_ALLOWED"
    assert code(await ada.try_deal(size="BEGINNER", mode="DAILY")) == "GAME_IN_PROGRESS"
    assert code(await matches.try_deal(ada, other)) == "GAME_IN_PROGRESS"
    assert (await matches.read(ada, other))["standings"] == []
    assert code(await matches.try_change(ada, "leaveMatch", match)) == "NOT_ALLOWED"

    await matches.cut_short(site, ada, first)
    second = await matches.deal(ada, match)
    assert (second["rows"], second["dealtAgain"]) == (first["rows"], True)
    await ada.win(second)
    assert await matches.standings(ada, match, "rank dealtAgain") == [(1, True)]
    assert await ada.me("dailyRun { current } records { mode played solved }") == {
        "dailyRun": {"current": 0},
        "records": [{"mode": "MATCH", "played": 1, "solved": 1}],
    }
    assert await ada.query("bestTimes", "total", size="BEGINNER") == {"total": 0}

    cut = await matches.deal(ada, other)
    await matches.cut_short(site, ada, cut)
    await matches.change(ada, "closeMatch", other)
    assert code(await matches.try_deal(ada, other)) == "NOT_ALLOWED"


async def test_a_guests_name_follows_the_rules_and_is_nobody_elses(start_site):
    site = await start_site(forbidden_words=["rude"])
    ada, bo, guest = await site.member("Ada"), await site.guest(), await site.guest()
    match = await matches.create(bo)
    assert match["makerName"] is None
    assert (await matches.change(bo, "joinMatch", match, name="Bo"))["makerName"] == "Bo"
    free = await guest.deal()

    for name, refusal in [
        (None, "INVALID_INPUT"),
        ("x", "INVALID_INPUT"),
        ("a\x00b", "INVALID_INPUT"),
        ("a\ud800b", "INVALID_INPUT"),
        ("rude", "INVALID_INPUT"),
        ("\uff21DA", "NAME_TAKEN"),
        (" bo ", "NAME_TAKEN"),
    ]:
        assert code(await matches.try_deal(guest, match, name=name)) == refusal, name
    assert (await guest.game(free))["status"] == "PLAYING"

    await matches.change(bo, "joinMatch", match, name="BO")
    await matches.deal(guest, match, name="<b>Cy")
    await matches.change(guest, "joinMatch", match, name="Too late")
    assert await matches.standings(ada, match, "name isGuest") == [("<b>Cy", True), ("BO", True)]
    await bo.enter("signUp", name="Bonnie", password=PASSWORD)
    assert (await matches.standings(ada, match, "name isGuest"))[1] == ("Bonnie", False)
    await Moderation(site.services.database).ban("Bonnie")
    shown = await matches.read(ada, match, "makerName playerCount standings { name }")
    assert shown == {"makerName": None, "playerCount": 1, "standings": [{"name": "<b>Cy"}]}


async def test_a_guest_cannot_pass_for_the_maker_or_another_player(site):
    ada, ali, guest = await site.member("Ada"), await site.member("Ali"), await site.guest()
    match = await matches.create(ada)
    await matches.change(ali, "joinMatch", match)
    await matches.change(await site.guest(), "joinMatch", match, name="Sam3")

    async def refusal(name):
        return code(await matches.try_change(guest, "joinMatch", match, name=name))

    for name in ("Ad\u0430", "\u0391DA", "AIi", "S\u0430m3"):
        assert await refusal(name) == "NAME_TAKEN", name
    # The last is like the guest's own name, and nobody else's.
    for name in ("Adam", "Ad\u00e1", "A da", "All", "Same", "Sam8", "S\u0430m8"):
        assert await refusal(name) is None, name


async def test_a_match_admits_whom_its_maker_chose(site):
    ada, bo, guest = await site.member("Ada"), await site.member("Bo"), await site.guest()
    group = (await ada.mutate("createGroup", "group { id }", name="Club"))["group"]["id"]
    assert code(await matches.try_create(ada, admits="GROUP")) == "INVALID_INPUT"
    assert code(await matches.try_create(bo, group=group)) == "NOT_FOUND"
    assert code(await matches.try_create(ada, group="no id")) == "NOT_FOUND"

    async def refusal(client, match):
        why_not = (await matches.read(client, match, "whyNot { code }"))["whyNot"]
        joined = await matches.try_change(client, "joinMatch", match, name="Cy")
        assert code(joined) == (why_not and why_not["code"])
        return code(joined)

    posted = await matches.create(ada, group=group)
    for_members = await matches.create(ada, admits="MEMBERS")
    for_group = await matches.create(ada, admits="GROUP", group=group)
    assert [
        [await refusal(client, match) for client in (ada, bo, guest)]
        for match in (posted, for_members, for_group)
    ] == [[None, None, None], [None, None, "MEMBERS_ONLY"], [None, "NOT_ALLOWED", "MEMBERS_ONLY"]]
    assert await matches.read(ada, posted, "group { name }") == {"group": {"name": "Club"}}
    assert await matches.read(bo, posted, "group { name }") == {"group": None}

    await matches.change(bo, "rematch", posted)
    listed = (await ada.query("group", "matches { id }", id=group))["matches"]
    assert {each["id"] for each in listed} == {posted["id"], for_group["id"]}

    await ada.mutate("deleteGroup", group=group)
    assert code(await matches.try_deal(bo, for_group)) == "NOT_ALLOWED"
    assert code(await matches.try_change(ada, "rematch", for_group)) == "NOT_ALLOWED"


async def test_limits_hold_when_two_processes_race(start_site, monkeypatch):
    monkeypatch.setattr(entering, "MOST_ENTRANTS", 3)
    monkeypatch.setattr(match_making, "MOST_OPEN_MATCHES", 2)
    sites = [await start_site(), await start_site()]
    guests = [await site.guest() for site in sites * 3]
    maker = guests[0]
    made = await asyncio.gather(*(matches.try_create(maker.at(site)) for site in sites * 2))
    assert Counter(map(code, made)) == {None: 2, "NOT_ALLOWED": 2}
    match, other = (each["match"] for each in made if each["match"])

    named = [matches.try_change(guest, "joinMatch", other, name="Bo") for guest in guests]
    assert Counter(map(code, await asyncio.gather(*named))) == {None: 1, "NAME_TAKEN": 5}
    deals = [matches.try_deal(each, match, name=f"No. {n}") for n, each in enumerate(guests)]
    assert Counter(map(code, await asyncio.gather(*deals))) == {None: 3, "NOT_ALLOWED": 3}
    await matches.change(maker, "closeMatch", other)
    await matches.create(maker)


async def test_a_deal_waits_for_a_close_that_is_under_way(site):
    ada = await site.member("Ada")
    match = await matches.create(ada)
    await matches.change(ada, "joinMatch", match)
    async with site.services.database.transaction() as connection:
        # As from a process whose clock is ahead.
        await stored_matches.close(connection, UUID(match["id"]), site.clock.now() + 1000)
        dealing = asyncio.create_task(matches.try_deal(ada, match))
        await eventually(lambda: site.sql("SELECT FROM pg_locks WHERE NOT granted"))
    assert code(await dealing) == "NOT_ALLOWED"


async def test_bad_ids_strangers_and_older_processes_are_refused(site):
    ada, stranger = await site.member("Ada"), site.stranger()
    match = await matches.create(ada)
    for unknown in ({"id": "\x00"}, {"id": str(uuid4())}):
        assert await matches.read(ada, unknown) is None
        assert code(await matches.try_deal(ada, unknown)) == "NOT_FOUND"
        for field in ("joinMatch", "leaveMatch", "startMatch", "closeMatch", "rematch"):
            assert code(await matches.try_change(ada, field, unknown)) == "NOT_FOUND"
    assert code(await matches.try_create(stranger)) == "UNAUTHENTICATED"
    assert code(await matches.try_deal(stranger, match, name="Bo")) == "UNAUTHENTICATED"

    await site.sql("UPDATE spans SET format = 1")
    assert code(await matches.try_create(ada)) == "UNAVAILABLE"
    assert code(await matches.try_deal(ada, match)) == "UNAVAILABLE"


async def test_a_deal_is_undone_if_the_seven_days_end_before_it_is_stored(site, monkeypatch):
    ada = await site.member("Ada")
    match, announce = await matches.create(ada), stored_matches.announce

    async def slowly(connection, match_id):
        site.clock.set(site.clock.now() + OPEN_FOR)
        await announce(connection, match_id)

    monkeypatch.setattr(stored_matches, "announce", slowly)
    assert code(await matches.try_deal(ada, match)) == "NOT_ALLOWED"
    assert (await matches.read(ada, match))["standings"] == []
