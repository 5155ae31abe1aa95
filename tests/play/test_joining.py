"""A guest's games joining the account that they sign in to."""

import asyncio

import pytest

from surefoot.store import players
from surefoot.store.errors import DatabaseUnavailable
from tests.support.client import PASSWORD, cells, code

RECORD = "record { played solved bestMs }"


async def sign_in(client, name="Ada", password=PASSWORD, bring=True):
    """On a copy of the client, so that its old token can still be tried."""
    return code(
        await client.at(client).enter("signIn", name=name, password=password, bringGames=bring)
    )


async def history(player):
    return [
        game["id"] for game in (await player.me("games { entries { id } }"))["games"]["entries"]
    ]


async def win_in(site, player, seconds):
    game = await player.deal()
    await site.advance(seconds)
    return await player.win(game)


@pytest.mark.parametrize("field", ["signIn", "recoverAccount"])
async def test_games_clicks_and_totals_join_and_the_guest_is_gone(site, field):
    ada, guest = await site.member("Ada"), await site.guest()
    games = [await win_in(site, guest, 20), await win_in(site, ada, 30)]
    games.append(await site.lose(guest, await guest.deal("EXPERT")))
    live, socket = await guest.deal(), await guest.socket()
    proof = {"code": ada.recovery_code} if field == "recoverAccount" else {}

    joined = guest.at(site)
    await joined.enter(field, name="Ada", password=PASSWORD, bringGames=True, **proof)

    assert await joined.me(f"name {RECORD}") == {
        "name": "Ada",
        "record": {"played": 3, "solved": 2, "bestMs": 20_000},
    }
    assert await history(joined) == [game["id"] for game in reversed(games)]
    assert len((await joined.export())["games"][-1]["clicks"]) == games[0]["moves"]
    assert await joined.query("currentGame", "id") == {"id": live["id"]}
    assert await guest.me() is None
    assert (await socket.closed())[0] == 4403
    assert len(await site.sql("SELECT FROM players")) == 1


@pytest.mark.parametrize("moves", [0, 1])
async def test_the_members_live_game_stays_and_the_guests_is_given_up(site, moves):
    ada, guest = await site.member("Ada"), await site.guest()
    daily, game = await ada.deal(mode="DAILY"), await guest.deal()
    for x, y in cells(game, ".")[:moves]:
        await guest.flag(game, x, y)

    await sign_in(guest)

    assert await ada.query("currentGame", "id") == {"id": daily["id"]}
    assert await ada.game(game, "status isYours") == {"status": "GAVE_UP", "isYours": True}
    assert (await ada.me(RECORD))["record"]["played"] == moves


async def test_an_overdue_game_of_the_members_is_not_in_the_way(site):
    ada, guest = await site.member("Ada"), await site.guest()
    overdue, game = await ada.deal(), await guest.deal()
    await site.sql("UPDATE games SET absent_at = dealt_at WHERE id = $1", overdue["id"])

    await sign_in(guest)

    assert await ada.query("currentGame", "id") == {"id": game["id"]}


async def test_nothing_is_brought_unasked_or_from_anyone_but_a_guest(site):
    ada, bo, guest = await site.member("Ada"), await site.member("Bo"), await site.guest()
    bot, signed_up = site.stranger(), await site.guest()
    bot.token = (await bo.mutate("createApiToken", "token", name="bot"))["token"]
    # Signing up over a socket leaves a guest's token that belongs to a member.
    await (await signed_up.socket()).mutate("signUp", name="Cy", password=PASSWORD)
    for player in (bo, guest, signed_up):
        await player.give_up(await player.deal())

    assert await sign_in(guest, bring=False) is None
    assert await sign_in(guest, password="not the password") == "WRONG_CREDENTIALS"
    for caller in (ada, bo, bot, signed_up, site.stranger()):
        assert await sign_in(caller) is None

    assert [len(await history(each)) for each in (ada, bo, guest, signed_up)] == [0, 1, 1, 1]


async def test_a_fault_at_the_last_step_changes_nothing(site, monkeypatch):
    async def fail(*_):
        raise DatabaseUnavailable

    ada, guest = await site.member("Ada"), await site.guest()
    await guest.give_up(await guest.deal())
    await ada.deal()
    live = await guest.deal()
    monkeypatch.setattr(players, "delete", fail)

    assert await sign_in(guest) == "UNAVAILABLE"

    assert [(await each.me(RECORD))["record"]["played"] for each in (ada, guest)] == [0, 1]
    assert await guest.query("currentGame", "id") == {"id": live["id"]}


async def test_a_process_that_remembers_the_game_as_the_guests_cannot_move_in_it(site):
    ada, guest = await site.member("Ada"), await site.guest()
    game = await guest.deal()
    first, second = cells(game, ".")[:2]
    await guest.flag(game, *first)
    socket = await guest.socket()
    # As if the news of the session's end had not come yet.
    await site.sql("ALTER TABLE sessions DISABLE TRIGGER ended")

    await sign_in(guest)

    assert code(await socket.move("flag", game, *second)) == "NOT_FOUND"
    assert code(await socket.try_deal(size="EXPERT")) == "UNAUTHENTICATED"
    assert (await ada.flag(game, *second))["moves"] == 2


async def test_deal_keys_come_along_and_the_members_own_keep_their_meaning(site):
    ada, guest = await site.member("Ada"), await site.guest()
    adas = await ada.give_up(await ada.deal(key="both"))
    await guest.deal(key="both")
    guests = await guest.deal(key="the guest's")

    await sign_in(guest)

    assert (await ada.deal(key="both"))["id"] == adas["id"]
    assert (await ada.deal(key="the guest's"))["id"] == guests["id"]


async def test_racing_sign_ins_and_an_ending_count_each_game_once(site, start_site):
    far = await start_site()
    members = [await site.member("Ada"), await site.member("Bo")]
    for played in range(2, 12, 2):
        guest = await site.guest()
        await guest.give_up(await guest.deal())
        game = await guest.deal()
        mine = min(await site.mines(game))

        *refusals, _ = await asyncio.gather(
            sign_in(guest), sign_in(guest.at(far), "Bo"), guest.move("open", game, *mine)
        )

        assert refusals == [None, None]
        for member in members:
            await member.try_deal("giveUp", game=game["id"])
        totals = [(await each.me(RECORD))["record"]["played"] for each in members]
        assert totals == [len(await history(each)) for each in members]
        assert sum(totals) == played
