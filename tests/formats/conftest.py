import pytest

from tests.support.toollib import toollib_in


@pytest.fixture(scope="package")
def toollib(tmp_path_factory):
    with toollib_in(tmp_path_factory.mktemp("toollib")) as running:
        yield running
