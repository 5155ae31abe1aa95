"""Many people at the door at once. The clock stands still, so no allowance comes back."""

import asyncio
import json
import os
import sys
import threading
from contextlib import suppress

import pytest
from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST
from yarl import URL

from surefoot.auth.passwords import Passwords
from surefoot.auth.throttling import Limit, Limits
from surefoot.engine.refusal import Refused
from surefoot.store.errors import DatabaseUnavailable
from tests.support.client import PASSWORD, REFUSAL, code
from tests.support.database import connected
from tests.support.process import eventually

SCHOOL, HOME = "192.0.2.1", "192.0.2.2"


async def test_260_pupils_behind_one_address_sign_up_sign_in_and_recover_at_once(site):
    accounts, names = site.services.accounts, [f"Pupil {number}" for number in range(260)]

    grants = await asyncio.gather(
        *(accounts.sign_up(name, PASSWORD, SCHOOL, None, end_caller=False) for name in names)
    )
    await asyncio.gather(*(accounts.sign_in(name, PASSWORD, SCHOOL) for name in names))
    await asyncio.gather(
        *(accounts.recover(g.member_name, g.recovery_code, PASSWORD, SCHOOL) for g in grants)
    )

    assert len(await site.sql("SELECT FROM sessions")) == 260


@pytest.mark.parametrize(("waited_seconds", "is_made"), [(0, True), (2, False)])
async def test_nothing_is_hashed_for_one_who_gave_up_waiting(
    site, monkeypatch, waited_seconds, is_made
):
    # No answer tells when an abandoned request is over, and a later one may overtake it.
    sign_up, is_over = site.services.accounts.sign_up, asyncio.Event()

    async def watched(*given, **named):
        try:
            return await sign_up(*given, **named)
        finally:
            is_over.set()

    monkeypatch.setattr(site.services.accounts, "sign_up", watched)
    body = json.dumps(
        {"query": f'mutation {{ signUp(name: "Ada", password: "{PASSWORD}") {{ token }} }}'}
    )
    head = f"Host: here\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    turns, address = site.services.passwords._strength_turns, URL(site.url)

    async with turns.turn("the one ahead"):
        reader, writer = await asyncio.open_connection(address.host, address.port)
        writer.write(f"POST /graphql HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
        await eventually(lambda: turns.requests_of(address.host))
        await site.advance(waited_seconds)
        writer.write_eof()
        await reader.read()
        writer.close()
    await eventually(is_over.is_set)

    assert bool(await site.sql("SELECT FROM members WHERE name = 'Ada'")) is is_made


async def test_one_member_signs_in_many_times_at_once_while_their_hash_is_renewed(site):
    await site.member("Ada")
    outdated = PasswordHasher(time_cost=2, memory_cost=8, parallelism=1).hash(PASSWORD)
    await site.sql("UPDATE members SET password_hash = $1", outdated)

    results = await asyncio.gather(
        *(site.stranger().enter("signIn", name="Ada", password=PASSWORD) for _ in range(30))
    )

    assert list(map(code, results)) == [None] * 30


async def test_a_member_cannot_have_their_password_hashed_without_end(site, monkeypatch):
    monkeypatch.setattr(Limits, "RIGHT_PASSWORDS", Limit("uses", burst=2, every_ms=1000))
    member = await site.member("Ada")
    assert code(await member.enter("signIn", name="Ada", password=PASSWORD)) is None
    assert code(await member.mutate("newRecoveryCode", REFUSAL, password=PASSWORD)) is None

    monkeypatch.delattr(PasswordHasher, "verify")
    assert code(await member.enter("signIn", name="Ada", password=PASSWORD)) == "RATE_LIMITED"


@pytest.mark.parametrize("fault", [DatabaseUnavailable, asyncio.CancelledError])
async def test_a_try_that_is_not_judged_is_no_miss(site, monkeypatch, fault):
    await site.member("Ada")

    async def fail(*_):
        raise fault

    with monkeypatch.context() as patch:
        patch.setattr(site.services.passwords, "matches", fail)
        for _ in range(Limits.MISSES_HERE.burst + 1):
            with pytest.raises(fault):
                await site.services.accounts.sign_in("Ada", PASSWORD, SCHOOL)

    await site.services.accounts.sign_in("Ada", PASSWORD, SCHOOL)


async def test_a_right_guess_is_not_told_if_others_spent_the_allowance_meanwhile(site, monkeypatch):
    await site.member("Ada")
    accounts, matches = site.services.accounts, site.services.passwords.matches

    async def overtaken(password, *others):
        for _ in range(Limits.MISSES_HERE.burst if password == PASSWORD else 0):
            with pytest.raises(Refused, match="do not match"):
                await accounts.sign_in("Ada", "a guess", SCHOOL)
        return await matches(password, *others)

    monkeypatch.setattr(site.services.passwords, "matches", overtaken)
    with pytest.raises(Refused, match="Too many wrong tries"):
        await accounts.sign_in("Ada", PASSWORD, SCHOOL)


async def test_a_flood_of_guesses_is_hardly_hashed_past_its_allowance(site, monkeypatch):
    verify, hashed = PasswordHasher.verify, []
    monkeypatch.setattr(PasswordHasher, "verify", lambda *given: hashed.append(1) or verify(*given))

    guesses = (site.services.accounts.sign_in("Ada", "a guess", SCHOOL) for _ in range(40))
    await asyncio.gather(*guesses, return_exceptions=True)

    assert Limits.MISSES_HERE.burst <= len(hashed) <= Limits.MISSES_HERE.burst + 2


async def test_tries_that_wait_for_an_allowances_row_leave_the_pool_free(site, database_url):
    async def guess(number):
        with suppress(Refused):
            await site.services.accounts.recover("Ada", "wrong", PASSWORD, f"192.0.2.{number}")

    player = await site.guest()
    await guess(0)
    waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database()"
    waiting += " AND wait_event_type = 'Lock'"
    async with connected(database_url) as admin, admin.transaction():
        await admin.execute("SELECT FROM throttles FOR UPDATE")
        guesses = asyncio.gather(*map(guess, range(30)))
        await eventually(lambda: site.sql(waiting))
        await player.give_up(await player.deal())
        assert 1 <= len(await site.sql(waiting)) <= 2
    await guesses


async def test_addresses_take_turns_at_hashing(monkeypatch):
    passwords, order = Passwords(CHEAPEST), []
    monkeypatch.setattr(PasswordHasher, "hash", lambda _, password: order.append(password))
    await asyncio.gather(
        *(passwords.hash("school", SCHOOL) for _ in range(50)), passwords.hash("home", HOME)
    )
    passwords.close()
    assert order.index(b"home") < 25


async def test_hashing_gives_way_to_the_event_loop_where_a_thread_has_a_priority(monkeypatch):
    def niceness(*_):
        return os.getpriority(os.PRIO_PROCESS, threading.get_native_id() if is_linux else 0)

    is_linux, passwords = sys.platform == "linux", Passwords(CHEAPEST)
    own = niceness()
    monkeypatch.setattr(PasswordHasher, "hash", niceness)
    assert await passwords.hash(PASSWORD) == (min(own + 15, 19) if is_linux else own)
    assert niceness() == own
    passwords.close()
