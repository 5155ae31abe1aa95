"""Making, joining, running and leaving a group."""

import asyncio
from uuid import UUID

import pytest

from surefoot.auth.moderation import Moderation
from surefoot.auth.throttling import Limits
from surefoot.play.together import groups
from tests.support.client import PASSWORD, Client, code, error_code
from tests.support.groups import add_members, change, changed, form_group, read_group

INVITATION = "groupName memberCount isFull group { id }"


@pytest.fixture
async def trio(site):
    return [await site.member(name) for name in ("Ann", "Bo", "Cy")]


async def id_of(client):
    return (await client.me())["id"]


async def roll(client, group):
    """The names in order, with a star on the owner's."""
    found = await read_group(client, group, "members { isOwner member { name } }")
    return [each["member"]["name"] + "*" * each["isOwner"] for each in found["members"]]


async def test_only_its_members_read_a_group_and_an_invitation_tells_its_name_and_size(site, trio):
    ann, bo, cy = trio
    group = await form_group(ann, bo, bo)
    assert await read_group(bo, group) == group | {"isYours": False, "memberCount": 2}
    assert await bo.me("groups { id }") == {"groups": [{"id": group["id"]}]}

    told = {"groupName": "The Moles", "memberCount": 2, "isFull": False, "group": None}
    for outsider in (cy, await site.guest(), site.stranger()):
        assert await read_group(outsider, group) is None
        assert await outsider.query("invitation", INVITATION, invite=group["invite"]) == told
    assert (await bo.query("invitation", INVITATION, invite=group["invite"]))["group"]
    assert await bo.query("invitation", INVITATION, invite=group["id"]) is None

    both = f"""mutation {{
        joinGroup(invite: "{group["invite"]}") {{ group {{ id }} }}
        leaveGroup(group: "{group["id"]}") {{ group {{ id }} refusal {{ code }} }}
        again: leaveGroup(group: "{group["id"]}") {{ group {{ id }} refusal {{ code }} }}
    }}"""
    answer = await bo.call(both)
    assert answer["leaveGroup"] == answer["again"] == {"group": None, "refusal": None}
    assert await read_group(bo, group) is None


async def test_groups_are_for_members_and_their_api_tokens(site):
    ann = await site.member("Ann")
    token = (await ann.mutate("createApiToken", "token", name="bot"))["token"]
    group = await form_group(Client(site.http, site.url, token))
    assert await roll(ann, group) == ["Ann*"]
    for caller, why in ((await site.guest(), "MEMBERS_ONLY"), (site.stranger(), "UNAUTHENTICATED")):
        assert code(await change(caller, "createGroup", name="Mine")) == why
        assert code(await change(caller, "joinGroup", invite=group["invite"])) == why


async def test_a_key_makes_one_group_however_often_and_wherever_it_is_sent(site, start_site):
    ann = await site.member("Ann")
    callers = [ann, ann.at(await start_site())] * 3
    made = await asyncio.gather(
        *(changed(each, "createGroup", name="Moles", key="k\0\ud800") for each in callers)
    )
    assert made == [made[0]] * 6
    await changed(ann, "renameGroup", group=made[0], name="Voles")
    again = await changed(ann, "createGroup", name="Moles", key="k\0\ud800")
    assert again == made[0] | {"name": "Voles"}
    assert code(await change(ann, "createGroup", name="Rats", key="k\0\ud800")) == "INVALID_INPUT"
    assert (await changed(ann, "createGroup", name="Voles"))["id"] != again["id"]


async def test_a_name_follows_the_rules_for_members(start_site, tmp_path):
    (words := tmp_path / "words.txt").write_text("rat\n")
    ann = await (await start_site(forbidden_words=str(words))).member("Ann")
    group = await form_group(ann, name="  <b>Zoë's</b> ")
    assert group["name"] == "<b>Zoë's</b>"
    for name, message in {
        "x" * 25: "A group's name is 2 to 24 characters long, and this one has 25.",
        "a\0b": "A group's name cannot hold U+0000, which is a control character.",
        "a\ud800b": "A group's name cannot hold U+D800, which is not a known character.",
        "The R4ts": "This site does not allow that name. Choose another.",
    }.items():
        made = await change(ann, "createGroup", name=name)
        renamed = await change(ann, "renameGroup", group=group, name=name)
        assert made["refusal"]["message"] == renamed["refusal"]["message"] == message


async def test_only_the_owner_runs_a_group(trio):
    ann, bo, cy = trio
    group = await form_group(ann, bo)
    member = {"member": await id_of(bo)}
    for field, arguments in {
        "renameGroup": {"name": "Ours"},
        "removeFromGroup": member,
        "replaceInvite": {},
        "handOverGroup": member,
        "deleteGroup": {},
    }.items():
        assert code(await change(bo, field, group=group, **arguments)) == "NOT_ALLOWED"
        assert code(await change(cy, field, group=group, **arguments)) == "NOT_FOUND"
        assert code(await change(ann, field, group="\0", **arguments)) == "NOT_FOUND"
    assert await read_group(ann, group) == group | {"memberCount": 2}

    outsider = await id_of(cy)
    assert code(await change(ann, "handOverGroup", group=group, member=outsider)) == "NOT_FOUND"
    for _ in range(2):
        assert not (await changed(ann, "handOverGroup", group=group, **member))["isYours"]
    assert await roll(ann, group) == ["Ann", "Bo*"]
    assert await changed(bo, "deleteGroup", group=group) is None
    assert await read_group(ann, group) is None
    assert code(await change(cy, "joinGroup", invite=group["invite"])) == "NOT_FOUND"


async def test_a_removed_member_needs_a_new_invitation(trio):
    ann, bo, cy = trio
    group = await form_group(ann, bo)
    for removed in (bo, bo, cy):
        await changed(ann, "removeFromGroup", group=group, member=await id_of(removed))
    oneself = await change(ann, "removeFromGroup", group=group, member=await id_of(ann))
    assert code(oneself) == "NOT_ALLOWED"
    assert await read_group(bo, group) is None
    assert code(await change(bo, "joinGroup", invite=group["invite"])) == "NOT_ALLOWED"
    await changed(cy, "joinGroup", invite=group["invite"])

    invite = (await changed(ann, "replaceInvite", group=group))["invite"]
    assert code(await change(bo, "joinGroup", invite=group["invite"])) == "NOT_FOUND"
    await changed(bo, "joinGroup", invite=f"Come along: https://example.org/join/{invite}")
    assert await roll(bo, group) == ["Ann*", "Cy", "Bo"]


async def test_a_group_passes_to_its_longest_standing_member_and_goes_with_its_last(site, trio):
    ann, bo, cy = trio
    di, ed = await site.member("Di"), await site.member("Ed")
    group, moderation = await form_group(ann, ed, di, cy, bo), Moderation(site.services.database)

    await changed(ann, "leaveGroup", group=group)
    assert await roll(bo, group) == ["Ed*", "Di", "Cy", "Bo"]
    await moderation.ban("Di")
    assert code(await ed.mutate("deleteAccount", password=PASSWORD)) is None
    assert await roll(bo, group) == ["Cy*", "Bo"]
    await moderation.ban("Cy")
    assert await roll(bo, group) == ["Bo*"]
    assert (await read_group(bo, group))["memberCount"] == 1
    await moderation.unban("Di")
    assert await roll(bo, group) == ["Di", "Bo*"]

    await moderation.ban("Di")
    await changed(bo, "leaveGroup", group=group)
    assert await site.sql("SELECT FROM groups UNION ALL SELECT FROM group_members") == []


async def test_a_group_whose_members_are_all_banned_admits_nobody_until_one_is_back(site):
    ann, bo = await site.member("Ann"), await site.member("Bo")
    group, moderation = await form_group(ann), Moderation(site.services.database)
    await moderation.ban("Ann")
    assert await bo.query("invitation", INVITATION, invite=group["invite"]) is None
    assert code(await change(bo, "joinGroup", invite=group["invite"])) == "NOT_FOUND"
    await moderation.unban("Ann")
    await changed(bo, "joinGroup", invite=group["invite"])
    assert await roll(bo, group) == ["Ann*", "Bo"]


async def test_the_last_places_go_to_no_more_than_there_are(site, start_site):
    ann, other_site = await site.member("Ann"), await start_site()
    group = await form_group(ann)
    await add_members(site.sql, group, groups.LARGEST_GROUP - 3)
    joiners = [await each.member(f"No. {n}") for n, each in enumerate([site, other_site] * 4)]
    results = await asyncio.gather(
        *(change(each, "joinGroup", invite=group["invite"]) for each in joiners)
    )
    assert sorted(str(code(each)) for each in results) == ["NOT_ALLOWED"] * 6 + ["None"] * 2
    assert (await ann.query("invitation", INVITATION, invite=group["invite"]))["isFull"]
    assert (await changed(ann, "joinGroup", invite=group["invite"]))["memberCount"] == 500

    whole = await read_group(
        ann,
        group,
        """
        members { member { id name } dailyRun { current } }
        day(size: EXPERT) { id name status progress elapsedMs game { id } }
        week { entries { name rank solved totalMs member { id } } }
        """,
    )
    assert len(whole["members"]) == len(whole["day"]) == len(whole["week"]["entries"]) == 500


async def test_a_member_has_only_so_many_groups(site, monkeypatch):
    monkeypatch.setattr(groups, "MOST_GROUPS", 2)
    ann, bo = await site.member("Ann"), await site.member("Bo")
    theirs = await form_group(bo)
    results = await asyncio.gather(*(change(ann, "createGroup", name="Mine") for _ in range(4)))
    assert sorted(str(code(each)) for each in results) == ["NOT_ALLOWED"] * 2 + ["None"] * 2
    assert code(await change(ann, "joinGroup", invite=theirs["invite"])) == "NOT_ALLOWED"


async def test_new_groups_are_limited_across_processes_and_a_repeat_is_not(site, start_site):
    ann = await site.member("Ann")
    first = await changed(ann, "createGroup", name="Moles", key="first")
    for _ in range(Limits.GROUPS.burst - 1):
        await site.services.groups.create(UUID(await id_of(ann)), "Moles", None)
    there = ann.at(await start_site())
    assert code(await change(there, "createGroup", name="Moles")) == "RATE_LIMITED"
    assert await changed(there, "createGroup", name="Moles", key="first") == first


async def test_past_the_limit_on_wrong_invitations_a_right_one_is_refused_alike(site, start_site):
    ann, bo = await site.member("Ann"), await site.member("Bo")
    right, there = (await form_group(ann))["invite"], bo.at(await start_site())
    for _ in range(Limits.WRONG_INVITES.burst // 2):
        assert await bo.query("invitation", "groupName", invite=right)
        assert await bo.query("invitation", "groupName", invite="0" * 16) is None
        assert code(await change(there, "joinGroup", invite="\0\ud800")) == "NOT_FOUND"

    refused = await change(bo, "joinGroup", invite=right)
    assert code(refused) == "RATE_LIMITED"
    assert refused == await change(there, "joinGroup", invite="0" * 16)
    asked = await there.answer(f'{{ invitation(invite: "{right}") {{ groupName }} }}')
    assert error_code(asked) == "RATE_LIMITED"
    await site.advance(Limits.WRONG_INVITES.every_ms / 1000)
    await changed(bo, "joinGroup", invite=right)


async def test_the_export_lists_ones_groups_without_their_invitations(site):
    ann, bo = await site.member("Ann"), await site.member("Bo")
    group = await form_group(ann, bo)
    joined = "2026-03-02T12:00:00.000+00:00"
    assert (await bo.export())["groups"] == [
        {"id": group["id"], "name": "The Moles", "joinedAt": joined, "isYours": False}
    ]
