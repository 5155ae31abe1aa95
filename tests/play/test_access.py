"""Who may see a game, and whose watching keeps its player present."""

import inspect
from dataclasses import replace
from uuid import uuid4

import pytest

from surefoot.engine.kinds import Status
from surefoot.engine.refusal import RefusalCode, Refused
from surefoot.play.access import Access
from surefoot.play.live.watchers import Watch
from surefoot.play.visit import Line
from surefoot.schema.games import Game


@pytest.fixture
async def live(site):
    return await site.stored(await (await site.guest()).deal())


def ended(stored, status):
    return replace(stored, game=replace(stored.game, status=status, ended_at=stored.game.dealt_at))


def rights(viewer, stored, **seal):
    try:
        access = Access(viewer, stored, **seal)
    except Refused as refused:
        return refused.refusal.code
    return {name for name in ("is_public", "may_copy", "may_finish") if getattr(access, name)}


async def test_what_each_viewer_may_do_with_each_kind_of_game(live):
    hidden = RefusalCode.NOT_FOUND
    everything = {"is_public", "may_copy", "may_finish"}
    for stored, sealed, its_player, anyone_else in [
        (live, False, set(), hidden),
        (live, True, set(), hidden),
        (ended(live, Status.LOST), True, set(), hidden),
        (ended(live, Status.GAVE_UP), True, {"may_finish"}, hidden),
        (ended(live, Status.GAVE_UP), False, everything, everything),
        (ended(live, Status.WON), False, {"is_public", "may_copy"}, {"is_public", "may_copy"}),
        (ended(live, Status.CUT_SHORT), False, {"is_public"}, {"is_public"}),
    ]:
        assert rights(live.player_id, stored, sealed=sealed) == its_player
        for viewer in uuid4(), None:
            assert rights(viewer, stored, sealed=sealed) == anyone_else


async def test_a_board_is_sealed_until_it_is_known_not_to_be(live):
    assert rights(None, ended(live, Status.WON)) is RefusalCode.NOT_FOUND


def test_the_api_cannot_build_a_game_without_an_access():
    access = inspect.signature(Game).parameters["access"]
    assert access.default is access.empty


@pytest.mark.parametrize(("attends", "status"), [(True, Status.PLAYING), (False, Status.ABSENT)])
async def test_only_a_watcher_who_attends_keeps_the_player_present(site, live, attends, status):
    line = Line(heard_at=site.clock.now())
    watch = Watch(line, lambda *_: False, live, attends=attends)

    with site.services.presence._watchers.holding(watch):
        for _ in range(9):
            line.heard_at = site.clock.now()
            await site.advance(10)
    site.services.presence.left(watch)
    await site.advance(0)

    assert (await site.services.games.find(live.id)).game.status is status
