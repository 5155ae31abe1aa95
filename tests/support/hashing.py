"""For tests that need many members, and are not about passwords."""

from functools import partial

import pytest
from argon2.profiles import CHEAPEST

from surefoot.auth.passwords import Passwords
from surefoot.play import services


@pytest.fixture(autouse=True)
def cheap_hashing(monkeypatch):
    monkeypatch.setattr(services, "Passwords", partial(Passwords, CHEAPEST))
