"""Every way in is charged to its caller. tests/auth/test_pace.py has what follows from that."""

import asyncio

import pytest
from prometheus_client import REGISTRY

from surefoot.auth.pace import CONNECTIONS_A_CALLER, Lanes, Pace
from surefoot.auth.throttling import Limits
from surefoot.server.web import limits
from surefoot.server.web.graphql import documents
from surefoot.store.database import Database
from tests.support.client import cells, code
from tests.support.process import eventually

from .raw import ME, fetch
from .test_query_limits import aliased

DEAR = f"{{ me {aliased(30, 'games { nextCursor }')} }}"


@pytest.fixture
def charged(monkeypatch):
    """The lanes of the turns that were taken, each with whether it was a session's."""
    taken, account = set(), Pace.account

    def noted(pace, lane, who):
        taken.add((lane, not isinstance(who, str)))
        return account(pace, lane, who)

    monkeypatch.setattr(Pace, "account", noted)
    return taken


@pytest.mark.parametrize("over_a_socket", [False, True])
async def test_operations_go_by_their_cost_and_new_documents_are_heavy(
    site, charged, over_a_socket
):
    guest = await site.guest()
    caller = await guest.socket() if over_a_socket else guest

    async def lanes_of(query):
        charged.clear()
        await caller.call(query)
        return {lane for lane, is_a_sessions in charged if is_a_sessions}

    light = {Lanes.LIGHT, Lanes.MESSAGES} if over_a_socket else {Lanes.LIGHT}
    unseen = f"{ME} # {guest.token}"
    assert await lanes_of(unseen) == light | {Lanes.HEAVY}
    assert await lanes_of(unseen) == light
    await caller.call(DEAR)
    assert await lanes_of(DEAR) == light | {Lanes.HEAVY}


async def test_an_event_takes_a_turn(site, charged):
    guest = await site.guest()
    game = await guest.deal()
    feed = await (await guest.socket()).subscribe("game", aliased(30, "ahead")[1:-1], id=game["id"])
    await feed.next()
    await guest.flag(game, *cells(game, ".")[0])
    await feed.next()
    charged.clear()
    await guest.flag(game, *cells(game, ".")[1])
    await feed.next()
    assert (Lanes.HEAVY, True) in charged


async def test_every_other_route_goes_by_address(site, charged):
    routes = [("GET", path) for path in ("/", "/healthz", "/readyz", "/metrics", "/export.json")]
    for method, path in [*routes, ("OPTIONS", "/graphql"), ("OPTIONS", "/export.json")]:
        charged.clear()
        await fetch(site, method, path)
        assert charged == {(Lanes.VISITS, False)}, path
    charged.clear()
    await site.stranger().socket()
    assert (Lanes.VISITS, False) in charged


@pytest.mark.parametrize("over_sockets", [False, True])
async def test_one_whose_reads_are_slow_leaves_connections_for_others(
    site, monkeypatch, over_sockets
):
    slow, other = await site.guest(), await site.guest()
    game = await other.deal()
    callers = [await slow.socket() if over_sockets else slow for _ in range(20)]
    asked, lend = [], Database.connection
    monkeypatch.setattr(Database, "connection", lambda self: asked.append(None) or lend(self))
    waiting = "SELECT FROM pg_locks WHERE relation = 'records'::regclass AND NOT granted"

    async with site.services.database.transaction() as holder:
        await holder.execute("LOCK records")
        reads = asyncio.gather(*(each.call("{ me { records { played } } }") for each in callers))

        async def are_held_up():
            return len(asked) > 20 and len(await holder.fetch(waiting)) >= CONNECTIONS_A_CALLER

        await eventually(are_held_up)
        await other.flag(game, *cells(game, ".")[0])
        assert len(await holder.fetch(waiting)) == CONNECTIONS_A_CALLER
    await reads


def test_long_new_documents_do_not_push_out_those_in_steady_use():
    for _ in range(20):
        documents.read_document(ME)
    for number in range(5):
        documents.read_document(f"{ME} # {number}".ljust(limits.MESSAGE_BYTES - 100))
    assert documents.is_known(ME)
    assert not documents.is_known(f"{ME} # 0".ljust(limits.MESSAGE_BYTES - 100))


async def test_refusals_are_counted_by_their_code(site):
    def counted():
        return REGISTRY.get_sample_value("surefoot_refusals_total", {"code": "RATE_LIMITED"}) or 0

    guest, before = await site.guest(), counted()
    player_id = (await site.stored(await guest.deal())).player_id
    for limit in (Limits.DEALS, Limits.EXPORTS):
        site.services.solvers._throttle.charge(limit, player_id, 10**9)

    assert code(await guest.try_deal("deal", size="EXPERT")) == "RATE_LIMITED"
    await fetch(site, "GET", "/export.json", headers={"Authorization": f"Bearer {guest.token}"})

    assert counted() == before + 2
