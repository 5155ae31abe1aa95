"""The service does what the engine's table of traits says, and asks nothing else about a mode."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from scripts import traits
from surefoot.engine.modes import TRAITS, Mode, Source
from tests.support.client import code

ROOT = Path(__file__).parents[2]
LAYERS = "engine", "store", "auth", "play", "schema", "resolvers", "server"
_MODES = "|".join(Mode)
# A comparison, a `case`, or a literal in SQL.
ASKS_WHICH_MODE = re.compile(
    rf"(\b(is|is not|in|case)\b|[=!]=)\s*[(\[{{]?Mode\.({_MODES})\b|'({_MODES})'"
)


def test_no_other_file_asks_which_mode_a_game_is():
    for line in "if mode is not Mode.DAILY:", "mode in (Mode.FREE,)", "WHERE mode = 'PRACTICE'":
        assert ASKS_WHICH_MODE.search(line)
    files = [file for layer in LAYERS for file in (ROOT / layer).rglob("*.py")]
    assert len(files) > 100
    assert [file.name for file in files if ASKS_WHICH_MODE.search(file.read_text("utf-8"))] == []


@pytest.mark.parametrize("mode", Mode)
def test_no_mode_claims_what_its_source_cannot_give(mode):
    its = mode.traits
    assert its.no_guess or its.source not in (Source.DEALT, Source.DAILY)
    assert its.is_ranked == (its.source is Source.DAILY) == (mode is Mode.DAILY)


def test_the_web_apps_copy_of_the_traits_is_not_stale():
    assert traits.FILE.read_text("utf-8") == traits.for_the_web_app(), "Run `make schema`."


@pytest.fixture
def change(monkeypatch):
    """Changes the traits of FREE."""
    return lambda **new: monkeypatch.setitem(TRAITS, Mode.FREE, replace(TRAITS[Mode.FREE], **new))


async def test_a_mode_for_members_refuses_a_guest(site, change):
    change(members_only=True)
    assert code(await (await site.guest()).try_deal(size="BEGINNER")) == "MEMBERS_ONLY"


async def test_a_mode_takes_its_board_from_its_source(site, change):
    change(source=Source.FIRST_DIG, no_guess=False)
    game = await (await site.guest()).deal()
    assert (game["status"], game["noGuess"]) == ("READY", False)


async def test_an_attempt_is_not_replaced_by_a_deal(site, change):
    change(is_attempt=True)
    guest = await site.guest()
    await guest.deal()
    assert code(await guest.try_deal(size="EXPERT", mode="CLASSIC")) == "GAME_IN_PROGRESS"


async def test_a_mode_without_help_gets_no_hint_analysis_or_numbers_ahead(site, change):
    change(allows_help=False)
    member = await site.member("Ada")
    game = await member.deal()

    refusal = (await member.mutate("hint", game=game["id"]))["refusal"]
    assert refusal["message"] == "This mode is played without hints."
    assert await member.game(game, "ahead") == {"ahead": None}
    refusal = await member.query("analyse", "refusal { code }", rows=game["rows"], mines=10)
    assert code(refusal) == "NOT_ALLOWED"


async def test_a_mode_outside_the_totals_sets_no_best_time(site, change):
    change(in_totals=False)
    guest = await site.guest()
    await guest.win(await guest.deal())

    assert await guest.me("all: record { solved } own: record(mode: FREE) { solved bestMs }") == {
        "all": {"solved": 0},
        "own": {"solved": 1, "bestMs": None},
    }
