"""Sites in the test's process hash passwords cheaply, unless the test is marked `real_hashing`."""

from functools import partial

import pytest
from argon2.profiles import CHEAPEST

from surefoot.auth.passwords import Passwords
from surefoot.play import services


@pytest.fixture(autouse=True)
def cheap_hashing(request, monkeypatch):
    if not request.node.get_closest_marker("real_hashing"):
        monkeypatch.setattr(services, "Passwords", partial(Passwords, CHEAPEST))
