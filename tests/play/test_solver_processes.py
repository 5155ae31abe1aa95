"""The solver's processes start whatever has become of the server's working folder."""

import os


async def test_they_start_after_that_folder_is_deleted(site, tmp_path, monkeypatch):
    (clone := tmp_path / "clone").mkdir()
    monkeypatch.chdir(clone)
    clone.rmdir()

    assert await site.services.solvers.run("someone", os.getpid) != os.getpid()
