"""What `make check` runs starts no program but PostgreSQL."""

import pytest

from tests.support.process import surefoot


async def test_an_unmarked_test_may_not_run_a_program():
    with pytest.raises(pytest.fail.Exception, match=r"needs @pytest\.mark\.subprocess"):
        await surefoot("--version")
