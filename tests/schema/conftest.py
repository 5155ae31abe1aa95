from contextlib import asynccontextmanager

import pytest
from cachetools import LRUCache

from surefoot.auth.pace import Meter
from surefoot.server.web import limits
from surefoot.server.web.graphql import documents
from surefoot.store.database import Database

# The walks' documents are long, and several tests send each. These are kept apart from the
# server's own, since most are past its limit on cost.
_CHECKED = LRUCache(1000)
_COST_LIMITS = [name for name in vars(limits) if "COST" in name]


@pytest.fixture
def unpaced(monkeypatch):
    """Or each dear operation would wait for its caller's share of the time."""
    monkeypatch.setattr(Meter, "_charge", lambda *_: None)


@pytest.fixture
def room_to_walk(unpaced, monkeypatch):
    for name in _COST_LIMITS:
        monkeypatch.setattr(limits, name, 10**30)
    monkeypatch.setattr(documents, "_recent", _CHECKED)


@pytest.fixture
def loans(monkeypatch):
    """Grows by one each time that a connection to the database is borrowed."""
    made, lend = [], Database.connection

    @asynccontextmanager
    async def counted(self):
        made.append(None)
        async with lend(self) as connection:
            yield connection

    monkeypatch.setattr(Database, "connection", counted)
    return made
