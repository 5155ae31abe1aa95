"""Records, history, the export and pruning."""

from datetime import timedelta

import pytest

from surefoot.play.pruning import prune
from tests.support.client import cells, error_code
from tests.support.clock import MONDAY_NOON


async def record(player, arguments=""):
    found = (await player.me(f"record{arguments} {{ played solved bestMs }}"))["record"]
    return tuple(found.values())


async def listed(player, arguments=""):
    page = (await player.me(f"games{arguments} {{ entries {{ id }} }}"))["games"]
    return [game["id"] for game in page["entries"]]


async def test_only_wins_set_a_time(site):
    guest = await site.guest()
    lost = await guest.deal()
    await site.advance(2)
    await site.lose(guest, lost)
    for seconds in (30, 40):
        game = await guest.deal()
        await site.advance(seconds)
        await guest.win(game)
    assert await record(guest) == (3, 2, 30_000)


async def test_a_game_counts_once_it_has_ended_and_not_if_it_never_started(site):
    guest = await site.guest()
    ready = await guest.deal(mode="CLASSIC")
    await guest.flag(ready, 0, 0)
    game = await guest.deal("EXPERT")
    await guest.flag(game, *cells(game, ".")[0])
    assert await record(guest) == (0, 0, None)
    assert await guest.game(ready, "status solution") == {"status": "GAVE_UP", "solution": None}
    await site.advance(60)
    assert await record(guest) == await record(guest, "(size: EXPERT, mode: FREE)") == (1, 0, None)
    assert await record(guest, "(size: BEGINNER)") == (0, 0, None)


@pytest.mark.parametrize("ending", ["GAVE_UP", "IDLE", "ABSENT"])
async def test_a_board_replaced_or_timed_out_before_its_first_move_counts_nowhere(
    start_site, ending
):
    site = await start_site(idle_seconds=30 if ending == "IDLE" else 900)
    guest = await site.guest()
    game = await guest.deal()
    await guest.chord(game, *cells(game, "0")[0])  # wasted, and so no move

    await (guest.deal() if ending == "GAVE_UP" else site.advance(60))

    ended = await guest.game(game, "status startedAt layout")
    assert ended["status"] == ending
    assert all(ended.values())
    assert (await record(guest), await listed(guest)) == ((0, 0, None), [])
    exported = (await guest.export())["games"][-1]
    assert (exported["id"], exported["unplayed"]) == (game["id"], True)


async def test_giving_up_a_daily_and_a_single_flag_each_make_it_count(site):
    member = await site.member("Ada")
    given_up = await member.give_up(await member.deal())
    flagged = await member.deal()
    await member.flag(flagged, *cells(flagged, ".")[0])
    daily = await member.deal(mode="DAILY")
    await site.advance(60)

    assert await record(member) == (3, 0, None)
    assert await listed(member) == [daily["id"], flagged["id"], given_up["id"]]


async def test_practice_stays_out_of_totals_and_a_hint_counts_as_unsolved(site):
    guest = await site.guest()
    pasted = await guest.deal_layout("*..", "...")
    await guest.open(pasted, 0, 1)
    assert (await guest.open(pasted, 2, 0))["status"] == "WON"
    hinted = await guest.deal()
    await guest.mutate("hint", game=hinted["id"])
    await guest.win(hinted)

    assert await listed(guest, "(mode: PRACTICE)") == [hinted["id"], pasted["id"]]
    assert await listed(guest, "(wonOnly: true)") == [pasted["id"]]
    assert await listed(guest, "(wonOnly: true, mode: PRACTICE)") == [pasted["id"]]
    assert await record(guest) == await record(guest, "(mode: FREE)") == (1, 0, None)
    assert await record(guest, "(mode: PRACTICE)") == (1, 1, None)
    assert await guest.me("records { size mode played }") == {
        "records": [{"size": "BEGINNER", "mode": "FREE", "played": 1}]
    }


async def test_history_is_paged_newest_first(site):
    guest = await site.guest()
    sizes = ["BEGINNER", "EXPERT", "BEGINNER", "EXPERT", "BEGINNER"]
    dealt = [(await guest.give_up(await guest.deal(size)))["id"] for size in sizes]
    await guest.deal()
    query = """query ($after: String, $size: Size) {
        me { games(first: 2, after: $after, size: $size) { entries { id } nextCursor } }
    }"""

    async def history(size):
        found, after = [], None
        while not found or after:
            page = (await guest.call(query, after=after, size=size))["me"]["games"]
            found += [game["id"] for game in page["entries"]]
            after = page["nextCursor"]
        return found

    assert await history(None) == dealt[4::-1]
    assert await history("BEGINNER") == dealt[4::-2]
    assert error_code(await guest.answer(query, after="games-x")) == "INVALID_INPUT"


async def test_a_free_game_is_private_until_it_ends(site):
    guest = await site.guest()
    game = await guest.deal()
    others = [site.stranger(), await site.guest()]
    assert [await other.game(game) for other in others] == [None, None]
    ended = await guest.give_up(game)
    assert [await other.game(game) for other in others] == [ended, ended]


async def test_the_export_holds_everything_but_secrets_and_hidden_mines(site):
    member = await site.member("Zoë <b>")
    token = (await member.mutate("createApiToken", "token", name="bot"))["token"]
    won = await member.win(await member.deal(mode="DAILY"))
    lost = await site.lose(member, await member.deal())
    live = await member.deal()

    async with site.http.get(f"{site.url}/export.json", headers=member.authorization) as response:
        text, data = await response.text(), await response.json()

    assert (data["player"]["name"], data["dailyRun"]["current"]) == ("Zoë <b>", 1)
    assert [game["rows"] for game in data["games"]] == [live["rows"], lost["rows"], won["rows"]]
    assert [bool(game["layout"]) for game in data["games"]] == [False, True, False]
    assert [len(game["clicks"]) for game in data["games"]] == [0, 1, won["moves"]]
    assert set(cells({"rows": data["games"][1]["layout"]}, "*")) == await site.mines(lost)
    assert [each["name"] for each in data["apiTokens"]] == ["bot"]
    assert not any(secret in text for secret in ("argon2", token, member.recovery_code))
    for headers, status in [({}, 401), ({"Authorization": f"Bearer {token}"}, 403)]:
        async with site.http.get(f"{site.url}/export.json", headers=headers) as response:
            assert response.status == status


async def test_a_guest_is_pruned_ninety_days_after_their_last_visit(site):
    gone, regular, member = await site.guest(), await site.guest(), await site.member("Ada")
    games = [await player.give_up(await player.deal()) for player in (gone, regular, member)]
    await site.jump_to(MONDAY_NOON + timedelta(days=89))
    assert await site.stranger(Cookie=f"surefoot_session={regular.token}").me()

    async def kept():
        await prune(site.services.database, site.clock.now())
        return [await site.stored(game) is not None for game in games]

    assert await kept() == [True, True, True]
    await site.jump_to(MONDAY_NOON + timedelta(days=91))
    assert await kept() == [False, True, True]


async def test_a_record_and_a_ranking_are_not_worked_out_from_the_games(site):
    member = await site.member("Ada")
    await member.win(await member.deal(mode="DAILY"))
    await site.sql("DELETE FROM games")

    ranking = await member.query("bestTimes", "total myEntry { rank }", size="BEGINNER")
    assert ranking == {"total": 1, "myEntry": {"rank": 1}}
    assert await member.me("record { solved }") == {"record": {"solved": 1}}
