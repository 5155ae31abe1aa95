"""Walks every field of the schema. Where a secret changes, no answer may."""

import json
import re
from random import Random
from uuid import uuid4

import pytest
from graphql import TypeInfo, TypeInfoVisitor, Visitor, is_object_type, parse, visit

from surefoot.engine import ahead
from surefoot.engine.board import Board
from surefoot.engine.generator import find_no_guess
from surefoot.engine.kinds import Size
from surefoot.engine.rows import solution_rows
from surefoot.play.starting import offline_boards
from surefoot.resolvers import schema
from tests.support.groups import GROUP, form_group

from .walk import whole_schema

pytestmark = pytest.mark.usefixtures("room_to_walk")

WALKS = whole_schema()
# Opened at the top left, these show the same rows. Their 3BVs differ too.
TWINS = (
    ["...*.*.", ".......", "...*...", "...*..*"],
    ["...*...", ".......", "...**..", "...**.."],
)
# These agree for two rounds of logic as well, but not for three.
TWINS_AHEAD = (
    ["......**", "....*...", "......*.", "....*..."],
    ["......*.", "....*...", "......*.", "....*..*"],
)
_MAKE_IT_A_DAILY = """
    UPDATE games
    SET dealt_mode = 'DAILY', day = '2026-03-02', size = 'BEGINNER', revision = revision + 1
"""
RANDOM = re.compile(r"[0-9a-f-]{36}|eyJ[\w.-]+|(\w{5}-){3}\w{5}")
SHOWN_MINE = re.compile(r'"[.0-8FW\\n]*[*X][.0-8FW*X\\n]*"')
# They give back the text that the walk sent, which has a mine in it.
ECHOING = "readLayout", "readPosition"
_GRID, _MINES = Size.BEGINNER.grid, Size.BEGINNER.mines
_DRAWN = find_no_guess(_GRID, _MINES, None, Random(1))
OFFLINE_BOARD = json.dumps(solution_rows(Board(_GRID, _MINES, _DRAWN[1])))


@pytest.fixture(autouse=True)
def one_offline_board(monkeypatch):
    """Its mines are shown to anyone. With its luck fixed, any other board stands out."""
    monkeypatch.setattr(offline_boards, "find_no_guess", lambda *_, **__: _DRAWN)


def shows_a_mine(walk, text):
    return walk.root not in ECHOING and SHOWN_MINE.search(text.replace(OFFLINE_BOARD, ""))


def comparable(answer):
    assert {error["extensions"]["code"] for error in answer.get("errors", ())} <= {
        "UNAUTHENTICATED",
        "NOT_FOUND",
    }, answer
    return RANDOM.sub("?", json.dumps(answer))


def test_the_walks_select_every_field():
    types, selected = TypeInfo(schema), set()

    class Collector(Visitor):
        def enter_field(self, node, *_):
            if node.name.value != "__typename":
                selected.add((types.get_parent_type().name, node.name.value))

    for walk in WALKS:
        visit(parse(walk.text), TypeInfoVisitor(types, Collector()))
    assert selected == {
        (name, field)
        for name, type_ in schema.type_map.items()
        if is_object_type(type_) and not name.startswith("__")
        for field in type_.fields
    }


async def roots_that_tell_apart(site, twins, ranked, walks=WALKS):
    telling = []
    for walk in walks:
        answers = set()
        for layout in twins:
            owner = await site.guest()
            game = await owner.open(await owner.deal_layout(*layout), 0, 0)
            assert game["status"] == "PLAYING"
            if ranked:
                await site.sql(_MAKE_IT_A_DAILY)
            answers.add(comparable(await walk.answer(owner, game["id"])))
            await site.sql("DELETE FROM players")
        if len(answers) > 1:
            telling.append(walk.root)
    return telling


@pytest.mark.parametrize(
    ("twins", "ranked"), [(TWINS, True), (TWINS_AHEAD, False)], ids=["ranked", "unranked"]
)
async def test_no_answer_to_its_owner_depends_on_a_live_games_hidden_mines(site, twins, ranked):
    # Giving up ends the game, and shows that the walk can tell the two boards apart.
    assert await roots_that_tell_apart(site, twins, ranked) == ["giveUp"]


async def test_the_walk_would_notice_numbers_ahead_in_a_daily_or_a_third_round(
    start_site, monkeypatch
):
    site = await start_site(ahead="all")
    walks = [walk for walk in WALKS if walk.root == "currentGame"]
    assert await roots_that_tell_apart(site, TWINS, True, walks)
    monkeypatch.setattr(ahead, "ROUNDS", 3)
    assert await roots_that_tell_apart(site, TWINS_AHEAD, False, walks)


async def test_no_answer_to_a_member_shows_a_mine_of_their_live_daily(site):
    ada = await site.member("Ada")
    game = await ada.deal("EXPERT", "DAILY")
    by_root = {walk.root: walk for walk in WALKS}
    ending = {"open", "giveUp", "signOut"}

    async def told(walk):
        return comparable(await walk.answer(ada, game["id"]))

    for walk in WALKS:
        if walk.root not in ending:
            assert not shows_a_mine(walk, await told(walk)), walk.root

    assert (await ada.game(game))["status"] == "PLAYING"
    assert shows_a_mine(by_root["giveUp"], await told(by_root["giveUp"]))


@pytest.mark.parametrize("visitor", ["nobody", "guest", "member"])
async def test_to_a_stranger_a_private_id_is_like_one_that_does_not_exist(site, visitor):
    ada = await site.member("Ada")
    won = await ada.win(await ada.deal("BEGINNER", "DAILY"))
    live = await ada.deal("EXPERT", "DAILY")
    made = await ada.mutate("createApiToken", "token apiToken { id }", name="Ada's own bot")
    group = await form_group(ada)
    private_ids = [won["id"], live["id"], made["apiToken"]["id"], group["id"]]
    secrets = [*private_ids, group["name"], group["invite"], "own bot", ada.recovery_code]
    secrets += [made["token"], ada.token, "argon2"]
    hers = f"apiTokens {{ id }} record {{ played }} groups {{ {GROUP} }}"
    before = await ada.game(live), await ada.me(hers)

    async def a_stranger():
        if visitor == "member":
            return await site.member(uuid4().hex[:20])
        return site.stranger() if visitor == "nobody" else await site.guest()

    async def answer(walk, stranger, an_id):
        found = await walk.answer(stranger, an_id)
        assert not [secret for secret in secrets if secret in json.dumps(found)], walk.root
        assert not shows_a_mine(walk, json.dumps(found)), walk.root
        return comparable(found)

    for walk in WALKS:
        stranger = await a_stranger()
        unknown = await answer(walk, stranger, str(uuid4()))
        if walk.takes_an_id:
            for private_id in private_ids:
                assert await answer(walk, stranger, private_id) == unknown, walk.root

    assert (await ada.game(live), await ada.me(hers)) == before
