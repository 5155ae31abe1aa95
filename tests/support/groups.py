"""Making groups and reading them, through the API."""

from uuid import UUID

from .client import REFUSAL

GROUP = "id name invite isYours memberCount"
_TYPES = {"group": "ID!", "member": "ID!", "key": "String"}


async def change(client, field, **arguments):
    """The result of a mutation. A `group` argument may be a group as the API returns it."""
    if isinstance(arguments.get("group"), dict):
        arguments["group"] = arguments["group"]["id"]
    declared = ", ".join(f"${name}: {_TYPES.get(name, 'String!')}" for name in arguments)
    passed = ", ".join(f"{name}: ${name}" for name in arguments)
    text = f"mutation ({declared}) {{ {field}({passed}) {{ group {{ {GROUP} }} {REFUSAL} }} }}"
    return (await client.call(text, **arguments))[field]


async def changed(client, field, **arguments):
    """The group, after a mutation that must not be refused."""
    result = await change(client, field, **arguments)
    assert result["refusal"] is None, result
    return result["group"]


async def form_group(owner, *others, name="The Moles"):
    """The group as its owner first saw it."""
    group = await changed(owner, "createGroup", name=name)
    for other in others:
        await changed(other, "joinGroup", invite=group["invite"])
    return group


async def read_group(client, group, selection=GROUP):
    return await client.query("group", selection, id=group["id"])


async def add_members(sql, group, count):
    """New members, by SQL, who stand in the group after those who are there."""
    await sql(
        """
        WITH made AS (
            INSERT INTO players SELECT gen_random_uuid(), now() FROM generate_series(1, $2)
            RETURNING id
        ), named AS (
            INSERT INTO members (
                player_id, name, folded_name, password_hash, recovery_hash, joined_at
            )
            SELECT id, left(id::text, 8), id::text, '', '', now() FROM made
        )
        INSERT INTO group_members (group_id, player_id, joined_at) SELECT $1, id, now() FROM made
        """,
        UUID(group["id"]),
        count,
    )
