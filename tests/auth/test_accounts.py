"""Members, their sessions and their API tokens."""

import asyncio
from datetime import timedelta

import pytest

from surefoot.auth.api_tokens import MOST_API_TOKENS
from surefoot.play.pruning import prune
from tests.support.client import PASSWORD, REFUSAL, code
from tests.support.clock import MONDAY_NOON
from tests.support.database import connected
from tests.support.process import eventually

NEW_PASSWORD = "a cairn above the tarn"
SESSION_ENDED = 4403


async def signed_in(site, name="Ada", password=PASSWORD):
    client = site.stranger()
    assert code(await client.enter("signIn", name=name, password=password)) is None
    return client


async def with_api_token(site, member):
    made = await member.mutate("createApiToken", "token apiToken { id }", name="bot")
    client = site.stranger()
    client.token = made["token"]
    return client, made["apiToken"]["id"]


async def test_a_guest_who_signs_up_keeps_their_games_and_record(site):
    player = await site.guest()
    as_guest, before = player.at(site), await player.me()
    await player.win(await player.deal())
    live = await player.deal()

    result = await player.enter("signUp", name=" Zoë ", password=PASSWORD)

    assert result["player"] == {"id": before["id"], "name": "Zoë", "isMember": True}
    later = await signed_in(site, "ZOE\u0308")
    assert await later.me("record { solved }") == {"record": {"solved": 1}}
    assert await later.query("currentGame", "id") == {"id": live["id"]}
    assert await as_guest.me() is None


async def test_over_a_socket_a_session_mutation_leaves_its_identity(site):
    await site.member("Ada")
    socket = await (await site.guest()).socket()
    me = await socket.me("id")
    assert (await socket.mutate("signIn", "token", name="Ada", password=PASSWORD))["token"]
    assert await socket.me("id") == me
    assert (await socket.mutate("signUp", "token", name="Bo", password=PASSWORD))["token"]
    assert await socket.me("id") == me


async def test_a_guest_token_that_outlives_a_sign_up_cannot_manage_the_account(site):
    await site.member("Bo")
    old = await site.guest()
    await (await old.socket()).mutate("signUp", name="Ada", password=PASSWORD)
    member = await signed_in(site)
    _, token_id = await with_api_token(site, member)
    game = await old.deal()

    for _ in range(6):  # nor does it spend the member's downloads
        async with site.http.get(f"{site.url}/export.json", headers=old.authorization) as response:
            assert (response.status, code(await response.json())) == (403, "NOT_ALLOWED")
    assert await old.me("name apiTokens { id }") == {"name": "Ada", "apiTokens": None}
    for field, arguments in {
        "createApiToken": {"name": "another"},
        "revokeApiToken": {"id": token_id},
        "newRecoveryCode": {"password": PASSWORD},
        "changePassword": {"currentPassword": PASSWORD, "newPassword": NEW_PASSWORD},
        "deleteAccount": {"password": PASSWORD},
    }.items():
        assert code(await old.mutate(field, REFUSAL, **arguments)) == "MEMBERS_ONLY"
    await old.mutate("signIn", name="Bo", password=PASSWORD, bringGames=True)
    await old.mutate("signUp", name="Cy", password=PASSWORD)

    exported = await member.export()
    assert exported["player"]["name"] == "Ada"
    assert [each["id"] for each in exported["games"]] == [game["id"]]


async def test_a_member_who_signs_up_again_makes_another_account(site):
    member = await site.member("Ada")
    await member.enter("signUp", name="Bo", password=PASSWORD)
    assert (await member.me())["id"] != (await (await signed_in(site)).me())["id"]


async def test_one_of_several_simultaneous_sign_ups_gets_the_name(site):
    guests = [await site.guest() for _ in range(3)]
    results = await asyncio.gather(
        *(
            guest.enter("signUp", name=name, password=PASSWORD)
            for guest, name in zip(guests, ["Zoë", " ZOË ", "Zoe\u0308"], strict=True)
        )
    )
    assert sorted(map(code, results), key=str) == ["NAME_TAKEN", "NAME_TAKEN", None]
    assert sorted([(await guest.me())["isMember"] for guest in guests]) == [False, False, True]


async def test_a_recovery_code_works_once_and_is_stored_hashed(site):
    first_code = (await site.member("Ada")).recovery_code
    [[row]] = await site.sql("SELECT members::text FROM members")
    assert first_code not in row
    assert first_code.replace("-", "").encode().hex() not in row
    client = site.stranger()

    async def recover(name, typed, password=NEW_PASSWORD):
        return code(await client.enter("recoverAccount", name=name, code=typed, password=password))

    assert await recover("Ada", "") == await recover("Bo", first_code) == "WRONG_CREDENTIALS"
    assert await recover("Ada", first_code, "password") == "WEAK_PASSWORD"
    assert await recover("ada", f" {first_code.lower().replace('-', ' ')}\n") is None
    assert await recover("Ada", first_code) == "WRONG_CREDENTIALS"
    assert await recover("Ada", client.recovery_code) is None
    assert code(await client.enter("signIn", name="Ada", password=PASSWORD)) == "WRONG_CREDENTIALS"
    await signed_in(site, password=NEW_PASSWORD)


async def test_signing_out_ends_that_session_in_every_process(site, start_site):
    member, far = await site.member("Ada"), await start_site()
    other_device = await (await signed_in(site)).socket()
    sockets = [await member.socket(), await member.at(far).socket()]

    assert await sockets[0].mutate("signOut") == {"refusal": None}

    assert [(await socket.closed())[0] for socket in sockets] == [SESSION_ENDED] * 2
    assert await member.at(far).me() is None
    assert await other_device.me("name") == {"name": "Ada"}


@pytest.mark.parametrize("how", ["changePassword", "recoverAccount"])
async def test_a_new_password_ends_every_other_session_and_token(site, start_site, how):
    member, far = await site.member("Ada"), await start_site()
    bot, _ = await with_api_token(site, member)
    others = [member.at(far), bot.at(far), await signed_in(far)]
    sockets = [await other.socket() for other in others]

    if how == "changePassword":
        wrong = await member.enter(how, currentPassword="not it", newPassword=NEW_PASSWORD)
        assert code(wrong) == "WRONG_CREDENTIALS"
        await member.enter(how, currentPassword=PASSWORD, newPassword=NEW_PASSWORD)
    else:
        await member.enter(how, name="Ada", code=member.recovery_code, password=NEW_PASSWORD)

    assert [(await socket.closed())[0] for socket in sockets] == [SESSION_ENDED] * 3
    assert [await other.me() for other in others] == [None] * 3
    assert await member.me("name") == {"name": "Ada"}


async def test_a_session_that_ended_while_nobody_listened_is_noticed(site, database_url):
    socket = await (await site.guest()).socket()
    async with connected(database_url) as admin:
        await admin.execute(
            """
            SET session_replication_role = replica;  -- no trigger, and so no nudge
            DELETE FROM sessions;
            """
        )
        await admin.execute(
            """
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid()
            """
        )
    assert (await socket.closed())[0] == SESSION_ENDED


async def test_the_cookie_keeps_a_member_signed_in_while_a_token_expires(site):
    member = await site.member("Ada")
    cookie = member.token
    for days in (60, 120, 180):
        await site.jump_to(MONDAY_NOON + timedelta(days=days))
        async with site.http.post(
            f"{site.url}/graphql",
            json={"query": "{ me { name } }"},
            cookies={"surefoot_session": cookie},
        ) as response:
            assert await response.json() == {"data": {"me": {"name": "Ada"}}}
            cookie = response.cookies["surefoot_session"].value
    assert await member.me() is None


async def test_an_api_token_plays_but_cannot_manage_the_account(site):
    member = await site.member("Ada")
    bot, token_id = await with_api_token(site, member)
    await bot.win(await bot.deal(mode="DAILY"))
    assert await bot.me("name apiTokens { id }") == {"name": "Ada", "apiTokens": None}

    for caller, expected in [(bot, "NOT_ALLOWED"), (await site.guest(), "MEMBERS_ONLY")]:
        for field, arguments in {
            "createApiToken": {"name": "another"},
            "revokeApiToken": {"id": token_id},
            "changePassword": {"currentPassword": PASSWORD, "newPassword": NEW_PASSWORD},
            "deleteAccount": {"password": PASSWORD},
        }.items():
            assert code(await caller.mutate(field, REFUSAL, **arguments)) == expected


async def test_only_its_owner_revokes_a_token(site):
    member = await site.member("Ada")
    bot, token_id = await with_api_token(site, member)
    socket = await bot.socket()
    assert (
        code(await (await site.member("Bo")).mutate("revokeApiToken", id=token_id)) == "NOT_FOUND"
    )
    assert await member.me("apiTokens { name }") == {"apiTokens": [{"name": "bot"}]}

    assert code(await member.mutate("revokeApiToken", id=token_id)) is None

    assert (await socket.closed())[0] == SESSION_ENDED
    assert await bot.me() is None


async def test_a_member_has_a_limited_number_of_tokens(site):
    member = await site.member("Ada")
    made = [await member.mutate("createApiToken", name="bot") for _ in range(MOST_API_TOKENS + 1)]
    assert list(map(code, made)) == [None] * MOST_API_TOKENS + ["NOT_ALLOWED"]


async def test_deleting_an_account_leaves_nothing_of_it(site):
    member = await site.member("Ada")
    await member.win(await member.deal(mode="DAILY", key="k"))
    await member.deal()
    assert code(await member.mutate("deleteAccount", password="not it")) == "WRONG_CREDENTIALS"

    assert code(await member.mutate("deleteAccount", password=PASSWORD)) is None

    tables = "players members sessions games clicks deal_keys records daily_runs best_times"
    assert not [table for table in tables.split() if await site.sql(f"SELECT FROM {table}")]
    assert await member.query("bestTimes", "total", size="BEGINNER") == {"total": 0}
    await site.member("Ada")


async def test_an_account_goes_at_once_and_pruning_finishes_a_broken_deletion(site, database_url):
    member = await site.member("Ada")
    await member.win(await member.deal(mode="DAILY"))
    await member.deal()
    async with connected(database_url) as admin, admin.transaction():
        await admin.execute("SELECT FROM games WHERE ended_at IS NOT NULL FOR UPDATE")
        deleting = asyncio.create_task(member.mutate("deleteAccount", password=PASSWORD))
        held_up = "FROM pg_stat_activity WHERE datname = current_database()"
        held_up += " AND wait_event_type = 'Lock'"
        await eventually(lambda: site.sql(f"SELECT {held_up}"))

        assert await member.me() is None
        assert await site.stranger().query("bestTimes", "total", size="BEGINNER") == {"total": 0}
        assert await site.sql("SELECT FROM games WHERE ended_at IS NULL") == []

        await site.sql(f"SELECT pg_cancel_backend(pid) {held_up}")
        assert code(await deleting) is None

    assert len(await site.sql("SELECT FROM games")) == 1
    await prune(site.services.database, site.clock.now())
    assert await site.sql("SELECT FROM players UNION ALL SELECT FROM games") == []


async def test_a_new_recovery_code_replaces_the_old_one_and_ends_no_session(site):
    ada = await site.member("Ada")
    elsewhere = await signed_in(site)

    made = await ada.mutate("newRecoveryCode", "recoveryCode", password=PASSWORD)

    assert await ada.me() == await elsewhere.me() is not None
    for typed, refusal in [(ada.recovery_code, "WRONG_CREDENTIALS"), (made["recoveryCode"], None)]:
        tried = await site.stranger().enter(
            "recoverAccount", name="Ada", code=typed, password=NEW_PASSWORD
        )
        assert code(tried) == refusal


async def test_a_new_recovery_code_takes_a_members_session_and_the_password(site):
    async def refusal(caller, password=PASSWORD):
        return code(await caller.mutate("newRecoveryCode", password=password))

    ada = await site.member("Ada")
    bot, _ = await with_api_token(site, ada)
    assert await refusal(site.stranger()) == "UNAUTHENTICATED"
    assert await refusal(await site.guest()) == "MEMBERS_ONLY"
    assert await refusal(bot) == "NOT_ALLOWED"
    assert await refusal(ada, NEW_PASSWORD) == "WRONG_CREDENTIALS"
