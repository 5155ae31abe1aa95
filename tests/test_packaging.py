"""Built from a git URL and installed away from the checkout, it is the same game."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.server.remote import Remote, get
from tests.support.once import made_once
from tests.support.process import serving

CHECKOUT = Path(__file__).parents[1]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
RUN_LOCK = CHECKOUT / "requirements" / "run.txt"
PACKAGES = PROJECT["tool"]["setuptools"]["package-dir"].values()


def run(*command: str | Path, cwd: Path) -> None:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def clone_into(copy: Path) -> None:
    """The working tree as a fresh clone would have it, with nothing built."""
    leave_out = shutil.ignore_patterns(".git", ".venv", "node_modules", "__pycache__")
    shutil.copytree(CHECKOUT, copy, ignore=leave_out)
    author = ("-c", "user.name=Test", "-c", "user.email=test@localhost")
    run("git", "init", cwd=copy)
    run("git", "clean", "-dXf", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Copy", cwd=copy)


def files_in(repository: Path, folders: Iterable[str]) -> set[str]:
    found = (file for folder in folders for file in (repository / folder).rglob("*"))
    return {str(file.relative_to(repository)) for file in found if file.is_file()}


@pytest.fixture
def repository(tmp_path) -> Path:
    clone_into(tmp_path / "repository")
    return tmp_path / "repository"


@pytest.fixture(scope="session")
def wheel(tmp_path_factory) -> Path:
    """Built as `pip install git+URL` builds it. The repository is gone afterwards."""

    def build(folder: Path) -> None:
        clone_into(repository := folder / "repository")
        url = f"git+{repository.as_uri()}"
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", url, cwd=folder)
        shutil.rmtree(repository)

    (wheel,) = made_once(tmp_path_factory, "wheel", build).glob("*.whl")
    return wheel


def install(wheel: Path, venv: Path) -> Path:
    """With only the dependencies that the package declares, at their locked versions."""
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=venv.parent)
    uv = (sys.executable, "-m", "uv", "pip", "install", "--python", venv / "bin" / "python")
    run(*uv, "--constraint", RUN_LOCK, wheel, cwd=venv)
    return venv / "bin" / "surefoot"


@pytest.mark.subprocess
async def test_the_wheel_installs_and_plays(wheel, tmp_path, scratch_dir, monkeypatch):
    monkeypatch.delenv("SUREFOOT_STATIC_DIR", raising=False)
    program = install(wheel, tmp_path / "venv")
    async with serving(command=[program], data_dir=scratch_dir) as server:
        _, page = await get(server.url)
        assets = re.findall(r'"(/assets/[^"]+)"', page)
        assert assets
        for path in (*assets, "/graphiql", "/sw.js", "/icon-maskable.png", "/readyz"):
            assert (await get(server.url + path))[0] == 200, path
        member = await Remote(server.url).sign_up("Walker")
        await member.win(await member.deal())


@pytest.mark.subprocess
def test_the_wheel_holds_every_source_file(wheel, repository):
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if not re.search("dist-info|static/", name)}
    assert shipped == {f"surefoot/{name}" for name in files_in(repository, PACKAGES)}
    assert "surefoot/moved/paths.py" in shipped


@pytest.mark.subprocess
def test_an_sdist_holds_all_that_the_wheel_is_built_from(repository, tmp_path):
    sources = files_in(repository, [*PACKAGES, "frontend"])
    sources |= {"pyproject.toml", "setup.py", "README.md", "LICENSE"}
    build = (sys.executable, "-m", "build", "--sdist", "--no-isolation")
    run(*build, "--outdir", tmp_path, cwd=repository)
    (sdist,) = tmp_path.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert sources - {name.partition("/")[2] for name in archive.getnames()} == set()


def test_the_lock_meets_the_declared_dependencies():
    pins = dict(re.findall(r"^([\w-]+)==(\S+)", RUN_LOCK.read_text(), re.MULTILINE))
    for requirement in map(Requirement, PROJECT["project"]["dependencies"]):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_the_lowest_allowed_versions_are_the_ones_that_are_tested():
    for requirement in map(Requirement, PROJECT["project"]["dependencies"]):
        lowest = [each.version for each in requirement.specifier if each.operator == ">="]
        assert lowest == [version(requirement.name)], requirement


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
        ("openssl", "install openssl"),
    ],
)
@pytest.mark.subprocess
def test_a_missing_prerequisite_is_named_with_how_to_get_it(tmp_path, prerequisite, advice):
    command = [CHECKOUT / "scripts" / "require.sh", prerequisite]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert advice in done.stderr


def _python_built_with(options, folder):
    """This Python, claiming those options and a home of its own."""
    folder.mkdir()
    claim = f"sys.base_prefix = '/opt'; sysconfig.get_config_vars()['CONFIG_ARGS'] = '{options}'"
    python = folder / "python3"
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "import sys, sysconfig; {claim}\n$2"')
    python.chmod(0o755)
    return python


@pytest.mark.subprocess
def test_an_optimised_python_is_chosen_unless_another_is_named(tmp_path):
    plain = _python_built_with("", tmp_path / "a plain one")
    optimised = _python_built_with("--enable-optimizations", tmp_path / "optimised")

    def chosen(*pythons, **named):
        path = ":".join(str(python.parent) for python in pythons)
        command = [CHECKOUT / "scripts" / "require.sh", "python"]
        return subprocess.check_output(command, env={"PATH": path, **named}, text=True).strip()

    assert chosen(plain, optimised) == str(optimised)
    assert chosen(plain) == chosen(plain, optimised, PYTHON=str(plain)) == str(plain)
