"""The one build step that pyproject.toml cannot state: compile the web app into the wheel."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py
from setuptools.errors import ExecError

SOURCE = Path(__file__).parent


class BuildWithWebApp(build_py):
    def run(self) -> None:
        if self.editable_mode:  # a checkout serves server/static/, which the Makefile builds
            super().run()
            return
        package = Path(self.build_lib, "surefoot")
        shutil.rmtree(package, ignore_errors=True)  # or an earlier build's files would ship too
        super().run()
        compile_web_app(into=package / "server" / "static")


def compile_web_app(into: Path) -> None:
    """Work on a copy, so that building a wheel never disturbs a checkout's node_modules."""
    if shutil.which("npm") is None:
        raise ExecError("Building Surefoot needs Node.js and npm: see https://nodejs.org.")
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name)
        for folder in ("frontend", "schema"):
            leave_out = shutil.ignore_patterns("node_modules")
            shutil.copytree(SOURCE / folder, copy / folder, ignore=leave_out)
        # All that the build needs is in `dependencies`. The rest is for checks and tests.
        for arguments in (
            ["ci", "--omit=dev", "--prefer-offline", "--no-audit"],
            ["run", "build"],
        ):
            subprocess.run(["npm", *arguments], cwd=copy / "frontend", check=True)
        shutil.copytree(copy / "server" / "static", into)


setup(cmdclass={"build_py": BuildWithWebApp})
