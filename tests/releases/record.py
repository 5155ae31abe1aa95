"""Records this release: `python -m tests.releases.record`. Never remake an old one.

It writes a backup, and beside it the players' credentials and what the API then told each of them.
The credentials are good for that backup alone. It also archives the last commit's Python code.
"""

import asyncio
import gzip
import json
import re
import subprocess
import tomllib
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from pathlib import Path

import aiohttp
from aiohttp import web

from surefoot.auth.moderation import Moderation
from surefoot.server.app import create_app
from surefoot.server.commands.backup import back_up
from surefoot.server.postgres import Cluster
from surefoot.server.settings import Settings
from tests.support.client import GAME, PASSWORD, REFUSAL, Client, cells
from tests.support.clock import MONDAY_NOON, ManualClock
from tests.support.database import reachable_directory
from tests.support.site import Site

FOLDER = Path(__file__).parent
_SETTINGS = Settings.model_construct(idle_seconds=120)  # not from the environment
_ALL_OF_A_GAME = f"""
    {GAME} layout review {{ bbbv verdict }}
    replay {{ startRows clicks {{ entries {{ kind x y atMs counted }} }} }}
"""
_QUESTIONS = [
    "{ me { id name dailyRun { current longest } records { size mode played solved bestMs } } }",
    "{ me { apiTokens { id name createdAt expiresAt } } }",
    "{ me { games(first: 30) { entries { id status } } } }",
    "{ today { deals { size canDeal } } }",
    '{ bestTimes(size: BEGINNER, day: "2026-03-02") { entries { rank name elapsedMs moves } } }',
    "{ bestTimes(size: BEGINNER) { entries { rank name elapsedMs moves dealtAgain } } }",
]


async def play(site: Site) -> dict[str, tuple[Client, list[dict]]]:
    """Each client, with the games that it played."""
    zoe, kenji, banned = [await site.member(name) for name in ("Zoë", "健二", "Banned")]
    zoes, kenjis = [], []

    for member, games in ((zoe, zoes), (kenji, kenjis), (banned, [])):
        daily = await member.deal(mode="DAILY")
        await site.advance(20)
        games.append(await member.win(daily))
    await Moderation(site.services.database).ban("Banned")

    zoes.append(await site.lose(zoe, await zoe.deal("EXPERT")))
    zoes.append(await zoe.give_up(await zoe.open(await zoe.deal(mode="CLASSIC"), 4, 4)))
    zoes.append(await zoe.open(await zoe.deal_layout("*..", "...", "..*"), 1, 1))
    zoes.append(hinted := await zoe.deal("INTERMEDIATE"))
    await zoe.mutate("hint", game=hinted["id"])
    await site.advance(61)  # absent

    kenjis.append(idle := await kenji.deal())
    for _ in range(5):
        await site.advance(30)
        await kenji.game(idle)

    await site.jump_to(MONDAY_NOON + timedelta(days=1))
    zoes.append(await zoe.deal(mode="DAILY"))
    await site.jump_to(MONDAY_NOON + timedelta(days=1, hours=1))  # cut short
    again = await zoe.deal(mode="DAILY")
    await site.advance(20)
    zoes.append(await zoe.win(again))

    live = await kenji.deal(mode="DAILY")
    kenjis.append(await kenji.flag(live, *cells(live, ".")[0], key="a flag"))
    guest = await site.guest()
    ready = await guest.deal(mode="FIRST_DIG")

    made = await zoe.mutate("createApiToken", f"token {REFUSAL}", name="A bot")
    bot = Client(site.http, site.url, made["token"])
    return {
        "Zoë": (zoe, zoes),
        "健二": (kenji, kenjis),
        "guest": (guest, [ready]),
        "bot": (bot, []),
    }


async def testimony(client: Client, games: list[dict]) -> dict:
    about_games = [f'{{ game(id: "{game["id"]}") {{ {_ALL_OF_A_GAME} }} }}' for game in games]
    questions = [" ".join(question.split()) for question in about_games + _QUESTIONS]
    return {
        "token": client.token,
        "recoveryCode": client.recovery_code,
        "answers": {question: await client.call(question) for question in questions},
    }


async def fill(database_url: str) -> dict:
    runner = web.AppRunner(create_app(_SETTINGS, database_url, ManualClock()))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
        peers = []
        peers.append(site := Site(runner, http, peers))
        clients = {name: await testimony(*each) for name, each in (await play(site)).items()}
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
