"""Installed away from the checkout, from a wheel or from a git URL, it is the same game."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.server.remote import Remote, get
from tests.support.process import serving

CHECKOUT = Path(__file__).parents[1]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
RUN_LOCK = CHECKOUT / "requirements" / "run.txt"


def run(*command: str | Path, cwd: Path) -> None:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def repository(tmp_path) -> Path:
    """The working tree as a fresh clone would have it, with nothing built."""
    copy = tmp_path / "repository"
    leave_out = shutil.ignore_patterns(".git", ".venv", "node_modules", "__pycache__")
    shutil.copytree(CHECKOUT, copy, ignore=leave_out)
    author = ("-c", "user.name=Test", "-c", "user.email=test@localhost")
    run("git", "init", cwd=copy)
    run("git", "clean", "-dXf", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Copy", cwd=copy)
    return copy


def install(requirement: str | Path, venv: Path) -> Path:
    """With only the dependencies that the package declares, at their locked versions."""
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=venv.parent)
    pip = (sys.executable, "-m", "pip", "--python", venv / "bin" / "python")
    run(*pip, "install", "--no-compile", "--constraint", RUN_LOCK, requirement, cwd=venv)
    return venv / "bin" / "surefoot"


async def assert_it_plays(program: Path, data_dir: Path) -> None:
    async with serving(command=[program], data_dir=data_dir) as server:
        _, page = await get(server.url)
        assets = re.findall(r'"(/assets/[^"]+)"', page)
        assert assets
        for path in (*assets, "/graphiql", "/readyz"):
            assert (await get(server.url + path))[0] == 200, path
        member = await Remote(server.url).sign_up("Walker")
        await member.win(await member.deal())


@pytest.fixture(autouse=True)
def _its_own_web_app(monkeypatch):
    monkeypatch.delenv("SUREFOOT_STATIC_DIR", raising=False)


async def test_a_wheel_holds_every_source_file_and_plays(repository, tmp_path, scratch_dir):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=repository)  # by way of an sdist
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if not re.search("dist-info|static/", name)}
    assert shipped == {
        f"surefoot/{file.relative_to(repository)}"
        for folder in PROJECT["tool"]["setuptools"]["package-dir"].values()
        for file in (repository / folder).rglob("*")
        if file.is_file()
    }
    shutil.rmtree(repository)
    await assert_it_plays(install(wheel, tmp_path / "venv"), scratch_dir)


async def test_a_git_url_installs_and_plays(repository, tmp_path, scratch_dir):
    program = install(f"git+{repository.as_uri()}", tmp_path / "venv")
    shutil.rmtree(repository)
    await assert_it_plays(program, scratch_dir)


def test_the_lock_meets_the_declared_dependencies():
    pins = dict(re.findall(r"^([\w-]+)==(\S+)", RUN_LOCK.read_text(), re.MULTILINE))
    for requirement in map(Requirement, PROJECT["project"]["dependencies"]):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_no_lock_names_a_download_address():
    for lock in RUN_LOCK.parent.glob("*.txt"):
        assert "://" not in lock.read_text()
    for folder in ("frontend", "examples"):
        assert '"resolved"' not in (CHECKOUT / folder / "package-lock.json").read_text()


@pytest.mark.parametrize(
    ("prerequisite", "advice"),
    [
        ("python", "python.org"),
        ("npm", "nodejs.org"),
        ("git", "install git"),
        ("curl", "install curl"),
    ],
)
def test_a_missing_prerequisite_is_named_with_how_to_get_it(tmp_path, prerequisite, advice):
    command = [CHECKOUT / "scripts" / "require.sh", prerequisite]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert advice in done.stderr
