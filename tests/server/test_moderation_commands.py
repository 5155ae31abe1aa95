"""The host's commands, against a server that is running."""

import asyncio

import pytest

from tests.support.client import code
from tests.support.database import connected
from tests.support.process import SUREFOOT, environment, serving, surefoot

from .remote import PASSWORD, Remote

pytestmark = pytest.mark.subprocess


async def test_rename_ban_unban_and_strike(database_url):
    async def command(*arguments):
        return await surefoot(*arguments, database_url=database_url)

    async with serving(database_url=database_url) as server:
        visitor = Remote(server.url)
        member = await visitor.sign_up("Zoë")
        game = await member.deal("DAILY")
        await member.win(game)
        day = (await member.ask(f'{{ game(id: "{game["id"]}") {{ day }} }}'))["day"]

        async def ranked() -> list[str]:
            query = f'{{ bestTimes(size: BEGINNER, day: "{day}") {{ entries {{ name }} }} }}'
            return [entry["name"] for entry in (await visitor.ask(query))["entries"]]

        assert (await command("rename", "ZOË", "Walker")).output == "Renamed ZOË to Walker.\n"
        assert await ranked() == ["Walker"]
        assert "No member is called 'Zoë'" in (await command("ban", "Zoë")).refusal

        sign_in = f'signIn(name: "Walker", password: "{PASSWORD}")'
        await command("ban", "Walker")
        assert await ranked() == []
        assert (await visitor.ask(f"mutation {{ {sign_in} {{ token }} }}"))["token"] is None

        await command("unban", "Walker")
        assert await ranked() == ["Walker"]
        await visitor.enter(sign_in)

        await command("strike", "Walker", "--size", "BEGINNER", "--day", day)
        assert await ranked() == []


async def test_a_wrong_database_is_left_as_it_was(empty_database_url):
    outcome = await surefoot("ban", "Zoë", database_url=empty_database_url)
    assert "holds no Surefoot data" in outcome.refusal
    async with connected(empty_database_url) as connection:
        assert await connection.fetch("SELECT FROM pg_tables WHERE schemaname = 'public'") == []


async def test_members_and_reset(site, database_url):
    zoe = await site.member("Zoë")
    await zoe.win(await zoe.deal())
    await site.member("Bo")
    await site.sql("UPDATE members SET banned = true WHERE name = 'Bo'")

    everyone, nobody, reset = await asyncio.gather(
        *(
            surefoot(*arguments, database_url=database_url)
            for arguments in (["members"], ["members", "\x1b[2J"], ["reset", "zoë"])
        )
    )

    assert everyone.output.splitlines() == [
        "JOINED      LAST DEAL    PLAYED  STATUS  NAME",
        "2026-03-02  never             0  banned  Bo",
        "2026-03-02  2026-03-02        1  active  Zoë",
    ]
    assert (nobody.output, nobody.errors) == ("", "No member's name contains '\\x1b[2J'.\n")
    assert "Forgot your password?" in reset.errors
    recovery = {"name": "Zoë", "code": reset.output, "password": PASSWORD}
    assert code(await site.stranger().enter("recoverAccount", **recovery)) is None


async def test_a_long_list_ends_quietly_when_its_reader_stops(database_url):
    async with connected(database_url) as connection:
        await connection.execute(
            """
            WITH made AS (
                INSERT INTO players SELECT gen_random_uuid(), now() FROM generate_series(1, 3000)
                RETURNING id
            )
            INSERT INTO members SELECT id, '健' || id, id::text, '', '', now() FROM made
            """
        )
    process = await asyncio.create_subprocess_exec(
        *("bash", "-c", 'set -o pipefail; "$@" members | head -n 2', "bash", *SUREFOOT),
        env=environment(database_url=database_url) | {"PYTHONIOENCODING": "latin-1"},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    output, errors = await process.communicate()
    assert (process.returncode, errors) == (0, b"")
    assert b"active  \\u5065" in output.splitlines()[1]
