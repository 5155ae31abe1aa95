"""The clock stands still, so an allowance is exactly its burst."""

import asyncio

import pytest

from surefoot.auth.throttling import Limits, Throttle
from surefoot.engine.refusal import Refused
from tests.support.client import PASSWORD, REFUSAL, code
from tests.support.clock import ManualClock

from .raw import fetch

# An allowance is spent before the arguments are looked at, so wrong ones spend it quickly.
LONG_KEY = f'key: "{"k" * 65}"'
MOVE = f'flag(game: "00000000-0000-0000-0000-000000000000", x: 0, y: 0, {LONG_KEY})'
DEAL = f"deal(size: EXPERT, {LONG_KEY})"
SIGN_UP = 'signUp(name: "Ada", password: "short")'
SIGN_IN = 'signIn(name: "Ada", password: "not her password")'
RECOVER = f'recoverAccount(name: "Ada", code: "wrong", password: "{PASSWORD}")'
ANALYSE = 'analyse(rows: ["1."], mines: 1)'


@pytest.fixture
async def site(start_site):
    return await start_site(trusted_proxies="127.0.0.1")


def at(site, number):
    return site.stranger(X_Forwarded_For=f"192.0.2.{number}")


async def refusals(client, fields):
    """Sends the fields under aliases, twenty a request."""
    found = []
    for start in range(0, len(fields), 20):
        batch = " ".join(
            f"a{number}: {field} {{ {REFUSAL} }}"
            for number, field in enumerate(fields[start : start + 20])
        )
        kind = "query" if fields[0] == ANALYSE else "mutation"
        found += [each["refusal"] for each in (await client.call(f"{kind} {{{batch}}}")).values()]
    return found


async def waits(client, fields):
    """For each field, how long it was told to wait: None if it met no rate limit."""
    return [refusal and refusal["retryAfterMs"] for refusal in await refusals(client, fields)]


@pytest.mark.parametrize(
    ("limit", "field"),
    [
        (Limits.GUESTS, "enterAsGuest"),
        (Limits.SIGN_UPS, SIGN_UP),
        (Limits.MISSES_HERE, SIGN_IN),
        (Limits.MISSES_HERE, RECOVER),
        (Limits.DEALS, DEAL),
        (Limits.MOVES, MOVE),
    ],
    ids=["guests", "sign-ups", "passwords", "recovery codes", "deals", "moves"],
)
async def test_aliases_get_one_burst_and_then_one_use_a_period(site, limit, field):
    caller, other = at(site, 1), at(site, 2)
    caller.token, other.token = (await site.guest()).token, (await site.guest()).token

    assert await waits(caller, [field] * limit.burst) == [None] * limit.burst
    [refusal] = await refusals(caller, [field])
    assert (refusal["code"], refusal["retryAfterMs"]) == ("RATE_LIMITED", limit.every_ms)
    assert refusal["message"].startswith(f"Too many {limit.what}. Try again in")
    assert await waits(other, [field]) == [None]

    await site.advance((limit.every_ms - 1) / 1000)
    assert await waits(caller, [field]) == [1]
    await site.advance(0.001)
    assert await waits(caller, [field] * 2) == [None, limit.every_ms]


async def test_the_solver_is_limited_and_dear_work_spends_more(site):
    caller = await site.guest()

    found = await waits(caller, [ANALYSE] * Limits.SOLVING.burst)

    assert found[0] is None
    assert found[-1] > 0
    assert await waits(await site.guest(), [ANALYSE]) == [None]
    await site.advance((await waits(caller, [ANALYSE]))[0] / 1000)
    assert await waits(caller, [ANALYSE]) == [None]


async def test_downloads_are_limited(site):
    headers = (await site.guest()).authorization
    responses = [await fetch(site, "GET", "/export.json", headers=headers) for _ in range(6)]
    assert [response.status for response in responses] == [200] * 5 + [429]
    assert responses[-1].headers["Retry-After"] == "60"


async def test_a_limited_move_closes_the_socket_so_that_none_overtakes_it(site):
    player = await site.guest()
    game, socket = await player.deal(mode="CLASSIC"), await player.socket()
    await waits(player, [MOVE] * Limits.MOVES.burst)

    assert code(await socket.move("flag", game, 0, 0)) == "RATE_LIMITED"

    assert await socket.closed() == (1013, "Too many moves. Try again in 1 s.")
    assert (await player.game(game))["moves"] == 0


@pytest.mark.parametrize(
    ("limit", "field"),
    [
        (Limits.SIGN_UPS, SIGN_UP),
        (Limits.MISSES_HERE, SIGN_IN),
        (Limits.MISSES_HERE, RECOVER),
        (Limits.TRIES_FROM_ADDRESS, RECOVER.replace("Ada", "NAME")),
    ],
    ids=["sign-ups", "passwords", "recovery codes", "many names"],
)
async def test_two_processes_asked_at_once_share_one_allowance(site, start_site, limit, field):
    clients = [site.stranger(), (await start_site()).stranger()] * 2
    fields = [field.replace("NAME", f"n{number}") for number in range(limit.burst + 6)]

    found = await asyncio.gather(*(waits(each, fields[n::4]) for n, each in enumerate(clients)))

    assert sum(some.count(None) for some in found) == limit.burst


async def test_strangers_are_slowed_everywhere_but_cannot_lock_a_member_out(site):
    ada = await site.member("Ada")
    for number in range(5):
        assert await waits(at(site, number), [SIGN_IN] * 10) == [None] * 10
    assert await waits(at(site, 5), [SIGN_IN] * 2) == [None, 60_000]

    for _ in range(3):
        assert code(await at(site, 99).enter("signIn", name="Ada", password=PASSWORD)) is None
    assert (await ada.me())["name"] == "Ada"

    beside_a_stranger = at(site, 0)
    sign_in = {"name": " ADA ", "password": PASSWORD}
    assert code(await beside_a_stranger.enter("signIn", **sign_in)) == "RATE_LIMITED"
    await site.advance(60)
    assert code(await beside_a_stranger.enter("signIn", **sign_in)) is None


async def test_a_joiner_neither_copies_a_name_nor_brings_fresh_tries_at_it(site):
    async def refusal(field, name, password=PASSWORD):
        return code(await site.stranger().enter(field, name=name, password=password))

    await site.member("Ann ❤\ufe0f")
    assert await refusal("signUp", "Ann ❤") == "NAME_TAKEN"
    assert await refusal("signIn", "ann ❤") is None
    for count in range(Limits.MISSES_HERE.burst):
        assert await refusal("signIn", "Ann ❤" + "\u200d" * count, "oops") == "WRONG_CREDENTIALS"
    assert await refusal("signIn", "A\u200cnn ❤") == "RATE_LIMITED"


async def test_tries_at_a_new_recovery_code_are_tries_at_the_password(site):
    ada = await site.member("Ada")
    assert await waits(ada, [SIGN_IN] * (Limits.MISSES_HERE.burst - 1)) == [None] * 9
    assert code(await ada.mutate("newRecoveryCode", password="oops")) == "WRONG_CREDENTIALS"
    assert code(await ada.mutate("newRecoveryCode", password=PASSWORD)) == "RATE_LIMITED"


async def test_a_classroom_behind_one_address_meets_no_limit(site):
    async def pupil(name):
        client = await site.guest()
        assert code(await client.enter("signUp", name=name, password="password")) == "WEAK_PASSWORD"
        assert code(await client.enter("signUp", name=name, password=PASSWORD)) is None
        assert code(await client.enter("signIn", name=name, password="oops")) == "WRONG_CREDENTIALS"
        assert code(await client.enter("signIn", name=name, password=PASSWORD)) is None
        await (await client.socket()).deal(mode="DAILY")

    for row in range(10):
        await asyncio.gather(*(pupil(f"Pupil {row}{seat}") for seat in range(6)))


def test_a_speed_player_meets_no_limit_in_an_hour():
    clock = ManualClock()
    throttle = Throttle(None, clock, enabled=True)
    for _ in range(3600):
        for limit in [Limits.MOVES] * 30 + [Limits.DEALS] * 3 + [Limits.SOLVING] * 3:
            throttle.take(limit, "player")
        clock.set(clock.now() + 1000)

    with pytest.raises(Refused):  # noqa: PT012
        for _ in range(Limits.MOVES.burst + 1):
            throttle.take(Limits.MOVES, "player")


async def test_rate_limits_can_be_turned_off(start_site, monkeypatch):
    monkeypatch.setenv("SUREFOOT_RATE_LIMITS", "off")
    player = await (await start_site()).guest()
    for limit, field in (
        (Limits.DEALS, DEAL),
        (Limits.SIGN_UPS, SIGN_UP),
        (Limits.MISSES_HERE, SIGN_IN),
    ):
        assert not any(await waits(player, [field] * (limit.burst + 1)))
