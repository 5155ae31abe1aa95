"""Making, entering and reading matches through the API. A `match` is one as the API returns it."""

from .client import GAME, REFUSAL

STANDING = "id name isGuest status rank progress dealtAgain"
MATCH = f"""
    id size grade state admits isRace makerName isYours playerCount startsAt startsInMs rematchId
    isSealed standings {{ {STANDING} }}
"""
_TYPES = {
    "size": "Size!",
    "grade": "Grade!",
    "admits": "Admits!",
    "lobby": "Boolean!",
    "group": "ID",
    "match": "ID!",
    "name": "String",
    "key": "String",
}


async def _mutate(client, field, selection, arguments):
    declared = ", ".join(f"${name}: {_TYPES[name]}" for name in arguments)
    passed = ", ".join(f"{name}: ${name}" for name in arguments)
    text = f"mutation ({declared}) {{ {field}({passed}) {{ {selection} {REFUSAL} }} }}"
    return (await client.call(text, **arguments))[field]


def _accepted(result, field):
    assert result["refusal"] is None, result
    return result[field]


async def try_create(client, size="BEGINNER", **arguments):
    return await _mutate(client, "createMatch", f"match {{ {MATCH} }}", {"size": size} | arguments)


async def create(client, **arguments):
    return _accepted(await try_create(client, **arguments), "match")


async def try_change(client, field, match, **arguments):
    """For joinMatch, leaveMatch, startMatch, closeMatch and rematch."""
    return await _mutate(client, field, f"match {{ {MATCH} }}", {"match": match["id"]} | arguments)


async def change(client, field, match, **arguments):
    return _accepted(await try_change(client, field, match, **arguments), "match")


async def try_deal(client, match, **arguments):
    selection = f"game {{ {GAME} startedAt }}"
    return await _mutate(client, "dealMatch", selection, {"match": match["id"]} | arguments)


async def deal(client, match, **arguments):
    return _accepted(await try_deal(client, match, **arguments), "game")


async def read(client, match, selection=MATCH):
    return await client.query("match", selection, id=match["id"])


async def standings(client, match, *fields):
    """The given fields of each, in order."""
    found = await read(client, match, f"standings {{ {' '.join(fields)} }}")
    return [tuple(each.values()) for each in found["standings"]]


async def cut_short(site, client, game):
    """The server is paused past the game's deadline, which cuts short every live game."""
    site.clock.set(site.clock.now() + 2 * site.services.timeouts.absence)
    await site.advance(0)
    assert (await client.game(game))["status"] == "CUT_SHORT"
