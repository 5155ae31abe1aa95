"""Listing members, and letting one back in."""

import pytest

from surefoot.auth import moderation as module
from surefoot.auth.moderation import Moderation
from surefoot.auth.throttling import Limits
from surefoot.engine.refusal import Refused
from tests.support.client import PASSWORD, code

NEW_PASSWORD = "a cairn above the tarn"


@pytest.fixture
def moderation(site):
    return Moderation(site.services.database)


async def test_members_are_listed_by_name_and_searched_as_names_are_compared(
    site, moderation, monkeypatch
):
    async def found(search):
        return [each.name async for page in moderation.members(search) for each in page]

    monkeypatch.setattr(module, "_LISTED_AT_ONCE", 2)
    await site.guest()
    for name in ("Zoë", "ada", "Chloë", "100%", "Bo"):
        await site.member(name)

    assert await found("") == ["100%", "ada", "Bo", "Chloë", "Zoë"]
    assert await found("OE\u0308") == await found("oe") == ["Chloë", "Zoë"]
    assert await found("%") == ["100%"]
    assert await found("_") == await found("\0") == await found("\udcff") == []


async def test_a_reset_lets_in_a_member_who_is_locked_out_by_wrong_tries(site, moderation):
    ada, client = await site.member("Ada"), site.stranger()

    async def recover(typed):
        return code(
            await client.enter("recoverAccount", name="Ada", code=typed, password=NEW_PASSWORD)
        )

    async def sign_in(password):
        return code(await client.enter("signIn", name="Ada", password=password))

    for _ in range(Limits.MISSES_HERE.burst + 1):
        refusals = [await sign_in("forgotten"), await recover("lost")]
    assert refusals == ["RATE_LIMITED"] * 2

    new_code = await moderation.reset("ADA")

    assert await ada.me("name") == {"name": "Ada"}
    assert await recover(ada.recovery_code) == "WRONG_CREDENTIALS"
    assert await recover(new_code) is None
    assert await sign_in(NEW_PASSWORD) is None
    assert await ada.me() is None
    assert await sign_in(PASSWORD) == await recover(new_code) == "WRONG_CREDENTIALS"


async def test_a_banned_member_gets_no_code(site, moderation):
    await site.member("Ada")
    await moderation.ban("Ada")
    with pytest.raises(Refused, match="Unban them first"):
        await moderation.reset("Ada")
