"""Records this release: `make release`. Never remake an old one.

It writes a backup, and beside it the players' credentials and what the API then told each of them.
The credentials are good for that backup alone. It also archives the last commit's Python code
and schema.
"""

import asyncio
import gzip
import json
import re
import subprocess
import tomllib
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import aiohttp
from aiohttp import web

from surefoot.server.app import create_app
from surefoot.server.commands.backup import back_up
from surefoot.server.postgres import Cluster
from surefoot.server.settings import Settings
from tests.support.client import PASSWORD
from tests.support.clock import ManualClock
from tests.support.database import reachable_directory
from tests.support.site import Site

from . import story

FOLDER = Path(__file__).parent
_SETTINGS = Settings.model_construct(idle_seconds=120)  # not from the environment


async def fill(database_url: str) -> dict:
    runner = web.AppRunner(create_app(_SETTINGS, database_url, ManualClock()))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
        peers = []
        peers.append(site := Site(runner, http, peers))
        clients = await story.tell(site)
        now = datetime.fromtimestamp(site.clock.now() / 1000, UTC)
        await site.stop()
    return {"now": now.isoformat(), "password": PASSWORD, "clients": clients}


def archive_code(release: str) -> None:
    root = FOLDER.parents[1]
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    layers = project["tool"]["setuptools"]["package-dir"].values()
    output = f"--output={FOLDER / release}.tar.gz"
    git_archive = ["git", "archive", "--prefix=surefoot/", output, "HEAD", *layers]
    subprocess.run(git_archive, cwd=root, check=True)


def main() -> None:
    release = version("surefoot")
    backup = FOLDER / f"{release}.sql.gz"
    if backup.exists():
        raise SystemExit(f"{backup.name} is already recorded.")
    with reachable_directory() as data_dir, Cluster.run(data_dir) as cluster:
        facts = asyncio.run(fill(cluster.url()))
        back_up(backup, {"database_url": cluster.url()})
    # Without these lines, which only a recent psql understands, any developer's can load it.
    newest_only = rb"(?m)^\\(un)?restrict .*\n"
    script = re.sub(newest_only, b"", gzip.decompress(backup.read_bytes()))
    backup.write_bytes(gzip.compress(script, mtime=0))
    (FOLDER / f"{release}.json").write_text(
        json.dumps(facts, indent=1, ensure_ascii=False) + "\n", encoding="utf-8"
    )
    archive_code(release)


if __name__ == "__main__":
    main()
