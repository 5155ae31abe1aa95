"""Walks every route to a sealed board or a group, as each kind of viewer in world.py."""

import json
import re
import shutil
from itertools import cycle
from pathlib import Path
from uuid import uuid4

import pytest

from surefoot.play.files.downloads import WRITERS
from surefoot.play.together.groups import Groups
from surefoot.resolvers import schema
from surefoot.schema.describe import SOLVES, cost_of
from surefoot.server.web.previews import serving
from surefoot.store import seals
from tests.support.clock import ManualClock
from tests.support.following import follow
from tests.support.imports import get_replay

from .walk import whole_schema
from .world import BOARDS, TWINS, make_world

pytestmark = pytest.mark.usefixtures("room_to_walk")

# The solver is slow, and is reached only through a Game, which test_privacy.py walks in full.
# This field is as dear, but has a seal of its own.
_COPY = schema.type_map["Game"].fields["layoutWithOpening"]
WALKS = whole_schema(is_wanted=lambda field: cost_of(field) < SOLVES or field is _COPY)
READS = [w for w in WALKS if w.kind != "mutation" and re.search(" on (Game|Group) ", w.text)]
DEALS = [w for w in WALKS if w.root in ("retry", "playOn", "dealPastDaily", "dealMatch")]
COPIES = "layout", "layoutWithOpening", "opening"
PAGE = Path(__file__).parents[2] / "frontend" / "index.html"
RANDOM = re.compile(r"[0-9a-f-]{36}|127\.0\.0\.1:\d+")


@pytest.fixture
def start(start_site, tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "PATIENCE_SECONDS", 30)
    shutil.copy(PAGE, tmp_path)
    return lambda **settings: start_site(static_dir=tmp_path, clock=ManualClock(), **settings)


def ids_to_try(world, walk):
    """A socket is refused another's game at once, and so is a deal, so a few of those will do."""
    races = [race["id"] for race in world.races]
    won, live = (
        [world.game_of(name, board).id for name, board in zip(names, BOARDS, strict=True)]
        for names in (("Winner", "Winner"), ("At the daily", "Playing guest"))
    )
    if not walk.takes_an_id:
        return [None]
    return {
        "query game": [game.id for game in world.games],
        "query match": [world.match["id"], *races],
        "query group": [world.group["id"]],
        "subscription game": [*won, *live],
        "subscription gameElsewhere": live,
        "subscription match": [world.match["id"], *races],
        "subscription group": [world.group["id"]],
        "mutation retry": won,
        "mutation playOn": won,
        "mutation dealMatch": races,
    }[f"{walk.kind} {walk.root}"]


async def all_that_is_told(world, viewer):
    """For each route, its answers."""
    client, told = world.client(viewer), {}
    socket = await client.socket()
    for walk in READS + DEALS:
        answers = told[f"{walk.kind} {walk.root}"] = []
        for an_id in ids_to_try(world, walk):
            known = {"name": "Winner"} if walk.root == "member" else {}
            known |= {"invite": world.group["invite"]} if world.role(viewer).in_group else {}
            feed = await socket.send(walk.text, **walk.variables(an_id, **known))
            answers.append(await feed.answer())
            if walk.kind == "subscription":
                await feed.stop()
    await socket.close()
    return told | {"export": [await client.export()], "download": await downloads(world, client)}


async def downloads(world, client):
    """A file holds the layout. Any other answer must be that for a game that does not exist."""
    answers = []
    for game_id, extension in zip([*(game.id for game in world.games), uuid4()], cycle(WRITERS)):
        response, body = await get_replay(client, {"id": game_id}, extension)
        answers.append({"layout": True} if response.ok else [response.status, json.loads(body)])
    assert all(answer in (answers[-1], {"layout": True}) for answer in answers)
    return answers


async def previews(world, viewer):
    paths = ["/today", "/best/beginner", "/member/Winner", f"/group/{world.group['id']}"]
    paths += [f"/match/{each['id']}" for each in (world.match, *world.races)]
    paths += [f"/game/{each.id}" for each in world.games]
    client, pages = world.client(viewer), {}
    for path in paths:
        async with client.http.get(client.url + path, headers=client.authorization) as response:
            assert response.status == 200, path
            pages[path] = await response.text()
    return pages


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from objects_in(each)


def games_in(answers):
    return {each["id"] for each in objects_in(answers) if each.get("__typename") == "Game"}


def leaks(world, viewer, told):
    """Each is what got out, and by which route."""
    allowed, found = world.games_for(viewer), set()
    for route, answers in told.items():
        text, objects = json.dumps(answers), list(objects_in(answers))
        codes = {each["extensions"]["code"] for each in objects if "extensions" in each}
        assert codes <= {"NOT_FOUND", "UNAUTHENTICATED"}, (viewer, route, answers)
        if (games_in(answers) | {game.id for game in world.games if game.id in text}) - allowed:
            found.add(("a game", route))
        if any(each.get(key) for each in objects for key in COPIES):
            found.add(("a layout", route))
        of_the_group = (world.group[key] for key in ("id", "name", "invite"))
        if not world.role(viewer).in_group and any(each in text for each in of_the_group):
            found.add(("the group", route))
    return found


def comparable(world, told):
    return RANDOM.sub("?", json.dumps(told).replace(world.group["invite"], "?"))


async def test_each_viewer_is_told_what_they_may_see_and_no_more(start, databases):
    site = await start()
    world = await make_world(site, TWINS[0])
    told = {viewer: await all_that_is_told(world, viewer) for viewer in world.viewers}
    pages = await previews(world, "Winner")

    for viewer in world.viewers:
        assert leaks(world, viewer, told[viewer]) == set(), viewer
        assert games_in(told[viewer]["query game"]) == world.games_for(viewer), viewer
    others = world.games_for("Daily loser") - {world.game_of("Daily loser", "daily").id}
    assert {route for route, found in told["Daily loser"].items() if games_in(found) & others} >= {
        *(f"query {root}" for root in ("game", "bestTimes", "member", "group", "invitation", "me")),
        *("subscription bestTimes", "subscription group"),
    }
    for name in "Winner", "At the daily":
        for route in (f"{walk.kind} {walk.root}" for walk in READS):
            own = json.dumps(told[name][route])
            # Like any API token, it cannot list the others.
            own = re.sub(r'"apiTokens": \[.*?\]', '"apiTokens": null', own)
            assert json.dumps(told[f"{name}, read-only"][route]) == own, route
    # Whoever asks, a preview is a stranger's, and a sealed game's is that of any sealed game.
    assert pages == await previews(world, "Stranger")
    assert len({pages[f"/game/{game.id}"] for game in world.games}) == 1
    assert not [path for path, page in pages.items() if world.group["name"] in page]

    await site.stop()
    async with databases.migrated() as url:
        twin = await make_world(await start(database_url=url), TWINS[1])

        async def routes_that_tell_apart(viewer):
            here, there = told[viewer], await all_that_is_told(twin, viewer)
            return [r for r in here if comparable(world, here[r]) != comparable(twin, there[r])]

        for viewer in world.viewers:
            if not any(world.has_finished(viewer, board) for board in BOARDS):
                assert await routes_that_tell_apart(viewer) == [], viewer
        assert "query match" in await routes_that_tell_apart("Finished guest")
        assert comparable(twin, list((await previews(twin, "Winner")).values())) == comparable(
            world, list(pages.values())
        )
        await twin.site.stop()


async def test_the_walk_would_notice_a_broken_seal(start):
    world = await make_world(await start(), TWINS[0])

    async def yes(*_):
        return True

    async def no(*_):
        return False

    async def leaks_with(viewer, holder, name, replacement):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(holder, name, replacement)
            return leaks(world, viewer, await all_that_is_told(world, viewer))

    routes = "game", "bestTimes", "member", "group", "match"
    assert await leaks_with("Cut member", seals, "has_finished", yes) >= {
        *(("a game", f"query {root}") for root in routes),
        *(("a game", f"subscription {root}") for root in ("bestTimes", "group", "match")),
    }
    assert await leaks_with(
        "Former fellow", Groups, "seen_by", lambda groups, _, group_id: groups.reads.find(group_id)
    ) >= {("the group", "query group"), ("the group", "query match")}
    assert await leaks_with("Winner", seals, "is_match_in_play", no) >= {
        ("a layout", "query match"),
        ("a layout", "export"),
        ("a layout", "download"),
        ("a game", "mutation retry"),
    }


async def test_a_finishers_event_is_not_shared_with_those_who_ask_the_same(start):
    world = await make_world(await start(), TWINS[0])
    selection = "name status game { __typename id }"
    subjects = [
        ("match", f"standings {{ {selection} }}", world.match, "Playing guest", "match"),
        ("group", f"day(size: BEGINNER) {{ {selection} }}", world.group, "At the daily", "daily"),
    ]
    for root, asked, thing, player, board in subjects:
        viewers = "Winner", "Waiting member", "Winner, read-only", "Cut member"
        feeds = {v: (await follow(world.client(v), root, asked, thing))[0] for v in viewers}
        ended = await world.client(player).give_up({"id": world.game_of(player, board).id})

        for viewer, feed in feeds.items():
            seen = games_in(await feed.next()) - world.games_for(viewer)
            assert seen == ({ended["id"]} if world.has_finished(viewer, board) else set()), viewer
