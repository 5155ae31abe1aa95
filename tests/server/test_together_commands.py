"""The host's commands about groups and matches."""

import asyncio

import pytest
from click.testing import CliRunner

from surefoot.server import cli
from tests.support.groups import form_group, read_group


@pytest.fixture
def command(database_url):
    """Runs one in this process, and gives its failure or else what it printed."""

    async def command(name, *arguments):
        given = [*arguments, "--database-url", database_url]
        result = await asyncio.to_thread(CliRunner().invoke, cli.main.commands[name], given)
        return result.exception or result.output

    return command


async def test_a_group_is_found_by_name_and_removed_by_id_link_or_invitation(site, command):
    ann = await site.member("Ann")
    zoe, chess, other = [await form_group(ann, name=n) for n in ("Zoë's", "Chess", "chess too")]

    assert (await command("groups", "ZOE")).splitlines() == [
        "ID                                    MADE        MEMBERS  NAME",
        f"{zoe['id']}  2026-03-02        1  Zoë's",
    ]
    assert await command("groups", "\x1b") == "No group's name contains '\\x1b'.\n"
    assert [line[59:] for line in (await command("groups")).splitlines()[1:]] == [
        "Chess",
        "chess too",
        "Zoë's",
    ]

    for group, given in (
        (zoe, zoe["id"]),
        (chess, f"https://example.org/group/{chess['id'].upper()}?size=expert"),
        (other, f"https://example.org/join/{other['invite']}"),
    ):
        assert await read_group(ann, group)
        assert await command("remove-group", given) == f"Removed the group {group['name']}.\n"
        assert await read_group(ann, group) is None
    assert str(await command("remove-group", zoe["id"])) == "No group has that id or invitation."
    assert "`surefoot groups` lists the ids" in str(await command("remove-group", "Chess"))


async def test_a_match_is_removed_by_its_link(site, command):
    ann = await site.member("Ann")
    match = (await ann.mutate("createMatch", "match { id }", size="BEGINNER"))["match"]["id"]
    link = f"https://example.org/match/{match}"
    assert await command("remove-match", link) == f"Removed the match {match}.\n"
    assert await ann.query("match", "id", id=match) is None
    assert "no match" in str(await command("remove-match", match))
    assert "is not a match's id or link" in str(await command("remove-match", "Chess"))
