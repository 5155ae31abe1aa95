"""The host's commands, against a server that is running."""

import pytest

from tests.support.database import connected
from tests.support.process import serving, surefoot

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
