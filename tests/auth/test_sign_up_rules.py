"""What a host can set about sign-up, from the setting to the API."""

import asyncio
import os
import pickle

import pytest

from surefoot.auth.sign_up_rules import hash_sign_up_code
from surefoot.auth.throttling import Limit, Limits
from surefoot.server.commands.flags import misspelt_settings, read_settings
from surefoot.server.failure import CommandFailed
from tests.support.client import PASSWORD, code

CODE = "Heather and Gorse"


@pytest.fixture
def read(monkeypatch):
    """Reads the settings from these variables alone."""

    def read(**variables):
        for name in [name for name in os.environ if name.startswith("SUREFOOT_")]:
            monkeypatch.delenv(name)
        for name, value in variables.items():
            monkeypatch.setenv(f"SUREFOOT_{name.upper()}", str(value))
        return read_settings({})

    return read


async def sign_up(client, name="Ada", **arguments):
    return code(await client.mutate("signUp", name=name, password=PASSWORD, **arguments))


async def policy_of(site):
    return (await site.stranger().query("signUpRules", "policy"))["policy"]


async def test_it_is_open_unless_the_host_says_otherwise(site):
    assert await policy_of(site) == "OPEN"
    assert await sign_up(site.stranger(), code="not needed") is None


async def test_a_closed_site_keeps_its_members_and_guests(site, start_site):
    ada, closed = await site.member("Ada"), await start_site(sign_up="closed")
    guest = await closed.guest()

    assert await policy_of(closed) == "CLOSED"
    for caller in (closed.stranger(), guest, await guest.socket(), ada.at(closed)):
        assert await sign_up(caller, "Bo", code=CODE) == "NOT_ALLOWED"
    await guest.deal()
    assert code(await guest.enter("signIn", name="Ada", password=PASSWORD)) is None
    recovery = {"name": "Ada", "code": ada.recovery_code, "password": PASSWORD}
    assert code(await guest.enter("recoverAccount", **recovery)) is None


async def test_a_code_is_needed_and_is_neither_told_nor_logged(start_site, server_log):
    site = await start_site(sign_up="code", sign_up_code=CODE)
    client = site.stranger()

    assert await policy_of(site) == "CODE"
    assert await sign_up(client) == await sign_up(client, code=" ") == "NOT_ALLOWED"
    for wrong in (CODE[:-1], CODE + "s", "\0\ud800", "x" * 10_000):
        assert await sign_up(client, code=wrong) == "WRONG_CREDENTIALS"
    assert await sign_up(client, code=" heatherand\u2013GORSE\u200b\n") is None
    assert await sign_up(client, code="wrong") == "WRONG_CREDENTIALS"  # and not NAME_TAKEN
    assert "orse" not in f"{server_log} {site.services.accounts.rules}"


async def test_guesses_are_limited_in_all_processes_but_a_shared_mistake_counts_once(
    start_site, monkeypatch
):
    limit = Limit(Limits.WRONG_CODES.what, burst=5, every_ms=1000)
    monkeypatch.setattr(Limits, "WRONG_CODES", limit)
    settings = {"sign_up": "code", "sign_up_code": CODE, "trusted_proxies": "127.0.0.1"}
    site, far = await start_site(**settings), await start_site(**settings)

    async def at_once(codes, sites=(site,)):
        tries = enumerate(codes)
        return await asyncio.gather(
            *(sign_up(sites[n % len(sites)].stranger(), f"Pupil {n}", code=c) for n, c in tries)
        )

    assert await at_once(["last term's"] * 20) == ["WRONG_CREDENTIALS"] * 20
    assert await at_once([CODE] * 20) == [None] * 20
    guesses = await at_once([f"guess {number}" for number in range(10)], (site, far))
    assert sorted(guesses) == ["RATE_LIMITED"] * 6 + ["WRONG_CREDENTIALS"] * 4

    assert await at_once([CODE, "last term's"]) == ["RATE_LIMITED"] * 2
    assert await sign_up(site.stranger(X_Forwarded_For="192.0.2.1"), "Bo", code=CODE) is None
    await site.advance(1)
    assert await sign_up(site.stranger(), code=CODE) is None


async def test_the_lists_bind_new_names_only(site, start_site, tmp_path):
    await site.member("Admin")
    names, words = tmp_path / "names.txt", tmp_path / "words.txt"
    names.write_bytes("\ufeffadmin\r\nroot\r\n".encode())
    words.write_text("twit\n")
    client = (await start_site(forbidden_names=names, forbidden_words=words)).stranger()

    for name in ("A d m i n", "Root", "Nit-wit"):
        assert await sign_up(client, name) == "INVALID_INPUT"
    assert await sign_up(client, "Beetroot") is None
    assert code(await client.enter("signIn", name="Admin", password=PASSWORD)) is None


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"sign_up": "shut"}, "SUREFOOT_SIGN_UP is not valid: .* 'open', 'code' or 'closed'"),
        ({"sign_up": "code"}, "SUREFOOT_SIGN_UP_CODE is not valid: it must be set"),
        ({"sign_up_code": CODE}, "since SUREFOOT_SIGN_UP is open. Set that to code"),
        ({"sign_up": "code", "sign_up_code": "a  Gorse "}, "at least 8 letters or digits"),
    ],
)
def test_settings_that_do_not_fit_are_named_and_the_code_is_not(read, variables, complaint):
    with pytest.raises(CommandFailed, match=complaint) as failure:
        read(**variables)
    assert "Gorse" not in str(failure.value)


@pytest.mark.parametrize("setting", ["forbidden_names", "forbidden_words"])
@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "list.txt cannot be read: No such file"),
        ("zoë".encode("latin-1"), "list.txt is not UTF-8"),
        ("zoe".encode("utf-16-le"), "list.txt is not UTF-8"),
        (b"twit\n...\n", "list.txt, line 2 has nothing to match"),
    ],
)
def test_a_list_that_cannot_be_used_is_an_error(read, tmp_path, setting, content, complaint):
    if content:
        (tmp_path / "list.txt").write_bytes(content)
    with pytest.raises(CommandFailed, match=f"^SUREFOOT_{setting.upper()} .*{complaint}"):
        read(**{setting: tmp_path / "list.txt"})


def test_a_worker_that_starts_later_needs_no_file(read, tmp_path):
    file = tmp_path / "words.txt"
    file.write_text("twit")
    sent = pickle.dumps(read(forbidden_words=file))
    file.unlink()
    assert pickle.loads(sent).forbidden_words == ("twit",)


def test_sign_up_can_be_closed_with_its_code_left_in_place(read):
    assert read(sign_up="closed", sign_up_code=CODE).sign_up_rules().policy == "CLOSED"


def test_a_code_may_be_pasted_with_its_quotes():
    assert len({hash_sign_up_code(each) for each in (CODE, f'"{CODE}"', f"“{CODE}”")}) == 1


def test_a_misspelt_setting_is_named_with_the_one_that_was_meant():
    given = [
        "SUREFOOT_SIGNUP",
        "SUREFOOT_FORBIDDEN_WORD",
        "surefoot_port",
        "SUREFOOT_TOKEN",
        "PORT",
    ]
    assert misspelt_settings(given) == {
        "SUREFOOT_SIGNUP": "SUREFOOT_SIGN_UP",
        "SUREFOOT_FORBIDDEN_WORD": "SUREFOOT_FORBIDDEN_WORDS",
    }
