import asyncio
import threading

import pytest
from argon2 import PasswordHasher, extract_parameters
from argon2.profiles import CHEAPEST, RFC_9106_LOW_MEMORY

from surefoot.auth.passwords import Passwords
from surefoot.engine.refusal import Refused
from tests.support.client import PASSWORD, code


@pytest.fixture
def passwords():
    passwords = Passwords(CHEAPEST)
    yield passwords
    passwords.close()


@pytest.mark.parametrize(
    "password",
    ["wtfqzjkv", "73915028", "x" * 256, "🔑" * 8, " spaced out ", "nul\0 and \ud800"],
    ids=ascii,
)
async def test_any_kind_of_character_will_do(passwords, password):
    stored = await passwords.choose(password, "Ada")
    assert await passwords.matches(password, stored)
    assert not await passwords.matches(password[:-1], stored)


@pytest.mark.parametrize(
    ("password", "why"),
    [
        ("wtfqzjk", "8 to 256"),
        ("x" * 257, "8 to 256"),
        ("Password1", "commonest"),
        ("qwertyuiop", "commonest"),
        ("abcdefgh", "commonest"),
        ("00000000", "commonest"),
        ("ZOE\u0308 MARLOW", "your name"),
    ],
)
async def test_a_poor_password_is_refused(passwords, password, why):
    with pytest.raises(Refused, match=why):
        await passwords.choose(password, "Zoë Marlow")


async def test_an_accent_may_be_typed_either_way(passwords):
    assert await passwords.matches("cre\u0300me brulee", await passwords.hash("crème brulee"))


async def test_hashes_run_off_the_loop_and_two_at_a_time(passwords, monkeypatch):
    threads, pair = set(), threading.Barrier(2, timeout=30)

    def note_thread(*_):
        threads.add(threading.current_thread())
        pair.wait()

    monkeypatch.setattr(PasswordHasher, "hash", note_thread)
    await asyncio.gather(*(passwords.hash(PASSWORD) for _ in range(10)))
    assert len(threads) == 2
    assert threading.current_thread() not in threads


@pytest.mark.real_hashing
async def test_an_unknown_name_and_a_wrong_password_take_the_same_work(site, monkeypatch):
    await site.member("Ada")
    verify, checked = PasswordHasher.verify, []

    def note_parameters(hasher, stored, password):
        checked.append(extract_parameters(stored))
        return verify(hasher, stored, password)

    monkeypatch.setattr(PasswordHasher, "verify", note_parameters)
    wrong, *unknown = [
        await site.stranger().enter("signIn", name=name, password="not the password")
        for name in ("Ada", "Nobody", "\0")
    ]
    assert code(wrong) == "WRONG_CREDENTIALS"
    assert unknown == [wrong, wrong]
    assert checked == [RFC_9106_LOW_MEMORY] * 3


@pytest.mark.real_hashing
async def test_signing_in_rehashes_with_the_current_parameters(site, passwords):
    await site.member("Ada")
    await site.sql("UPDATE members SET password_hash = $1", await passwords.hash(PASSWORD))
    for _ in range(2):
        assert code(await site.stranger().enter("signIn", name="Ada", password=PASSWORD)) is None
        [[stored]] = await site.sql("SELECT password_hash FROM members")
        assert extract_parameters(stored) == RFC_9106_LOW_MEMORY
