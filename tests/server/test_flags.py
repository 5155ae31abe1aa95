"""Flags, settings and database URLs, and what is said of wrong ones."""

import os
import re
from pathlib import Path

import pytest

from surefoot.server.commands.database import checked_url
from surefoot.server.commands.flags import read_settings
from surefoot.server.failure import CommandFailed
from surefoot.server.postgres.client import without_password
from surefoot.server.settings import Settings


@pytest.fixture(autouse=True)
def _no_settings(monkeypatch):
    for name in [name for name in os.environ if name.startswith("SUREFOOT_")]:
        monkeypatch.delenv(name)


def test_a_flag_wins_over_the_environment(monkeypatch):
    monkeypatch.setenv("SUREFOOT_PORT", "1")
    monkeypatch.setenv("SUREFOOT_WORKERS", "3")
    settings = read_settings({"port": "2", "workers": None})
    assert (settings.host, settings.port, settings.workers) == ("127.0.0.1", 2, 3)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("port", "70000"),
        ("port", "x"),
        ("workers", "0"),
        ("postgres", "no"),
        ("database_url", ""),
        ("data_dir", "~no-such-user/games"),
        ("data_dir", __file__),
    ],
)
def test_a_bad_flag_is_named(name, value):
    with pytest.raises(CommandFailed, match=f"^--{name.replace('_', '-')} is "):
        read_settings({name: value})


@pytest.mark.parametrize(
    "name", ["SUREFOOT_SIGNING_KEY", "SUREFOOT_IDLE_SECONDS", "SUREFOOT_TRUSTED_PROXIES"]
)
def test_a_bad_setting_is_named_but_not_quoted(monkeypatch, name):
    monkeypatch.setenv(name, "private")
    with pytest.raises(CommandFailed, match=f"^{name} is not valid") as refusal:
        read_settings({})
    assert "private" not in str(refusal.value)


@pytest.mark.parametrize(
    "url",
    [
        "private",
        "mysql://me:private@localhost/games",
        "postgresql://me:private/1@localhost/games",
        "postgresql://me:private#1@localhost/games",
        "postgresql://me:1@private@localhost/games",
        "postgresql://me:private/games",
        "postgresql://me:private@localhost:99999/games",
        "postgresql://me:private@[::1/games",
        "postgresql://localhost/games?private",
    ],
)
def test_a_malformed_url_is_refused_without_quoting_it(url):
    with pytest.raises(CommandFailed, match="malformed") as refusal:
        checked_url(url)
    assert "private" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "bare", "password"),
    [
        ("postgres://me:a%40b@[::1]:5432/games", "postgres://me@[::1]:5432/games", "a@b"),
        ("postgresql://one:1,two:2/games", "postgresql://one:1,two:2/games", ""),
        ("postgresql:///games?password=a%26b&host=/run", "postgresql:///games?host=/run", "a&b"),
    ],
)
def test_a_password_is_kept_off_command_lines(url, bare, password):
    assert without_password(checked_url(url)) == (bare, password)


def test_the_hosting_guide_lists_exactly_the_settings():
    guide = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()
    listed = re.findall(r"^\| `SUREFOOT_(\w+)`", guide, re.MULTILINE)
    assert sorted(listed) == sorted(name.upper() for name in Settings.model_fields)
